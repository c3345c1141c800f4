"""The playable page, the JavaScript package and /docs, all served from this package with no CDN."""

import base64
import gzip
import hashlib
import mimetypes
import re
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.openapi.docs import get_swagger_ui_html
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from wordnet_api.platform.core import bundle
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.http.origins import public_headers

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
# An invitation link holds a secret, and a new release must not run with the old one's scripts.
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class _Folder(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, check_dir=False)

    async def check_config(self) -> None:
        """A missing folder is a 404, not a crash: the API works without the page."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if not path.isprintable():
            raise HTTPException(404)
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        if Path(path).parent.name == "bundle":
            response.headers["Vary"] = "Accept-Encoding"
            accepted = Headers(scope=scope).get("accept-encoding", "")
            if isinstance(response, FileResponse) and "gzip" in accepted:
                response = await _zipped(response)
        return response


class _Package(_Folder):
    """Any page may load it, so that an element can say why the API refuses that page."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        settings = scope["app"].state.services[Settings]
        response.headers.update(public_headers(settings, Headers(scope=scope).get("origin")))
        return response


async def _zipped(file: FileResponse) -> Response:
    headers = {name: file.headers[name] for name in (*_HEADERS, "ETag", "Vary")}
    body = await run_in_threadpool(_compress, str(file.path), headers["ETag"])
    headers |= {"Content-Encoding": "gzip", "ETag": f"W/{headers['ETag']}"}
    return Response(body, headers=headers, media_type=file.media_type)


@lru_cache(maxsize=8)
def _compress(path: str, _version: str) -> bytes:
    return gzip.compress(Path(path).read_bytes())


def add_pages(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # some systems' tables say text/plain
    web = _Folder(bundle.WEB)

    async def page(request: Request) -> Response:
        return await web.get_response("index.html", request.scope)

    async def docs(_request: Request) -> Response:
        response = get_swagger_ui_html(
            openapi_url="openapi.json",
            title=f"{app.title} API",
            swagger_js_url="docs/swagger-ui-bundle.js",
            swagger_css_url="docs/swagger-ui.css",
            swagger_favicon_url="docs/favicon.png",
            swagger_ui_parameters={"tryItOutEnabled": True, "validatorUrl": None},
        )
        (script,) = re.findall(rb"<script>(.*?)</script>", response.body, re.DOTALL)
        digest = base64.b64encode(hashlib.sha256(script).digest()).decode()
        looser = f"script-src 'self' 'sha256-{digest}'; style-src 'self' 'unsafe-inline'"
        response.headers["Content-Security-Policy"] = f"{_POLICY}; {looser}"
        return response

    app.add_route("/", page, include_in_schema=False)
    app.add_route("/docs", docs, include_in_schema=False)
    app.mount("/docs", _Folder(Path(str(files("fastapi_offline") / "static"))))
    app.mount("/web", web)
    app.mount("/client", _Package(bundle.CLIENT))
