"""Laying tiles by keyboard, mouse and finger."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PIVOT_SEED, SMALL_PHONE, box_of, centre_of


def letters(visitor):
    return [tile for tile in visitor.rack() if len(tile) == 1]


def crosses_a_letter(play):
    """Whether the word has an old letter between new ones, and no doubled letter."""
    word, new = play["words"][0], {tile["cell"] for tile in play["tiles"]}
    pattern = "".join("n" if cell in new else "o" for cell in word["cells"])
    return re.search("^n+o+n", pattern) and not re.search(r"(.)\1", word["text"])


def test_a_letter_on_the_board_may_be_typed_or_left_out(visit):
    me = visit()
    game = me.start(turn_seconds=0)
    while not (play := next(filter(crosses_a_letter, me.plays(1000, game)), None)):
        game = me.play_on(game, 1)
    me.expect_scores(game)
    word, tiles = play["words"][0], {tile["cell"]: tile["tile"] for tile in play["tiles"]}
    me.cell(word["cells"][0]).click()
    if word["cells"][0][0] == word["cells"][1][0]:
        me.page.keyboard.press("Space")
    for keys in (word["text"], "".join(tiles.values())):
        me.page.keyboard.type(keys.lower())
        expect(me.guidance).to_contain_text(f"for {play['score']} points")
        assert me.laid() == tiles
        me.page.keyboard.press("Escape")


def test_a_tile_and_then_a_cell_after_a_tap_on_the_board(visit):
    me = visit(**SMALL_PHONE)
    me.start(rules="hex-1.0")
    first, second = letters(me)[:2]
    me.cell("N4").tap()
    for tile, cell in ((first, "M3"), (second, "M4")):
        me.tile(tile).tap()
        me.cell(cell).tap()
    assert me.laid() == {"M3": first, "M4": second}


@pytest.mark.parametrize("height", [640, 800])
def test_zooming_keeps_the_cell_under_the_finger_and_covers_none(visit, height):
    me = visit(**SMALL_PHONE | {"viewport": {"width": 360, "height": height}})
    for cell in ("M13", "A1", "E9"):
        me.start(turn_seconds=0)
        me.cell(cell).tap(trial=True)  # a new screen takes no taps just after one
        spot = me.centre(cell)
        me.page.touchscreen.tap(*spot)
        expect(me.guidance).to_contain_text(f"From {cell}, across")
        assert box_of(me.cell(cell))["width"] >= 44
        assert me.centre(cell) == pytest.approx(spot, abs=2)
        me.page.touchscreen.tap(*spot)
        expect(me.guidance).to_contain_text(f"From {cell}, down")
    frame = box_of(me.page.locator(".viewport"))
    assert box_of(me.button("Zoom out"))["y"] >= frame["y"] + frame["height"]


def test_an_opponents_move_is_announced_and_leaves_the_zoom_and_cursor_alone(visit):
    me, friend = visit(**SMALL_PHONE), visit()
    game = me.invite(friend, starter=1)
    me.cell("C3").tap()
    friend.act(game, "pass")
    expect(me.toast).to_have_text(re.compile("red_fox. passed. Your turn."))
    expect(me.button("Zoom out")).to_be_visible()
    expect(me.guidance).to_contain_text("From C3")


def test_a_pivot_after_an_old_down_right_word_turns(visit):
    me = visit()
    game = me.start(rules="hex-1.0", seed=PIVOT_SEED, opponents=[{"type": "computer"}])
    after = {cell["name"]: cell["next"][1] for cell in me.api("/rules/hex-1.0")["cells"]}
    play = next(
        play
        for play in reversed(me.plays(1000, game | {"rack": letters(me)}))
        if after[play["words"][0]["cells"][0]] == play["words"][0]["cells"][1]
    )
    me.expect_scores(me.act(game, "play", tiles=play["tiles"]))
    me.cell(after[play["words"][0]["cells"][-1]]).click()
    me.tile("pivot").click()
    expect(me.guidance).to_contain_text("The word turns up-right")
    me.page.keyboard.press("Space")
    expect(me.guidance).to_contain_text("The word turns down.")


def test_a_double_tap_on_a_wild_chooses_no_letter(visit):
    me = visit(**SMALL_PHONE)
    me.start(rules="hex-1.0", seed=PIVOT_SEED)
    # The page's timers stand still, so that a slow machine cannot part the two taps.
    me.page.clock.install(time=0)
    me.page.clock.pause_at(1000)
    me.cell("I9").tap()
    spot = centre_of(me.tile("wild"))
    for _ in range(2):
        me.page.touchscreen.tap(*spot)
    expect(me.dialog).to_be_visible()
    me.page.clock.resume()
    me.button("Q").tap()
    expect(me.cell("I9")).to_have_attribute("aria-label", re.compile("wild as Q"))


def test_enter_and_space_reach_the_board_after_a_click_and_a_pass_keeps_the_focus(visit):
    me = visit()
    me.start(turn_seconds=0)
    keyboard, tile = me.page.keyboard, me.rack()[0]
    me.cell("A1").click()
    me.tile(tile).click()
    keyboard.press("Space")
    assert me.laid() == {"A1": tile}
    me.button("Hint").click()
    expect(me.guidance).to_contain_text("points")
    assert me.submit(lambda: keyboard.press("Enter"))["events"][0]["type"] == "play"
    me.button("Pass").press("Enter")
    assert me.submit(lambda: keyboard.press("Enter"))["events"][0]["type"] == "pass"
    expect(me.board).to_be_focused()


def test_laid_tiles_outlast_the_help_another_screen_and_a_reload(visit):
    me = visit()
    me.start(rules="hex-1.0", seed=PIVOT_SEED)
    me.button("Shuffle").click()
    me.button("Hint").click()
    expect(me.guidance).to_contain_text("points")
    before = me.laid(), me.rack(), me.guidance.inner_text()
    me.link("How to play").click()
    expect(me.dialog).to_contain_text("How to play Hex")
    me.button("Close").click()
    me.link("Word Net").click()
    # The lobby may list other tests' games under the same words.
    mine = me.region("Your games").get_by_role("link", name="Hex with")
    for come_back in (mine.click, me.page.reload):
        come_back()
        expect(me.guidance).to_contain_text("points")
        assert (me.laid(), me.rack(), me.guidance.inner_text()) == before
    me.submit()
    me.page.reload()
    expect(me.guidance).to_contain_text("Your turn")
    assert me.laid() == {}


def test_a_whole_game_of_hex_by_tapping(visit):
    me = visit(**SMALL_PHONE)
    game = me.start(rules="hex-classic-1.0", opponents=[{"type": "computer", "level": "easy"}] * 2)
    while game["status"] == "active":
        if not (plays := me.plays(game=game)):
            me.button("Pass").tap()
            game = me.submit(me.dialog.get_by_role("button", name="Pass").tap)["game"]
            continue
        for placement in plays[0]["tiles"]:
            me.tile(placement["tile"]).tap()
            me.cell(placement["cell"]).tap()
            if letter := placement.get("letter"):
                me.dialog.get_by_role("button", name=letter, exact=True).tap()
        result = me.submit(me.button("Submit").tap)
        assert result["events"][0]["score"] == plays[0]["score"]
        game = result["game"]

    expect(me.notice).to_contain_text(re.compile("won|drew"))
    expect(me.link("Review")).to_be_in_viewport(ratio=1)
    values = {kind["tile"]: kind["value"] for kind in me.api("/rules/hex-1.0")["tiles"]}
    shown = me.page.locator(".adjustment").filter(has_text=re.compile(r"−\d+ \("))
    expect(shown).to_have_count(sum(each["points"] < 0 for each in game["outcome"]["adjustments"]))
    assert shown.count() > 0
    for text in shown.all_inner_texts():
        points, tiles = re.search(r"−(\d+) \((.+)\)", text).groups()
        assert sum(values[tile] for tile in tiles.split()) == int(points)


def test_typing_puts_the_key_on_a_key_space_that_the_word_needs(visit):
    me = visit()
    me.start(rules="hex-1.0", seed="s49")
    me.cell("O5").click()
    me.page.keyboard.type("pining")
    expect(me.guidance).to_contain_text("PINING for")
    assert me.laid()["O6"] == "key"


def test_a_cell_and_then_its_tile_spells_a_word_on_a_phone(visit):
    me = visit(**SMALL_PHONE)
    me.start(turn_seconds=0, seed="canary")
    for cell, tile in (("A1", "C"), ("B1", "A"), ("C1", "T")):
        me.cell(cell).tap()
        me.tile(tile).tap()
    assert me.laid() == {"A1": "C", "B1": "A", "C1": "T"}
    me.cell("C1").tap()
    assert me.laid() == {"A1": "C", "B1": "A"}


def test_typing_and_enter_reach_the_board_after_the_moves_and_the_help(visit):
    me = visit()
    me.start(turn_seconds=0, seed="canary")
    me.page.locator(".moves").click()
    me.page.keyboard.type("cat")
    me.link("How to play").click()
    expect(me.dialog.get_by_text("first word must cover")).to_be_in_viewport()
    me.page.keyboard.press("Escape")
    assert me.submit(lambda: me.page.keyboard.press("Enter"))["events"][0]["score"] == 35
    expect(me.dialog).to_have_count(0)
