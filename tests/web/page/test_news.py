"""Wherever a player is on the page, they are led to their game or see a banner."""

import re

from playwright.sync_api import expect

from tests.web.browsing import SMALL_PHONE

SET_VISIBILITY = """state => {
    Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
    Object.defineProperty(document, "hidden", { value: state === "hidden", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def expect_in_game(player):
    expect(player.page).to_have_url(re.compile(f"#/games/{player.running()['id']}$"))
    expect(player.board).to_be_visible()


def test_entrants_are_led_to_each_game_from_any_screen_on_one_stream(visit):
    teacher, reader, idler = visit(), visit(**SMALL_PHONE), visit()
    made = teacher.organise(reader, idler, games_per_pairing=2)
    streams = []
    idler.page.on("request", lambda sent: "/me/stream" in sent.url and streams.append(sent))
    reader.listen("help")
    idler.listen()
    teacher.api(f"/tournaments/{made['id']}/start", {})
    for player in (reader, idler):
        expect_in_game(player)

    idler.act(idler.running(), "resign")
    expect(reader.toast).to_have_text("You won the last game.")
    for player in (reader, idler):
        expect_in_game(player)
    reader.link("Word Net").tap()
    expect(reader.banner).to_contain_text("tournament game with")
    reader.banner.get_by_role("link", name="Play").tap()
    expect_in_game(reader)
    expect(reader.banner).to_be_empty()
    assert len(streams) == 1


def test_a_player_in_another_game_keeps_it_and_sees_a_banner(visit):
    teacher, me = visit(), visit(**SMALL_PHONE)
    made = teacher.organise(me, visit())
    solo = me.api("/games", {"starter": 0, "turn_seconds": 0})
    me.listen(f"games/{solo['id']}")
    teacher.api(f"/tournaments/{made['id']}/start", {})
    expect(me.banner).to_contain_text("tournament game with")
    assert me.game_id == solo["id"]
    expect(me.button("Submit")).to_be_in_viewport(ratio=1)


def test_offers_matches_and_rematches_show_away_from_the_front_page(visit):
    me, rival = visit(**SMALL_PHONE), visit()
    username = me.register()
    rival.register()
    me.listen("leaderboards")
    offer = rival.offer(username)
    expect(me.banner).to_contain_text("offers you a game")
    rival.leave(offer)
    expect(me.banner).to_be_empty()

    game = me.api("/matchmaking", {"turn_seconds": 777})
    rival.api("/matchmaking", {"turn_seconds": 777})
    expect(me.banner.get_by_role("link", name="Play")).to_have_attribute(
        "href", f"#/games/{game['id']}"
    )
    me.button("Dismiss").tap()
    expect(me.banner).to_be_empty()
    rival.act(game, "resign")
    rival.api(f"/games/{game['id']}/rematch", {})
    expect(me.banner).to_contain_text("offers a rematch")
    me.link("See the offer").tap()
    expect(me.notice).to_contain_text("offers you a rematch")


def test_a_phone_that_was_locked_catches_up_as_it_wakes(visit):
    teacher, me = visit(), visit(**SMALL_PHONE)
    called_off, made = teacher.organise(me), visit()
    next_one = made.organise(me, visit())
    me.listen("help")
    me.page.route("**/v1/**", lambda route: route.abort())
    with me.page.expect_request("**/me/events*"):
        me.page.evaluate(SET_VISIBILITY, "hidden")
    teacher.api(f"/tournaments/{called_off['id']}/cancel", {})
    made.api(f"/tournaments/{next_one['id']}/start", {})
    assert me.page.url.endswith("#/help")

    me.page.unroute("**/v1/**")
    me.page.evaluate(SET_VISIBILITY, "visible")
    expect_in_game(me)
    expect(me.banner).to_contain_text(re.compile("Friday club.*ancelled"))
