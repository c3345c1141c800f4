"""A step off the straight path still leads somewhere."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PASSWORD, SMALL_PHONE


def test_a_rematch_can_be_joined_only_while_it_stands_and_a_deleted_player_has_none(visit):
    me, rival = visit(), visit()
    rival.register()
    game = me.invite(rival)
    rival.act(game, "resign")
    for leaver in (rival, me):
        rematch = rival.api(f"/games/{game['id']}/rematch", {})
        expect(me.button("Join the rematch")).to_be_visible()
        leaver.leave(rematch)
        expect(me.button("Rematch")).to_be_visible()
    expect(me.page.locator("button.name")).to_have_count(1)

    assert rival.context.request.delete("v1/me").ok
    me.page.reload()
    expect(me.link("Review")).to_be_visible()
    expect(me.page.get_by_role("button", name="ematch")).to_have_count(0)
    expect(me.page.locator("button.name")).to_have_count(0)


@pytest.mark.parametrize("seat", ["open", "invite"])
def test_a_guest_is_told_that_a_rated_game_needs_an_account_and_comes_back_with_one(visit, seat):
    host, me = visit(), visit(**SMALL_PHONE)
    host.register()
    username = visit().register()
    game = host.api("/games", {"opponents": [{"type": seat}], "rated": True})
    me.page.goto(f"./#/join/{game['id']}" + (f"?invite={game['invite']}" if game["invite"] else ""))
    expect(me.page.get_by_role("main")).to_contain_text("you need an account to join it")
    me.link("Sign in or register").tap()
    form = me.region("Sign in")
    form.get_by_label("Username").fill(username)
    form.get_by_label("Password").fill(PASSWORD)
    form.get_by_role("button").tap()
    me.button("Join the game").tap()
    assert me.game_id == game["id"]


def test_an_entrant_who_withdraws_finds_the_tournament_again(visit):
    me = visit(**SMALL_PHONE)
    visit().organise(me)
    me.page.goto("./#/tournaments")
    me.region("Your tournaments").get_by_role("link").tap()
    me.confirm("Withdraw")
    expect(me.button("Enter the tournament")).to_be_visible()
    me.page.go_back()
    me.page.reload()
    me.region("You withdrew").get_by_role("link", name="Friday club").tap()
    me.button("Enter the tournament").tap()
    expect(me.region("Your part")).to_contain_text("You are entered")
    me.page.go_back()
    expect(me.region("Your tournaments")).to_contain_text("Friday club")
    expect(me.region("You withdrew")).to_be_hidden()


def test_create_always_answers_and_in_the_players_words(visit):
    me = visit()
    username = me.register()
    problem = me.dialog.get_by_role("alert")
    me.page.goto("/")
    me.button("Play someone by name").click()
    me.dialog.get_by_label("Their username").fill(username)
    me.button("Send the offer").click()
    expect(problem).to_have_text("That is your own username. Type your opponent’s.")

    me.page.goto("./#/tournaments")
    me.button("Organise a tournament").click()
    name, rounds = me.dialog.get_by_label("Its name"), me.dialog.get_by_label("Rounds", exact=True)
    name.fill(" ")
    me.button("Create it").click()
    expect(problem).to_have_text("The name needs a letter or a digit.")
    name.fill("Club")
    me.dialog.get_by_text("More options").click()
    me.dialog.get_by_label("Start by itself").fill("2001-01-01T12:00")
    me.button("Create it").click()
    expect(problem).to_have_text("Choose a start that is still to come, and within a year.")
    me.dialog.get_by_label("Start by itself").fill("")

    rounds.fill("0")
    me.dialog.get_by_text("More options").click()
    me.button("Create it").click()
    expect(rounds).to_be_focused()
    me.dialog.get_by_label("Format").select_option("round_robin")
    me.button("Create it").click()
    expect(me.region("About it")).to_contain_text("Round robin")


def test_a_fault_that_the_page_has_never_heard_of_is_not_shown_raw(visit):
    me = visit()
    fault = {"field": "body.lucky_number.0", "message": "Input should be odd", "code": "even"}
    refusal = {"code": "invalid_request", "detail": fault["message"], "errors": [fault]}
    me.page.route(
        "**/v1/games?background=true", lambda route: route.fulfill(status=422, json=refusal)
    )
    me.page.goto("/")
    me.button("Play Hex").click()
    me.button("Start game").click()
    expect(me.dialog.get_by_role("alert")).to_have_text("Check the lucky number, and try again.")
