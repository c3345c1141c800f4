"""uvicorn's HTTP protocol, made safe to use with no proxy in front.

uvicorn bounds neither headers, nor pipelining, nor how long a request may take to arrive. It also
drops the body of a request that offers an upgrade, and tells only the last request of a hang-up.
"""

import asyncio
from contextlib import suppress
from typing import Any, NoReturn, cast

import httptools
from pydantic_core import to_json
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.http.bodies import MAY_TAKE_LONG
from wordnet_api.platform.http.errors import PROBLEM_JSON, problem_body

MOST_HEADERS = 200
MOST_PIPELINED = 64
_MOST_PIPELINED_BYTES = 256 * 1024
# The parser is fed this much at a time, so limits are checked as it goes.
_SLICE_BYTES = 2048
# Closing with unread input resets the connection, and the client would lose the reason.
_LINGER_SECONDS = 2
_LINGER_BYTES = 1024 * 1024

_JSON = b"\r\ncontent-type: application/json\r\n"
_Refusal = tuple[int, str, str]  # a status, a code and a detail
_MALFORMED = 400, "bad_request", "This is not a valid HTTP/1.1 request."
_TOO_MANY = 429, "rate_limited", "Too many requests are pipelined on this connection."


class _StopParsing(Exception):
    pass


class _HeadWithBody:
    """A transport that holds back a reply's head until its body, to save a system call."""

    __slots__ = ("_head", "_transport", "close", "is_closing")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._head: bytes | None = None
        self.close, self.is_closing = transport.close, transport.is_closing

    def write(self, data: bytes) -> None:
        if self._head is None and data.startswith(b"HTTP/1.1 200 ") and _JSON in data:
            self._head = data
        else:
            self._transport.write(self._head + data if self._head else data)
            self._head = b""


