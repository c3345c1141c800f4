import asyncio
import json

import pytest

from tests.support.in_process import PASSWORD
from tests.support.playing import INVITE, ok, refused, start, types
from wordnet_api.platform.core.clock import DAY, HOUR


def credentials(username="blue_fox", password=PASSWORD):
    return {"username": username, "password": password}


async def sign_in(client, **details):
    return client.use(ok(await client.post("/v1/sessions", json=credentials(**details)), 201))


async def test_a_guest_gets_a_token_and_a_cookie_and_stays_the_same_player(api):
    browser = api.client()
    refused(await browser.get("/v1/me"), "unauthenticated")
    response = await browser.post("/v1/guests")
    session = ok(response, 201)
    cookie = response.headers["set-cookie"].lower()
    assert all(part in cookie for part in ("httponly", "samesite=lax", "max-age=31536000"))
    assert "secure" not in cookie
    assert session["player"]["kind"] == "guest"
    assert ok(await browser.get("/v1/me")) == session["player"]
    assert ok(await browser.post("/v1/guests"), 201)["player"] == session["player"]
    assert ok(await api.client().use(session).get("/v1/me")) == session["player"]


async def test_the_cookie_is_secure_over_https(api):
    response = await api.client("https://wordnet.test").post("/v1/guests")
    assert "; Secure" in response.headers["set-cookie"]


async def test_a_dead_cookie_does_not_stop_a_new_guest(api):
    dead = {"Cookie": "wordnet_session=wn_gone"}
    refused(await api.client().get("/v1/me", headers=dead), "unauthenticated")
    ok(await api.client().post("/v1/guests", headers=dead), 201)


async def test_a_session_lasts_a_year_from_its_last_use(api):
    browser = api.client()
    await browser.post("/v1/guests")
    for _ in range(2):
        api.clock.advance(365 * DAY)
        response = await browser.get("/v1/me")
        assert response.status_code == 200 and "Max-Age=31536000" in response.headers["set-cookie"]
    api.clock.advance(365 * DAY + HOUR)
    refused(await browser.get("/v1/me"), "unauthenticated")


async def test_a_guest_who_registers_keeps_their_games_in_any_browser(api, blue):
    game = await blue.create()
    player = ok(await blue.post("/v1/accounts", json=credentials("Blue_Fox")), 201)["player"]
    assert player == {
        **{"id": blue.id, "name": "Blue_Fox", "kind": "account", "username": "Blue_Fox"},
        **{"role": None, "name_locked": False, "has_password": True},
        **{"email": None, "pending_email": None, "reminders": False},
    }
    elsewhere = await sign_in(api.client(), username="BLUE_FOX")
    seen = await elsewhere.read(game)
    assert (seen["rack"], seen["seats"][0]["name"]) == (game["rack"], "Blue_Fox")


async def test_usernames_are_unique_whatever_their_case_even_in_a_race(api):
    replies = await asyncio.gather(
        *(api.client().post("/v1/accounts", json=credentials(name)) for name in ("fox", "FOX"))
    )
    assert sorted(reply.status_code for reply in replies) == [201, 409]
    guest = await api.guest()
    refused(await guest.post("/v1/accounts", json=credentials("Fox")), "username_taken")
    assert ok(await guest.get("/v1/me"))["kind"] == "guest"


async def test_sign_in_does_not_reveal_whether_a_name_exists(api, monkeypatch):
    await api.account("blue_fox")
    hashes, run = [], api.services.password_pool.run
    monkeypatch.setattr(
        api.services.password_pool, "run", lambda *job: hashes.append(1) or run(*job)
    )
    replies = [
        await api.client().post("/v1/sessions", json=credentials(name, "not the password"))
        for name in ("blue_fox", "red_fox", "no\0body")
    ]
    assert {(reply.status_code, reply.text) for reply in replies} == {(401, replies[0].text)}
    assert len(hashes) == 3


async def test_signing_in_brings_a_guests_games_except_those_against_the_account(api, blue, red):
    account = await api.account("blue_fox")
    solo, shared, against = (
        await blue.create(),
        await start([blue, red]),
        await start([blue, account]),
    )
    guest = api.client().use(blue.session)
    await sign_in(blue)
    assert {game["id"] for game in await blue.games()} == {solo["id"], shared["id"], against["id"]}
    assert (await blue.read(against))["you"] == 1
    assert [game["id"] for game in await guest.games()] == [against["id"]]
    assert (await blue.do(shared, "pass"))["seats"][0]["player_id"] == account.id


