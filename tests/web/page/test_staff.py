"""Reports, moderation and the rest of the staff's work, on the page."""

import re

from playwright.sync_api import expect

from tests.web.browsing import PHONE

MARKUP = "<img src=x onerror=alert(1)>"


def do(admin, verb, **fields):
    admin.button(verb).first.click()
    for label, value in fields.items():
        admin.dialog.get_by_label(re.compile(f"^{label}")).fill(value)
    admin.dialog.get_by_role("button", name=verb).click()


def test_a_report_is_made_in_a_game_and_dealt_with(visit, as_admin):
    me, pest, admin = visit(**PHONE), visit(), as_admin()
    me.invite(pest)
    assert pest.context.request.patch("v1/me", data={"name": MARKUP}).ok
    me.page.reload()
    me.page.get_by_role("button", name=re.compile("onerror")).click()
    me.button("Report").click()
    me.dialog.get_by_label("What happened").fill(f"Look: {MARKUP}")
    me.button("Send report").click()
    expect(me.toast).to_contain_text("Thank you")
    expect(me.link("Staff")).to_be_hidden()

    admin.page.goto("./")
    admin.link("Staff").click()
    admin.link("Reports").click()
    expect(admin.region("Open reports")).to_contain_text(f"Look: {MARKUP}")
    admin.link(MARKUP).click()
    do(admin, "Rename", Name="Quiet Jay")
    expect(admin.region("Quiet Jay")).to_contain_text("Set by staff")
    pest.page.goto("./#/account")
    expect(pest.region("Name")).to_contain_text("stays until they release it")
    do(admin, "Close report", Note="Renamed.")
    expect(admin.region("Reports about them")).to_contain_text("Closed: Renamed.")
    do(admin, "Cancel game")
    expect(me.notice).to_contain_text("staff ended it")

    do(admin, "Suspend", Reason=MARKUP)
    expect(admin.region("Quiet Jay")).to_contain_text("Until")
    pest.page.goto("./#/")
    expect(pest.page.get_by_role("main")).to_contain_text(f"say: {MARKUP}You can play again on")
    do(admin, "Restore")
    expect(admin.button("Suspend")).to_be_visible()
    do(admin, "Release name")
    expect(admin.button("Release name")).to_have_count(0)
    pest.page.reload()
    expect(pest.button("Play Hex")).to_be_visible()
    admin.link("Log").click()
    expect(admin.region("Log")).to_contain_text("the_admin suspended Quiet Jay until")


def test_an_admin_finds_a_player_makes_a_moderator_and_a_reset_link(visit, as_admin):
    fox, admin = visit(), as_admin(**PHONE)
    username = fox.register()
    fox.listen("help")
    admin.page.goto("./#/staff/players")
    admin.page.get_by_label("Part of a name").fill(username[2:].upper())
    admin.button("Search").click()
    expect(admin.region("Players").get_by_role("link")).to_have_count(1)
    admin.link(username).click()
    do(admin, "Make moderator")
    expect(admin.button("Remove as moderator")).to_be_visible()
    do(admin, "Reset password")
    link = admin.page.get_by_role("textbox", name="Link").input_value()
    expect(fox.banner).to_contain_text("An admin has made a link")

    fox.page.goto("./#/staff/log")
    tabs = fox.page.get_by_role("main").get_by_role("navigation").get_by_role("link")
    expect(tabs).to_have_text(["Reports", "Players"])
    fox.page.goto(f"./{link[link.index('#') :]}")
    fox.page.get_by_label("New password").fill("eight tiles")
    fox.button("Set password").click()
    expect(fox.page.get_by_role("main")).to_contain_text("Your password is changed")
    assert fox.api("/sessions", {"username": username, "password": "eight tiles"})["player"]["role"]


def test_the_notice_is_shown_to_everyone_and_told_in_a_game(visit, as_admin):
    admin, me = as_admin(), visit()
    admin.page.goto("./#/staff")
    admin.page.get_by_label("One line").fill(MARKUP)
    admin.button("Put it up").click()
    expect(admin.button("Take it down")).to_be_visible()
    me.page.goto("./#/help")
    notice = me.page.get_by_role("complementary", name="Notice")
    expect(notice).to_have_text(MARKUP)

    me.start()
    expect(notice).to_be_hidden()
    assert admin.context.request.put("v1/admin/notice", data={"text": "Back at six."}).ok
    me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(me.toast).to_have_text("Back at six.")
    admin.button("Take it down").click()
    expect(admin.page.get_by_role("complementary", name="Notice")).to_be_hidden()


def test_a_word_list_is_tried_uploaded_and_removed(as_admin):
    admin = as_admin()
    admin.context.set_default_timeout(patience := 90_000)
    admin.page.goto("./#/staff/words")
    words = {"name": "pets.txt", "mimeType": "text/plain", "buffer": "cat\ndog\n".encode("utf-16")}
    admin.page.get_by_label("Files").set_input_files(words)
    admin.page.get_by_label("Id, which").fill("our-pets")
    # Once it has reported, the form takes another upload, however slowly the lists are read.
    with admin.holding("**/v1/lexicons"):
        admin.button("Upload").click()
    expect(admin.region("Add a list")).to_contain_text("Would add our-pets: 2", timeout=patience)
    admin.page.get_by_label("Only try it").uncheck()
    admin.button("Upload").click()
    expect(admin.region("Word lists")).to_contain_text("our-pets", timeout=patience)
    admin.page.get_by_role("listitem").filter(has_text="our-pets").get_by_role("button").click()
    admin.dialog.get_by_role("button", name="Remove").click()
    expect(admin.region("Word lists")).not_to_contain_text("our-pets")
