"""Clocks, and connections that stall, drop or are too many."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.nginx import nginx_for
from tests.support.server import Server
from tests.web.page.proxy import PREFIX, Proxy

# Well under the 15 seconds between a stream's own signs of life.
SOON_MS = 12_000
SET_VISIBILITY = """(value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def proxy(tmp_path):
    with Server(tmp_path, root_path=PREFIX) as server, Proxy(server) as running:
        yield running


def test_a_window_learns_that_another_browser_has_started_the_clock(visit):
    first = visit()
    game = first.start(turn_seconds=600)
    first.api(f"/games/{game['id']}/actions?background=true", {"type": "pass", "turn": 1})
    expect(first.notice).to_contain_text("The clock is waiting for you")
    visit(storage_state=first.context.storage_state()).open(game["id"])
    expect(first.page.get_by_role("timer")).to_contain_text("9:")
    assert first.rack() == first.game()["rack"]


def test_requests_that_arrive_after_the_deadline_do_not_start_the_next_clock(visit):
    me = visit()
    me.api("/guests", {})
    game = me.api("/games?background=true", {"starter": 0, "turn_seconds": 6})
    held = []
    for route in ("actions*", "preview*", "plays*"):
        me.page.route(f"**/v1/**/{route}", lambda route: held.append(route))
    me.open(game["id"])
    with me.page.expect_request(lambda request: request.method == "POST"):
        me.page.keyboard.type(me.rack()[0])
    me.button("Hint").click()
    me.button("Submit").click()
    expect(me.notice).to_contain_text("You ran out of time")

    assert len(held) == 3
    for route in held:
        # The page may have given up on it, but a request that is on its way still arrives.
        route.fulfill(response=me.context.request.fetch(route.request))
    expect(me.toast).to_contain_text("ran out of time before this arrived")
    expect(me.button("Continue")).to_be_visible()
    assert me.game()["clock"]["state"] == "waiting"


def test_hidden_tabs_leave_connections_free_for_a_move(visit):
    me = visit()
    for _ in range(6):
        with me.page.expect_response("**/stream*"):
            me.start(turn_seconds=0)
        me.page.evaluate(SET_VISIBILITY, "hidden")
        me.page = me.context.new_page()
    me.start(turn_seconds=0)
    me.button("Hint").click()
    assert me.submit()["game"]["turn"] == 3


def test_going_offline_shows_at_once(visit):
    me = visit()
    me.start(turn_seconds=0)
    me.context.set_offline(True)
    expect(me.guidance).to_contain_text("Reconnecting", timeout=5000)
    me.context.set_offline(False)
    expect(me.guidance).to_contain_text("Your turn")


def test_a_silent_stall_is_shown_to_players_and_watchers(visit, proxy):
    me, watcher = visit(proxy.url), visit(proxy.url)
    with me.page.expect_response("**/stream*"):
        game = me.start(turn_seconds=600)
    with watcher.page.expect_response("**/stream*"):
        watcher.open(f"{game['id']}?key={game['watch_key']}")
    proxy.flowing.clear()
    expect(me.guidance).to_contain_text("Reconnecting", timeout=SOON_MS)
    expect(watcher.notice).to_contain_text("Reconnecting", timeout=SOON_MS)
    proxy.flowing.set()
    expect(me.guidance).to_contain_text("Your turn")
    expect(watcher.notice).not_to_contain_text("Reconnecting")


def test_a_play_with_no_reply_is_reported_only_if_it_did_not_land(visit):
    me = visit()
    me.start(turn_seconds=0)
    me.button("Hint").click()
    me.page.route("**/actions*", lambda route: route.abort())
    me.button("Submit").click()
    expect(me.guidance).to_contain_text("may not have arrived")

    me.page.route("**/actions*", lambda route: (route.fetch(), route.abort()))
    me.button("Submit").click()
    expect(me.guidance).to_contain_text(re.compile("Your turn. .Computer. played"))
    assert "reached" not in me.toast.inner_text()
    assert me.game()["turn"] == 3


def test_the_page_works_under_a_path(visit, proxy):
    host, friend = visit(proxy.url), visit(proxy.url)
    host.page.goto("./")
    assert host.link("API for developers").evaluate("link => link.href") == f"{proxy.url}docs"
    host.button("Play Bridge").click()
    host.dialog.get_by_label("Opponent").select_option("invite")
    host.button("Start game").click()
    link = host.page.get_by_label("Invitation link", exact=True).input_value()
    assert link.startswith(f"{proxy.url}#/join/")
    friend.page.goto(link)
    friend.button("Join the game").click()
    friend.confirm("Resign")
    host.link("Review").click()
    expect(host.page.get_by_role("heading", level=1)).to_have_text("You won")
    assert proxy.strays == []


def test_a_visible_game_does_not_poll(visit):
    me, asked = visit(), []
    me.page.on("request", lambda request: asked.append(request.url))
    game = me.start(turn_seconds=600)
    timer, seen = me.page.get_by_role("timer"), set()
    while len(seen) < 12:
        seen.add(shown := timer.inner_text())
        expect(timer).not_to_have_text(shown)
    # Each stream is followed by one read, for whatever happened just before it opened.
    for stream, subject in ((f"{game['id']}/stream", game["id"]), ("/me/stream", "/games?")):
        (opened,) = (index for index, url in enumerate(asked) if stream in url)
        later = [url for url in asked[opened + 1 :] if subject in url]
        assert len(later) == len(set(later)) and (len(later) == 1 or subject != game["id"]), later


def test_a_hidden_tab_holds_no_stream_starts_no_clock_and_catches_up(visit):
    me = visit()
    with me.page.expect_response("**/stream*"):
        game = me.start(turn_seconds=600)
    with me.page.expect_event("requestfailed", lambda request: "/stream" in request.url):
        me.page.evaluate(SET_VISIBILITY, "hidden")
    me.api(f"/games/{game['id']}/actions?background=true", {"type": "pass", "turn": 1})
    # This makes it read the game at once, as it otherwise would in a while.
    me.page.evaluate(SET_VISIBILITY, "hidden")
    expect(me.page).to_have_title("Your turn · Bridge · Word Net")
    expect(me.page.locator(".moves > li")).to_have_count(2)
    assert me.game()["clock"]["state"] == "waiting"
    with me.page.expect_response("**/stream*"):
        me.page.evaluate(SET_VISIBILITY, "visible")
    expect(me.page.get_by_role("timer")).to_contain_text("9:")
    assert sorted(me.rack()) == sorted(me.game()["rack"])


def test_a_restart_behind_nginx_loses_neither_the_draft_nor_the_next_move(visit, tmp_path):
    with Server(tmp_path) as server, nginx_for(server.port, tmp_path) as url:
        me, friend = (visit(url, ignore_https_errors=True) for _ in range(2))
        with me.page.expect_response("**/stream*"):
            game = me.invite(friend, starter=1)
        me.page.keyboard.type(tile := me.rack()[0])
        with me.page.expect_response(lambda reply: reply.status == 502):
            server.stop()
        expect(me.guidance).to_contain_text("Reconnecting")
        server.start()
        friend.act(game, "pass")
        expect(me.page.locator(".moves")).to_contain_text("Passed")
        expect(me.guidance).to_contain_text("One letter alone")
        assert me.laid() == {"A1": tile}


def test_tiles_laid_while_offline_get_their_preview_on_reconnecting(visit):
    me = visit()
    me.start(turn_seconds=0, seed="canary")
    me.context.set_offline(True)
    # The first try and every retry, so that only the reconnection can ask again.
    failed = []
    me.page.on("requestfailed", lambda request: "/preview" in request.url and failed.append(1))
    me.page.keyboard.type("cat")
    while len(failed) < 4:
        me.page.wait_for_event("requestfailed")
    me.context.set_offline(False)
    expect(me.guidance).to_contain_text("CAT for 35 points")


def test_an_outage_that_outlasts_the_clock_is_told_as_such_and_keeps_the_tiles(visit):
    me = visit()
    me.api("/guests", {})
    setup = {"rules": "hex-1.0", "seed": "page", "starter": 0, "turn_seconds": 8}
    game = me.api("/games?background=true", setup)
    me.open(game["id"])
    me.context.set_offline(True)
    expect(me.guidance).to_contain_text("Your clock may still be running.")
    laid = {"cell": "A1", "tile": next(tile for tile in me.rack() if len(tile) == 1)}
    me.lay([laid])
    expect(me.page.get_by_role("timer")).to_have_text("0:00")
    assert me.api(f"/games/{game['id']}/events?after=1&wait=30")["events"][0]["type"] == "timeout"
    me.context.set_offline(False)
    expect(me.notice).to_contain_text("Your turn ended while the connection was down.")

    # Another window could start the clock, and this one would not know.
    me.context.set_offline(True)
    expect(me.notice).to_contain_text("Your tiles are hidden")
    me.context.set_offline(False)
    expect(me.notice).to_contain_text("The clock is waiting for you")
    me.button("Continue").click()
    expect(me.page.locator(".tile.draft")).to_have_count(1)
    assert me.laid() == {"A1": laid["tile"]}


def test_the_page_is_one_compressed_script(visit):
    me, replies = visit(), []
    me.page.on("response", lambda reply: replies.append(reply))
    me.start()
    (script,) = (reply for reply in replies if reply.url.endswith(".js"))
    assert script.headers["content-encoding"] == "gzip"


def test_the_move_list_waits_for_the_board(visit):
    me, friend = visit(), visit()
    game = me.invite(friend, starter=1)
    reading, before = "**/v1/games/*?background=*", me.game()
    friend.act(game, "pass")
    me.page.route(reading, lambda route: route.fulfill(json=before))
    with me.page.expect_response("**/stream*"):
        me.page.reload()
    expect(me.page.locator(".moves")).to_have_text("No moves yet.")
    me.page.unroute(reading)
    friend.act(game, "resign")
    expect(me.page.locator(".moves")).to_contain_text("Passed")


def answer_late(visitor, held, reply):
    held[0].fulfill(json=reply)
    # By the end of another request, the page has read that reply.
    visitor.page.evaluate("fetch('v1/rules').then((reply) => reply.json())")


def test_a_late_reply_does_not_put_an_older_list_back(visit):
    host, me = visit(), visit()
    host.api("/guests", {})
    me.page.goto("/")
    expect(me.region("Lobby")).to_be_visible()
    older = me.api("/lobby")
    with me.holding("**/v1/lobby*") as held:
        me.page.evaluate(SET_VISIBILITY, "visible")
    game = host.api("/games", {"opponents": [{"type": "open"}]})
    me.page.evaluate(SET_VISIBILITY, "visible")
    row = me.page.locator(f"[href$='{game['id']}']")
    expect(row).to_be_visible()

    answer_late(me, held, older)
    assert row.is_visible()
    host.leave(game)


def test_a_late_reply_does_not_put_older_figures_back(as_admin):
    admin = as_admin()
    admin.page.goto("./#/staff")
    expect(admin.region("Right now")).to_be_visible()
    older = admin.api("/admin/overview")
    with admin.holding("**/v1/admin/overview") as held:
        admin.page.evaluate(SET_VISIBILITY, "visible")
    newer = older | {"warnings": ["The disk is full."]}
    admin.page.route("**/v1/admin/overview", lambda route: route.fulfill(json=newer))
    admin.page.evaluate(SET_VISIBILITY, "visible")
    warning = admin.page.get_by_text("The disk is full.")
    expect(warning).to_be_visible()

    answer_late(admin, held, older)
    assert warning.is_visible()


def test_a_late_reply_does_not_take_a_new_notice_down(as_admin):
    admin = as_admin()
    admin.page.goto("./#/staff")
    admin.page.get_by_label("One line").fill("Back at six.")
    older = admin.api("/notice")
    with admin.holding("**/v1/notice") as held:
        admin.page.evaluate(SET_VISIBILITY, "visible")
    admin.button("Put it up").click()
    notice = admin.page.get_by_role("complementary", name="Notice")
    expect(notice).to_have_text("Back at six.")

    answer_late(admin, held, older)
    assert notice.is_visible()
