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
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from wordnet_api.analysis import routes as analysis
from wordnet_api.blocks import routes as blocks
from wordnet_api.core.clock import Clock
from wordnet_api.core.hub import Hub
from wordnet_api.core.logs import configure_logs, log
from wordnet_api.core.settings import Settings
from wordnet_api.database.starting import once_it_answers
from wordnet_api.feed import routes as feed
from wordnet_api.games.routes import export, play, searches, seats
from wordnet_api.http import openapi
from wordnet_api.http.errors import handle_errors
from wordnet_api.http.middleware.browsers import BrowserHeaders
from wordnet_api.http.middleware.head_requests import HeadRequests
from wordnet_api.http.middleware.json_bodies import JsonBodies
from wordnet_api.http.middleware.load_shedding import LoadShedding
from wordnet_api.http.middleware.request_log import CatchBugs, RequestLog
from wordnet_api.http.middleware.stream_retries import StreamRetries
from wordnet_api.http.middleware.sub_path import SubPath
from wordnet_api.lexicons import routes as lexicons
from wordnet_api.lexicons.service import prepare_family
from wordnet_api.live import routes as live
from wordnet_api.matchmaking import routes as matchmaking
from wordnet_api.operations import routes as operations
from wordnet_api.operations.pages import add_pages
from wordnet_api.players import routes as players
from wordnet_api.profiles import routes as profiles
from wordnet_api.ratings import routes as ratings
from wordnet_api.rules import routes as rules
from wordnet_api.stats import routes as stats
from wordnet_api.tournaments import routes as tournaments
from wordnet_api.wiring import Services

# Busiest first, since routes are tried in order.
_FEATURES = (
    *(play, live, feed, seats, searches, matchmaking, players, analysis, rules, lexicons),
    *(tournaments, profiles, ratings, stats, export, blocks, operations),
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
    _add_middleware(app, services)
    app.openapi = cache(partial(openapi.document, app))  # type: ignore[method-assign]
    return app


def _add_middleware(app: FastAPI, services: Services) -> None:
    """A request passes through these from the last to the first."""
    settings = services.settings
    app.add_middleware(HeadRequests)
    app.add_middleware(JsonBodies, settings.max_body_bytes)
    app.add_middleware(LoadShedding, settings, services.db)
    app.add_middleware(CatchBugs)
    app.add_middleware(BrowserHeaders, settings)
    app.add_middleware(RequestLog)
    app.add_middleware(StreamRetries)
    if settings.root_path:
        app.add_middleware(SubPath, settings.root_path)
    if settings.trusted_proxies:
        proxies: Any = ProxyHeadersMiddleware
        app.add_middleware(proxies, list(settings.trusted_proxies))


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
