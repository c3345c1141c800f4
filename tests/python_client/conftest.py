import inspect
import os
import subprocess
import sys
from contextlib import ExitStack
from functools import partial

import pytest
from anyio import to_thread
from anyio.from_thread import start_blocking_portal
from wordnet_client import AsyncClient, Client

from tests.python_client.programs import SOURCE
from tests.support.mailbox import Mailbox
from tests.support.server import Server


class Blocking:
    """An AsyncClient behind the sync client's interface, so that one test checks both."""

    def __init__(self, client, portal):
        self._client, self._portal = client, portal

    def __getattr__(self, name):
        member = getattr(self._client, name)
        if inspect.isasyncgenfunction(member):
            return partial(self._iterate, member)
        return partial(self._call, member) if callable(member) else member

    def _call(self, method, *arguments, **keywords):
        def awaited(it):
            return partial(to_thread.run_sync, it, abandon_on_cancel=True) if callable(it) else it

        keywords = {name: awaited(it) for name, it in keywords.items()}
        return self._portal.call(partial(method, *map(awaited, arguments), **keywords))

    def _iterate(self, method, *arguments, **keywords):
        items = method(*arguments, **keywords)

        async def step():
            return await anext(items, None)

        while (item := self._portal.call(step)) is not None:
            yield item


@pytest.fixture(scope="session")
def mailbox():
    with Mailbox() as box:
        yield box


@pytest.fixture(scope="session")
def server(tmp_path_factory, mailbox):
    """A test that stops it starts it again."""
    folder = tmp_path_factory.mktemp("python-client")
    with Server(folder, rate_limits="off", **mailbox.settings()) as server:
        yield server


@pytest.fixture(params=["sync", "async"])
def connect(request):
    """Makes clients of one kind, with the arguments of `Client`."""
    with ExitStack() as stack:
        portal = stack.enter_context(start_blocking_portal())

        def connect(*arguments, **options):
            # Loading the CA certificates is slow, and nothing here uses TLS.
            options |= {"verify": False, "trust_env": False}
            if request.param == "sync":
                return stack.enter_context(Client(*arguments, **options))
            opened = portal.wrap_async_context_manager(AsyncClient(*arguments, **options))
            return Blocking(stack.enter_context(opened), portal)

        yield connect


@pytest.fixture
def guest(server):
    """Makes sync clients, each a new guest."""
    with ExitStack() as stack:

        def guest(**options):
            client = Client(server.url, verify=False, trust_env=False, **options)
            stack.enter_context(client).create_guest()
            return client

        yield guest


@pytest.fixture
def launch(tmp_path):
    """Starts Python, or another program, in an empty folder. It is killed when the test ends."""
    state = {"XDG_STATE_HOME": str(tmp_path / "state")}
    with ExitStack() as stack:

        def launch(*arguments, program=sys.executable, **variables):
            process = subprocess.Popen(
                [program, *map(str, arguments)],
                env=os.environ
                | {"PYTHONPATH": str(SOURCE), "WORDNET_TOKEN": ""}
                | state
                | variables,
                cwd=tmp_path,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield launch
