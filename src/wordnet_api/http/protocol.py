"""uvicorn's HTTP protocol, with closed connections freed at once."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class Protocol(HttpToolsProtocol):
    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Python 3.11 leaves a closed transport referring to itself. A stream's has grown old by
        # then, so it would wait for a full collection, which a busy server seldom needs.
        if hasattr(self.transport, "_read_ready_cb"):
            self.transport._read_ready_cb = None
