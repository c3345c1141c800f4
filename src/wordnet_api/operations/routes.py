import asyncio
from importlib.metadata import version
from typing import Literal

from fastapi import Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST

from wordnet_api.core import metrics
from wordnet_api.core.problems import Busy
from wordnet_api.http.openapi import raises
from wordnet_api.http.replies import reply
from wordnet_api.http.routing import Call, router
from wordnet_api.http.schemas import Reply
from wordnet_engine import COMPILED

VERSION = version("wordnet-server")
INTERPRETED = (
    "The engine is running interpreted, so searches are about 50 times slower. "
    "Install a C compiler, then install Word Net again."
)
_PATIENCE_SECONDS = 5

routes = router("operations", prefix="")


class Health(Reply):
    """The process is alive."""

    status: Literal["ok"]
    """Always `ok`."""


class Readiness(Health):
    """The server can take requests."""

    version: str
    """The release."""
    engine: Literal["compiled", "interpreted"]
    """How the move generator runs."""
    warnings: list[str]
    """Anything that the operator should mend."""


@routes.get("/healthz", response_model=Health)
async def check_health() -> Response:
    """Whether the process is alive. It does not touch the database."""
    return reply({"status": "ok"})


@routes.get("/readyz", response_model=Readiness, openapi_extra=raises(Busy))
async def check_readiness(call: Call) -> Response:
    """Whether the server can take requests: its database answers and accepts writes."""
    if call.node.hub.closing:
        raise Busy("The server is shutting down.")
    try:
        await asyncio.wait_for(call.node.db.check(), _PATIENCE_SECONDS)
    except TimeoutError:
        raise Busy("The database did not answer in time.") from None
    engine, warnings = ("compiled", []) if COMPILED else ("interpreted", [INTERPRETED])
    return reply({"status": "ok", "version": VERSION, "engine": engine, "warnings": warnings})


@routes.get("/metrics", response_class=PlainTextResponse)
async def get_metrics() -> Response:
    """Prometheus metrics, added up over this server's workers."""
    return Response(await asyncio.to_thread(metrics.exposition), media_type=CONTENT_TYPE_LATEST)
