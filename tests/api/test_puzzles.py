"""Endless puzzles, their ratings, and puzzles from one's own game."""

import asyncio

import psutil
import pytest

from tests.support.playing import EASY, ok, placements, play_out, refused, until
from tests.support.puzzles import attempt, do, lesser_plays, next_puzzle, plays, solve
from wordnet_api.platform.core.clock import DAY
from wordnet_api.study.daily import stocking
from wordnet_engine import RULES, Lexicon

ANSWERS = {"best", "hint", "score", "rating_change"}


async def ratings(player):
    return {each.pop("pool"): each for each in (await player.fetch("/me/stats"))["puzzles"]}


@pytest.mark.parametrize(
    "options",
    [{}, {"rules": "hex-1.0"}, {"rules": "bridge-1.0", "lexicon": "spanish-1", "theme": "bonus"}],
)
async def test_a_first_try_with_the_top_score_solves_it_and_gains_rating(blue, options):
    puzzle = await next_puzzle(blue, **options)
    assert (puzzle["status"], puzzle["tries_left"], puzzle["rated"]) == ("open", 3, True)
    assert puzzle["rules"] == options.get("rules", "bridge-1.1")
    assert puzzle["lexicon"] == options.get("lexicon", "family-2")
    assert options.get("theme", puzzle["themes"][0]) in puzzle["themes"]
    assert ANSWERS.isdisjoint(puzzle)
    assert puzzle == await next_puzzle(blue, **options)
    assert puzzle == await blue.fetch(f"/puzzles/{puzzle['id']}")

    solved = await solve(blue, puzzle)
    assert (solved["status"], solved["tries_left"]) == ("solved", 2)
    assert solved["best"] == plays(puzzle, 5) and solved["rating_change"] > 0
    (mine,) = (await ratings(blue)).items()
    assert mine[0] == f"puzzles-{RULES[puzzle['rules']].game}"
    assert (mine[1]["rating"], mine[1]["won"]) == (1500 + solved["rating_change"], 1)
    assert (await next_puzzle(blue, **options))["id"] != puzzle["id"]


async def test_only_a_new_legal_play_uses_a_try(blue):
    puzzle = await next_puzzle(blue)
    path, (first, second, third, *_) = f"/v1/puzzles/{puzzle['id']}", lesser_plays(puzzle)
    result = ok(await blue.post(f"{path}/attempts", json={"tiles": placements("Z99=A")}))
    assert not result["verdict"]["legal"] and result["puzzle"] == puzzle
    preview = ok(await blue.post(f"{path}/preview", json={"tiles": first["tiles"]}))
    assert preview["score"] == first["score"] and await ratings(blue) == {}

    tried = await attempt(blue, puzzle, first)
    assert (tried["status"], tried["tries_left"]) == ("open", 2) and ANSWERS.isdisjoint(tried)
    retyped = [{"cell": t["cell"].lower(), "tile": t["tile"].lower()} for t in first["tiles"]]
    assert await attempt(blue, puzzle, {"tiles": retyped[::-1]}) == tried
    await attempt(blue, puzzle, second)
    failed = await attempt(blue, puzzle, third)
    assert (failed["status"], failed["tries_left"]) == ("failed", 0)
    assert [each["score"] for each in failed["attempts"]] == [
        each["score"] for each in (first, second, third)
    ]
    for repeated in (attempt(blue, puzzle, third), solve(blue, puzzle), do(blue, puzzle, "hint")):
        assert await repeated == failed
    mine = (await ratings(blue))["puzzles-bridge"]
    assert (mine["rating"], mine["played"]) == (1500 + failed["rating_change"], 1)


async def test_a_second_try_a_hint_and_giving_up_all_lose_alike(api):
    late, helped, quitter = await api.guests(3)
    puzzle = await next_puzzle(late)
    await attempt(late, puzzle, lesser_plays(puzzle)[0])
    lost_already = (await ratings(late))["puzzles-bridge"]["rating"]
    hinted = await do(helped, puzzle, "hint")
    assert (hinted["tries_left"], ANSWERS & set(hinted)) == (3, {"hint"})
    assert hinted["hint"] == [tile["cell"] for tile in plays(puzzle)[0]["tiles"]]
    ends = (
        await solve(late, puzzle),
        await solve(helped, puzzle),
        await do(quitter, puzzle, "give-up"),
    )
    assert [end["status"] for end in ends] == ["solved", "solved", "failed"]
    assert {end["rating_change"] for end in ends} == {lost_already - 1500} and lost_already < 1500
    assert await do(late, puzzle, "give-up") == ends[0]


