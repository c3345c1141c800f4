"""Addresses, and the links that set a password."""

import asyncio
import json
import time

import pytest

from tests.support.in_process import PASSWORD
from tests.support.mailbox import (
    PAGE,
    ask_for_reset,
    confirm,
    give_address,
    reset,
    sent,
    token_in,
    with_address,
)
from tests.support.playing import ok, refused, until
from tests.support.query_plans import recording_statements
from tests.support.stand_ins import Provider
from wordnet_api.hosting.admin.staff import OPERATOR
from wordnet_api.people.players.player import Role
from wordnet_api.platform.core.clock import DAY, HOUR

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
FOX, NEW = "fox@example.org", "new@example.org"


async def addresses(player):
    me = await player.fetch("/me")
    return me["email"], me["pending_email"]


async def reset_token(api, mailbox):
    await ask_for_reset(api, FOX)
    return token_in(mailbox.to(FOX)[-1])


@on_sqlite
async def test_email_is_off_until_all_three_are_set_and_the_server_says_what_is_on(api, mailbox):
    fox, anyone = await api.account("fox"), api.client()
    version = ok(await anyone.get("/readyz"))["version"]
    usual = {"version": version, "email": True, "outside_sign_in": False, "analysis": True}
    assert await anyone.fetch("/server") == usual
    for left_out in mailbox.settings():
        await api.start(**mailbox.settings() | {left_out: None})
        assert await anyone.fetch("/server") == usual | {"email": False}
    refused(await give_address(fox, FOX), "forbidden")
    refused(await anyone.post("/v1/password-resets", json={"email": FOX}), "forbidden")
    await api.start(analysis="off", oidc_issuer="http://127.0.0.1:1/", oidc_audience="us")
    others = {"email": False, "outside_sign_in": True, "analysis": False}
    assert await anyone.fetch("/server") == usual | others


async def test_an_address_needs_the_password_and_counts_once_confirmed(api, mailbox, blue):
    fox = await api.account("fox")
    for player, proof in ((fox, None), (fox, "not the password"), (blue, PASSWORD)):
        refused(await give_address(player, FOX, current_password=proof), "forbidden")
    ok(await give_address(fox, f" {FOX} "))
    await ask_for_reset(api, FOX)
    (mail,) = mailbox.mail
    assert await addresses(fox) == (None, FOX)
    assert (mail["To"], mail["From"]) == (FOX, "Word Net <words@example.org>")
    assert f"{PAGE}/#/confirm-email?token=".encode() in mail.raw and '"fox"' in mail.get_content()
    refused(await reset(api, token_in(mail)), "not_found")  # it is good for one thing only
    ok(await confirm(api, mail), 204)
    refused(await confirm(api, mail), "not_found")
    assert await addresses(fox) == (FOX, None)


@on_sqlite
async def test_nobody_but_its_owner_and_admins_sees_an_address(api, mailbox, admin, moderator):
    fox = await with_address(api, mailbox)
    token = ok(await fox.post("/v1/tokens", json={"name": "bot"}), 201)["token"]
    bot = api.client().use(fox.session | {"token": token})
    refused(await give_address(bot, NEW), "forbidden")
    refused(await bot.patch("/v1/me", json={"reminders": True}), "forbidden")
    ok(await moderator.put(f"/v1/me/following/{fox.id}"), 204)
    hidden = [
        *(await bot.fetch("/me"), ok(await bot.post("/v1/guests"), 201)),
        ok(await bot.patch("/v1/me", json={"name": "Fox"})),
        ok(await moderator.manage(fox, "rename", name="Red Fox")),
        *[await moderator.fetch(path) for path in ("/admin/players", "/me/following")],
        *[await moderator.fetch(f"{root}/players/{fox.id}") for root in ("", "/admin")],
    ]
    assert FOX not in json.dumps(hidden)
    assert (await moderator.fetch("/admin/players", q=FOX))["players"] == []
    assert [each["email"] for each in (await admin.fetch("/admin/players", q=FOX))["players"]] == [
        FOX
    ]


@on_sqlite
async def test_an_account_with_no_password_gives_a_fresh_id_token(api, mailbox, admin):
    async with Provider() as provider:
        await api.start(**mailbox.settings(), **provider.settings)

        async def sign_in(subject):
            body = {"id_token": provider.token(sub=subject)}
            return api.client().use(ok(await api.client().post("/v1/sessions", json=body), 201))

        fox, _other, now = await sign_in("fox"), await sign_in("other"), time.time()
        for token in (
            *(None, "nonsense", provider.token(sub="other", iat=now)),
            *(provider.token(sub="fox"), provider.token(sub="fox", iat=now - 3600)),
        ):
            refused(await give_address(fox, FOX, id_token=token), "forbidden")
        fresh = provider.token(sub="fox", iat=now)
        ok(await fox.patch("/v1/me", json={"email": FOX, "id_token": fresh}))
    await sent(api)
    ok(await confirm(api, mailbox.mail[0]), 204)
    await ask_for_reset(api, FOX)
    refused(await admin.manage(fox, "reset-link"), "forbidden")
    assert len(mailbox.mail) == 1 and await api.rows("links") == []


