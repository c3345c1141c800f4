"""What the page tells the player, and whether it can be seen."""

import re

from playwright.sync_api import expect

from tests.support.server import Server
from tests.web.browsing import PIVOT_SEED, SMALL_PHONE, box_of

CUT_OFF = """elements => elements
    .filter((each) => each.scrollWidth > each.clientWidth
        || each.scrollHeight > each.clientHeight + 1)
    .map((each) => each.textContent)"""


def overlap(first, second):
    a, b = box_of(first), box_of(second)
    return all(
        min(a[at] + a[size], b[at] + b[size]) - max(a[at], b[at]) > 1
        for at, size in (("x", "width"), ("y", "height"))
    )


def reworded(visitor, pattern, change):
    """Change the server's replies, to stand for a server that has more to say."""

    def handle(route):
        reply = route.fetch()
        body = reply.json()
        change(body)
        route.fulfill(response=reply, json=body)

    visitor.page.route(pattern, handle)


def test_the_board_has_letters_and_numbers_beside_the_right_cells(visit):
    me = visit()
    for rules, letter, number in (("bridge-1.1", "M", "13"), ("hex-1.0", "Q", "9")):
        me.start(rules=rules)
        label = me.page.locator(".coordinates").get_by_text
        top, left = (box_of(label(text, exact=True)) for text in (letter, number))
        assert top["x"] < me.centre(f"{letter}1")[0] < top["x"] + top["width"]
        cell = box_of(me.cell(f"A{number}"))
        assert cell["y"] < left["y"] + left["height"] / 2 < cell["y"] + cell["height"]


def test_four_seats_and_a_long_refusal_are_whole_at_360_pixels(visit):
    me = visit(**SMALL_PHONE)
    computers = [{"type": "computer", "level": "easy"}] * 3
    options = {"opponents": computers, "turn_seconds": 86000, "word_check": "challenge"}
    game = me.start(rules="hex-1.0", seed=PIVOT_SEED, **options)
    me.expect_scores(me.play_on(game, 2))
    expect(me.page.locator(".hand [data-tile]")).to_have_count(7)
    assert not overlap(me.page.locator("[aria-current] .score"), me.page.get_by_role("timer"))

    long = " ".join(f"WORD{number} is not in the word list." for number in range(6))
    later = {"code": "of_a_later_server", "message": long}
    reworded(me, "**/actions*", lambda problem: problem["violations"][0].update(later))
    me.lay([{"cell": "A1", "tile": next(tile for tile in me.rack() if len(tile) == 1)}])
    me.button("Submit").tap()
    expect(me.guidance).to_contain_text(long)
    assert me.page.locator(".player .name, .guidance, .masthead a").evaluate_all(CUT_OFF) == []
    for part in (me.guidance, me.button("Submit")):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_timeout_is_told_though_the_computer_has_moved_since(visit):
    me = visit(**SMALL_PHONE)
    me.api("/guests", {})
    me.open(me.api("/games?background=true", {"starter": 0, "turn_seconds": 3})["id"])
    expect(me.toast).to_contain_text("You ran out of time.")
    expect(me.notice).to_contain_text(re.compile("You ran out of time. .Computer"))
    expect(me.notice).to_be_in_viewport(ratio=1)


def test_a_challenge_is_explained_and_a_resignation_is_told(visit):
    me, second, third = visit(**SMALL_PHONE), visit(), visit()
    game = me.invite(second, third, rules="hex-1.0", word_check="challenge")
    word = me.bluff(game)
    second.open(game["id"])
    expect(second.guidance).to_contain_text("A challenge costs nothing")
    second.button("Challenge").click()
    expect(me.toast).to_contain_text("challenged the play off the board")
    for place in (me.guidance, second.guidance, me.page.locator(".moves")):
        expect(place).to_contain_text(f"{word} is not in the word list.")
    third.act(game, "resign")
    expect(me.toast).to_contain_text("resigned")
    expect(me.guidance).to_contain_text("resigned")
    me.link("How to play").tap()
    expect(me.dialog).to_contain_text("loses the points and the turn")


def test_the_pass_or_exchange_that_ends_the_game_says_so(visit):
    me, friend = visit(), visit()
    for rules, turns, button in (("bridge-1.1", 6, "Pass"), ("hex-1.0", 4, "Exchange")):
        game = me.invite(friend, rules=rules, starter=1)
        for turn in range(2, turns + 1, 2):
            friend.act(game, "pass")
            expect(me.page.locator(".moves li")).to_have_count(turn - 1)
            me.button(button).click()
            assert ("ends the game" in me.dialog.inner_text()) == (turn == turns)
            me.button("Close").click()
            assert (me.act(game, "pass")["status"] == "finished") == (turn == turns)


def test_tiles_left_does_not_offer_a_draw_from_an_empty_bag(visit):
    me = visit()
    game = me.start(rules="hex-1.0", opponents=[{"type": "computer", "level": "easy"}])
    me.button("Tiles left").click()
    expect(me.dialog).to_contain_text(f"the bag holds {game['seats'][0]['bag_size']}.")
    me.button("Close").click()
    reworded(me, "**/v1/games/*?background=*", lambda game: game["seats"][0].update(bag_size=0))
    me.page.reload()
    me.button("Tiles left").click()
    expect(me.dialog).to_contain_text("The bag is empty")