async def test_only_accounts_move_a_puzzles_rating(api, blue):
    puzzle = await next_puzzle(blue)
    (bot,), (winner, loser) = await api.accounts(1, "bot"), await api.accounts(2)
    assert {(await solve(each, puzzle))["rating"] for each in (blue, bot)} == {puzzle["rating"]}
    beaten = await solve(winner, puzzle)
    assert beaten["rating"] < puzzle["rating"]
    assert (await do(loser, puzzle, "give-up"))["rating"] > beaten["rating"]


async def test_requests_that_race_count_once(api, blue):
    first, *others = await asyncio.gather(*[next_puzzle(blue) for _ in range(4)])
    assert others == [first] * 3
    await asyncio.gather(*[attempt(blue, first, play) for play in lesser_plays(first)[:5]])
    failed = await blue.fetch(f"/puzzles/{first['id']}")
    assert (failed["status"], len(failed["attempts"])) == ("failed", 3)
    assert (await ratings(blue))["puzzles-bridge"]["played"] == 1


async def test_the_nearest_unseen_puzzle_comes_next(api, blue, red):
    shelf = [await do(red, await next_puzzle(red), "give-up") for _ in range(8)]
    rating = 1500
    while shelf:
        puzzle = await solve(blue, await next_puzzle(blue))
        nearest = min(abs(each["rating"] - rating) for each in shelf)
        assert abs(puzzle["rating"] - rating) <= nearest + 1  # ratings are rounded
        shelf.remove(next(each for each in shelf if each["id"] == puzzle["id"]))
        rating += puzzle["rating_change"]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_server_makes_puzzles_ahead_and_keeps_ahead_of_a_player(api, blue, monkeypatch):
    monkeypatch.setattr(stocking, "_LONGEST_OPENING_SECONDS", None)
    monkeypatch.setattr(stocking, "_OF_EACH_THEME", 1)
    monkeypatch.setattr(stocking, "_FIRST_OF_EACH_THEME", 1)
    await api.start(puzzle_stock=2, search_rate="1/hour")
    assert len(await api.rows("puzzles")) > 10  # before the start has ended
    await api.services.stocking.stock_up()
    stocked = len(await api.rows("puzzles"))
    await blue.at(await blue.create(EASY), "GET", "/plays")  # its one search
    for rules in ("bridge-1.1", "hex-1.0"):
        for theme in (await blue.fetch(f"/rules/{rules}"))["puzzle_themes"]:
            # One that is open for another theme has been seen.
            assert (
                theme in (await next_puzzle(await api.guest(), rules=rules, theme=theme))["themes"]
            )
        for date in ("2027-01-01", "2027-01-02"):
            await blue.fetch(f"/daily/{RULES[rules].game}", date=date)
    refused(await blue.post("/v1/puzzles/next", json={"rules": "bridge-1.0"}), "rate_limited")

    await api.start(puzzle_stock=2)
    await next_puzzle(blue, rules="hex-classic-1.0")
    await until(lambda: "hex-classic-1.0 family-2 any ahead" not in api.services.picking._making)
    shelves = [row["shelf"] for row in await api.rows("puzzles")]
    assert shelves.count("hex-classic-1.0 family-2") == 2 and len(shelves) > stocked


async def test_what_cannot_be_had_is_refused_with_its_cause(api, blue):
    for field, body in {
        "theme": {"theme": "pivot"},
        "rules": {"rules": "chess"},
        "lexicon": {"lexicon": "none"},
    }.items():
        problem = refused(await blue.post("/v1/puzzles/next", json=body), "invalid_request")
        assert problem["errors"][0]["field"] == f"body.{field}"
    for unknown in ("0" * 24, "%00"):
        refused(await blue.get(f"/v1/puzzles/{unknown}"), "not_found")
    path = f"/v1/puzzles/{(await next_puzzle(blue))['id']}/attempts"
    problem = refused(await blue.post(path, json={"tiles": placements("A1=Ñ")}), "invalid_request")
    assert problem["errors"][0]["field"] == "body.tiles.0.tile"


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_a_list_with_no_puzzle_in_it_says_so(api, blue):
    await api.services.lexicons.add(Lexicon("tiny", ["QZ"]))
    refused(await blue.post("/v1/puzzles/next", json={"lexicon": "tiny"}), "no_puzzle")
    refused(await blue.get("/v1/daily/bridge?lexicon=tiny"), "no_puzzle")


