import asyncio
from importlib.metadata import version
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from fastapi.responses import PlainTextResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from prometheus_client import CONTENT_TYPE_LATEST

from wordnet_api.hosting.operations.schemas import EngineMode, Health, Readiness, Server
from wordnet_api.hosting.operations.warnings import Warnings
from wordnet_api.platform.core import metrics
from wordnet_api.platform.core.hub import Hub
from wordnet_api.platform.core.ids import same_secret
from wordnet_api.platform.core.problems import Busy, Unauthenticated
from wordnet_api.platform.http.dependencies import DatabaseDep, SettingsDep, provide
from wordnet_api.platform.http.openapi import raises
from wordnet_engine import COMPILED

VERSION = version("wordnet-server")
_PATIENCE_SECONDS = 5

router = APIRouter(tags=["operations"])
_operators_token = HTTPBearer(
    scheme_name="operator", description="The server's `WORDNET_METRICS_TOKEN`.", auto_error=False
)


@router.get("/v1/server")
async def get_server(settings: SettingsDep) -> Server:
    """Which of the optional features are on, so that a client can offer only those."""
    return Server(
        version=VERSION,
        email=settings.sends_mail,
        outside_sign_in=settings.oidc_issuer is not None,
        analysis=settings.analysis,
    )


@router.get("/healthz")
async def check_health() -> Health:
    """Whether the process is alive. It does not touch the database."""
    return Health(status="ok")


@router.get("/readyz", openapi_extra=raises(Busy))
async def check_readiness(
    db: DatabaseDep,
    hub: Annotated[Hub, Depends(provide(Hub))],
    warnings: Annotated[Warnings, Depends(provide(Warnings))],
) -> Readiness:
    """Whether the server can take requests: its database answers and accepts writes."""
    if hub.closing:
        raise Busy("The server is shutting down.")
    try:
        await asyncio.wait_for(db.check(), _PATIENCE_SECONDS)
    except TimeoutError:
        raise Busy("The database did not answer in time.") from None
    engine = EngineMode.COMPILED if COMPILED else EngineMode.INTERPRETED
    return Readiness(status="ok", version=VERSION, engine=engine, warnings=warnings.current())


@router.get("/metrics", response_class=PlainTextResponse, openapi_extra=raises(Unauthenticated))
async def get_metrics(
    settings: SettingsDep,
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(_operators_token)],
) -> Response:
    """Prometheus metrics, added up over this server's workers. It takes the operator's token."""
    token = settings.metrics_token.get_secret_value() if settings.metrics_token else None
    if not same_secret(given.credentials if given else None, token):
        raise Unauthenticated("Send the server's WORDNET_METRICS_TOKEN as a bearer token.")
    return Response(await asyncio.to_thread(metrics.exposition), media_type=CONTENT_TYPE_LATEST)
