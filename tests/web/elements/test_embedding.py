"""The elements in someone else's page."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.web.axe import AXE, FAULTS
from tests.web.browsing import SMALL_PHONE, box_of
from tests.web.node import PACKAGE, ROOT

HOSTILE = """<style>
  html { font-size: 10px } * { letter-spacing: 9px; text-transform: uppercase; color: red }
  button, p { display: none } :root { --paper: red; --seat: red }
</style><p class="card notice" style="display: block">Ours</p>"""


def test_one_script_and_one_element_play_a_game_with_cookies_blocked(cookieless, embed):
    me = cookieless
    me.page.goto(embed("game.html"))
    me.button("Hint").click()
    assert me.submit()["events"][0]["type"] == "play"
    me.confirm("Resign")
    expect(me.notice).to_contain_text("You resigned.")
    assert "key=" in me.link("Review").get_attribute("href")
    me.button("Rematch").click()
    expect(me.guidance).to_contain_text("must cover the star")


def test_a_reload_returns_to_the_same_game_and_tiles(visit, embed):
    me = visit()
    me.page.goto(embed('<wordnet-game rules="hex-1.0" level="easy"></wordnet-game>'))
    expect(me.page.locator(".player").last).to_contain_text("Easy")
    free = me.page.locator(".space:not(.covered)").first.get_attribute("data-cell")
    me.lay([{"cell": free, "tile": next(tile for tile in me.rack() if len(tile) == 1)}])
    before = me.rack(), me.laid()
    me.page.reload()
    expect(me.page.locator(".tile.draft")).to_have_count(1)
    assert (me.rack(), me.laid()) == before


def test_a_game_ends_in_a_frame_that_has_no_address(visit, embed, server):
    me = visit()
    script = f"<script type=module src='{server.url}/client/bundle/elements.js'></script>"
    me.page.goto(embed(f'<iframe width=900 height=700 srcdoc="{script}<wordnet-game>"></iframe>'))
    frame = me.page.frame_locator("iframe")
    frame.get_by_role("button", name="Resign").click()
    frame.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(frame.get_by_role("link", name="Review")).to_have_attribute("href", re.compile("key="))


def test_on_an_origin_that_is_not_allowed_it_names_the_setting(visit, embed):
    me = visit()
    url = embed("game.html").replace("localhost", "club.localhost")
    me.page.goto(url)
    origin = url.rpartition("/")[0]
    expect(me.page.get_by_role("alert")).to_contain_text(
        f"Add {origin} to its setting WORDNET_CORS_ORIGINS."
    )
    assert all("CORS policy" in error for error in me.errors)
    me.errors.clear()


def test_attributes_take_a_seat_or_watch_and_a_missing_game_is_explained(visit, embed):
    host, me = visit(), visit()
    token = host.api("/guests", {})["token"]
    game = host.api(
        "/games", {"starter": 0, "opponents": [{"type": "invite"}], "turn_seconds": 600}
    )
    ways = [f'token="{token}"', f'invite="{game["invite"]}"', f'watch-key="{game["watch_key"]}"']
    tags = [f'<wordnet-game game="{game["id"]}" {way}></wordnet-game>' for way in ways]
    me.page.goto(embed("".join(tags) + '<wordnet-game game="none"></wordnet-game>'))
    games = me.page.locator("wordnet-game")
    for index, text in enumerate(["Your turn.", "to play.", "You are watching", "does not exist"]):
        expect(games.nth(index).locator(".tray, [role=alert]")).to_contain_text(text)


def test_two_games_keep_their_own_keys_and_a_removed_one_closes_its_stream(visit, embed):
    me, streams = visit(), set()
    me.page.on("request", lambda request: "/stream" in request.url and streams.add(request))
    me.page.goto(embed("<input><wordnet-game></wordnet-game><dialog open><wordnet-game>"))
    games = me.page.locator("wordnet-game")
    expect(me.board).to_have_count(2)
    me.page.get_by_role("textbox").first.press_sequentially("aeiou")
    for index, counts in ((1, [0, 1]), (0, [1, 1])):
        letter = games.nth(index).locator("[data-tile]").first.get_attribute("data-tile")
        me.board.nth(index).press(letter)
        assert [games.nth(each).locator(".tile.draft").count() for each in (0, 1)] == counts
    expect(me.page.get_by_role("textbox").first).to_have_value("aeiou")

    while len(streams) < 2:
        me.page.wait_for_event("request")
    with me.page.expect_event("requestfailed", lambda request: request in streams):
        games.first.evaluate("game => game.remove()")
    assert sorted(bool(request.failure) for request in streams) == [False, True]


def test_styles_pass_only_by_properties_and_parts(visit, embed):
    me = visit(color_scheme="dark")
    theme = """<style>#themed { --wordnet-paper: rgb(1, 2, 3); --wordnet-height: 600px }
        #themed::part(submit) { border-radius: 1px }</style>"""
    tags = '<wordnet-game color-scheme="light"></wordnet-game><wordnet-game id="themed">'
    me.page.goto(embed(HOSTILE + theme + tags))
    plain, themed = me.page.locator("wordnet-game").all()
    expect(me.button("Submit")).to_have_count(2)
    looks = {
        "letter-spacing": "normal",
        "text-transform": "none",
        "font-size": "15.2px",
        "color": "rgb(111, 98, 83)",
    }
    for name, value in looks.items():
        expect(plain.locator(".guidance")).to_have_css(name, value)
    for game, paper, corner in ((plain, "248, 242, 231", "12px"), (themed, "1, 2, 3", "1px")):
        expect(game.locator(".root")).to_have_css("background-color", f"rgb({paper})")
        expect(game.locator(".submit")).to_have_css("border-radius", corner)
    assert box_of(themed.locator(".table"))["height"] == 600
    expect(me.page.get_by_text("Ours", exact=True)).to_have_css("border-top-width", "0px")


