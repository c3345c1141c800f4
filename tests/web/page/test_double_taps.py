"""The second half of a double tap must not press whatever the first half has brought up."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.web.browsing import PIVOT_SEED, SMALL_PHONE, centre_of


@contextmanager
def in_one_moment(visitor):
    """The page's timers stand still, so that a slow machine cannot part the taps."""
    visitor.settle()
    visitor.page.clock.install(time=0)
    visitor.page.clock.pause_at(1000)
    yield
    visitor.page.clock.resume()
    visitor.settle()


def tap_where(visitor, control):
    visitor.page.touchscreen.tap(*centre_of(control))


def test_submit_on_the_last_move_does_not_skip_the_result(visit):
    me = visit(**SMALL_PHONE)
    game = me.start(turn_seconds=0, starter=1, house_rules={"target": 100, "handicap": [0, 99]})
    me.button("Hint").tap()
    expect(me.button("Submit")).to_be_enabled()
    with in_one_moment(me):
        tap_where(me, me.button("Submit"))
        expect(me.notice).to_contain_text("won")
        tap_where(me, me.link("New game"))
    assert me.game_id == game["id"]


def test_the_letter_picker_lays_no_rack_tile(visit):
    me = visit(**SMALL_PHONE)
    me.start(rules="hex-1.0", seed=PIVOT_SEED)
    me.cell("I9").tap()
    me.tile("wild").tap()
    with in_one_moment(me):
        tap_where(me, me.button("Q"))
        expect(me.dialog).to_have_count(0)
        tap_where(me, me.tile("pivot"))
    assert me.laid() == {"I9": "wild"}


def test_pass_does_not_press_hint(visit):
    me, asked = visit(**SMALL_PHONE), []
    me.start(turn_seconds=0)
    me.page.on("request", lambda request: asked.append(request.url))
    me.button("Pass").tap()
    with in_one_moment(me):
        tap_where(me, me.dialog.get_by_role("button", name="Pass"))
        expect(me.page.locator(".moves > li")).to_have_count(2)
        expect(me.button("Hint")).to_be_enabled()
        tap_where(me, me.button("Hint"))
    assert not [url for url in asked if "plays" in url]


def test_a_row_of_the_lobby_does_not_join_its_game(visit):
    host, me, asked = visit(), visit(**SMALL_PHONE), []
    host.api("/guests", {})
    game = host.api("/games", {"opponents": [{"type": "open"}]})
    me.page.goto("/")
    me.page.on("request", lambda request: asked.append(request.url))
    row = me.page.locator(f"[href$='{game['id']}']")
    row.scroll_into_view_if_needed()
    with in_one_moment(me):
        tap_where(me, row)
        me.button("Join the game").scroll_into_view_if_needed()
        tap_where(me, me.button("Join the game"))
    assert not [url for url in asked if url.endswith("/join")]
    host.leave(game)
