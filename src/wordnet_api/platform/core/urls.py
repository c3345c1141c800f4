"""Reading the URLs in settings. No error here quotes one, since it may hold a password."""

import re
from pathlib import Path
from urllib.parse import urlsplit

_ESCAPE = "In a password, write / as %2F, @ as %40, ? as %3F, # as %23 and % as %25"
_MALFORMED = f"the host or the port is malformed. {_ESCAPE}"
_REDIS_PORT = 6379
_DEFAULT_PORTS = {"http": 80, "https": 443}


def database_url(url: str) -> str:
    if match := re.fullmatch(r"postgres(?:ql)?(?:\+\w+)?://(.*)", url):
        return _postgres_url(f"postgresql://{match[1]}")
    if re.fullmatch(r"sqlite:///[^?].*", url) and not re.search(r":memory:(\?|$)", url):
        return _sqlite_url(url)
    raise ValueError("expected sqlite:///FILE or postgresql://USER:PASSWORD@HOST/DATABASE")


def _sqlite_url(url: str) -> str:
    if not (options := re.search(r"\?(\w+=.*)?$", url)):
        return url
    advice, whole_name = "Remove the ? and what follows it", url.removeprefix("sqlite:///")
    if Path(whole_name).is_file():
        advice += (
            f". Your games are in the file {whole_name!r}: rename it to "
            f"{whole_name.removesuffix(options[0])!r}, and any -wal file beside it likewise"
        )
    raise ValueError(f"a SQLite URL takes no options. {advice}")


def _postgres_url(url: str) -> str:
    from psycopg import ProgrammingError  # slow to import, and SQLite has no need of it
    from psycopg.conninfo import conninfo_to_dict

    try:
        options = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    except (ProgrammingError, UnicodeError) as error:
        unknown = re.match(r'invalid URI query parameter: "(\w+)"', str(error))
        if unknown and "@" not in url.partition("?")[2]:  # or it may be a piece of the password
            raise ValueError(
                f"PostgreSQL URLs have no option {unknown[1]}. If it is a setting of the server, "
                f"write options=-c%20{unknown[1]}%3DVALUE"
            ) from None
        raise ValueError(f"psql could not read this URL. {_ESCAPE}") from None
    # In `user:12/ab@host`, libpq sees a port, and the server's error would quote the rest.
    cuts_a_password = "@" in options.get("host", "") or ("@" in url and "user" not in options)
    if cuts_a_password or not re.fullmatch(r"[\d,]*", options.get("port", "")):
        raise ValueError(_MALFORMED)
    return url


def redis_url(url: str) -> str:
    """With its port, which the library for rates cannot do without."""
    if not url.startswith(("redis://", "rediss://")):
        raise ValueError("expected redis://HOST or rediss://HOST, and perhaps a :PORT")
    try:
        parts = urlsplit(url)
        sound = parts.hostname and parts.port != 0 and not parts.fragment
        sound = sound and "@" not in parts.path + parts.query.partition("=")[0]
    except ValueError:
        sound = False
    if not sound:
        raise ValueError(_MALFORMED)
    if not re.fullmatch(r"(/\d*)?", parts.path):
        raise ValueError("expected the number of a database after the host, such as /0")
    address = parts.netloc if parts.port else f"{parts.netloc.removesuffix(':')}:{_REDIS_PORT}"
    return parts._replace(netloc=address).geturl()


def as_browsers_send(origin: str) -> str:
    """An origin in lower case and ASCII, without its scheme's default port."""
    parts = re.fullmatch(
        r"([a-z][a-z0-9+.-]*)://(\[[0-9a-f:.]+\]|[^/*?#@:\s]+)(?::(\d{0,5}))?/*", origin.lower()
    )
    if not parts:
        raise ValueError("expected origins such as https://play.example.org, or *")
    scheme, host, port = parts.groups()
    if not host.isascii():
        host = host.encode("idna").decode()
    if not port or int(port) == _DEFAULT_PORTS.get(scheme):
        return f"{scheme}://{host}"
    return f"{scheme}://{host}:{int(port)}"