def test_the_manual_lists_every_part_and_custom_property():
    manual = set(re.findall(r"`([\w-]+)`", (ROOT / "docs" / "elements.md").read_text()))
    folder = PACKAGE / "src" / "elements"
    source = "".join(file.read_text() for file in folder.rglob("*.js"))
    parts = set(re.findall(r'\bpart: "(\w+)"', source))
    values = set(re.findall(r'^  "?([\w-]+)"?: \[', (folder / "styles/theme.js").read_text(), re.M))
    assert {"submit", "paper"} <= parts | values <= manual


@pytest.mark.parametrize(
    ("locale", "attribute", "submit", "fault"),
    [
        ("es-MX", "", "Enviar", "Una letra sola no es una palabra"),
        ("de", 'lang="fr-CA"', "Valider", "Une lettre seule"),
        ("de", "", "Submit", "One letter alone"),
    ],
)
def test_the_language_is_the_attributes_or_the_browsers(
    packages, visit, embed, locale, attribute, submit, fault
):
    me = visit(**SMALL_PHONE, locale=locale)
    me.context.add_init_script(path=AXE)
    token = me.api("/guests", {})["token"]
    game = me.api("/games", {"rules": "hex-1.0", "starter": 0})["id"]
    me.page.goto(embed(f'<wordnet-game game="{game}" token="{token}" {attribute}></wordnet-game>'))
    expect(me.board).to_be_visible()
    me.lay([{"cell": "I9", "tile": next(tile for tile in me.rack() if len(tile) == 1)}])
    me.button(submit).tap()
    expect(me.page.locator(".guidance.wrong")).to_contain_text(fault)
    assert me.page.evaluate(FAULTS) == []
    row = me.page.locator(".actions")
    assert row.evaluate("row => row.scrollWidth <= row.clientWidth")
    me.page.locator("wordnet-game").evaluate("game => game.lang = 'es'")
    expect(me.button("Enviar")).to_be_enabled()


def test_the_script_with_any_one_language_is_under_60_kb():
    sizes = {
        file.stem: len(gzip.compress(file.read_bytes()))
        for file in (PACKAGE / "src" / "bundle").iterdir()
    }
    assert sizes.pop("elements") + max(sizes.values()) < 60_000
    assert sorted(sizes) == ["es", "fr"]
