"""The ASGI application."""

import asyncio
import signal
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from types import FrameType
from typing import Any

from fastapi import FastAPI
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.types import ASGIApp
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from wordnet_api.analysis import routes as analysis
from wordnet_api.catalog import routes as catalog
from wordnet_api.catalog.lexicons import prepare_family
from wordnet_api.core.clock import Clock
from wordnet_api.core.logs import configure_logs, log
from wordnet_api.core.settings import Settings
from wordnet_api.games.routes import play, seats
from wordnet_api.http import openapi
from wordnet_api.http.middleware import Envelope
from wordnet_api.http.replies import handle_errors
from wordnet_api.live import routes as live
from wordnet_api.node import Node
from wordnet_api.operations import routes as operations
from wordnet_api.operations.pages import add_pages
from wordnet_api.operations.sweeper import sweep_for_ever
from wordnet_api.players import routes as players
from wordnet_engine import COMPILED


class _App(FastAPI):
    def build_middleware_stack(self) -> ASGIApp:
        """Without FastAPI's other four layers, whose work `Envelope` and `Route` do."""
        app: ASGIApp = ExceptionMiddleware(self.router, self.exception_handlers)
        for layer, arguments, options in reversed(self.user_middleware):
            app = layer(app, *arguments, **options)
        return app


def create_app(settings: Settings | None = None, clock: Clock | None = None) -> FastAPI:
    settings = settings or Settings()
    configure_logs(settings)
    app = _App(
        title="Word Net",
        version=operations.VERSION,
        lifespan=partial(_lifespan, settings, clock or Clock()),
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    # One flat list, busiest first: routes are tried in order, and nested routers cost more.
    for feature in (play, live, seats, players, analysis, catalog, operations):
        app.router.routes += feature.routes.routes
    add_pages(app)
    handle_errors(app)
    app.add_middleware(Envelope, settings)
    if settings.trusted_proxies:
        proxies: Any = ProxyHeadersMiddleware
        app.add_middleware(proxies, list(settings.trusted_proxies))
    app.openapi = cache(partial(openapi.document, app))  # type: ignore[method-assign]
    return app


@asynccontextmanager
async def _lifespan(settings: Settings, clock: Clock, app: FastAPI) -> AsyncIterator[None]:
    if not COMPILED:
        log.warning(operations.INTERPRETED)
    prepare_family()
    async with Node(settings, clock).running() as node:
        app.state.node = node
        _end_streams_on_signal(node)
        sweeper = asyncio.create_task(sweep_for_ever(node)) if settings.sweep_seconds else None
        try:
            yield
        finally:
            if sweeper:
                sweeper.cancel()
                await asyncio.wait([sweeper])


def _end_streams_on_signal(node: Node) -> None:
    """Uvicorn waits for open replies before it tells the app of a shutdown, so listen earlier."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()

    def handle(then: Any, number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(node.hub.close)
        then(number, frame)

    # A Python handler for SIGTERM is the sign of a server, which puts back its own on exit.
    if callable(signal.getsignal(signal.SIGTERM)):
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, partial(handle, signal.getsignal(number)))
