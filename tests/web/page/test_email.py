"""An address, the links in mail, and a player's data, on the page."""

import json
import re

from playwright.sync_api import expect

from tests.support.mailbox import PAGE
from tests.web.browsing import PASSWORD, PHONE


def follow(me, mail, heading):
    """Opens the mail's last link, as a scanner might, and presses nothing."""
    me.page.goto("./" + re.findall(rf"{PAGE}/(#\S+)", mail.get_content())[-1])
    expect(me.page.get_by_role("heading", name=heading)).to_be_visible()


def test_an_address_is_added_and_each_link_waits_for_its_button(visit, mailbox):
    me, elsewhere, friend = visit(), visit(**PHONE), visit()
    username = me.register()
    address, main = f"{username}@example.org", elsewhere.page.get_by_role("main")
    me.page.goto("./#/account")
    me.button("Add an address").click()
    me.dialog.get_by_label("Email address").fill(address)
    me.dialog.get_by_label("Your password").fill(PASSWORD)
    me.button("Send a link").click()
    expect(me.region("Email")).to_contain_text(f"{address} is not confirmed yet")
    follow(elsewhere, mailbox.wait_for(address), "Confirm your address")
    assert me.api("/me")["email"] is None
    elsewhere.button("Confirm").click()
    expect(main).to_contain_text("Your address is confirmed")

    me.page.reload()
    me.page.get_by_label("Remind me").check()
    expect(me.toast).to_have_text("Reminders are on.")
    friend.api("/guests", {})
    me.api(f"/games/{friend.offer(username, starter=1)['id']}/join", {})
    follow(elsewhere, mailbox.wait_for(address, 2), "Stop reminders")
    assert me.api("/me")["reminders"]
    elsewhere.button("Stop reminders").click()
    expect(main).to_contain_text("Reminders are off")
    assert not me.api("/me")["reminders"]

    elsewhere.page.goto("./#/account")
    elsewhere.link("Forgot your password?").click()
    elsewhere.page.get_by_label("Email address").fill(address)
    elsewhere.button("Send a link").click()
    expect(main).to_contain_text("a link is on its way")
    for text in ("Your password is changed", "has been used"):
        elsewhere.page.goto("about:blank")
        follow(elsewhere, mailbox.wait_for(address, 3), "Choose a new password")
        elsewhere.page.get_by_label("New password").fill("eight tiles")
        elsewhere.button("Set password").click()
        expect(main).to_contain_text(text)
    elsewhere.api("/sessions", {"username": username, "password": "eight tiles"})


def test_a_player_downloads_their_data(visit):
    me = visit()
    game = me.start()
    me.page.goto("./#/account")
    with me.page.expect_download() as download:
        me.button("Download").click()
    assert json.loads(download.value.path().read_text())["games"][0]["game"]["id"] == game["id"]
