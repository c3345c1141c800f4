import httpx
import pytest

from tests.fuzz.stage import Stage
from tests.support.databases import postgres
from tests.support.server import PATIENCE, Server

__all__ = ["postgres"]


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def stage(request, tmp_path_factory):
    settings = {"rate_limits": "off", "log_level": "warning"}
    if request.param == "postgresql":
        settings["database_url"] = request.getfixturevalue("postgres").new_database()
    with (
        Server(tmp_path_factory.mktemp("fuzz"), **settings) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=PATIENCE) as http,
    ):
        yield Stage(http)
        assert '"level":"error"' not in server.log
