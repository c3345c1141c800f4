"""Hex with no pointer. A whole game of Bridge is in test_games.py."""

import re

from playwright.sync_api import expect

from tests.web.browsing import PIVOT_SEED

SIGNS = {"wild": "?", "key": "!", "pivot": "/"}


def move_to(visitor, target):
    """By the arrow keys, going only by where a screen reader is told that the cursor is."""

    def place(cell):
        return cell[0], int(cell[1:])

    visitor.page.keyboard.press("ArrowUp")
    for _ in range(40):
        here = visitor.board.get_attribute("aria-activedescendant").removeprefix("cell-")
        if here == target:
            return
        (column, row), (wanted_column, wanted_row) = place(here), place(target)
        if column != wanted_column:
            visitor.page.keyboard.press("ArrowRight" if column < wanted_column else "ArrowLeft")
        else:
            visitor.page.keyboard.press("ArrowDown" if row < wanted_row else "ArrowUp")
    raise AssertionError(f"The arrow keys never reach {target}")


def test_a_whole_game_of_hex_by_keyboard_alone(visit):
    me, used = visit(), set()
    keyboard = me.page.keyboard
    game = me.start(rules="hex-1.0", seed=PIVOT_SEED, house_rules={"bag_tiles": 40})
    while game["status"] == "active":
        if not (plays := me.plays(game=game)):
            me.button("Pass").press("Enter")
            game = me.submit(lambda: me.dialog.get_by_role("button", name="Pass").press("Enter"))[
                "game"
            ]
            continue
        for placement in plays[0]["tiles"]:
            move_to(me, placement["cell"])
            used.add(tile := placement["tile"])
            keyboard.type(SIGNS.get(tile, tile) + (placement.get("letter") or ""))
        expect(me.guidance).to_contain_text(f"for {plays[0]['score']} point")
        game = me.submit(lambda: keyboard.press("Enter"))["game"]
    assert {"wild", "pivot"} <= used
    expect(me.page.locator("wordnet-game .announcer")).to_contain_text(re.compile("won|drew"))
