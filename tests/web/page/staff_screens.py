"""Takes an admin to the screens for staff, email and friends."""

from playwright.sync_api import expect

from tests.web.page.screens import _dialog, _page


def staff_screens(admin, pest, friend):
    """Yields the name of each once it is on the screen."""
    for player in (pest, friend):
        player.register()
    about, me = pest.api("/me"), admin.api("/me")
    game = friend.offer(about["username"])
    pest.api(f"/games/{game['id']}/join", {})
    text = "They let every turn run out.\nThen they did it again."
    friend.api("/reports", {"player_id": about["id"], "reason": "stalling", "text": text})
    admin.api(f"/admin/players/{about['id']}/rename", {"name": "Quiet Jay", "reason": "Rude."})
    for player in (pest, friend):
        assert admin.context.request.put(f"v1/me/following/{player.api('/me')['id']}").ok
    assert admin.context.request.put("v1/admin/notice", data={"text": "Restarting at six."}).ok

    for name, address, text in [
        ("overview", "staff", "Moves a minute"),
        ("reports", "staff/reports", "Stalling"),
        ("search", "staff/players?q=jay", "Quiet Jay"),
        ("log", "staff/log", "renamed"),
        ("word lists", "staff/words", "family-2"),
        ("home with friends", "", "Friends"),
        ("forgotten password", "reset-password", "mail you a link"),
        ("new password", "reset-password?token=0", "Set password"),
        ("confirming", "confirm-email?token=0", "Confirm"),
        ("unsubscribing", "unsubscribe?token=0", "Stop reminders"),
        ("account with email", "account", "Add an address"),
    ]:
        _page(admin, address, text)
        yield name
    yield from _dialog(admin, "Add an address")
    _page(admin, f"players/{about['id']}", "Stop following")
    yield "a friend's profile"
    yield from _dialog(admin, "Report")
    _page(admin, f"staff/players?id={about['id']}", "Sanctions")
    yield "player's file"
    for button in ("Rename", "Suspend"):
        yield from _dialog(admin, button)

    mine = friend.offer(me["username"])
    admin.api(f"/games/{mine['id']}/join", {})
    admin.open(mine["id"])
    expect(admin.button("Say something")).to_be_visible()
    yield "game with a friend"
    yield from _dialog(admin, "Say something")
    admin.act(mine, "resign")
