"""The HTTP protocol, over real sockets, in front of an app that only echoes or waits."""

import asyncio
import gc
import json
import re
import socket
import struct
import weakref
from contextlib import AsyncExitStack, suppress
from functools import partial

import pytest
import uvicorn

from tests.support.playing import PATIENCE, until
from wordnet_api.cli.serve import UVICORN_OPTIONS, connection
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.http.protocol import MOST_HEADERS, MOST_PIPELINED

GET = b"GET / HTTP/1.1\r\nHost: test\r\n"
POST = b"POST / HTTP/1.1\r\nHost: test\r\n"
STREAM = b"GET /stream HTTP/1.1\r\nHost: test\r\n\r\n"
LAST = GET + b"Connection: close\r\n\r\n"
H2C = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"


async def echo(scope, receive, send):
    body, message = b"", {"more_body": True}
    while scope["path"] != "/early" and message.get("more_body"):
        message = await receive()
        body += message.get("body", b"")
    if scope["path"] == "/stream":
        await send({"type": "http.response.start", "status": 200})
        while (await receive())["type"] != "http.disconnect":
            pass
        return
    if scope["path"] == "/large":
        body = bytes(20_000_000)
    if b"x-trailer" in dict(scope["headers"]):
        body = b"a trailer passed for a header"
    length = [(b"content-length", b"%d" % (len(body) + 2))]
    await send({"type": "http.response.start", "status": 200, "headers": length})
    await send({"type": "http.response.body", "body": b"<%s>" % body})


class Line:
    """One connection to a server of its own."""

    def __init__(self, state, reader, writer):
        self.state, self.reader, self.writer = state, reader, writer

    async def until_closed(self, *pieces):
        for piece in pieces:
            self.writer.write(piece)
            await asyncio.sleep(0.001)
        return await asyncio.wait_for(self.reader.read(), PATIENCE)

    def reset(self):
        no_linger = struct.pack("ii", 1, 0)
        raw = self.writer.get_extra_info("socket")
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_linger)
        self.writer.transport.abort()

    async def is_forgotten(self):
        await until(lambda: not self.state.connections and not self.state.tasks)


@pytest.fixture
async def dial(caplog):
    async with AsyncExitStack() as closing:

        async def dial(**settings):
            http = partial(connection, settings=Settings(_env_file=None, **settings))
            config = uvicorn.Config(echo, **UVICORN_OPTIONS | {"lifespan": "off", "http": http})
            server, listener = uvicorn.Server(config), socket.create_server(("127.0.0.1", 0))
            serving = asyncio.create_task(server.serve([listener]))
            closing.push_async_callback(asyncio.wait, [serving])
            closing.callback(setattr, server, "should_exit", True)
            line = Line(
                server.server_state, *await asyncio.open_connection(*listener.getsockname())
            )
            closing.callback(line.writer.close)
            await until(lambda: line.state.connections)
            return line

        yield dial
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


def statuses(replies):
    return [int(status) for status in re.findall(rb"HTTP/1\.1 (\d+)", replies)]


def code(replies):
    head, _, body = replies.rpartition(b"\r\n\r\n")
    assert b"application/problem+json" in head
    return json.loads(body)["code"]


@pytest.mark.parametrize(
    "sent", [LAST, GET + b"\r\n", b"", GET, POST + b"Content-Length: 9\r\n\r\n", STREAM + LAST]
)
@pytest.mark.parametrize("end", ["reset", "close"])
async def test_a_closed_connection_is_freed_without_the_garbage_collector(dial, sent, end):
    gc.disable()
    try:
        line = await dial()
        (protocol,) = map(weakref.ref, line.state.connections)
        transport = weakref.ref(protocol().transport)
        line.writer.write(sent)
        if sent.startswith(b"GET") and sent.endswith(b"\r\n\r\n"):
            await line.reader.readline()
        line.reset() if end == "reset" else line.writer.close()
        await line.is_forgotten()
        await asyncio.sleep(0.01)
        assert (protocol(), transport()) == (None, None)
    finally:
        gc.enable()


@pytest.mark.parametrize(
    "rest",
    [
        b"Content-Length: 5\r\n\r\nhello",
        b"Transfer-Encoding: chunked\r\n\r\n2\r\nhe\r\n3\r\nllo\r\n0\r\nX-Trailer: 1\r\n\r\n",
    ],
)
@pytest.mark.parametrize("offer", [H2C, b"Connection: upgrade\r\nUpgrade: websocket\r\n"])
@pytest.mark.parametrize("size", [7, 1000])
async def test_a_request_that_offers_an_upgrade_keeps_its_body(dial, rest, offer, size):
    sent = (POST + offer + rest) * 2 + LAST
    line = await dial()
    replies = await line.until_closed(*(sent[at : at + size] for at in range(0, len(sent), size)))
    assert re.findall(rb"<(.*?)>", replies) == [b"hello", b"hello", b""]


