from contextlib import AsyncExitStack

import pytest

from tests.support.playing import Client
from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server on SQLite. It has no sweeper, and a test that stops it starts it again."""
    settings = {"sweep_seconds": 0, "max_streams_per_player": 3}
    with Server(tmp_path_factory.mktemp("live"), **settings) as server:
        yield server


@pytest.fixture
async def guest_on():
    """Makes a client of a server: a new guest, or else the same player as `like`."""
    async with AsyncExitStack() as clients:

        async def connect(server, like=None):
            client = await clients.enter_async_context(Client(server.url))
            return client.use(like.session) if like else await client.become_guest()

        yield connect
