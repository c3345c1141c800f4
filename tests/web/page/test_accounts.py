"""Accounts and invitations."""

import uuid

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PASSWORD


def send(visitor, verb, username):
    card = visitor.page.get_by_role("region", name=verb)
    card.get_by_label("Username").fill(username)
    card.get_by_label("Password").fill(PASSWORD)
    card.get_by_role("button").click()
    return card


def test_sharing_says_what_the_review_shows(visit):
    me = visit()
    me.start(turn_seconds=0)
    me.button("Share").click()
    expect(me.dialog).to_contain_text("the review shows them every rack")


def test_an_invitation_has_a_slow_clock_and_outlasts_signing_in(visit):
    host, friend = visit(), visit()
    username = visit().register()
    host.page.goto("/")
    host.button("Play Bridge").click()
    host.dialog.get_by_label("Opponent").select_option("invite")
    host.button("Start game").click()
    friend.page.goto(host.page.get_by_label("Invitation link", exact=True).input_value())
    friend.link("Use it for this game").click()
    send(friend, "Sign in", username)
    expect(friend.page.get_by_text(f"You will play as {username}.")).to_be_visible()
    expect(friend.page.get_by_label("Your name")).to_have_count(0)
    friend.button("Join the game").click()
    game = friend.game()
    assert (game["seats"][1]["name"], game["options"]["turn_seconds"]) == (username, 86400)


def test_an_invitation_shows_its_game_even_when_it_is_too_late_to_join(visit):
    host, me, other = visit(), visit(), visit()
    host.api("/guests", {"name": "blue_fox"})
    other.api("/guests", {})
    setup = {"rules": "hex-1.0", "turn_seconds": 900, "opponents": [{"type": "invite"}]}
    full, cancelled = (host.api("/games", setup) for _ in range(2))
    host.leave(cancelled)
    main, terms = me.page.get_by_role("main"), me.page.get_by_role("definition")
    sender = f"#{full['seats'][0]['player_id'][-4:].upper()}, a guest"
    told = [sender, "Hex, for 2 players", "15 minutes a turn", full["lexicon"]]

    me.page.goto(f"/#/join/{full['id']}?invite={full['invite']}")
    expect(main).to_contain_text("blue_fox invites you to play")
    expect(terms).to_have_text(told)
    other.api(f"/games/{full['id']}/join", {"invite": full["invite"]})
    me.button("Join the game").click()
    expect(main).to_contain_text("Every seat is taken")
    expect(terms).to_have_text(told)

    me.page.goto(f"/#/join/{cancelled['id']}?invite={cancelled['invite']}")
    expect(main).to_contain_text("This game was cancelled")
    expect(main).to_contain_text("blue_fox’s game")
    expect(me.button("Join the game")).to_have_count(0)
    me.page.goto(f"/#/join/{full['id']}?invite={full['invite'][:-1]}")
    expect(main).to_contain_text("check that the link is whole")
    other.page.goto(f"/#/join/{full['id']}?invite={full['invite']}")
    assert other.game_id == full["id"]


def test_a_tab_left_open_does_not_delete_the_account_that_signed_in_since(visit):
    me = visit()
    second = visit().register()
    first = me.register()
    me.page.goto("/#/account")
    expect(me.page.get_by_text(f"signed in as {first}")).to_be_visible()
    me.api("/sessions", {"username": second, "password": PASSWORD})
    me.button("Delete account").click()
    me.button("Delete").click()
    expect(me.page.get_by_text(f"You are signed in as {second}")).to_be_visible()
    expect(me.toast).to_contain_text(second)
    assert me.api("/me")["username"] == second


def test_a_session_that_has_ended_stops_looking_signed_in(visit):
    me, elsewhere = visit(), visit()
    login = {"username": me.register(), "password": PASSWORD}
    me.start(turn_seconds=0)
    elsewhere.api("/sessions", login)
    change = {"password": "other tiles", "current_password": PASSWORD}
    assert elsewhere.context.request.patch("v1/me", data=change).ok
    expect(me.toast).to_contain_text("Your session has ended")
    expect(me.link("Sign in")).to_be_visible()


@pytest.mark.parametrize(("answer", "moved"), [("Move 1 game", 1), ("Leave them", 0)])
def test_signing_in_asks_about_the_guests_games(visit, answer, moved):
    member, me = visit(), visit()
    username = member.register()
    me.invite(member)
    me.start(turn_seconds=0)
    me.page.goto("/#/account")
    expect(send(me, "Sign in", "nobody").get_by_role("alert")).to_contain_text("is wrong")
    send(me, "Sign in", username)
    expect(me.dialog).to_contain_text(f"1 game against {username} cannot move")
    me.button("Cancel").click()
    assert me.api("/me")["kind"] == "guest"
    send(me, "Sign in", username)
    me.button(answer).click()
    expect(me.link(username).first).to_have_id("who")
    assert len(member.api("/games")["games"]) == 1 + moved


def test_a_double_click_revokes_one_token(visit):
    me = visit()
    me.register()
    for name in ("laptop", "server"):
        me.api("/tokens", {"name": name})
    me.page.goto("/#/account")
    buttons = me.page.get_by_role("button", name="Revoke ")
    buttons.first.dblclick(delay=30)
    me.button("Revoke").dblclick(delay=30)
    expect(me.page.locator(".rows li")).to_have_count(1)
    assert len(me.api("/tokens")["tokens"]) == 1


def test_registering_succeeds_though_its_reply_is_lost(visit):
    me, username = visit(), uuid.uuid4().hex[:12]
    me.page.goto("/#/account")
    me.page.route("**/v1/accounts", lambda route: (route.fetch(), route.abort()))
    send(me, "Register", username)
    expect(me.toast).to_contain_text("Your account is ready")
    expect(me.link(username)).to_be_visible()
