import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Annotated, Any

import typer

from wordnet_api.cli.common import read_settings, run
from wordnet_api.platform.core.settings import Settings
from wordnet_engine import Lexicon

# New objects. At Python's own figure, it would collect several times in every request.
_COLLECT_AFTER = 20_000
# While a search thread runs Python, the event loop waits this long after every read or write. A
# move makes dozens of those, and Python's own figure is 5 ms.
_SWITCH_SECONDS = 0.0002
UVICORN_OPTIONS: dict[str, Any] = {
    # uvloop. Asyncio's own loop allocates 256 KB for every read, and with thousands of streams
    # and PostgreSQL that fragmented the heap by 20 MB a minute.
    "loop": "auto",
    "ws": "none",
    "lifespan": "on",
    "log_config": None,
    "access_log": False,
    "proxy_headers": False,
    "server_header": False,
    # Longer than a proxy keeps an idle connection, so that it never sends on one that is closing.
    "timeout_keep_alive": 75,
    "timeout_graceful_shutdown": 1,
}


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The port.", show_default="8000")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes to run.", show_default="1")
    ] = None,
) -> None:
    """Migrate the database, then serve the API and the page."""
    with _loading():
        import uvicorn

        from wordnet_api.platform.core.logs import configure_logs
        from wordnet_api.platform.database.migrate import migrate
        from wordnet_api.platform.database.starting import once_it_answers

    settings = read_settings(host=host, port=port, workers=workers)
    configure_logs(settings)
    run(once_it_answers(lambda: migrate(settings.database_url), settings.database_wait_seconds))
    if settings.default_lexicon not in Lexicon.built_in_facts():
        # The app checks too, but uvicorn would print a traceback.
        run(_check_default_lexicon(settings))
    allow_many_connections()
    app = f"{__name__}:load_app"
    options: dict[str, Any] = UVICORN_OPTIONS | {
        "factory": True,
        "http": partial(connection, settings=settings),
        "host": settings.host,
        "port": settings.port,
        "workers": settings.workers,
    }
    if settings.workers == 1:
        uvicorn.run(app, **options)
    else:
        from wordnet_api.cli.workers import supervise

        raise typer.Exit(supervise(uvicorn.Config(f"{__name__}:load_worker", **options)))


async def _check_default_lexicon(settings: Settings) -> None:
    from wordnet_api.lexicons.service import Lexicons
    from wordnet_api.platform.database.choose import database_for

    db = database_for(settings, wake=lambda *_: None)
    await db.open()
    try:
        await Lexicons(db, settings).check_default()
    finally:
        await db.close()


def connection(**options: Any) -> object:
    """The protocol is imported late, so that the workers' parent need not load FastAPI."""
    from wordnet_api.platform.http.protocol import Protocol

    return Protocol(**options)


def load_app() -> object:
    tune_interpreter()
    with _loading():
        from wordnet_api.lexicons.service import prepare_family

        prepare_family()  # on another core, while the rest is imported

        from wordnet_api.app import create_app

        return create_app()


def load_worker() -> object:
    from wordnet_api.cli.workers import start_worker

    return start_worker(load_app)


def tune_interpreter() -> None:
    gc.set_threshold(_COLLECT_AFTER)
    sys.setswitchinterval(_SWITCH_SECONDS)


@contextmanager
def _loading() -> Iterator[None]:
    """What is loaded stays for good, so the garbage collector need never look at it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def allow_many_connections() -> None:
    """Each stream is an open file, and the usual soft limit is only 1,024 of those."""
    try:
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    except (ImportError, ValueError, OSError):
        pass
