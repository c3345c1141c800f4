from playwright.sync_api import expect

from tests.web.browsing import PHONE


def test_a_followed_player_is_on_the_front_page(visit):
    me, friend = visit(), visit()
    username = friend.register()
    me.page.goto(f"./#/players/{friend.api('/me')['id']}")
    me.button("Follow").click()
    expect(me.button("Stop following")).to_be_visible()
    me.page.goto("./#/")
    expect(me.region("Friends")).to_contain_text(f"{username}Online")
    me.link(username).click()
    me.button("Stop following").click()
    expect(me.button("Follow")).to_be_visible()
    assert me.api("/me/following")["players"] == []


def test_a_greeting_reaches_the_other_player_in_the_game_or_elsewhere(visit):
    me, friend = visit(**PHONE), visit()
    game = me.invite(friend)
    friend.listen("help")
    me.button("Say something").click()
    me.button("Good luck!").click()
    expect(me.toast).to_have_text("You said “Good luck!”")
    friend.banner.get_by_role("button", name="Dismiss").click()  # that the game is running
    expect(friend.banner).to_contain_text("“Good luck!”")
    friend.link("See the game").click()
    friend.button("Say something").click()
    friend.button("Thanks!").click()
    expect(me.toast).to_contain_text("“Thanks!”")
    expect(me.toast).to_contain_text("red_fox")
    assert me.api(f"/games/{game['id']}")["turn"] == 1

    me.start()
    expect(me.button("Rules")).to_be_visible()
    expect(me.button("Say something")).to_be_hidden()
