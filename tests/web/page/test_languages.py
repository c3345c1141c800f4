"""Playing in other alphabets, with their keyboards."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.server import Server
from tests.web.browsing import SMALL_PHONE, box_of

# Deals of spanish-1. Bridge's has Ñ, A and O. Hex's has CH, A, O and wilds, and no C.
BRIDGE = {"lexicon": "spanish-1", "seed": "es 128", "turn_seconds": 0}
HEX = {"lexicon": "spanish-1", "seed": "es 152", "turn_seconds": 0, "rules": "hex-1.0"}
CYRILLIC = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "абвгдежзиклмнопрстуфхцчшщя")
WIDE = ["ЖШЩ", "WWW", "L·L", "DŽ"]
LARGEST = [*"ABCDEFGHIJKLMNOPQRSTUVWXYZБГДЖЙИЛПФЦЧШЩЪЫЁЭЮЯΓΔΘΛΞΠΣΦΨ", *WIDE]


class Keyboard:
    """Sends what Playwright's own cannot: the keys of other layouts, and compositions."""

    def __init__(self, visitor):
        self._browser = visitor.context.new_cdp_session(visitor.page)

    def press(self, key, code="KeyQ", modifiers=0):
        text = {} if key == "Dead" else {"text": key}
        event = {"key": key, "code": code, "modifiers": modifiers}
        self._browser.send("Input.dispatchKeyEvent", event | text | {"type": "keyDown"})
        self._browser.send("Input.dispatchKeyEvent", event | {"type": "keyUp"})

    def compose(self, begun, finished):
        self.press("Dead")
        composing = {"text": begun, "selectionStart": 1, "selectionEnd": 1}
        self._browser.send("Input.imeSetComposition", composing)
        self._browser.send("Input.insertText", {"text": finished})


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("club"), rate_limits="off") as server:
        yield server


def add_list(server, name, words, *options):
    (server.folder / "words.txt").write_text("\n".join(words), "utf-8")
    done = server.command("lexicon", "add", name, "words.txt", *options)
    assert done.returncode == 0, done.stderr


def start_with(visitor, tile, lexicon):
    """Open a game of Hex whose first rack has that tile."""
    visitor.api("/guests", {})
    setup = {"rules": "hex-1.0", "lexicon": lexicon, "starter": 0, "turn_seconds": 0}
    deals = (visitor.api("/games", setup | {"seed": str(seed)}) for seed in range(20))
    game = next(game for game in deals if tile in game["rack"])
    visitor.open(game["id"])
    return game


def test_spanish_with_a_dead_key_from_the_draft_to_the_review(visit):
    me = visit()
    game, keys = me.start(**BRIDGE), Keyboard(me)
    keys.compose("\N{ACUTE ACCENT}", "á")
    keys.compose("~", "ñ")
    keys.press("o")
    expect(me.guidance).to_contain_text("AÑO for")
    me.page.reload()
    expect(me.guidance.locator("[lang=es]")).to_have_text("AÑO")
    assert me.laid() == {"A1": "A", "B1": "Ñ", "C1": "O"}
    me.submit(lambda: me.page.keyboard.press("Enter"))
    me.page.locator(".moves [lang=es]", has_text="AÑO").click()
    expect(me.dialog).to_contain_text("AÑO is in the list.")
    me.page.keyboard.press("Escape")
    me.button("Rules").click()
    expect(me.dialog).to_contain_text("CH, LL, and RR each take one tile")
    me.dialog.get_by_text("Credits for the word list").click()
    expect(me.dialog.get_by_role("region")).to_have_text(me.api("/lexicons/spanish-1")["credits"])
    me.act(game, "resign")
    me.page.goto(f"./#/review/{game['id']}")
    expect(me.page.locator(".board .tile")).to_have_text(["A 1", "Ñ 8", "O 1"])


def test_altgr_types_and_the_browsers_shortcuts_do_not(visit):
    alt, ctrl = 1, 2
    me = visit()
    me.start(**BRIDGE)
    keys = Keyboard(me)
    me.board.focus()
    for key, modifiers in (("a", alt), ("o", ctrl), ("ñ", ctrl | alt)):
        keys.press(key, modifiers=modifiers)
    assert me.laid() == {"A1": "Ñ"}


