"""The lists that ship with the engine. This is its only file read."""

from functools import cache
from importlib.resources import files


def _read(name: str) -> str:
    return files("wordnet_engine.lexicon").joinpath("data", name).read_text("utf-8")


@cache
def family_sizes() -> dict[str, int]:
    """Each word of `family-1` with its SCOWL size: 10 for the commonest, up to 60."""
    fields = _read("family-1.txt").split()
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))


@cache
def offensive_words() -> frozenset[str]:
    lines = _read("offensive-1.txt").splitlines()
    return frozenset(word for line in lines if (word := line.partition("#")[0].strip()))


def scowl_notice() -> str:
    return _read("scowl-notice.txt")