async def test_large_requests_within_the_limits_are_served_one_after_another(dial):
    headers = b"X: y\r\n" * (MOST_HEADERS - 3) + b"Cookie: " + b"c" * 60_000 + b"\r\n"
    line = await dial()
    for _ in range(3):
        line.writer.write(POST + headers + b"Content-Length: 60000\r\n\r\n" + bytes(60_000))
        assert statuses(await line.reader.readuntil(b">")) == [200]


@pytest.mark.parametrize(
    ("sent", "status", "reason"),
    [
        (GET + b"X: y\r\n" * MOST_HEADERS, 431, "too_large"),
        (GET + b"X: " + b"y" * 70_000, 431, "too_large"),
        (b"GET /" + b"y" * 70_000, 431, "too_large"),
        (b"\r\n" * 40_000, 431, "too_large"),
        (
            POST + b"Transfer-Encoding: chunked\r\n\r\n0\r\n" + b"X: y\r\n" * 20_000,
            431,
            "too_large",
        ),
        (POST + b"Transfer-Encoding: chunked\r\n\r\nnonsense", 400, "bad_request"),
        (b"\x16\x03\x01 a TLS handshake", 400, "bad_request"),
        (b"GET /\xff HTTP/1.1\r\n\r\n", 400, "bad_request"),
        (b"CONNECT test:80 HTTP/1.1\r\n\r\n", 400, "bad_request"),
    ],
    ids=lambda value: str(value)[:30],
)
@pytest.mark.parametrize("before", [0, 2])
async def test_a_bad_request_is_refused_after_those_before_it(dial, sent, status, reason, before):
    replies = await (await dial()).until_closed((GET + b"\r\n") * before + sent + b"Z")
    assert (statuses(replies), code(replies)) == ([200] * before + [status], reason)


async def test_a_client_that_goes_on_sending_after_a_refusal_is_cut_off(dial):
    line = await dial()
    line.writer.write(GET)
    with pytest.raises(ConnectionError):
        for _ in range(500):
            line.writer.write(b"X: y\r\n" * 20_000)
            await line.writer.drain()


async def test_pipelining_is_served_up_to_its_limit(dial):
    line, request = await dial(), GET + b"\r\n"
    assert statuses(await line.until_closed(request * MOST_PIPELINED + LAST)) == [200] * 65
    replies = await (await dial()).until_closed(request * 1000)
    assert statuses(replies) == [200] * 65 + [429]


@pytest.mark.parametrize(
    "behind",
    [GET + b"\r\n", POST + b"Content-Length: 100000\r\n\r\n" + bytes(100_000), GET, b"nonsense"],
    ids=["requests", "large bodies", "half a request", "nonsense"],
)
async def test_a_stream_with_requests_behind_it_hears_of_the_hang_up(dial, behind):
    line = await dial()
    line.writer.write(STREAM)
    await line.reader.readuntil(b"\r\n\r\n")
    for _ in range(4):
        line.writer.write(behind)
        await asyncio.sleep(0.01)
    (protocol,) = line.state.connections
    assert sum(len(cycle.body) for cycle, _ in protocol.pipeline) <= 256 * 1024
    line.writer.close()
    await line.is_forgotten()


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        ([], []),
        ([GET], [408]),
        ([POST + b"Content-Length: 9\r\n\r\nhalf"], [408]),
        ([GET + b"\r\n" + GET], [200, 408]),
        ([b"POST /early HTTP/1.1\r\nContent-Length: 9\r\n\r\nhalf"], [200]),
    ],
)
async def test_a_request_that_never_completes_is_ended(dial, pieces, expected):
    line = await dial(max_request_seconds=0.3)
    assert statuses(await line.until_closed(*pieces)) == expected
    line.writer.close()
    await line.is_forgotten()


@pytest.mark.parametrize(("first", "drip"), [(GET + b"X: ", b"y"), (GET + b"\r\n", b"\r\n")])
async def test_a_trickle_does_not_keep_a_connection_open(dial, first, drip):
    line = await dial(max_request_seconds=0.3)
    closed = asyncio.create_task(line.until_closed(first))
    while not closed.done():
        await asyncio.sleep(0.02)
        line.writer.write(drip)
    with suppress(ConnectionError):
        await closed


async def test_streams_and_idle_connections_outlast_the_time_for_a_request(dial):
    stream = await dial(max_request_seconds=0.3)
    stream.writer.write(STREAM)
    idle = await dial(max_request_seconds=0.3)
    idle.writer.write(GET + b"\r\n")
    await asyncio.sleep(0.6)
    assert stream.state.tasks
    assert statuses(await idle.until_closed(LAST)) == [200, 200]


async def test_a_client_that_never_reads_its_reply_is_cut_off(dial):
    line = await dial(max_request_seconds=0.2)
    line.writer.write(b"GET /large HTTP/1.1\r\nConnection: close\r\n\r\n")
    await line.is_forgotten()
