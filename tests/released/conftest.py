import json
import shutil

import pytest

from tests.released.samples import HERE, RELEASES, Sample
from tests.support.databases import postgres
from tests.support.in_process import Api
from tests.support.postgres import query

__all__ = ["postgres"]


@pytest.fixture(params=RELEASES)
def release(request):
    return HERE / request.param


@pytest.fixture(params=["sqlite", "postgresql"])
def stored(request, release, tmp_path):
    if request.param == "sqlite":
        url = f"sqlite:///{shutil.copy(release / 'sqlite.db', tmp_path)}"
    else:
        url = request.getfixturevalue("postgres").new_database()
        query(url, (release / "postgresql.sql").read_text("utf-8"))
    return url, json.loads((release / f"{request.param}.json").read_text("utf-8"))


@pytest.fixture
async def sample(stored):
    url, said = stored
    api = Api(url)
    api.clock.advance(said["now"] - api.clock.now())
    yield Sample(await api.start(), said)
    await api.stop()
