"""What real clients and proxies send: HEAD, byte-order marks, EventSource and sub-paths."""

import asyncio
import re
from urllib.parse import urljoin

import pytest
from starlette.applications import Starlette
from starlette.routing import Mount

from tests.support.contract import OPERATIONS
from tests.support.playing import ok, refused, until
from wordnet_api.platform.core.problems import Busy
from wordnet_api.platform.http import streams

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
EVENT_SOURCE = {"Accept": "text/event-stream", "Origin": "http://localhost:5173"}


async def test_head_answers_as_get_does_on_every_route(blue):
    game = await blue.do(await blue.create(), "resign")
    values = {"game_id": game["id"], "lexicon_id": "family-1", "word": "cat"}
    paths = [path for method, path, _ in OPERATIONS if method == "GET"]
    paths.remove("/v1/me/stream")  # its GET never ends, so the next test has its HEAD
    for template in [*paths, "/", "/docs", "/openapi.json", "/docs/favicon.png"]:
        path = re.sub(r"{(\w+)}", lambda name: values.get(name[1], "hex-1.0"), template)
        head, get = await blue.head(path), await blue.get(path)
        assert head.status_code == get.status_code and not head.content, path
        assert head.headers.get("content-type") == get.headers.get("content-type"), path
    assert (await blue.head("/healthz")).headers["content-length"] == str(len('{"status":"ok"}'))
    assert (await blue.head("/v1/guests")).headers["allow"] == "POST"


async def test_head_starts_no_clock_and_holds_no_stream(api, blue):
    game = await blue.create(background=True)
    for route in ("", "?background=false", "/plays", "/stream"):
        response = await blue.head(f"/v1/games/{game['id']}{route}")
        assert response.status_code == 200 and "content-length" not in response.headers
    assert (await blue.read(game, background=True))["clock"]["state"] == "waiting"
    feed = await blue.head("/v1/me/stream")
    assert feed.status_code == 200 and feed.headers["content-type"].startswith("text/event-stream")
    assert api.services.hub.open_streams == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
async def test_a_body_may_begin_with_a_byte_order_mark(blue, encoding):
    body = '\ufeff{"name": "Zoë"}'.encode(encoding)
    assert ok(await blue.patch("/v1/me", content=body))["name"] == "Zoë"
    refused(await blue.patch("/v1/me", content=body[:-1]), "invalid_request")


async def test_event_source_is_told_to_come_back_while_the_database_is_down(api, blue, monkeypatch):
    path = f"/v1/games/{(await blue.create())['id']}/stream"

    async def down(_job):
        raise Busy(retry_after=2)

    refused(await api.client().get(path, headers=EVENT_SOURCE), "unauthenticated")
    monkeypatch.setattr(api.services.db, "_read", down)
    response = await blue.get(path, headers=EVENT_SOURCE)
    assert (response.status_code, response.text) == (200, ": 503\nretry: 2000\n\n")
    assert response.headers["access-control-allow-origin"] == EVENT_SOURCE["Origin"]
    refused(await blue.get(path), "busy")


async def test_only_a_reconnection_is_told_to_wait_for_a_free_stream(api, blue):
    await api.start(max_streams_per_player=1)
    game = await blue.create()
    path = f"/v1/games/{game['id']}/stream"
    stream = asyncio.create_task(blue.get(path))
    await until(lambda: api.services.hub.open_streams)
    refused(await blue.get(path, headers=EVENT_SOURCE), "rate_limited")
    again = await blue.get(path, headers=EVENT_SOURCE | {"Last-Event-ID": "1"})
    assert (again.status_code, again.text) == (200, ": 429\nretry: 10000\n\n")
    await blue.do(game, "resign")
    await stream


async def test_a_stream_that_keeps_waking_for_nothing_still_pings(api, blue, monkeypatch):
    monkeypatch.setattr(streams, "_KEEP_ALIVE_SECONDS", 0.1)
    game = await blue.create()
    stream = asyncio.create_task(blue.at(game, "GET", "/stream"))
    await until(lambda: api.services.hub.open_streams)
    for _ in range(30):
        api.services.hub.wake(None)
        await asyncio.sleep(0.01)
    await blue.do(game, "resign")
    assert ": ping" in (await stream).text


@pytest.mark.parametrize("way", ["kept", "stripped", "mounted"])
async def test_everything_works_under_a_sub_path(api, way):
    await api.start(root_path="" if way == "mounted" else "/play/words/")
    if way == "mounted":
        api.app = Starlette(routes=[Mount("/play/words", api.app)])
    root = "" if way == "stripped" else "/play/words"
    client = api.client()
    ok(await client.post(f"{root}/v1/guests"), 201)
    assert (await client.put(f"{root}/v1/me")).headers["allow"] == "DELETE, GET, HEAD, PATCH"
    assert (await client.put(f"{root}/web/index.html")).headers["allow"] == "GET, HEAD"
    assert "/v1/rules?" in refused(await client.get(f"{root}/rules"), "not_found")["detail"]
    assert ok(await client.get(f"{root}/openapi.json"))["servers"][0] == {"url": "/play/words"}
    for path in ("/", "/web/index.html", "/client/errors.js", "/docs", "/docs/swagger-ui.css"):
        assert (await client.get(root + path)).status_code == 200, path
    if root:
        moved = (await client.get(f"{root}?game=1")).headers["location"]
        assert urljoin("http://wordnet.test", moved) == "http://wordnet.test/play/words/?game=1"
