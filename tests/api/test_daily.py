"""The daily round. The clock starts at noon UTC on 2027-01-01, when the date ends nowhere."""

import asyncio
import re
from datetime import date

import pytest

from tests.support.in_process import Api, moment
from tests.support.playing import ok, refused
from tests.support.puzzles import attempt, do, lesser_plays, plays, solve
from wordnet_api.platform.core.clock import DAY, HOUR
from wordnet_api.study.daily.results import streak
from wordnet_api.study.puzzles.rounds import Round


async def finish(player, solved=0, **query):
    """Solve the first few and give up the rest. Returns the round afterwards."""
    for place, puzzle in enumerate((await player.fetch("/daily/bridge", **query))["puzzles"]):
        await (solve(player, puzzle) if place < solved else do(player, puzzle, "give-up"))
    return await player.fetch("/daily/bridge", **query)


async def leaders(player, **query):
    places = await player.every("/daily/bridge/leaderboard", "players", limit=2, **query)
    return [(place["rank"], place["player"]["id"], place["score"]) for place in places]


@pytest.mark.parametrize("game", ["bridge", "hex"])
async def test_five_rising_puzzles_each_with_one_try_and_no_hint(blue, red, game):
    daily = await blue.fetch(f"/daily/{game}")
    assert daily == await red.fetch(f"/daily/{game}", date="2027-01-01", lexicon="family-2")
    assert (daily["date"], daily["score"], daily["streak"]) == ("2027-01-01", 0, 0)
    first, second, third, *rest = puzzles = daily["puzzles"]
    difficulty = [puzzle["rating"] for puzzle in puzzles]
    assert difficulty == sorted(set(difficulty)) and len(puzzles) == 5
    assert {puzzle["tries_left"] for puzzle in puzzles} == {1}
    refused(await blue.post(f"/v1/puzzles/{first['id']}/hint"), "hints_off")

    assert (await solve(blue, first))["score"] == 100
    lesser = lesser_plays(second)[0]
    share = 100 * lesser["score"] // plays(second)[0]["score"]
    missed = await attempt(blue, second, lesser)
    assert (missed["status"], missed["score"], missed["rating_change"]) == ("failed", share, 0)
    assert await solve(blue, second) == missed
    assert (await do(blue, third, "give-up"))["score"] == 0
    so_far = await blue.fetch(f"/daily/{game}")
    assert (so_far["score"], so_far["finished"], so_far["streak"]) == (100 + share, False, 0)

    for puzzle in rest:
        await solve(blue, puzzle)
    done = await blue.fetch(f"/daily/{game}")
    assert (done["score"], done["finished"], done["streak"]) == (300 + share, True, 1)
    lines = f"Word Net {game.title()} 2027-01-01\n🟩[🟨🟧]⬛🟩🟩 {300 + share}/500\n🔥 1"
    assert re.fullmatch(lines, done["share"])
    assert [puzzle["rating"] for puzzle in done["puzzles"]] == difficulty
    assert (await blue.fetch("/me/stats"))["puzzles"] == []
    assert await red.fetch(f"/daily/{game}") == daily


def test_a_round_counts_from_its_first_midnight_on_earth_to_its_last():
    daily = Round(date(2027, 3, 10), "bridge", "family-2")
    opens, ends = moment("2027-03-10T00:00:00+14:00"), moment("2027-03-11T00:00:00-12:00")
    edges = (opens - 1, opens, ends - 1, ends, ends + 30 * DAY - 1, ends + 30 * DAY)
    assert [daily.counts(now) for now in edges] == [False, True, True, False, False, False]
    assert [daily.can_be_played(now) for now in edges] == [False, True, True, True, True, False]


@pytest.mark.parametrize(
    ("days", "now", "length"),
    [
        ([], "10T00:00", 0),
        ([5, 7, 8, 9], "10T00:00", 3),
        ([8, 9], "11T11:59", 2),
        ([8, 9], "11T12:00", 0),
        ([9, 10, 11], "10T10:00", 3),
    ],
)
def test_a_streak_lasts_until_the_next_date_has_ended_everywhere(days, now, length):
    assert streak({date(2027, 3, day) for day in days}, moment(f"2027-03-{now}Z")) == length


