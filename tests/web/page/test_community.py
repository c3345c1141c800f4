"""Offers, quick games, ratings, profiles, blocks and tournaments."""

import re

from playwright.sync_api import expect

from tests.support.server import Server
from tests.web.browsing import SMALL_PHONE

# Under the ten seconds after which the front page reads its lists anyway.
LIVE_MS = 8000
MARKUP = "<b>Kit</b>"


def test_an_offer_arrives_live_and_is_declined_or_played_for_a_rating(visit):
    host, me = visit(), visit(**SMALL_PHONE)
    host.register()
    username = me.register()
    with me.page.expect_response("**/me/stream*"):
        me.page.goto("/")
    host.page.goto("/")
    host.button("Play someone by name").click()
    host.dialog.get_by_label("Their username").fill("nobody_at_all")
    host.button("Send the offer").click()
    expect(host.dialog.get_by_role("alert")).to_have_text(
        "Nobody has that username. Check how it is spelt."
    )
    host.dialog.get_by_label("Their username").fill(username)
    host.button("Send the offer").click()
    expect(me.page).to_have_title("A game is on offer · Word Net", timeout=LIVE_MS)
    me.button("Decline").tap()
    me.dialog.get_by_label("What to tell them").select_option("rated")
    me.dialog.get_by_role("button", name="Decline").tap()
    expect(host.notice).to_contain_text("declined: “I would prefer a rated game.”")
    expect(me.region("Offers")).to_be_hidden()

    host.button(username).click()
    host.link("See their profile").click()
    host.button("Offer a game").click()
    host.dialog.get_by_label("Rating").select_option("rated")
    host.button("Send the offer").click()
    expect(me.region("Offers")).to_contain_text("Rated")
    me.button("Accept").tap()
    game = me.game()
    if game["to_move"] == game["you"]:
        me.act(game, "pass")
    me.link("Word Net").tap()
    expect(me.page).to_have_title("Word Net")
    host.act(game, "pass")
    expect(me.page).to_have_title("Your turn · Word Net", timeout=LIVE_MS)
    me.act(game, "resign")
    expect(host.notice).to_contain_text("Your rating is now 1579 (+79)")
    expect(me.region("Finished games")).to_contain_text("Rating −79")


def test_a_quick_game_pairs_two_guests_who_can_then_block_each_other(visit):
    first, second = visit(), visit()
    for player, name in ((first, MARKUP), (second, "Sam")):
        player.page.goto("/")
        player.button("Quick game").click()
        player.dialog.get_by_label("Clock").select_option("900")
        player.dialog.get_by_label("Your name").fill(name)
        player.button("Find an opponent").click()
        expect(player.board).to_be_visible()
    assert first.game_id == second.game_id
    first.confirm("Resign")
    second.button(MARKUP).click()
    second.button("Block this player").click()
    second.button("Block").click()
    expect(second.toast).to_contain_text("is blocked")
    first.button("Rematch").click()
    expect(first.toast).to_contain_text("one of you has blocked the other")

    second.page.goto("/#/players")
    expect(second.region("Bridge statistics").get_by_role("cell")).to_have_text(["1", "0", "0"])
    second.button(f"Unblock {MARKUP}").click()
    expect(second.region("Blocked players")).to_be_hidden()
    first.button("Rematch").click()
    expect(first.notice).to_contain_text("Waiting for")


def test_a_leaderboard_leads_to_a_profile_and_its_games(visit):
    best, me, *rivals = (visit() for _ in range(5))
    username = best.register()
    for rival in rivals:
        rival.register()
        best.beat(rival, 4)
    rating = best.api(f"/players?username={username}")["players"][0]["ratings"][0]["rating"]
    me.page.goto("/")
    me.link("Leaderboards").click()
    expect(me.page.get_by_role("row", name=username)).to_contain_text(f"{rating}12")
    me.link(username).click()
    chart = me.region("Bridge rating").get_by_role("img")
    expect(chart).to_have_accessible_name(re.compile(f"over 12 games.*now {rating}"))
    me.button("Show more").click()
    games = me.region("Rated games").get_by_role("link")
    expect(games).to_have_count(12)
    games.first.click()
    expect(me.notice).to_contain_text(re.compile(f"{username}. won"))


def test_a_tournament_is_organised_entered_played_and_shown_to_a_class(visit):
    teacher, pupil, other, wall = visit(), visit(**SMALL_PHONE), visit(), visit()
    teacher.register()
    teacher.page.goto("/#/tournaments")
    teacher.button("Organise a tournament").click()
    teacher.dialog.get_by_label("Its name").fill("Class <i>4</i>")
    teacher.dialog.get_by_text("More options").click()
    teacher.dialog.get_by_label("Games in each round").select_option("2")
    teacher.button("Create it").click()
    link = teacher.page.get_by_label("Link for entering").input_value()
    tournament_id, invite = re.search(r"tournaments/(\w+)\?invite=(.+)", link).groups()
    wall.page.goto(teacher.link("Classroom screen").evaluate("link => link.href"))
    expect(wall.page.get_by_role("heading", level=1)).to_have_text("Class <i>4</i>")

    pupil.page.goto(link)
    pupil.page.get_by_label("Your name").fill(MARKUP)
    other.api("/guests", {"name": "Sam"})
    other.api(f"/tournaments/{tournament_id}/join", {"invite": invite})
    expect(pupil.region("Standings")).to_contain_text("Sam")
    pupil.button("Enter the tournament").tap()
    expect(pupil.region("Your part")).to_contain_text("You are entered")
    teacher.confirm("Start")

    first = pupil.game()
    other.act(first, "resign")
    expect(pupil.page).not_to_have_url(re.compile(first["id"]))
    other.act(pupil.game(), "resign")
    pupil.link("Back to the tournament").tap()
    expect(pupil.region("Your part")).to_contain_text("place 1 of 2, with 2 points")
    rows = wall.region("Standings").locator("tbody tr")
    expect(rows).to_have_text([f"1{MARKUP}2+1002–0–0", "2Sam0−1000–0–2"])
    expect(wall.region("Pairings").get_by_role("link")).to_have_count(2)
    assert wall.context.cookies() == []


def test_the_page_plays_with_analysis_off_and_tells_a_suspended_player(visit, tmp_path):
    with Server(tmp_path, analysis="off") as server:
        me = visit(server.url)
        username = me.register()
        me.start(turn_seconds=600)
        me.button("Hint").click()
        expect(me.guidance).to_contain_text("points")
        assert server.command("players", "suspend", username).returncode == 0
        me.link("Word Net").click()
        expect(me.page.get_by_role("alert")).to_contain_text("Ask whoever runs this server")
