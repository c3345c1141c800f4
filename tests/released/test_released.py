"""What each release wrote must open, replay and play on in every later one.

Never change or rewrite a sample to pass. scripts/write_release_samples.py adds a new release's.
"""

import json

import pytest

from tests.released.samples import HERE, cut_to
from tests.support.in_process import moment
from tests.support.playing import ok, placements, refused, types
from wordnet_api.hosting.operations.routes import VERSION
from wordnet_engine import RULES, Lexicon, Record

RECORDS = sorted(str(file.relative_to(HERE)) for file in HERE.glob("*/records/*.json"))


def test_this_release_has_a_record_for_every_rule_set():
    assert {f"{VERSION}/records/{rules}.json" for rules in RULES} <= set(RECORDS)


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_replays_to_its_result(name):
    written = json.loads((HERE / name).read_text("utf-8"))
    lexicon = Lexicon.built_in(written["lexicon"])
    assert list(Record.from_json(written).verify(lexicon).scores) == written["scores"]


async def test_everything_reads_as_it_did(sample):
    for name, game in sample.games.items():
        assert cut_to(game, await sample.blue.read(game, background=True)) == game, name
        ok(await sample.api.client().at(game, "GET", key=game["watch_key"]))
        if game["status"] == "finished":
            await sample.replay(game, Lexicon.built_in(game["lexicon"]))
    for name, events in sample.said["events"].items():
        assert cut_to(events, await sample.blue.events(sample.games[name])) == events, name
    assert len(await sample.blue.games(limit=100)) == len(sample.games)


async def test_a_stored_review_is_computed_again_and_only_once(sample, monkeypatch):
    monkeypatch.setitem(Record.review.__kwdefaults__, "effort", 0.05)
    review = ok(await sample.blue.at(sample.games["bridge-1.1"], "GET", "/review"))
    assert 0 < review["turns"][0]["win_chance"] < 1
    monkeypatch.delattr(Record, "review")
    assert ok(await sample.blue.at(sample.games["bridge-1.1"], "GET", "/review")) == review


async def test_finished_games_count_in_the_statistics(sample):
    finished = [game for game in sample.games.values() if game["status"] == "finished"]
    for pool in (await sample.blue.fetch("/me/stats"))["pools"]:
        games = [game for game in finished if game["details"]["game"] == pool["pool"]]
        finished = [game for game in finished if game not in games]
        assert pool["played"] == len(games)
        assert pool["won"] == sum(game["outcome"]["winners"] == [game["you"]] for game in games)
        scores = [game["seats"][game["you"]]["score"] for game in games]
        assert pool["mean_score"] == round(sum(scores) / len(scores), 1)
        assert [(level["level"], level["played"]) for level in pool["levels"]] == [("easy", 2)]
        own = [
            event["score"]
            for game in games
            for event in await sample.blue.events(game)
            if event["type"] == "play" and event["seat"] == game["you"]
        ]
        assert pool["best_play"]["score"] == max(own)
    assert not finished


async def test_a_cancelled_game_says_why(sample):
    assert (await sample.blue.read(sample.games["cancelled"]))["cancel_reason"] == "left"


async def test_credentials_seeds_and_retries_still_hold(sample):
    said, visitor = sample.said, sample.api.client()
    blue = said["sessions"][0]["player"]
    bot = {"Authorization": f"Bearer {said['named_token']}"}
    assert cut_to(blue, ok(await visitor.get("/v1/me", headers=bot))) == blue
    typed = {"username": blue["username"], "password": said["password"]}
    assert ok(await visitor.post("/v1/sessions", json=typed), 201)["player"]["id"] == blue["id"]

    again = ok(await sample.blue.post("/v1/games", **said["creation"]), 201)
    assert again["id"] == sample.games["waiting for players"]["id"]
    for name, first in said["retries"].items():
        events = ok(await sample.blue.act(sample.games[name], first["action"]))["events"]
        assert cut_to(first["events"], events) == first["events"]
    for rules, rack in said["deals"].items():
        assert (await sample.blue.create(rules=rules, seed=said["seed"]))["rack"] == rack


async def test_every_unfinished_game_plays_on(sample):
    games, blue, red, green = sample.games, *sample.players
    events = ok(await red.act(games["open challenge"], "challenge"))["events"]
    assert events[0]["upheld"]
    waiting = games["waiting for players"]
    assert [game["id"] for game in ok(await green.get("/v1/lobby"))["games"]] == [waiting["id"]]
    await red.join(waiting)
    ok(await green.at(waiting, "POST", "/join"))
    for player in (red, green):
        ok(await player.at(games["every kind of move"], "POST", "/rematch"))
    for game in games.values():
        if (
            game["status"] in ("waiting", "active")
            and game["lexicon"] != sample.said["lexicon"]["id"]
        ):
            await sample.finish(game)

    game, listed = games["imported list"], sample.said["lexicon"]
    assert cut_to(listed, ok(await blue.get(f"/v1/lexicons/{listed['id']}"))) == listed
    play = {"type": "play", "turn": 1}
    refused(await blue.act(game, play | {"tiles": placements("A1=B B1=A C1=T")}), "illegal_play")
    await blue.do(game, play | {"tiles": placements("A1=C B1=A C1=T")})
    words = (await blue.get(f"/v1/lexicons/{listed['id']}/words")).text.split()
    await sample.replay(await blue.do(game, "resign"), Lexicon(listed["id"], words))


async def test_a_running_clock_runs_out_and_a_waiting_one_waits(sample):
    running = [sample.games[name] for name in sample.said["retries"]]
    (deadline,) = {game["clock"]["deadline"] for game in running}
    sample.api.clock.advance(moment(deadline) - 1 - sample.api.clock.now())
    settled = (await sample.api.sweep()).games_settled
    # From 1.2.0 a quick game's rematch lapses after five minutes.
    assert settled == ((await sample.blue.read(sample.games["rematch"]))["status"] == "cancelled")
    sample.api.clock.advance(1)
    assert (await sample.api.sweep()).games_settled == len(running)
    for game in running:
        assert types(await sample.blue.events(game, after=game["last_event"])) == ["timeout"]

    waiting = sample.games["clock waiting"]
    game = await sample.blue.read(waiting)
    assert (waiting["clock"]["state"], game["turn"]) == ("waiting", waiting["turn"])
    assert moment(game["clock"]["deadline"]) == sample.api.clock.now() + 60_000