async def test_an_address_is_confirmed_for_one_account_and_adding_answers_alike(api, mailbox):
    players = [await api.account(name) for name in ("fox", "owl")]
    free = [ok(await give_address(player, FOX)) for player in players]
    await sent(api)
    replies = await asyncio.gather(*[confirm(api, mail) for mail in mailbox.mail])
    assert sorted(reply.status_code for reply in replies) == [204, 409]
    confirmed = [(await addresses(player))[0] for player in players]
    loser = confirmed.index(None)
    assert confirmed[1 - loser] == FOX
    assert ok(await give_address(players[loser], FOX.upper())) == free[loser]
    await sent(api)
    assert len(mailbox.mail) == 3 and "token=" not in mailbox.mail[-1].get_content()


async def test_the_old_address_is_told_of_a_change_even_past_its_five(api, mailbox):
    fox = await with_address(api, mailbox)
    for _ in range(6):
        await ask_for_reset(api, FOX.upper())
    assert len(mailbox.to(FOX)) == 5
    ok(await give_address(fox, NEW))
    await sent(api)
    assert await addresses(fox) == (FOX, NEW)
    ok(await confirm(api, mailbox.to(NEW)[0]), 204)
    assert ok(await give_address(fox, ""))["email"] is None
    await sent(api)
    assert "changed" in mailbox.to(NEW)[1]["Subject"] and len(mailbox.to(FOX)) == 5
    api.clock.advance(DAY)
    await sent(api)
    assert "changed" in mailbox.to(FOX)[5]["Subject"]


async def test_one_address_gets_five_mails_a_day_however_many_ask_at_once(api, mailbox, admin):
    fox = await with_address(api, mailbox)
    await asyncio.gather(*[ask_for_reset(api, FOX) for _ in range(12)])
    ok(await give_address(await api.account("owl"), FOX))
    refused(await admin.manage(fox, "reset-link"), "rate_limited")
    api.clock.advance(DAY - 1)
    await ask_for_reset(api, FOX)
    assert len(mailbox.mail) == 5
    api.clock.advance(1)
    await ask_for_reset(api, FOX)
    assert len(mailbox.mail) == 6
    api.clock.advance(DAY)
    await api.sweep()
    assert await api.rows("mail_quotas") == await api.rows("links") == []


@on_sqlite
async def test_asking_for_a_reset_does_the_same_whether_or_not_the_address_is_known(api, mailbox):
    await with_address(api, mailbox)
    await api.start(**mailbox.settings(), mail_rate="2/hour")
    api.services.mailer.at_once = 0  # so that only the requests' own work is seen
    done = []
    for address in (FOX, "nobody@example.org"):
        with recording_statements() as statements:
            reply = await api.client().post("/v1/password-resets", json={"email": address})
        del reply.headers["x-request-id"]
        done.append((reply.status_code, reply.headers, reply.content, list(statements)))
    assert done[0] == done[1] and done[0][0] == 202
    assert [sql.split()[:3] for sql in done[0][3]] == [["INSERT", "INTO", "mail"]]
    refused(await api.client().post("/v1/password-resets", json={"email": FOX}), "rate_limited")
    del api.services.mailer.at_once
    await sent(api)
    assert [mail["To"] for mail in mailbox.mail] == [FOX, FOX]


async def test_a_reset_works_once_and_ends_every_session_token_and_link(api, mailbox):
    fox = await with_address(api, mailbox)
    named = ok(await fox.post("/v1/tokens", json={"name": "bot"}), 201)["token"]
    first, second = await reset_token(api, mailbox), await reset_token(api, mailbox)
    refused(await reset(api, first, "short"), "invalid_request")
    replies = await asyncio.gather(reset(api, first), reset(api, first))
    assert sorted(reply.status_code for reply in replies) == [204, 404]
    refused(await reset(api, second), "not_found")
    for client in (fox, api.client().use(fox.session | {"token": named})):
        refused(await client.get("/v1/me"), "unauthenticated")
    new = {"username": "fox", "password": "eight tiles in a row"}
    ok(await api.client().post("/v1/sessions", json=new), 201)


@on_sqlite
async def test_a_reset_link_lasts_an_hour(api, mailbox):
    await with_address(api, mailbox)
    late = await reset_token(api, mailbox)
    api.clock.advance(1)
    in_time = await reset_token(api, mailbox)
    api.clock.advance(HOUR - 1)
    refused(await reset(api, late), "not_found")
    ok(await reset(api, in_time), 204)


@on_sqlite
@pytest.mark.parametrize("change", [{"password": "nine tiles in a row"}, {"email": ""}, None])
async def test_a_change_of_password_or_address_voids_all_links(api, mailbox, change):
    fox = await with_address(api, mailbox)
    ok(await give_address(fox, NEW))
    token = await reset_token(api, mailbox)
    if change:
        ok(await fox.patch("/v1/me", json=change | {"current_password": PASSWORD}))
    else:
        ok(await confirm(api, mailbox.to(NEW)[0]), 204)
    refused(await reset(api, token), "not_found")
    refused(await confirm(api, mailbox.to(NEW)[0]), "not_found")