def test_help_fits_the_game_and_the_device(visit):
    desktop, phone = visit(), visit(**SMALL_PHONE)
    for me in (desktop, phone):
        me.start(turn_seconds=0)
        me.cell("A1").click()
        expect(me.guidance).to_contain_text("From A1")
        me.link("How to play").click()
        text = me.guidance.inner_text() + me.dialog.inner_text()
        assert "wild" not in text
        assert text.count("Space") == (2 if me is desktop else 0)


def test_an_old_pivot_stands_out_from_an_empty_cell_in_the_dark(visit):
    me = visit(color_scheme="dark")
    me.page.goto("/")

    def brightness(selector):
        fill = me.page.locator(selector).first.evaluate("each => getComputedStyle(each).fill")
        return sum(map(int, re.findall(r"\d+", fill)))

    assert brightness(".pivot .face") > 1.8 * brightness(".hexagon .space.plain polygon")


def test_a_deadline_that_an_outage_has_moved_is_told(visit, tmp_path):
    with Server(tmp_path, outage_seconds=2) as server:
        me, friend = visit(server.url), visit(server.url)
        me.invite(friend)
        before = me.game()["clock"]["deadline"]
        server.kill()
        expect(me.guidance).to_contain_text("Reconnecting")
        me.page.wait_for_timeout(2000)
        server.start()
        expect(me.guidance).to_contain_text("The server was down, so the clock was put back.")
        assert me.game()["clock"]["deadline"] > before
        expect(me.page.locator(".moves")).to_have_text("No moves yet.")


def test_a_player_who_saw_the_game_begin_can_forfeit_it(visit):
    me, friend = visit(), visit()
    for visitor in (me, friend):
        visitor.api("/guests", {})
    options = {"turn_seconds": 4, "forfeit_after": 1, "starter": 0}
    game = me.api("/games", options | {"opponents": [{"type": "invite"}]})
    with me.page.expect_response("**/stream*"):
        me.open(game["id"])
    friend.api(f"/games/{game['id']}/join", {"invite": game["invite"]})
    expect(me.notice).to_contain_text("You forfeited by running out of time.")
    me.link("Word Net").click()
    expect(me.region("Finished games")).to_contain_text("You forfeited")


def test_a_game_cancelled_by_a_missed_first_turn_offers_a_rematch(visit):
    host, me = visit(), visit()
    for visitor in (host, me):
        visitor.api("/guests", {})
    setup = {"turn_seconds": 1, "starter": 0, "opponents": [{"type": "invite"}]}
    left, missed = (host.api("/games", setup) for _ in range(2))
    host.leave(left)
    host.open(left["id"])
    expect(host.notice).to_contain_text("A player left")
    expect(host.button("Rematch")).to_have_count(0)

    me.api(f"/games/{missed['id']}/join", {"invite": missed["invite"]})
    me.open(missed["id"])
    expect(me.notice).to_contain_text("missed their first turn")
    me.button("Rematch").click()
    expect(me.notice).to_contain_text("Waiting for")
    assert me.game()["rematch_of"] == missed["id"]


def test_a_player_with_no_invitation_code_is_offered_no_broken_link(visit):
    host, me = visit(), visit()
    host.api("/guests", {})
    opponents = [{"type": "open"}, {"type": "invite"}]
    game = host.api("/games", {"rules": "hex-1.0", "opponents": opponents})
    me.api("/guests", {})
    me.api(f"/games/{game['id']}/join", {})
    me.open(game["id"])
    expect(me.notice).to_contain_text("Waiting for an invited player")
    expect(me.notice.get_by_role("textbox")).to_have_count(0)


def test_how_to_play_on_a_phone_keeps_the_running_clock_in_sight(visit):
    me = visit(**SMALL_PHONE)
    me.start(turn_seconds=600)
    me.link("How to play").tap()
    me.dialog.get_by_text("Credits for the word list").scroll_into_view_if_needed()
    clock = me.dialog.get_by_text("Your clock is running")
    expect(clock).to_be_in_viewport(ratio=1)
    expect(clock).not_to_have_text(clock.inner_text())


def test_a_long_refusal_leaves_the_ringed_tiles_in_view(visit):
    me = visit(**SMALL_PHONE)
    me.start(turn_seconds=0, seed="canary")
    later = {"code": "of_a_later_server", "message": "That is not in the word list. " * 10}
    reworded(me, "**/actions*", lambda problem: problem["violations"][0].update(later))
    me.cell("C13").tap()
    for tile in "CAT":
        me.tile(tile).tap()
    me.button("Submit").tap()
    expect(me.page.locator(".guidance.wrong")).to_be_visible()
    for ring in me.page.locator(".fault").all():
        expect(ring).to_be_in_viewport(ratio=0.99)
    expect(me.page.locator(".fault")).not_to_have_count(0)


def test_the_word_that_the_computer_played_opens_its_definition_on_a_phone(visit):
    me = visit(**SMALL_PHONE)
    game = me.start(turn_seconds=0, starter=1)
    word = me.api(f"/games/{game['id']}/events")["events"][1]["words"][0]["text"]
    sense = me.api(f"/lexicons/{game['lexicon']}/words/{word}")["definitions"][0]["text"]
    me.guidance.get_by_role("button", name=word).tap()
    expect(me.dialog).to_contain_text(sense)


def test_the_result_names_the_leftover_tiles_without_the_record(visit):
    me, friend = visit(), visit()
    me.page.route("**/record*", lambda route: route.abort())
    game = me.invite(friend, rules="hex-classic-1.0")
    rack = me.game()["rack"]
    for player in (me, friend, me, friend):
        player.act(game, "pass")
    expect(me.page.locator(".adjustment").first).to_contain_text(f"({' '.join(rack)})")
