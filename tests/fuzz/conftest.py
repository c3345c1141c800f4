import httpx
import pytest

from tests.fuzz.backstage import Backstage
from tests.fuzz.stage import Stage
from tests.support.databases import postgres
from tests.support.mailbox import Mailbox
from tests.support.server import PATIENCE, Server

__all__ = ["postgres"]


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def stage(request, tmp_path_factory):
    settings = {"rate_limits": "off", "log_level": "warning"}
    if request.param == "postgresql":
        settings["database_url"] = request.getfixturevalue("postgres").new_database()
    with (
        Mailbox() as mailbox,
        Server(tmp_path_factory.mktemp("fuzz"), **settings, **mailbox.settings()) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=PATIENCE) as http,
    ):
        yield Stage(http, Backstage(http, server, mailbox))
        assert '"level":"error"' not in server.log
