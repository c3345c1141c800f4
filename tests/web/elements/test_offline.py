"""The two elements that are given all that they show."""

import pytest
from playwright.sync_api import expect

SET = "(element, properties) => void Object.assign(element, properties)"
LISTEN = """board => {
    window.heard = [];
    board.addEventListener("cell", ({ detail }) => heard.push(detail.cell));
}"""


def offline_page(visitor, url, tag):
    """The element, and a list of the requests made once it is defined."""
    visitor.page.goto(url)
    visitor.page.evaluate("tag => customElements.whenDefined(tag).then(() => {})", tag)
    asked = []
    visitor.page.on("request", lambda request: asked.append(request.url))
    return visitor.page.locator(tag), asked


def test_a_board_draws_a_position_and_emits_cells_by_click_and_key(visit, embed):
    me = visit()
    rules = me.api("/rules/bridge-1.1")
    board, asked = offline_page(me, embed("<wordnet-board></wordnet-board>"), "wordnet-board")
    board.evaluate(LISTEN)
    tiles = [{"cell": "A1", "tile": "C", "seat": 0}, {"cell": "M13", "tile": "Z", "seat": 1}]
    bonus = [{"cell": "B2", "points": 15}]
    board.evaluate(SET, {"rules": rules, "tiles": tiles, "recent": ["M13"], "bonusCells": bonus})
    for cell, label in {"A1": "C, blue", "M13": "Z, red, last play", "B2": "15 bonus"}.items():
        expect(me.cell(cell)).to_have_attribute("aria-label", f"{cell}, {label}")
    me.cell("G7").click()
    for key in ("ArrowDown", "ArrowRight", "Enter"):
        me.page.keyboard.press(key)
    assert me.page.evaluate("heard") == ["G7", "B1"]
    board.evaluate(SET, {"tiles": tiles[:1], "recent": []})
    expect(me.page.locator(".tile")).to_have_count(1)
    assert [url for url in asked if not url.endswith("favicon.ico")] == []


@pytest.mark.parametrize(
    "setup",
    [
        {"house_rules": {"target": 200, "handicap": [30, 0], "bonus_cells": "shuffled"}},
        {"rules": "hex-classic-1.0", "word_check": "challenge", "house_rules": {"bag_tiles": 40}},
    ],
    ids=["bridge", "hex with a challenge"],
)
def test_a_replay_of_a_bare_record_agrees_with_the_servers_review(visit, embed, setup):
    me = visit()
    me.api("/guests", {})
    game = me.api("/games", {"seed": "page", "starter": 0, "turn_seconds": 0} | setup)
    if "word_check" in setup:
        me.bluff(game)
    end, path = me.play_on(game, 100), f"/games/{game['id']}"
    turns = me.api(f"{path}/review")["turns"]
    assert any(turn["withdrawn"] for turn in turns) == ("word_check" in setup)
    given = {"rules": me.api(f"/rules/{game['rules']}"), "record": me.api(f"{path}/record")}
    replay, asked = offline_page(me, embed("<wordnet-replay></wordnet-replay>"), "wordnet-replay")
    replay.evaluate(SET, given | {"names": ["<b>Kit</b>"]})

    for number, turn in enumerate(turns, 1):
        mine, theirs = turn["scores"]
        expect(me.page.locator(".chart")).to_have_attribute(
            "aria-label",
            f"Chart of the scores. After move {number}: <b>Kit</b> {mine}, Computer {theirs}",
        )
        if turn["words"]:
            expect(me.page.locator(".caption")).to_contain_text(f"for {turn['score']}.")
            shown = me.page.locator(".caption [lang], .caption span > span").first.inner_text()
            assert shown in [word["text"] for word in turn["words"]]
        me.button("Next move").press("ArrowRight")
    expect(me.page.locator(".board .tile")).to_have_count(len(end["board"]))
    assert [url for url in asked if not url.endswith("favicon.ico")] == []