@on_sqlite
async def test_asking_again_voids_no_link_but_naming_another_address_does(api, mailbox):
    fox = await api.account("fox")
    for address in ("mistyped@example.org", FOX, FOX):
        ok(await give_address(fox, address))
        await sent(api)
    mistyped, first, _second = mailbox.mail
    refused(await confirm(api, mistyped), "not_found")
    ok(await confirm(api, first), 204)


@on_sqlite
async def test_a_token_is_made_as_its_mail_is_sent_and_stored_as_a_hash(api, mailbox, capsys):
    await with_address(api, mailbox)
    api.services.mailer.at_once = 0
    hostile = {"Host": "evil.example", "X-Forwarded-Host": "evil.example"}
    ok(await api.client().post("/v1/password-resets", json={"email": FOX}, headers=hostile), 202)
    assert len(await api.rows("mail")) == 1 and await api.rows("links") == []
    api.clock.advance(2 * HOUR)
    del api.services.mailer.at_once
    await sent(api)
    mail = mailbox.mail[-1]
    token = token_in(mail)
    assert f"\r\n{PAGE}/#/reset-password?token={token}\r\n".encode() in mail.raw
    assert b"evil" not in mail.raw and token not in json.dumps(await api.rows("links"))
    ok(await reset(api, token), 204)
    log = capsys.readouterr().err
    assert "password-resets" in log and token not in log and FOX not in log


@on_sqlite
async def test_nothing_but_one_plain_address_is_taken(api, mailbox):
    fox = await api.account("fox")
    for address in (
        *(f"{FOX}\r\nBcc: x@example.org", f"{FOX}\n", f"{FOX},x@example.org", f"Fox <{FOX}>"),
        *("=?utf-8?q?x=40y?=@example.org", "x%y.org@example.org", "fox@[127.0.0.1]", "fox@host"),
        *("föx@example.org", '"a b"@example.org', "a..b@example.org", f"{'a' * 65}@example.org"),
    ):
        refused(await give_address(fox, address), "invalid_request")
        refused(await fox.post("/v1/password-resets", json={"email": address}), "invalid_request")
    ok(await give_address(fox, "O'Fox+words@mail.example.org"))
    await sent(api)
    assert mailbox.mail[0].recipients == [mailbox.mail[0]["To"]] == ["O'Fox+words@mail.example.org"]


async def test_an_admins_link_goes_to_the_confirmed_address_and_lasts_a_day(api, mailbox, admin):
    fox = await with_address(api, mailbox)
    made = ok(await admin.manage(fox, "reset-link"))
    assert made == {"mailed": True, "link": None, "token": None, "expires_at": None}
    (entry,) = await fox.feed()
    assert (entry["type"], entry["mailed"]) == ("reset_link", True)
    await sent(api)
    api.clock.advance(DAY - 1)
    ok(await reset(api, token_in(mailbox.to(FOX)[-1])), 204)


async def test_with_no_address_the_admin_is_given_the_link(api, admin, blue):
    fox = await api.account("fox")
    late = ok(await admin.manage(fox, "reset-link"))
    api.clock.advance(DAY)
    made = ok(await admin.manage(fox, "reset-link", reason="They asked."))
    assert made["link"] == f"/#/reset-password?token={made['token']}"
    assert [entry["mailed"] for entry in await fox.feed()] == [False, False]
    assert (await admin.fetch("/admin/log"))["entries"][0]["reason"] == "They asked."
    refused(await reset(api, late["token"]), "not_found")
    ok(await reset(api, made["token"]), 204)
    refused(await reset(api, made["token"]), "not_found")
    refused(await admin.manage(blue, "reset-link"), "forbidden")


@on_sqlite
async def test_an_admins_link_gives_no_more_than_the_admin_still_has(api, admin):
    fox, owl = await api.account("fox"), await api.account("owl")
    for player, changed, role in ((fox, fox, Role.ADMIN), (owl, admin, None)):
        token = ok(await admin.manage(player, "reset-link"))["token"]
        await api.services.moderation.set_role(OPERATOR, changed.id, role)
        refused(await reset(api, token), "not_found")


async def test_deleting_an_account_erases_its_address(api, mailbox):
    fox = await with_address(api, mailbox)
    mailbox.asked.clear()
    mailbox.refusal = "451 Not now"
    ok(await fox.post("/v1/password-resets", json={"email": FOX}), 202)
    await until(mailbox.asked.is_set)
    api.services.mailer.at_once = 0
    ok(await give_address(fox, NEW))
    ok(await fox.delete("/v1/me"), 204)
    stored = [await api.rows(table) for table in ("players", "mail", "mail_quotas")]
    assert "example.org" not in json.dumps(stored) and await api.rows("links") == []
    del api.services.mailer.at_once
    mailbox.refusal = None
    ok(await give_address(await api.account("owl"), FOX))
    await sent(api)
    ok(await confirm(api, mailbox.to(FOX)[-1]), 204)
