"""The ASGI application."""

import asyncio
import signal
import threading
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache, partial
from types import FrameType
from typing import Any

from fastapi import FastAPI

from wordnet_api.community.feed import routes as feed
from wordnet_api.community.following import routes as following
from wordnet_api.community.greetings import routes as greetings
from wordnet_api.community.matchmaking import routes as matchmaking
from wordnet_api.community.profiles import routes as profiles
from wordnet_api.community.ratings import routes as ratings
from wordnet_api.community.stats import routes as stats
from wordnet_api.community.tournaments import routes as tournaments
from wordnet_api.games.live import routes as live
from wordnet_api.games.routes import export, picture, play, searches, seats
from wordnet_api.hosting.admin.routes import players as admin_players
from wordnet_api.hosting.admin.routes import reports as admin_reports
from wordnet_api.hosting.admin.routes import server as admin_server
from wordnet_api.hosting.admin.routes import word_lists as admin_word_lists
from wordnet_api.hosting.mail import routes as mail
from wordnet_api.hosting.operations import routes as operations
from wordnet_api.hosting.operations.pages import add_pages
from wordnet_api.hosting.personal_data import routes as personal_data
from wordnet_api.hosting.reports import routes as reports
from wordnet_api.lexicons import routes as lexicons
from wordnet_api.lexicons.service import prepare_family
from wordnet_api.people.blocks import routes as blocks
from wordnet_api.people.players import routes as players
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.hub import Hub
from wordnet_api.platform.core.logs import configure_logs, log
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.starting import once_it_answers
from wordnet_api.platform.http import openapi
from wordnet_api.platform.http.errors import handle_errors
from wordnet_api.platform.http.middleware import EveryRequest
from wordnet_api.study.analysis import routes as analysis
from wordnet_api.study.daily import routes as daily
from wordnet_api.study.puzzles import routes as puzzles
from wordnet_api.study.rules import routes as rules
from wordnet_api.wiring import Services

# Busiest first, since routes are tried in order.
_FEATURES = (
    *(play, live, feed, seats, searches, matchmaking, players, analysis, rules, lexicons),
    *(tournaments, puzzles, daily, profiles, ratings, stats, export, picture, blocks, operations),
    *(admin_server, following, greetings, reports, mail, personal_data),
    *(admin_players, admin_reports, admin_word_lists),
)


def create_app(settings: Settings | None = None, clock: Clock | None = None) -> FastAPI:
    settings = settings or Settings()
    configure_logs(settings)
    services = Services(settings, clock or Clock())
    app = FastAPI(
        title="Word Net",
        version=operations.VERSION,
        lifespan=partial(_lifespan, services),
        # A route's function name is its operation id, and so a method name in generated clients.
        generate_unique_id_function=lambda route: route.name,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.services = services.by_class() | {Services: services}
    for feature in _FEATURES:
        app.include_router(feature.router)
    add_pages(app)
    handle_errors(app)
    app.add_middleware(EveryRequest, settings, services.db)
    app.openapi = cache(partial(openapi.document, app))  # type: ignore[method-assign]
    return app


@asynccontextmanager
async def _lifespan(services: Services, _app: FastAPI) -> AsyncIterator[None]:
    settings = services.settings
    prepare_family()
    async with AsyncExitStack() as running:
        await once_it_answers(
            lambda: running.enter_async_context(services.serving()), settings.database_wait_seconds
        )
        for warning in services.warnings.current():
            log.warning(warning)
        _end_streams_on_signal(services.hub)
        yield


def _end_streams_on_signal(hub: Hub) -> None:
    """Uvicorn waits for open replies before it tells the app of a shutdown, so listen earlier."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()

    def handle(then: Any, number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(hub.close)
        then(number, frame)

    # A Python handler for SIGTERM is the sign of a server, which puts back its own on exit.
    if callable(signal.getsignal(signal.SIGTERM)):
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, partial(handle, signal.getsignal(number)))