class Protocol(HttpToolsProtocol):
    # With these in its dict as well, each connection would take 1.3 KB more.
    __slots__ = (
        *("_answering", "_arriving", "_head_began", "_in_body", "_pipelined_at", "_read_timer"),
        *("_received", "_refusal", "_refused_at", "_settings", "_write_timer"),
    )

    def __init__(self, *arguments: Any, settings: Settings, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._settings = settings
        self._received = 0
        self._head_began = 0  # in `_received`: where the last body or request left off
        self._pipelined_at: list[int] = []
        self._arriving = self._in_body = False
        self._answering: RequestResponseCycle | None = None
        self._refusal: _Refusal | None = None
        self._refused_at: int | None = None
        self._read_timer: asyncio.TimerHandle | None = None
        self._write_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(0)  # so that `pause_writing` hears of any stall
        self._expect_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self._abandon(self._answering)
        super().connection_lost(exc)
        self.pipeline.clear()
        self._answering = None
        # After a reset uvicorn leaves its timer running, and then in a reference cycle.
        self._unset_keepalive_if_required()
        self._stop_read_timer()
        self._stop_write_timer()
        if self.cycle:
            self.cycle.on_response = _nothing  # a request that never began refers back here
        # Python 3.11 leaves a closed transport referring to itself. A stream's has grown old by
        # then, so it would wait for a full collection, which a busy server seldom needs.
        if hasattr(self.transport, "_read_ready_cb"):
            self.transport._read_ready_cb = None

    # Reading

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        for start in range(0, len(data), _SLICE_BYTES):
            piece = data[start : start + _SLICE_BYTES]
            self._received += len(piece)
            if self._refused_at is None:
                self._parse(piece)
        if self._refused_at is not None:
            if self._received - self._refused_at > _LINGER_BYTES:
                self.transport.abort()
        elif self._arriving or not (self._answering or self.timeout_keep_alive_task):
            self._expect_request()
        if self.pipeline or self._refused_at is not None:
            self.flow.resume_reading()  # or a hang-up would go unseen

    def _parse(self, piece: bytes) -> None:
        try:
            while piece:
                piece = self._feed(piece)
        except httptools.HttpParserError:
            return self._refuse(self._refusal or _MALFORMED)
        most = self._settings.max_header_bytes
        if self._received - self._head_began > most:
            self._refuse(_too_large(f"The URL and headers are over the limit of {most} bytes."))
        elif self.pipeline and self._received - self._pipelined_at[0] > _MOST_PIPELINED_BYTES:
            self._refuse(_TOO_MANY)
        return None

    def _feed(self, piece: bytes) -> bytes:
        """Returns what to feed next: a request that offers an upgrade, again without the offer."""
        try:
            self.parser.feed_data(piece)
        except httptools.HttpParserUpgrade as upgrade:
            version = self.parser.get_http_version().encode()
            lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
            lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
            self.parser = httptools.HttpRequestParser(self)
            self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
            return b"\r\n".join([*lines, b"", piece[upgrade.args[0] :]])
        return b""

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._arriving = True

    def on_header(self, name: bytes, value: bytes) -> None:
        if self._in_body:
            return  # a trailer, which must not pass for a header
        if len(self.headers) >= MOST_HEADERS:
            self._stop_parsing(_too_large(f"The request has more than {MOST_HEADERS} headers."))
        super().on_header(name, value)

    def on_headers_complete(self) -> None:
        if self.parser.should_upgrade():
            if self.parser.get_method() == b"CONNECT":
                self._stop_parsing((400, "bad_request", "This server is not a proxy."))
            return
        if len(self.pipeline) >= MOST_PIPELINED:
            self._stop_parsing(_TOO_MANY)
        super().on_headers_complete()
        if self.pipeline:
            self._pipelined_at.append(self._head_began)
        self._in_body, self._head_began = True, self._received

    def on_body(self, body: bytes) -> None:
        self._head_began = self._received
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._in_body:
            return  # it offered an upgrade, and will be read again
        super().on_message_complete()
        self._arriving = self._in_body = False
        self._head_began = self._received
        self._stop_read_timer()
        if self.cycle.response_complete:  # it was answered before its body came
            self._keep_alive()

    def _expect_request(self) -> None:
        if self._read_timer is None:
            seconds = self._settings.max_request_seconds
            self._read_timer = self.loop.call_later(seconds, self._too_slow, seconds)

    def _too_slow(self, seconds: float) -> None:
        longest = self._settings.max_upload_seconds
        if self._in_body and self.scope.get(MAY_TAKE_LONG) and seconds < longest:
            self._read_timer = self.loop.call_later(longest - seconds, self._too_slow, longest)
        elif self._arriving:
            self._refuse(
                (408, "request_timeout", f"The request took over {seconds:g} s to arrive.")
            )
        else:
            self.transport.close()

    def _stop_read_timer(self) -> None:
        if self._read_timer:
            self._read_timer.cancel()
            self._read_timer = None

    def _keep_alive(self) -> None:
        self._unset_keepalive_if_required()
        self.timeout_keep_alive_task = self.loop.call_later(
            self.timeout_keep_alive, self.timeout_keep_alive_handler
        )

    # Answering

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        if cycle.scope["method"] != "HEAD":
            cycle.transport = cast(asyncio.Transport, _HeadWithBody(self.transport))
        super()._start_asgi_task(cycle, app)

    def on_response_complete(self) -> None:
        self._answering = None
        if self.pipeline:
            self._pipelined_at.pop(0)
        super().on_response_complete()
        if self._refusal and not self._answering:
            self._send_refusal(self._refusal)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._expect_progress(None)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_write_timer()

    def _expect_progress(self, unsent_before: int | None) -> None:
        unsent = self.transport.get_write_buffer_size()
        if unsent == unsent_before:
            self.transport.abort()
        else:
            seconds = 3 * self._settings.max_request_seconds
            self._write_timer = self.loop.call_later(seconds, self._expect_progress, unsent)

    def _stop_write_timer(self) -> None:
        if self._write_timer:
            self._write_timer.cancel()
            self._write_timer = None

    # Refusing

    def _stop_parsing(self, refusal: _Refusal) -> NoReturn:
        self._refusal = refusal
        raise _StopParsing

    def _refuse(self, refusal: _Refusal) -> None:
        """Read no more requests. Those that came whole are answered first."""
        self._refusal, self._refused_at = refusal, self._received
        self._stop_read_timer()
        if self._in_body:
            self._in_body = False
            if self.pipeline:
                self.pipeline.popleft()
                self._pipelined_at.pop()
            else:
                self._abandon(self.cycle)
                self._answering = None
                if self.cycle.response_started:
                    return self.transport.close()
        if not self._answering:
            self._send_refusal(refusal)
        return None

    def _send_refusal(self, refusal: _Refusal) -> None:
        if self.transport.is_closing():
            return
        problem = problem_body(*refusal)
        body = to_json(problem)
        head = (
            f"HTTP/1.1 {problem['status']} {problem['title']}\r\ncontent-type: {PROBLEM_JSON}\r\n"
            f"content-length: {len(body)}\r\nconnection: close\r\n"
        )
        head += "retry-after: 1\r\n\r\n" if refusal is _TOO_MANY else "\r\n"
        self.transport.write(head.encode() + body)
        with suppress(OSError):
            self.transport.write_eof()
        self._read_timer = self.loop.call_later(_LINGER_SECONDS, self.transport.close)

    @staticmethod
    def _abandon(cycle: RequestResponseCycle | None) -> None:
        if cycle and not cycle.response_complete:
            cycle.disconnected, cycle.waiting_for_100_continue = True, False
            cycle.message_event.set()


def _too_large(detail: str) -> _Refusal:
    return 431, "too_large", detail


def _nothing() -> None:
    pass
