"""Where the migrations and the page are: inside an installed wheel, or else in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]


def _folder(in_wheel: str, in_checkout: str) -> Path:
    bundled = _PACKAGE / "_bundled"
    return bundled / in_wheel if bundled.is_dir() else _PACKAGE.parents[1] / in_checkout


MIGRATIONS = _folder("migrations", "migrations")
WEB = _folder("web", "clients/web")
CLIENT = _folder("client", "clients/js/src")
