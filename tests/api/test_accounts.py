"""Nobody loses an account or a name, and the names in the lobby are fit to show."""

import pytest

from tests.support.in_process import PASSWORD
from tests.support.playing import ok, refused

UNFIT = [
    *("shit", "Big SHIT", "big_shit", "big.shit-9", "shit4brains", "BigShit", "s h i t"),
    *("S.H.I.T.", "sh\u200bit", "big\u200bshit", "big\u3164shit", "\uff53\uff48\uff49\uff54"),
    *("\u3164", "\u2800\u2800", "\u115f\u1160", "\uffa0 \u200d"),
]
FIT = [
    "Peacock",
    "Scunthorpe",
    "Classic Bass",
    "pen is",
    "J R R",
    "🦊",
    "👩‍👩‍👧",
    "李雷",
    "Ольга",
    "مريم",
]


async def test_a_guest_session_has_no_power_over_the_account_that_it_became(api, blue):
    account = api.client().use(
        ok(await blue.post("/v1/accounts", json=api.credentials("fox")), 201)
    )
    assert ok(await blue.get("/v1/me"))["username"] == "fox"
    await blue.create()
    for body in ({}, {"current_password": PASSWORD}):
        refused(await blue.patch("/v1/me", json={"password": "all mine now"} | body), "forbidden")
    refused(await blue.post("/v1/tokens", json={"name": "spare"}), "forbidden")
    refused(await blue.delete("/v1/me"), "forbidden")
    change = {"password": "eight tiles in a row", "current_password": PASSWORD}
    ok(await account.patch("/v1/me", json=change))


async def test_registering_keeps_a_name_that_was_chosen(api, blue, red):
    ok(await blue.patch("/v1/me", json={"name": "Blue Fox"}))
    for guest, username, name in ((blue, "fox1", "Blue Fox"), (red, "fox2", "fox2")):
        session = ok(await guest.post("/v1/accounts", json=api.credentials(username)), 201)
        assert session["player"]["name"] == name


async def test_profane_and_invisible_names_are_refused(api, blue):
    for name in UNFIT:
        for reply in (
            await api.client().post("/v1/guests", json={"name": name}),
            await blue.patch("/v1/me", json={"name": name}),
        ):
            assert refused(reply, "invalid_request")["errors"][0]["field"] == "body.name", name
    reply = await blue.post("/v1/accounts", json=api.credentials("big_shit"))
    assert refused(reply, "invalid_request")["errors"][0]["field"] == "body.username"


async def test_innocent_names_in_any_script_are_kept(blue):
    for name in FIT:
        assert ok(await blue.patch("/v1/me", json={"name": name}))["name"] == name


@pytest.mark.parametrize("typed", ["fox ", " Fox\u00a0"])
async def test_space_round_a_username_does_not_fail_a_sign_in(api, typed):
    await api.account("fox")
    ok(await api.client().post("/v1/sessions", json=api.credentials(typed)), 201)
