import asyncio
from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace

import pytest
from sqlalchemy import text
from sqlalchemy.util import await_

from tests.support.playing import ok, refused, start, until
from wordnet_api.platform.core import limiter, overload
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.problems import Busy, RateLimited
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.postgres import database as postgres

only_postgres = pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)


@pytest.fixture
def turn(monkeypatch):
    """One turn of a pretend event loop. It gives how many of its requests were admitted."""
    now, timers = SimpleNamespace(seconds=0.0), []
    loop = SimpleNamespace(call_later=lambda _delay, *call: timers.append(call))
    monkeypatch.setattr(overload, "time", SimpleNamespace(monotonic=lambda: now.seconds))
    monkeypatch.setattr(overload, "asyncio", SimpleNamespace(get_running_loop=lambda: loop))
    door = overload.Overload(longest_lag=0.2)

    def turn(requests, seconds_each=0.001, is_urgent=True):
        admitted = 0
        for _ in range(requests):
            if door.admit(is_urgent):
                admitted += 1
                now.seconds += seconds_each
        ring, due = timers.pop()
        ring(due)
        return admitted

    return turn


def test_a_busy_loop_that_keeps_up_refuses_nothing(turn):
    assert [turn(200) for _ in range(20)] == [200] * 20


def test_a_burst_is_served_whole_but_a_lasting_excess_is_refused(turn):
    assert turn(900) == 900
    assert [turn(900) for _ in range(5)] == [pytest.approx(220, abs=2)] * 5
    for _ in range(10):
        turn(30)
    assert turn(900) == 900


def test_after_a_refusal_only_urgent_requests_are_served_until_there_is_time(turn):
    assert turn(900, is_urgent=False) == 900
    assert turn(900) < 900
    assert (turn(150), turn(1, is_urgent=False)) == (150, 0)
    assert turn(10, is_urgent=False) == 10


async def test_moves_go_before_new_games_lists_and_analysis(api, blue, red, monkeypatch):
    game = await start([blue, red])
    monkeypatch.setattr(overload.Overload, "admit", lambda _self, is_urgent: is_urgent)
    for reply in (
        await blue.post("/v1/games"),
        await blue.get("/v1/games"),
        await blue.post("/v1/analysis/plays", json={}),
    ):
        refused(reply, "busy")
    await blue.do(await blue.read(game), "pass")
    assert len(await red.games(my_turn=True)) == 1


async def test_a_crowd_is_woken_a_few_at_a_time_and_others_at_once(api):
    hub, woken = api.services.hub, []
    with ExitStack() as listening:
        for topic in ["one", *["crowd"] * 150]:
            listening.enter_context(hub.listen(topic, partial(woken.append, topic)))
        hub.wake(["crowd"])
        hub.wake(["one"])
        assert woken.index("one") < 10
        await until(lambda: len(woken) == 151)


def test_a_few_requests_are_not_refused_for_a_stall_that_they_did_not_cause(turn):
    assert [turn(20, seconds_each=5) for _ in range(3)] == [20] * 3


async def test_an_overloaded_node_refuses_requests_but_not_streams_or_monitoring(
    api, blue, red, monkeypatch
):
    game = await start([blue, red])
    with monkeypatch.context() as patch:
        patch.setattr(overload.Overload, "admit", lambda *_: False)
        response = await blue.act(game, "pass")
        refused(response, "busy")
        assert response.headers["retry-after"] == "1"
        ok(await blue.get("/healthz"))
        stream = asyncio.create_task(red.at(game, "GET", "/stream"))
        await until(lambda: api.clock.alarms)
    assert (await blue.do(game, "resign"))["last_event"] == game["last_event"] + 2
    assert '"finished"' in (await stream).text


@only_postgres
async def test_waiting_for_a_connection_is_bounded_in_number_and_in_time(
    api, blue, monkeypatch, capsys
):
    await api.start(database_connections=1, database_queue=4)
    holding, release = asyncio.Event(), asyncio.Event()

    def hold(_session):
        holding.set()
        await_(release.wait())

    holder = asyncio.create_task(api.services.db.read(hold))
    await holding.wait()
    with monkeypatch.context() as patch:
        patch.setattr(postgres, "CONNECT_SECONDS", 0.01)
        with pytest.raises(Busy, match="in time"):
            await api.services.db.check()
    assert "the database is unavailable" in capsys.readouterr().err
    begun = asyncio.create_task(blue.get("/v1/me/events"))
    await until(lambda: api.services.db.backlog == 2)
    refused(await blue.get("/v1/me/events"), "busy")
    release.set()
    await holder
    ok(await begun)


@only_postgres
async def test_a_cancelled_transaction_is_undone_and_gives_up_its_connection(api, blue):
    await api.start(database_connections=1)
    begun = asyncio.Event()

    def slow(session):
        session.exec(text("DELETE FROM credentials").execution_options(by_a_test=True))
        begun.set()
        session.exec(text("SELECT pg_sleep(1)"))

    writing = asyncio.create_task(api.services.db.write(slow))
    await begun.wait()
    writing.cancel()
    await asyncio.wait([writing])
    ok(await blue.get("/v1/me"))


async def test_rate_counters_are_bounded_and_the_oldest_goes_first(monkeypatch):
    monkeypatch.setattr(limiter, "_MOST_COUNTERS", 3)
    rates = Limiter(Settings(_env_file=None, guest_rate="1/hour"))
    for client in "abcd":
        await rates.count("new players", client)
    for client in "bcd":
        with pytest.raises(RateLimited):
            await rates.count("new players", client)
    await rates.count("new players", "a")