@pytest.mark.usefixtures("puzzle_processes")
async def test_a_list_can_be_removed_until_one_of_its_puzzles_is_played(api, blue, wordnet):
    short_words = [word for word in Lexicon.family() if len(word) < 6]
    for lexicon_id in ("played", "only-seen"):
        await api.services.lexicons.add(Lexicon(lexicon_id, short_words))
    puzzle = await next_puzzle(blue, lexicon="played")
    await blue.fetch("/daily/bridge", lexicon="only-seen")
    await wordnet("lexicon", "remove", "only-seen")
    assert "puzzles rely on it" in await wordnet("lexicon", "remove", "played", fails=True)
    assert [row["id"] for row in await api.rows("puzzles")] == [puzzle["id"]]


async def test_a_guest_keeps_their_puzzles_but_an_accounts_own_stand(api, blue):
    account = await api.account("blue_fox")
    both, hex_puzzle = await next_puzzle(blue), await next_puzzle(blue, rules="hex-1.0")
    await solve(blue, both), await solve(blue, hex_puzzle)
    await do(account, await next_puzzle(account), "give-up")
    its_own = await next_puzzle(account)
    await solve(blue, await next_puzzle(blue))
    unfinished = await next_puzzle(blue)
    before = await ratings(blue) | await ratings(account)

    ok(await blue.post("/v1/sessions", json=api.credentials("blue_fox")), 201)
    assert await ratings(account) == before and len(before) == 2
    assert (await account.fetch(f"/puzzles/{both['id']}"))["status"] == "failed"
    assert (await account.fetch(f"/puzzles/{hex_puzzle['id']}"))["status"] == "solved"
    assert await next_puzzle(account) == its_own != unfinished


async def test_a_solver_is_never_swept_and_deleting_an_account_erases_their_puzzles(api, blue, red):
    await solve(blue, await next_puzzle(blue))
    await next_puzzle(red)
    for puzzle in (await blue.fetch("/daily/bridge"))["puzzles"]:
        await do(blue, puzzle, "give-up")
    api.clock.advance(31 * DAY)
    assert (await api.sweep()).guests_removed == 1
    assert len(await ratings(blue)) == 1
    ok(await blue.delete("/v1/me"), 204)
    for table in ("puzzle_progress", "puzzle_ratings", "daily_results"):
        assert await api.rows(table) == []


@pytest.mark.usefixtures("puzzle_processes")
async def test_a_finished_game_gives_its_player_the_turns_they_missed_most(api, blue, red):
    house_rules = {"target": 200, "bonus_cells": "shuffled"}
    game = await blue.create(EASY, seed="canary", house_rules=house_rules)
    refused(await blue.at(game, "POST", "/puzzles"), "game_not_finished")
    game = await play_out(await blue.do(await blue.do(game, "pass"), "pass"), blue)
    refused(await red.at(game, "POST", "/puzzles"), "not_found")
    made = await asyncio.gather(*[blue.at(game, "POST", "/puzzles") for _ in range(2)])
    puzzles, again = (ok(reply)["puzzles"] for reply in made)
    turns = ok(await blue.at(game, "GET", "/review"))["turns"]
    worst = max((turn for turn in turns if turn["seat"] == 0), key=lambda turn: turn["missed"])
    first = puzzles[0]
    assert puzzles == again and len(puzzles) <= 5
    assert (first["game_id"], first["turn"], first["rated"]) == (game["id"], worst["turn"], False)
    assert first["bonus_cells"] == game["details"]["bonus_cells"]

    refused(await red.get(f"/v1/puzzles/{first['id']}"), "not_found")
    refused(await red.post(f"/v1/puzzles/{first['id']}/give-up"), "not_found")
    solved = await solve(blue, first)
    assert (solved["status"], solved["rating_change"], await ratings(blue)) == ("solved", 0, {})
    assert (await next_puzzle(blue))["id"] not in [each["id"] for each in puzzles]

    account = await api.account("blue_fox")
    ok(await blue.post("/v1/sessions", json=api.credentials("blue_fox")), 201)
    assert ok(await account.at(game, "POST", "/puzzles"))["puzzles"][0] == solved


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.usefixtures("puzzle_processes")
async def test_puzzles_are_made_in_a_process_that_can_die_and_that_ends_with_the_server(api, blue):
    def makers():
        children = psutil.Process().children()
        return [each for each in children if "wordnet_api.study.puzzles.maker" in each.cmdline()]

    await do(blue, await next_puzzle(blue), "give-up")
    (first,) = makers()
    assert first.nice() > psutil.Process().nice() or first.nice() == 19
    first.kill()
    refused(await blue.post("/v1/puzzles/next"), "busy")
    await next_puzzle(blue)
    assert len(makers()) == 1
    await api.stop()
    assert makers() == []