async def test_only_rounds_finished_on_their_day_count(api):
    (fox,) = await api.accounts(1)
    assert (await finish(fox, date="2027-01-02"))["streak"] == 1
    late = await finish(fox, solved=1, date="2026-12-31")
    assert (late["score"], late["counts"], late["streak"]) == (100, False, 1)
    assert "🔥" not in late["share"] and await leaders(fox, date="2026-12-31") == []
    assert (await finish(fox))["streak"] == 2
    assert (await fox.fetch("/daily/hex"))["streak"] == 0

    api.clock.advance(2 * DAY)
    *four, last = (await fox.fetch("/daily/bridge"))["puzzles"]
    for puzzle in four:
        await do(fox, puzzle, "give-up")
    api.clock.advance(DAY)
    await solve(fox, last)
    assert (await fox.fetch("/daily/bridge", date="2027-01-03"))["streak"] == 0
    assert await leaders(fox, date="2027-01-03") == []


async def test_a_round_cannot_be_had_early_or_long_after(api, blue):
    for path in ("bridge?date=2027-01-03", "bridge/leaderboard?date=2027-01-03", "chess"):
        refused(await blue.get(f"/v1/daily/{path}"), "not_found")
    for query in ("date=1798761600", "date=2027-02-30", "date=2027-01-01T00:00:00", "lexicon=x"):
        refused(await blue.get(f"/v1/daily/bridge?{query}"), "invalid_request")
    for day in ("0001-01-01", "2026-12-01", "9999-12-31"):
        refused(await blue.get(f"/v1/daily/bridge?date={day}"), "not_found")
    oldest = (await blue.fetch("/daily/bridge", date="2026-12-02"))["puzzles"][0]

    await api.services.daily.make(Round(date(2027, 1, 3), "bridge", "family-2"))
    early = next(row for row in await api.rows("puzzles") if "2027-01-03" in row["round"])
    refused(await blue.post(f"/v1/puzzles/{early['id']}/give-up"), "not_found")
    api.clock.advance(24 * HOUR)
    await blue.fetch(f"/puzzles/{early['id']}")
    refused(await blue.get(f"/v1/puzzles/{oldest['id']}"), "not_found")


async def test_the_leaderboard_has_accounts_alone_and_equal_scores_share_a_rank(api, blue, wordnet):
    accounts, (bot,) = await api.accounts(5), await api.accounts(1, "bot")
    for player, solved in zip([*accounts, bot, blue], [3, 2, 2, 1, 4, 5, 5], strict=True):
        await finish(player, solved)
    await wordnet("players", "suspend", accounts[4].id)
    first, *tied, last, _ = [account.id for account in accounts]
    level = [(2, each, 200) for each in sorted(tied, reverse=True)]
    assert await leaders(blue) == [(1, first, 300), *level, (4, last, 100)]
    assert await leaders(blue, lexicon="family-1") == []


async def test_a_guests_round_is_kept_but_never_listed(api, blue, red):
    await do(red, (await red.fetch("/daily/bridge"))["puzzles"][4], "give-up")
    red.use(ok(await red.post("/v1/accounts", json=api.credentials("red_fox")), 201))
    assert (await finish(red, solved=1))["streak"] == 1
    await do(red, (await red.fetch("/daily/bridge", date="2027-01-02"))["puzzles"][0], "give-up")
    api.clock.advance(DAY - HOUR)

    for day in ("2027-01-01", "2027-01-02", "2027-01-03"):
        await finish(blue, solved=2, date=day)
    ok(await blue.post("/v1/sessions", json=api.credentials("red_fox")), 201)
    rounds = [await red.fetch("/daily/bridge", date=f"2027-01-0{day}") for day in (1, 2, 3)]
    results = [(each["score"], each["finished"]) for each in rounds]
    assert results == [(100, True), (0, False), (200, True)]
    assert (await finish(red, date="2027-01-02"))["streak"] == 3
    boards = [await leaders(red, date=each["date"]) for each in rounds]
    assert boards == [[], [(1, red.id, 0)], []]


async def test_two_nodes_asked_at_once_serve_the_same_round(api, blue):
    other = await Api(api.database_url).start()
    try:
        red = await other.guest()
        here, there = await asyncio.gather(*[each.fetch("/daily/bridge") for each in (blue, red)])
    finally:
        await other.stop()
    assert here == there and len(await api.rows("puzzles")) == 5


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_another_server_has_another_round_and_making_one_is_a_search(api, blue, tmp_path):
    other = await Api(f"sqlite:///{tmp_path / 'other.db'}").start(search_rate="1/hour")
    try:
        red = await other.guest()
        here, there, again = [await each.fetch("/daily/bridge") for each in (blue, red, red)]
        refused(await red.get("/v1/daily/hex"), "rate_limited")
    finally:
        await other.stop()
    assert there == again
    assert [each["board"] for each in here["puzzles"]] != [e["board"] for e in there["puzzles"]]
