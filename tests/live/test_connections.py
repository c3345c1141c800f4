import asyncio
import gc
import socket
import weakref

import uvicorn

from tests.support.server import PATIENCE
from wordnet_api.cli.serve import UVICORN_OPTIONS


async def test_a_closed_connection_is_freed_without_the_garbage_collector():
    freed = asyncio.Event()

    async def app(scope, receive, send):
        (connection,) = server.server_state.connections
        weakref.finalize(connection.transport, freed.set)
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})

    config = uvicorn.Config(app, **UVICORN_OPTIONS | {"lifespan": "off"})
    server, listener = uvicorn.Server(config), socket.create_server(("127.0.0.1", 0))
    serving = asyncio.create_task(server.serve([listener]))
    gc.disable()
    try:
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        writer.write(b"GET / HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n")
        assert (await reader.read()).startswith(b"HTTP/1.1 204")
        writer.close()
        await asyncio.wait_for(freed.wait(), PATIENCE)
    finally:
        gc.enable()
        server.should_exit = True
        await serving
