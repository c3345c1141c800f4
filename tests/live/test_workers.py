"""`wordnet serve --workers 2`, when its processes fail."""

from contextlib import suppress

import psutil
import pytest

from tests.support.playing import until
from tests.support.ports import is_free
from tests.support.server import PATIENCE, Server
from tests.support.streams import following, until_server_holds

# Run at the start of every process. Only workers import the app.
BREAK_WORKERS = {
    "on import": "import sys; sys.modules['wordnet_api.app'] = None",
    "on start-up": (
        "import sys\n"
        "if '--multiprocessing-fork' in sys.argv:\n"
        "    from wordnet_api.platform.database.sqlite import SQLite\n"
        "    SQLite.open = None"
    ),
}


@pytest.mark.parametrize("when", BREAK_WORKERS)
def test_it_exits_with_an_error_if_no_worker_can_start(tmp_path, when):
    (tmp_path / "sitecustomize.py").write_text(BREAK_WORKERS[when])
    server = Server(tmp_path, workers=2, env={"PYTHONPATH": str(tmp_path)}).start(wait=False)
    try:
        assert server.process.wait(PATIENCE) == 3, server.log
    finally:
        server.kill()


async def test_a_dead_worker_leaves_the_gauges_and_a_dead_parent_frees_the_port(tmp_path, guest_on):
    with Server(tmp_path, workers=2) as server:
        family = psutil.Process(server.process.pid).children()
        try:
            blue = await guest_on(server)
            game = await blue.create(turn_seconds=600)
            async with following(blue, game):
                await until_server_holds(blue, 1)
                for worker in family:
                    if any(each.raddr for each in worker.net_connections()):
                        worker.kill()
            await until_server_holds(await guest_on(server), 0)

            family = psutil.Process(server.process.pid).children()
            server.process.kill()
            await until(lambda: is_free(server.port))
        finally:
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