async def test_signing_out_ends_only_that_session(api):
    laptop, browser = await api.account("blue_fox"), api.client()
    session = ok(await browser.post("/v1/sessions", json=credentials()), 201)
    ok(await browser.delete("/v1/sessions/current"), 204)
    assert not browser.cookies
    refused(await api.client().use(session).get("/v1/me"), "unauthenticated")
    ok(await laptop.get("/v1/me"))


async def test_changing_the_password_ends_the_other_sessions(api):
    laptop = await api.account("blue_fox")
    phone = await sign_in(api.client())
    token = ok(await laptop.post("/v1/tokens", json={"name": "bot"}), 201)["token"]
    change = {"password": "caf\u00e9 au lait", "current_password": PASSWORD}
    ok(await laptop.patch("/v1/me", json=change))
    ok(await laptop.get("/v1/me"))
    ok(await api.client().get("/v1/me", headers={"Authorization": f"Bearer {token}"}))
    refused(await phone.get("/v1/me"), "unauthenticated")
    refused(await phone.post("/v1/sessions", json=credentials()), "unauthenticated")
    await sign_in(phone, password="cafe\u0301 au lait")


async def test_even_a_new_session_needs_the_current_password_to_change_it(api, blue):
    laptop, change = await api.account("blue_fox"), {"password": "something new", "name": "New"}
    for client, extra in ((laptop, {}), (laptop, {"current_password": "wrong"}), (blue, {})):
        refused(await client.patch("/v1/me", json=change | extra), "forbidden")
    assert ok(await laptop.get("/v1/me"))["name"] == "blue_fox"
    ok(await laptop.patch("/v1/me", json=change | {"current_password": PASSWORD}))


async def test_a_named_token_plays_until_it_is_revoked(api, red):
    owner = await api.account("tile_bot", bot=True)
    issued = ok(await owner.post("/v1/tokens", json={"name": "laptop"}), 201)
    bot = api.client().use(owner.session | {"token": issued.pop("token")})
    assert ok(await owner.get("/v1/tokens")) == {"tokens": [issued]}
    assert (await bot.create())["seats"][0]["kind"] == "bot"
    assert ok(await owner.get("/v1/tokens"))["tokens"][0]["last_used_at"] == issued["created_at"]
    refused(await bot.post("/v1/tokens", json={"name": "another"}), "forbidden")
    refused(await bot.patch("/v1/me", json={"password": "taken over"}), "forbidden")
    refused(await bot.delete("/v1/me"), "forbidden")
    refused(await red.delete(f"/v1/tokens/{issued['id']}"), "not_found")
    ok(await owner.delete(f"/v1/tokens/{issued['id']}"), 204)
    refused(await bot.get("/v1/me"), "unauthenticated")


async def test_tokens_and_passwords_are_stored_only_as_hashes(api):
    account = await api.account("blue_fox")
    token = ok(await account.post("/v1/tokens", json={"name": "bot"}), 201)["token"]
    stored = json.dumps(await api.rows("players") + await api.rows("credentials"))
    assert "$argon2id$" in stored
    assert not any(secret in stored for secret in (PASSWORD, token, account.session["token"]))


async def test_deleting_an_account_resigns_its_games_and_erases_it(api, red):
    blue = await api.account("blue_fox")
    running, own, others = (
        await start([red, blue]),
        await blue.create(INVITE),
        await red.create(INVITE, INVITE, rules="hex-1.0"),
    )
    await blue.join(others)
    ok(await blue.delete("/v1/me"), 204)

    refused(await blue.get("/v1/me"), "unauthenticated")
    game = await red.read(running)
    assert (game["outcome"]["reason"], game["outcome"]["winners"]) == ("resigned", [0])
    assert game["seats"][1]["name"] == "Deleted player"
    ok(await red.at(running, "GET", "/record"))
    refused(await red.at(running, "POST", "/rematch"), "forbidden")
    assert (await red.read(own, key=own["watch_key"]))["status"] == "cancelled"
    assert types(await red.events(others)) == ["joined", "left"]
    tables = [await api.rows(table) for table in ("players", "credentials", "games", "events")]
    assert "blue_fox" not in json.dumps(tables) and "argon2" not in json.dumps(tables)
    await api.account("blue_fox")


async def test_a_name_is_text_and_shows_in_games_at_once(blue, red):
    game, name = await start([blue, red]), "<b>Zoë'; DROP 🦊"
    assert ok(await blue.patch("/v1/me", json={"name": f" {name} "}))["name"] == name
    assert (await red.read(game))["seats"][0]["name"] == name


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("name", ["", "   ", "\u200b", "a\0b", "a\nb", "a\u202eb", "x" * 41, 7])
async def test_a_bad_name_is_refused(blue, name):
    problem = refused(await blue.patch("/v1/me", json={"name": name}), "invalid_request")
    assert problem["errors"][0]["field"] == "body.name"
