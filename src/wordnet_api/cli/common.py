"""What the commands share. They import the service late, so that each pays only for its own."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

import typer
from pydantic import ValidationError

from wordnet_api.platform.core.settings import Settings

if TYPE_CHECKING:
    from wordnet_api.wiring import Services

T = TypeVar("T")


def fail(message: str) -> NoReturn:
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(1)


def read_settings(**flags: Any) -> Settings:
    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        faults = [
            "".join(f"WORDNET_{name}: ".upper() for name in fault["loc"][:1])
            + fault["msg"].removeprefix("Value error, ")
            for fault in error.errors()
            if fault["type"] != "default_factory_not_called"
        ]
        fail("\n".join(faults))


def read_file(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")


def run(work: Coroutine[Any, Any, T]) -> T:
    """Run database work, and turn the failures that an operator can mend into a plain message."""
    from wordnet_api.platform.core.problems import Problem
    from wordnet_api.platform.database.errors import UnusableDatabase
    from wordnet_engine import Malformed

    try:
        return asyncio.run(work)
    except (UnusableDatabase, Problem, Malformed) as error:
        fail(str(error))


def missing_database() -> Path | None:
    """The SQLite file, if opening the database would create it."""
    from wordnet_api.platform.database.sqlite import file_of

    url = read_settings().database_url
    if url.startswith("sqlite") and not file_of(url).exists():
        return file_of(url).resolve()
    return None


def with_services(work: Callable[["Services"], Awaitable[T]], *, may_create: bool = False) -> T:
    from wordnet_api.platform.core.clock import Clock
    from wordnet_api.platform.core.logs import configure_logs
    from wordnet_api.wiring import Services

    settings = read_settings()
    configure_logs(settings)
    if file := missing_database():
        # Run from cron or another folder, a command would otherwise miss the server's unnoticed.
        if not may_create:
            fail(
                f"There is no database at {file}. Run this in the server's "
                "folder, or set WORDNET_DATABASE_URL."
            )
        typer.echo(f"Creating a new database at {file}.", err=True)

    async def work_and_close() -> T:
        async with Services(settings, Clock()).running() as services:
            return await work(services)

    return run(work_and_close())