def test_two_keys_lay_one_tile_and_name_a_wild(visit):
    me = visit()
    me.start(**HEX)
    me.page.keyboard.type("ocho")
    assert me.laid() == {"I9": "O", "I10": "CH", "I11": "wild"}
    expect(me.guidance).to_contain_text("OCHO for")
    me.page.keyboard.type("?")
    expect(me.dialog.get_by_role("button", name="RR")).to_be_visible()
    me.page.keyboard.type("ll")
    expect(me.cell("I12")).to_have_attribute(
        "aria-label", "I12, wild as LL, not submitted, at fault"
    )
    me.page.keyboard.press("Backspace")
    me.page.keyboard.type("?")
    Keyboard(me).compose("~", "ñ")
    expect(me.dialog).to_have_count(0)
    expect(me.cell("I12")).to_have_attribute(
        "aria-label", "I12, wild as Ñ, not submitted, at fault"
    )


def test_an_imported_cyrillic_list_is_chosen_by_its_language_and_typed(visit, club):
    me = visit(club.url)
    english = me.context.request.get("v1/lexicons/family-2/words").text().split()
    words = [word.translate(CYRILLIC) for word in english if len(word) < 5]
    add_list(club, "ours", words, "--language", "ru")
    me.page.goto("/")
    me.button("Play Bridge").click()
    me.dialog.get_by_label("Language").select_option(label=f"Russian: ours, {len(words):,} words")
    me.button("Start game").click()
    assert me.game()["lexicon"] == "ours"

    game, keys = start_with(me, "pivot", "ours"), Keyboard(me)
    keys.press("q")
    expect(me.toast).to_have_text("“q” is not a letter in this game.")
    # On a Russian keyboard, this is the key where an English one has its slash.
    keys.press(".", code="Slash")
    assert me.laid() == {"I9": "pivot"}
    me.page.keyboard.press("Escape")
    me.page.keyboard.press("ArrowLeft")
    play = next(
        play
        for play in me.plays(1000)
        if all(tile["tile"].isupper() and tile["cell"][0] == "I" for tile in play["tiles"])
    )
    word = play["words"][0]
    me.cell(word["cells"][0]).click()
    for letter in word["text"].lower():
        keys.press(letter)
    assert me.submit()["events"][0]["words"][0] == word
    me.act(game, "resign")
    me.page.goto("./#/players")
    expect(me.region("Russian Hex statistics").locator("[lang=ru]")).to_have_text(word["text"])


def test_the_largest_set_fits_a_phones_picker_and_its_tiles(visit, club):
    letters = [{"letter": letter, "count": 1, "value": 10} for letter in LARGEST]
    letters[0]["count"] = 3
    tiles = {"id": "largest", "language": "en", "letters": letters}
    (club.folder / "tiles.json").write_text(json.dumps(tiles))
    add_list(club, "largest", ["ab", "ba"], "--tiles", "tiles.json")
    me = visit(club.url, **SMALL_PHONE)
    start_with(me, "wild", "largest")
    me.tile("wild").tap()
    me.cell("I9").tap()
    buttons = me.dialog.locator(".alphabet button")
    expect(buttons).to_have_text(LARGEST)
    assert len(LARGEST) == 58
    assert me.dialog.evaluate("dialog => dialog.scrollHeight <= dialog.clientHeight")
    assert buttons.evaluate_all("all => all.every(b => b.scrollWidth <= b.clientWidth)")
    me.button("ЖШЩ").tap()
    # The preview finds fault with a tile on its own.
    expect(me.cell("I9")).to_have_attribute(
        "aria-label", "I9, wild as ЖШЩ, not submitted, at fault"
    )

    me.button("Rules").tap()
    for letter in WIDE:
        tile = me.dialog.locator(".tile", has_text=letter)
        text, face = (box_of(tile.locator(part)) for part in (".letter", ".face"))
        assert face["x"] < text["x"] < text["x"] + text["width"] < face["x"] + face["width"]


def test_the_lobby_offers_and_ratings_name_a_language(visit):
    me, rival = visit(), visit()
    mine, _ = me.register(), rival.register()
    rated = rival.offer(mine, rated=True, lexicon="french-1")
    me.api(f"/games/{rated['id']}/join", {})
    rival.act(rated, "resign")
    rival.offer(mine, lexicon="french-1")
    waiting = rival.api("/games", {"lexicon": "spanish-1", "opponents": [{"type": "open"}]})
    me.page.goto("/")
    expect(me.region("Offers")).to_contain_text("French (french-1)")
    expect(me.region("Lobby")).to_contain_text("Spanish (spanish-1)")
    rival.leave(waiting)
    me.link("Your profile").click()
    expect(me.region("French Bridge rating")).to_contain_text("after 1 game")
    me.page.goto("./#/leaderboards/hex")
    with me.page.expect_response("**/v1/leaderboards/hex-es*") as reply:
        me.link("Spanish").click()
    assert reply.value.ok
    me.link("Bridge").click()
    expect(me.region("Best people at Spanish Bridge")).to_be_visible()
