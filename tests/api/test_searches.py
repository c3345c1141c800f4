"""Searches that cost too much, and callers who go away."""

import asyncio
import json
import threading

import pytest

from tests.support.playing import PATIENCE, choose, ok, placements, refused, start, until
from wordnet_engine import Record, Rules

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
SEARCH = {"rules": "hex-1.0", "board": [], "rack": ["A", "T"]}


def call(api, player, path, hang_up, body=None):
    """A request whose client goes away when `hang_up` is set. The task gives its status, if any."""
    messages, replies = [{"type": "http.request", "body": json.dumps(body).encode()}], []

    async def receive():
        if messages:
            return messages.pop()
        await hang_up.wait()
        return {"type": "http.disconnect"}

    async def send(message):
        replies.append(message)

    async def request():
        headers = [(b"authorization", player.headers["authorization"].encode())]
        scope = {"type": "http", "method": "POST" if body else "GET", "scheme": "http"}
        await api.app(
            scope | {"path": path, "query_string": b"", "headers": headers}, receive, send
        )
        return replies[0]["status"] if replies else None

    return asyncio.create_task(request())


@pytest.fixture
def held(monkeypatch):
    """Holds up each search for the rack A T until it is set, and counts those that began."""
    release, plays = threading.Event(), Rules.plays
    release.begun = []

    def slow(rules, board, rack, *more, **options):
        if tuple(rack) == ("A", "T"):
            release.begun.append(1)
            assert release.wait(PATIENCE)
        return plays(rules, board, rack, *more, **options)

    monkeypatch.setattr(Rules, "plays", slow)
    yield release
    release.set()


async def test_a_crowd_of_analyses_spares_games_and_goes_when_its_callers_do(api, blue, held):
    await api.start(search_threads=2, search_queue=32)
    playing, finished = await blue.create(), await blue.do(await blue.create(), "resign")
    hang_up, pool = asyncio.Event(), api.services.search_pool
    crowd = [
        call(api, guest, "/v1/analysis/plays", hang_up, SEARCH) for guest in await api.guests(4) * 8
    ]
    await until(lambda: pool.load == 16)
    ok(await blue.at(playing, "GET", "/plays"))
    for route in ("/record", "/review"):
        ok(await blue.at(finished, "GET", route))
    hang_up.set()
    await until(lambda: pool.load == 0.5)
    held.set()
    assert (await asyncio.gather(*crowd)).count(None) == 30 and len(held.begun) == 1


async def test_a_review_waits_as_long_as_one_caller_does(api, blue, red, held):
    await api.start(search_threads=1)
    playing, finished = await blue.create(), await blue.do(await blue.create(), "resign")
    gone, stays, pool = asyncio.Event(), asyncio.Event(), api.services.search_pool
    analysis = call(api, red, "/v1/analysis/plays", stays, SEARCH)
    await until(lambda: held.begun)
    review, record = (f"/v1/games/{finished['id']}/{route}" for route in ("review", "record"))
    paths = (review, record, f"/v1/games/{playing['id']}/plays")
    leaving = [call(api, blue, path, gone) for path in paths]
    await until(lambda: pool.load == 4)
    staying = call(api, blue, review, stays)
    await asyncio.sleep(0.05)
    gone.set()
    assert await asyncio.gather(*leaving) == [None] * 3
    await until(lambda: pool.load == 2)
    held.set()
    assert await asyncio.gather(analysis, staying) == [200, 200]


async def test_a_search_over_its_budget_is_refused_but_no_turn_or_record_is(blue, monkeypatch):
    for name in (
        "study.analysis.service.SEARCH",
        "games.services.hints.SEARCH",
        "games.services.records.REVIEW",
    ):
        monkeypatch.setattr(f"wordnet_api.{name}_BUDGET", 1)
    game = await blue.do(await blue.create(rules="hex-1.0"), "pass")
    for response in (
        await blue.post("/v1/analysis/plays", json=SEARCH),
        await blue.at(game, "GET", "/plays"),
    ):
        assert "fewer wilds" in refused(response, "too_complex")["detail"]
    await blue.do(game, "resign")
    ok(await blue.at(game, "GET", "/record"))
    refusal = refused(await blue.at(game, "GET", "/review"), "too_complex")
    monkeypatch.delattr(Record, "review")  # the budget is not spent a second time
    assert refused(await blue.at(game, "GET", "/review"), "too_complex") == refusal


async def test_analysis_refuses_a_position_from_ones_own_running_rated_game(api):
    blue, red, other = await api.accounts(3)
    game = await start([blue, red], rated=True)
    mover = (blue, red)[game["to_move"]]
    game = await mover.read(game)
    game = await mover.do(game, choose(game))
    position = {"rules": game["rules"], "board": game["board"], "seat": game["you"]}
    for route, more in (
        ("plays", {"rack": game["rack"]}),
        ("plays", {"rack": game["rack"][1:], "board": []}),
        ("verdict", {"tiles": placements("G7=A")}),
    ):
        refused(await mover.post(f"/v1/analysis/{route}", json=position | more), "hints_off")
        ok(await other.post(f"/v1/analysis/{route}", json=position | more))
    ok(
        await mover.post(
            "/v1/analysis/plays", json={"board": [], "rack": list("QZXJ"), "rules": "bridge-1.1"}
        )
    )
    await mover.do(game, "resign")
    ok(await mover.post("/v1/analysis/plays", json=position | {"rack": game["rack"]}))
