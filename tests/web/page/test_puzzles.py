"""The daily round, endless puzzles, and the plays that a game missed."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.web.browsing import SMALL_PHONE

# Its date is not UTC's for fourteen hours of the day.
ZONE = "Pacific/Kiritimati"


def plays(visitor, puzzle):
    return visitor.plays(1000, puzzle | {"you": puzzle["seat"]})


def cells_marked(visitor, note):
    marked = visitor.page.locator(f"[aria-label*='{note}']")
    return sorted(marked.evaluate_all("cells => cells.map(cell => cell.dataset.cell)"))


def attempt(visitor, play):
    visitor.lay(play["tiles"])
    visitor.button("Submit").click()


def test_the_daily_round_is_one_tap_from_home_and_fits_a_phone(visit):
    me = visit(**SMALL_PHONE, timezone_id=ZONE, permissions=["clipboard-read", "clipboard-write"])
    me.page.goto("/")
    expect(me.link("Today’s Bridge")).to_be_in_viewport(ratio=1)
    with me.page.expect_response("**/v1/daily/bridge?*") as reply:
        me.link("Today’s Bridge").tap()
    daily = reply.value.json()
    assert daily["date"] == str(datetime.now(ZoneInfo(ZONE)).date())
    first, second, *others = daily["puzzles"]
    expect(me.guidance).to_have_text("Find the best play. 1 try left.")
    for part in (me.button("Submit"), me.board, me.button("Puzzle 5")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(me.button("Hint")).to_have_count(0)

    attempt(me, plays(me, first)[0])
    expect(me.notice).to_contain_text("Solved!")
    me.button("Next puzzle").tap()
    best, *_, worst = plays(me, second)
    attempt(me, worst)
    score = 100 * worst["score"] // best["score"]
    expect(me.notice).to_contain_text(f"{score} of 100")
    answer = me.api(f"/puzzles/{second['id']}")["best"][0]
    expect(me.notice).to_contain_text(f"Best: {answer['words'][0]['text']} for {best['score']}.")
    assert cells_marked(me, "last play") == sorted(tile["cell"] for tile in answer["tiles"])

    me.page.reload()
    for number in range(len(others)):
        if number:
            me.button("Next puzzle").tap()
        me.confirm("Give up")
    expect(me.notice).to_contain_text(f"Your round: {100 + score} of 500")
    expect(me.page.locator(".series")).to_contain_text("Streak: 1 day")
    me.page.evaluate("scrollTo(0, 0)")
    for part in (me.button("Share"), me.board):
        expect(part).to_be_in_viewport(ratio=1)
    me.button("Share").tap()
    me.button("Copy").tap()
    expect(me.button("Copied")).to_be_visible()
    share = me.api(f"/daily/bridge?date={daily['date']}")["share"]
    assert me.page.evaluate("navigator.clipboard.readText()") == f"{share}\n{me.page.url}"


def test_an_account_that_finishes_the_round_is_on_its_leaderboard(visit):
    me = visit()
    username = me.register()
    with me.page.expect_response("**/v1/daily/hex?*") as reply:
        me.page.goto("./#/daily/hex?lexicon=family-1")
    for puzzle in reply.value.json()["puzzles"]:
        assert puzzle["lexicon"] == "family-1"
        me.api(f"/puzzles/{puzzle['id']}/attempts", {"tiles": plays(me, puzzle)[0]["tiles"]})
    me.page.reload()
    me.link("Leaderboard").click()
    row = me.region("Hex daily round").get_by_role("row", name=username)
    expect(row).to_have_text(f"1{username}500")
    assert me.context.request.patch("v1/me", data={"name": "Sam"}).ok
    me.page.reload()
    expect(row).to_contain_text("Sam")


def test_endless_puzzles_by_theme_with_tries_a_hint_and_a_rating(visit):
    me = visit()
    me.page.goto("/")
    me.link("More puzzles").click()
    with me.page.expect_response("**/v1/puzzles/next") as reply:
        me.region("Bridge puzzles").get_by_role("link", name="Bonus cells").click()
    puzzle = reply.value.json()
    assert reply.value.request.post_data_json["theme"] == "bonus"
    best, *_, worst = plays(me, puzzle)

    taken = {tile["cell"] for tile in puzzle["board"]}
    free = next(f"G{row}" for row in range(1, 14) if f"G{row}" not in taken)
    apart = next(f"J{row}" for row in range(13, 0, -1) if f"J{row}" not in taken)
    scattered = zip((free, apart), puzzle["rack"], strict=False)
    attempt(me, {"tiles": [{"cell": cell, "tile": tile} for cell, tile in scattered]})
    expect(me.page.locator(".guidance.wrong")).to_be_visible()
    me.button("Recall").click()
    attempt(me, worst)
    expect(me.guidance).to_contain_text(f"for {worst['score']}. 2 tries left.")
    attempt(me, worst)
    expect(me.toast).to_have_text("You have tried that play.")
    me.button("Recall").click()
    me.button("Hint").click()
    expect(me.guidance).to_contain_text("A best play uses")
    assert cells_marked(me, "hinted") == sorted(me.api(f"/puzzles/{puzzle['id']}")["hint"])
    attempt(me, best)

    expect(me.notice).to_contain_text(re.compile(r"Solved!.*Rating −\d+"))
    (stats,) = me.api("/me/stats")["puzzles"]
    expect(me.page.get_by_text(f"Your puzzle rating is {stats['rating']}.")).to_be_visible()
    me.button("Next puzzle").click()
    expect(me.guidance).to_contain_text("3 tries left.")
    me.page.goto("./#/players")
    cells = me.region("Puzzles").get_by_role("cell")
    expect(cells).to_have_text([str(stats["rating"]), "1", "0"])


def test_a_finished_game_offers_its_missed_plays_on_its_own_board(visit):
    me = visit()
    game = me.start(turn_seconds=0, house_rules={"bonus_cells": [{"cell": "B1", "points": 35}]})
    me.act(game, "play", tiles=me.plays(1000)[-1]["tiles"])
    me.act(game, "resign")
    me.link("Try your missed plays as puzzles").click()
    expect(me.page.locator(".series")).to_contain_text("Plays that you missed")
    assert sorted(me.rack()) == sorted(game["rack"])
    expect(me.cell("B1")).to_have_attribute("aria-label", "B1, 35 bonus")
    me.confirm("Give up")
    best = me.api(f"/games/{game['id']}/review")["turns"][0]["best"][0]
    expect(me.notice).to_contain_text(f"for {best['score']}.")

    flawless = me.start(turn_seconds=0)
    me.act(flawless, "resign")
    me.link("Try your missed plays as puzzles").click()
    expect(me.notice).to_contain_text("You missed nothing")
