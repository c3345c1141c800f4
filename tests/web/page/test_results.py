"""Results read the way they happened."""

import math

import pytest
from playwright.sync_api import expect

from tests.web.browsing import SMALL_PHONE, said


def begin(visit, *names, **settings):
    """A tournament that has just started: its organiser, itself, and its entrants."""
    teacher, pupils = visit(), [visit(**SMALL_PHONE) for _ in names]
    made = teacher.organise(**settings)
    for pupil, name in zip(pupils, names, strict=True):
        pupil.enter(made, name)
    teacher.api(f"/tournaments/{made['id']}/start", {})
    return teacher, made, pupils


def test_whoever_resigns_while_ahead_has_lost_on_every_screen(visit):
    teacher, made, pupils = begin(visit, "Ann", "Bo")
    game = pupils[0].running()
    leader, winner = pupils if game["to_move"] == game["you"] else pupils[::-1]
    lost, won = (pupil.api("/me")["name"] for pupil in (leader, winner))
    teacher.page.goto(f"./#/classroom/{made['id']}")
    expect(teacher.region("Standings").locator("td:first-child")).to_have_text(["–", "–"])
    winner.listen(f"games/{game['id']}")
    score = leader.play_on(game, 1)["seats"][0]["score"]
    leader.act(game, "resign")

    victory = said(f"{won} won the tournament.")
    expect(winner.page.locator("[data-tournament]")).to_contain_text(victory)
    expect(winner.page.locator("[data-tournament]")).to_be_visible()
    expect(teacher.page.locator(".classroom header")).to_contain_text(victory)
    result = teacher.region("Pairings").get_by_role("link")
    expect(result).to_have_text("Resigned – Won")
    expect(result).to_have_accessible_name(said(f"{won} won at {score} – 0, as {lost} resigned"))
    expect(teacher.region("Pairings").locator(".winner")).to_have_text(won)


def test_a_removed_player_is_told_so_and_neither_wins_nor_comes_back(visit):
    teacher, made, (ann, bo) = begin(visit, "Ann", "Bo", games_per_pairing=3)
    for _ in range(2):
        bo.act(bo.running(), "resign")
    ann.listen(f"games/{ann.running()['id']}")
    teacher.page.goto(f"./#/tournaments/{made['id']}")
    teacher.page.get_by_role("button", name=said("Remove Ann")).click()
    teacher.button("Remove").click()
    expect(ann.notice).to_contain_text("The organiser removed you from the tournament.")
    expect(ann.page.locator(".player", has_text="Ann")).to_contain_text("Removed")
    expect(teacher.page.locator(".lead")).to_have_text(said("Bo won the tournament."))
    expect(teacher.region("Standings").locator("tbody tr").last).to_contain_text(
        "Ann (removed) 1 forfeit"
    )
    ann.link("Word Net").tap()
    expect(ann.region("Finished games").get_by_role("link").first).to_contain_text("You lost")

    other = visit()
    waiting = other.organise(ann, name="Chess night")
    other.context.request.delete(f"v1/tournaments/{waiting['id']}/players/{ann.api('/me')['id']}")
    expect(ann.banner).to_contain_text(said("The organiser has removed you from Chess night"))
    ann.page.goto(f"./#/tournaments/{waiting['id']}?invite={waiting['invite']}")
    expect(ann.region("Your part")).to_contain_text("The organiser has removed you")
    expect(ann.button("Enter the tournament")).to_have_count(0)


def test_a_player_who_never_came_is_not_said_to_have_resigned(visit):
    """The game's events are rewritten on the way, so that no clock has to run out."""
    _, _, (ann, bo) = begin(visit, "Ann", "Bo")
    game = ann.running()
    ann.act(game, "resign")

    def as_a_no_show(route):
        reply = route.fetch().json()
        for event in reply["events"]:
            if event["type"] == "resign":
                event |= {"forfeit": True, "no_show": True}
        route.fulfill(json=reply)

    sentences = {ann: "You forfeited by missing your first turn.", bo: "Ann did not come"}
    for pupil, sentence in sentences.items():
        pupil.page.route("**/games/*/events*", as_a_no_show)
        pupil.open(game["id"])
        expect(pupil.notice).to_contain_text(said(sentence))


def test_nobody_wins_a_tournament_in_which_nobody_came(visit):
    teacher, made, _ = begin(visit, "Ann", "Bo", game={"turn_seconds": 1})
    teacher.page.goto(f"./#/tournaments/{made['id']}")
    expect(teacher.page.locator(".lead")).to_have_text(
        "It ended with no game played, so nobody won."
    )


@pytest.mark.parametrize(
    ("method", "path", "reason"),
    [
        ("post", "tournaments/{id}/cancel", "The organiser cancelled it."),
        ("post", "tournaments/{id}/start", "fewer than two players had entered"),
        ("delete", "me", "its organiser is no longer here to start it"),
    ],
)
def test_a_cancelled_tournament_says_why(visit, method, path, reason):
    teacher, me = visit(), visit()
    made = teacher.organise(me)
    me.listen("help")
    assert teacher.context.request.fetch(f"v1/{path.format(**made)}", method=method).ok
    expect(me.banner).to_contain_text(reason)
    me.link("Standings").click()
    expect(me.page.locator(".lead")).to_contain_text(reason)
    expect(me.banner).to_be_empty()


def test_a_review_with_no_plays_praises_nobody_and_a_best_play_opens_at_its_move(visit):
    me = visit()
    me.api("/guests", {})
    unplayed, game = (me.api("/games", {"seed": "page", "starter": 0}) for _ in range(2))
    me.act(unplayed, "resign")
    me.page.goto(f"./#/review/{unplayed['id']}")
    expect(me.page.locator(".summary .quiet")).to_have_text(["Had no play to find."] * 2)

    me.act(game, "pass")
    me.play_on(game, 2)
    me.act(game, "resign")
    best = me.api("/me/stats")["pools"][0]["best_play"]
    me.page.goto("./#/players")
    me.region("Bridge statistics").get_by_role("link").click()
    expect(me.page.locator(".caption")).to_contain_text(
        f"You played {', '.join(best['words'])} for {best['score']}."
    )


def test_a_review_gives_each_turns_chance_of_winning_and_the_costliest(visit):
    me = visit()
    me.api("/guests", {})
    game = me.api("/games", {"seed": "page", "starter": 0})
    me.play_on(game, 1)
    me.act(game, "pass")
    me.act(game, "resign")
    review = me.api(f"/games/{game['id']}/review")
    mine, passed = review["players"][0], review["turns"][2]
    assert (mine["worst_turn"], passed["type"]) == (passed["turn"], "pass")

    def percent(share):
        return f"{math.floor(share * 100 + 0.5)}%"

    me.page.goto(f"./#/review/{game['id']}")
    summary = me.page.locator(".summary li").first
    expect(summary).to_contain_text(f"Kept {percent(mine['win_accuracy'])} of the chances")
    summary.get_by_role("button", name="Costliest move").click()
    chance, chances = passed["win_chance"], me.page.locator(".chances")
    stronger = percent(chance + passed["chance_lost"])
    expect(chances).to_contain_text(f"winning: {percent(chance)}. Stronger, at {stronger}:")
    chances.get_by_role("button", name=passed["strongest"]["words"][0]["text"]).click()
    expect(chances.get_by_role("button", pressed=True)).to_be_focused()
