"""House rules and time banks, from New game to the review."""

import re

from playwright.sync_api import expect

from tests.web.browsing import SMALL_PHONE

HOUSE = {"target": 200, "handicap": [0, 50], "bonus_cells": "shuffled"}
FIVE_MINUTES = {"seconds": 300, "increment": 0}


def bonuses(visitor):
    labels = visitor.page.locator("[aria-label$=' bonus']")
    expect(labels).to_have_count(10)
    found = labels.evaluate_all("cells => cells.map(cell => cell.getAttribute('aria-label'))")
    return sorted(found)


def test_each_preset_makes_its_game_and_undoes_the_one_before(visit):
    me = visit()
    for text, bank, house in [
        ("A five-minute game", FIVE_MINUTES, None),
        ("A three-day bank", {"seconds": 259200, "increment": 0}, None),
        ("A quick game to 200", None, {"target": 200}),
        ("A head start for a child", None, {"handicap": [100, 0]}),
        ("A board that is new each time", None, {"bonus_cells": "shuffled"}),
    ]:
        me.page.goto("./#/")
        me.button("Play Bridge").click()
        for label in ("A five-minute game", "A quick game to 200", text):
            me.dialog.get_by_label("Kind of game").select_option(label=label)
        me.button("Start game").press("Enter")
        options = me.game()["options"]
        assert (options.get("time_bank"), options.get("house_rules")) == (bank, house)


def test_a_quick_game_takes_a_bank_and_a_tournament_house_rules_too(visit):
    me = visit()
    me.register()
    me.page.goto("/")
    me.button("Quick game").click()
    me.dialog.get_by_label("Clock").select_option(label="25 minutes each, plus 10 seconds a move")
    me.button("Find an opponent").click()
    game = me.game()
    assert game["options"]["time_bank"] == {"seconds": 1500, "increment": 10}
    me.leave(game)

    me.page.goto("./#/tournaments")
    me.button("Organise a tournament").click()
    me.dialog.get_by_label("Its name").fill("Lunch break")
    me.dialog.get_by_label("Clock").select_option(label="5 minutes each")
    me.dialog.get_by_text("More options").click()
    me.dialog.get_by_label("Play to").select_option("200")
    me.button("Create it").click()
    expect(me.region("About it")).to_contain_text("Clock5 minutes eachHouse rulesPlaying to 200")


def test_the_lobby_an_offer_and_an_invitation_show_the_terms(visit):
    host, me = visit(), visit(**SMALL_PHONE)
    host.register()
    setup = {"house_rules": HOUSE, "time_bank": FIVE_MINUTES, "turn_seconds": 0}
    host.offer(me.register(), **setup)
    waiting = host.api("/games", setup | {"opponents": [{"type": "open"}]})
    me.page.goto("/")
    terms = "5 minutes each · Playing to 200 · Head start of 50 for {} · Shuffled bonus cells"
    expect(me.region("Offers")).to_contain_text(terms.format("you"))
    row = me.page.locator(f"[href$='{waiting['id']}']")
    expect(row).to_contain_text(terms.format("Player 2"))
    row.tap()
    expect(me.page.locator(".terms")).to_contain_text("5 minutes each")
    expect(me.page.locator(".terms")).to_contain_text(terms.format("you").partition(" · ")[2])
    host.leave(waiting)


def test_the_board_the_help_the_hints_and_the_review_follow_the_house_rules(visit):
    me = visit()
    game = me.start(turn_seconds=0, house_rules=HOUSE)
    cells = game["details"]["bonus_cells"]
    drawn = sorted(f"{each['cell']}, {each['points']} bonus" for each in cells)
    assert bonuses(me) == drawn
    me.expect_scores({"seats": [{"score": 0}, {"score": 50}]})
    me.button("Rules").click()
    expect(me.dialog).to_contain_text("someone on 200 or more")
    expect(me.dialog).to_contain_text("Shuffled bonus cells")
    me.button("Close").click()
    me.play_on(game, 100)
    expect(me.notice).to_contain_text("The target of 200 was reached.")

    me.link("Review").click()
    first = me.api(f"/games/{game['id']}/review")["turns"][0]
    expect(me.page.locator(".chart")).to_have_accessible_name(re.compile("Computer 50$"))
    covered = {tile["cell"] for tile in first["tiles"]}
    assert not covered & {each["cell"] for each in cells} and bonuses(me) == drawn
    me.page.goto("./#/players")
    expect(me.region("Bridge statistics")).to_contain_text("1 game")
    expect(me.region("Bridge statistics")).not_to_contain_text("Mean score")


def test_a_hint_counts_the_games_own_bonus_cells(visit):
    me = visit()
    me.start(turn_seconds=0, house_rules={"bonus_cells": [{"cell": "A2", "points": 100}]})
    me.button("Hint").click()
    expect(me.guidance).to_contain_text("Bonus cell +100")


def test_the_last_turn_is_named_once_the_opponent_has_passed_the_target(visit):
    me = visit()
    game = me.start(turn_seconds=0, starter=1, house_rules={"target": 100, "handicap": [0, 99]})
    assert 100 <= game["seats"][1]["score"] < 500
    expect(me.guidance).to_contain_text("Your last turn.")
    me.button("Pass").click()
    expect(me.dialog).to_contain_text("this pass ends the game")


def test_every_bank_shows_and_only_the_movers_runs(visit):
    me, *friends = visit(**SMALL_PHONE), visit(), visit()
    month = {"seconds": 2_592_000, "increment": 0}
    me.invite(*friends, rules="hex-1.0", turn_seconds=0, time_bank=month)
    clocks = me.page.locator(".player .clock")
    # A first turn lasts a tenth of the bank.
    expect(clocks).to_have_text(["2d 23h / 29d 23h", "30d 0h", "30d 0h"])
    expect(me.page.locator(".clock.low")).to_have_count(0)


def test_a_low_bank_warns_and_an_empty_one_ends_the_game(visit):
    me = visit(**SMALL_PHONE)
    game = me.start(time_bank={"seconds": 30, "increment": 0})
    expect(me.toast).to_contain_text("Your time bank is low", timeout=45_000)
    expect(me.notice).to_contain_text("Your time bank ran out.", timeout=30_000)
    expect(me.page.locator(".player .about").first).to_contain_text("Out of time")
    me.page.goto(f"./#/review/{game['id']}")
    expect(me.page.locator(".caption")).to_contain_text("Your time bank ran out.")
    me.page.goto("./#/")
    expect(me.region("Finished games")).to_contain_text("Out of time")
