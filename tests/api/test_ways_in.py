"""What keeps strangers out: of an account, of a stream, and of the operator's figures."""

import asyncio

import pytest

from tests.support.playing import PATIENCE, named, ok, refused, start, until
from tests.support.server import AS_OPERATOR
from wordnet_api.hosting.admin.staff import OPERATOR

only_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def test_guesses_from_many_addresses_share_a_limit_that_spares_the_owner(api):
    await api.start(wrong_password_rate="3/hour")
    await api.account("fox")
    wrong = {"username": "FOX", "password": "not the password"}
    strangers = [api.client(address=f"192.0.2.{number}") for number in range(6)]
    replies = await asyncio.gather(*(one.post("/v1/sessions", json=wrong) for one in strangers))
    assert sorted(reply.status_code for reply in replies) == [401] * 3 + [429] * 3
    ok(await api.client().post("/v1/sessions", json=api.credentials("fox")), 201)


@only_sqlite
async def test_a_session_cannot_guess_its_accounts_password_for_long(api):
    await api.start(wrong_password_rate="1/hour")
    thief, change = await api.account("fox"), {"password": "mine now!", "current_password": "a"}
    for code in ("forbidden", "rate_limited"):
        refused(await thief.patch("/v1/me", json=change), code)


@pytest.mark.parametrize("path", ["/me/events?after=99", "/games/{id}/events?after=2"])
@pytest.mark.parametrize("ending", ["revoked", "suspended"])
async def test_a_wait_ends_with_its_token(api, blue, path, ending):
    owner = await api.account("fox")
    game = await start([owner, blue])
    made = ok(await owner.post("/v1/tokens", json={"name": "bot"}), 201)
    bot = api.client().use({"token": made["token"], "player": {"id": owner.id}})
    path = path.format(id=game["id"]).replace("after=99", f"after={len(await owner.feed())}")
    wait = asyncio.create_task(bot.get(f"/v1{path}&wait={PATIENCE}"))
    await until(lambda: api.services.hub.open_streams)
    if ending == "revoked":
        ok(await owner.delete(f"/v1/tokens/{made['id']}"), 204)
    else:
        await api.services.moderation.suspend(OPERATOR, "fox")
    refused(await wait, "unauthenticated" if ending == "revoked" else "suspended")


@only_sqlite
async def test_a_stream_delivers_nothing_after_signing_out(api, blue, red):
    stream = asyncio.create_task(blue.get("/v1/me/stream"))
    await until(lambda: api.services.hub.open_streams)
    ok(await blue.delete("/v1/sessions/current"), 204)
    await red.create(named(blue))
    assert "offer" not in (await asyncio.wait_for(stream, PATIENCE)).text


@only_sqlite
async def test_metrics_take_only_the_operators_token(api, blue):
    assert (await blue.get("/metrics", headers=AS_OPERATOR)).text.startswith("# HELP")
    for client in (blue, api.client()):
        refused(await client.get("/metrics"), "unauthenticated")
    await api.start(metrics_token=None)
    for headers in (AS_OPERATOR, {"Authorization": "Bearer None"}, {}):
        refused(await api.client().get("/metrics", headers=headers), "unauthenticated")


@only_sqlite
@pytest.mark.parametrize(("peer", "believed"), [("127.0.0.1", True), ("192.0.2.1", False)])
async def test_only_a_proxy_on_loopback_is_believed(api, peer, believed):
    await api.start(guest_rate="1/hour")

    async def arrive(forwarded_for):
        headers = {"X-Forwarded-For": forwarded_for, "X-Forwarded-Proto": "https"}
        return await api.client(address=peer).post("/v1/guests", headers=headers)

    assert ("Secure" in (await arrive("198.51.100.1")).headers["set-cookie"]) == believed
    assert (await arrive("198.51.100.2")).is_success == believed
    refused(await arrive("203.0.113.9, 198.51.100.1, 127.0.0.2"), "rate_limited")


@only_sqlite
async def test_the_cookie_keeps_to_the_sub_path(api):
    await api.start(root_path="/games")
    assert "Path=/games;" in (await api.client().post("/v1/guests")).headers["set-cookie"]


async def test_a_block_is_lifted_only_by_id(api, blue):
    fox = await api.account("fox")
    ok(await blue.put(f"/v1/me/blocks/{fox.id}"), 204)
    refused(await blue.delete("/v1/me/blocks/fox"), "not_found")
    ok(await blue.delete(f"/v1/me/blocks/{fox.id}"), 204)
