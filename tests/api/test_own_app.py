"""Sign-in through a provider, the webhook, and moderation."""

import asyncio
import base64
import time

import pytest
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from pydantic import ValidationError
from standardwebhooks import Webhook

from tests.support.playing import named, ok, refused, start, until
from tests.support.server import Server
from tests.support.stand_ins import Provider, StandIn
from wordnet_api.hosting.admin.staff import OPERATOR
from wordnet_api.hosting.outbox import courier
from wordnet_api.hosting.webhooks import posting
from wordnet_api.hosting.webhooks import service as webhooks
from wordnet_api.people.oidc import keys
from wordnet_api.platform.core.clock import DAY, HOUR, SECOND
from wordnet_api.platform.core.settings import Settings

SECRET = "whsec_" + base64.b64encode(b"a secret of thirty-two bytes....").decode()
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
async def provider(api):
    async with Provider() as provider:
        await api.start(**provider.settings)
        yield provider


@pytest.fixture
async def receiver(api, monkeypatch):
    monkeypatch.setattr(courier, "_POLL_SECONDS", 0.02)
    async with StandIn() as receiver:
        receiver.settings = {
            "webhook_url": f"{receiver.url}/in?code=hush",
            "webhook_secret": SECRET,
        }
        await api.start(**receiver.settings)
        yield receiver


async def sign_in(api, token, client=None):
    return await (client or api.client()).post("/v1/sessions", json={"id_token": token})


async def test_a_player_is_found_by_subject_and_made_at_first_sight(api, provider, blue):
    game = await blue.create()
    token = provider.token(email="fox@example.org", name="Real Name")
    replies = await asyncio.gather(sign_in(api, token, blue), sign_in(api, token))
    one, again = [api.client().use(ok(reply, 201)) for reply in replies]
    me = await one.fetch("/me")
    assert (again.id, me["kind"], me["username"], me["name"][:7]) == (
        one.id,
        "account",
        None,
        "Player ",
    )
    assert [found["id"] for found in await one.games()] == [game["id"]]
    other = api.client().use(
        ok(await sign_in(api, provider.token(sub="2", email="fox@example.org")), 201)
    )
    assert other.id != one.id

    for _ in range(2):
        assert ok(await one.patch("/v1/me", json={"username": "Fox"}))["name"] == "Fox"
    refused(await other.patch("/v1/me", json={"username": "fox"}), "username_taken")
    for change in ({"username": "wolf"}, {"password": "eight tiles in a row"}):
        refused(await one.patch("/v1/me", json=change), "forbidden")
    refused(await api.client().post("/v1/sessions", json=api.credentials("fox")), "unauthenticated")
    ok(await one.delete("/v1/me"), 204)
    assert ok(await sign_in(api, token), 201)["player"]["id"] != one.id


@on_sqlite
async def test_a_bad_token_is_401(api, provider):
    ok(await sign_in(api, provider.token(aud=["another", Provider.AUDIENCE])), 201)
    for token in [
        *(provider.token(**{claim: None}) for claim in ("iss", "aud", "exp", "sub")),
        *(provider.token(sub=subject) for subject in ("", "a\0", "a" * 256, 7)),
        provider.token(iss=provider.url),
        provider.token(aud="another"),
        provider.token(exp=time.time() - 5),
        provider.token(nbf=time.time() + 500),
        provider.token(azp="another"),
        provider.token(events={"http://schemas.openid.net/event/backchannel-logout": {}}),
        provider.token(typ="Logout"),
        provider.token(is_anonymous=True),
        provider.token(firebase={"sign_in_provider": "anonymous"}),
        provider.token(ec.generate_private_key(ec.SECP256R1())),
        provider.token(rsa.generate_private_key(65537, 2048), "RS256"),
        provider.token("a shared secret, long enough for HMAC", "HS256"),
        provider.token(algorithm="none"),
        *("", "a.b.c", "é"),
    ]:
        refused(await sign_in(api, token), "unauthenticated")
    assert len(provider.requests) == 2  # the keys were fetched once


@on_sqlite
async def test_a_good_token_may_name_our_clients_and_come_from_a_fast_clock(api, provider):
    await api.start(**provider.settings, oidc_other_clients="our-phone-app")
    for claims in (
        {"azp": Provider.AUDIENCE},
        {"azp": "our-phone-app"},
        {"is_anonymous": False},
        {"nbf": time.time() + 2, "iat": time.time() + 2},
    ):
        ok(await sign_in(api, provider.token(**claims)), 201)


async def test_a_second_factor_is_needed_once_it_has_been_used(api, provider):
    for level in ("aal1", "aal2"):
        player = ok(await sign_in(api, provider.token(aal=level)), 201)["player"]
    refused(await sign_in(api, provider.token(aal="aal1")), "unauthenticated")
    await api.services.moderation.forget_second_factor(OPERATOR, player["id"])
    ok(await sign_in(api, provider.token(aal="aal1")), 201)


@on_sqlite
async def test_keys_that_rotate_are_picked_up_and_old_ones_dropped(api, provider):
    old = provider.token()
    ok(await sign_in(api, old), 201)
    provider.rotate()
    ok(await sign_in(api, provider.token()), 201)
    old = provider.token()
    provider.rotate()
    api.clock.advance(HOUR)
    refused(await sign_in(api, old), "unauthenticated")


@on_sqlite
@pytest.mark.parametrize("mood", [500, "hang", "hang up", "refuse"])
async def test_a_provider_outage_stops_nobody_who_is_known(api, provider, mood, monkeypatch):
    known = provider.token()
    player = api.client().use(ok(await sign_in(api, known), 201))
    monkeypatch.setattr(keys, "TIMEOUT_SECONDS", 0.3)
    provider.mood = mood
    if mood == "refuse":
        provider.refuse()
    api.clock.advance(HOUR)
    provider.rotate()
    old_key, new_key = await asyncio.gather(sign_in(api, known), sign_in(api, provider.token()))
    ok(old_key, 201)
    refused(new_key, "busy")
    api.clock.advance(30 * DAY)
    await player.create()


@on_sqlite
async def test_a_sign_in_takes_one_kind_of_proof(api):
    for body, field in (({"id_token": "x"}, "id_token"), ({"username": "fox"}, "password")):
        problem = refused(await api.client().post("/v1/sessions", json=body), "invalid_request")
        assert problem["errors"][0]["field"] == f"body.{field}"


async def test_every_feed_entry_is_posted_and_signed(api, receiver, blue):
    async with Provider() as provider:
        await api.start(**provider.settings, **receiver.settings)
        fox = api.client().use(ok(await sign_in(api, provider.token()), 201))
    await blue.do(await fox.join(await blue.create(named(fox))), "resign")
    expected = [entry | {"player_id": blue.id} for entry in await blue.feed()]
    expected += [entry | {"player_id": fox.id, "external_id": "u|1"} for entry in await fox.feed()]
    await until(lambda: len(receiver.requests) == len(expected) == 6)
    posted = [Webhook(SECRET).verify(body, headers) for headers, body in receiver.requests]
    for data in expected:
        assert {"type": data["type"], "timestamp": data["at"], "data": data} in posted


async def tried(api, times):
    """Wait until the one delivery has failed that often, and return when it is next due."""
    async with asyncio.timeout(60):
        while True:
            (row,) = await api.rows("deliveries")
            if (
                row["tries"] == times
                and row["due_at"] != api.clock.now() + webhooks.Webhooks.claimed_for
            ):
                return row["due_at"] - api.clock.now()
            await asyncio.sleep(0.01)


async def test_a_delivery_is_retried_under_one_id_even_after_a_restart(
    api, receiver, blue, red, monkeypatch, capsys
):
    monkeypatch.setattr(posting, "TIMEOUT_SECONDS", 1)
    moods, pauses = [500, "hang", "hang up", 302], []
    receiver.mood = moods[0]
    await blue.create(named(red), turn_seconds=3600)
    for times, mood in enumerate([*moods[1:], 204], 1):
        pauses.append(await tried(api, times))
        receiver.mood = mood
        await api.start(**receiver.settings)
        api.clock.advance(pauses[-1])
    await until(lambda: len(receiver.requests) == 5)
    assert pauses == [2 * SECOND, 4 * SECOND, 8 * SECOND, 16 * SECOND]
    assert len({(headers["webhook-id"], body) for headers, body in receiver.requests}) == 1
    log = capsys.readouterr().err
    assert "webhooks failed" in log and "hush" not in log and SECRET[6:] not in log


def test_a_receiver_has_the_time_that_standard_webhooks_gives_it():
    assert 15 <= posting.TIMEOUT_SECONDS <= 30
    assert (
        webhooks.Webhooks.claimed_for > posting.TIMEOUT_SECONDS * SECOND
    )  # or two nodes post at once


@on_sqlite
async def test_a_receiver_is_left_alone_for_as_long_as_it_asks(api, receiver, blue, red):
    receiver.mood, receiver.headers = 429, "retry-after: 120\r\n"
    await blue.create(named(red), turn_seconds=3600)
    assert await tried(api, 1) == 120 * SECOND
    receiver.mood = 204
    api.clock.advance(120 * SECOND)
    await until(lambda: len(receiver.requests) == 2)


@on_sqlite
async def test_a_receiver_that_is_gone_gets_no_more(api, receiver, blue, red):
    receiver.mood = 410
    await blue.create(named(red), turn_seconds=3600)
    pause = await tried(api, 1)
    assert "410" in ok(await blue.get("/readyz"))["warnings"][0]
    api.clock.advance(pause)
    await asyncio.sleep(0.2)
    assert len(receiver.requests) == 1
    await api.start(**receiver.settings)
    await until(lambda: len(receiver.requests) == 2)


@on_sqlite
async def test_a_dead_receiver_stops_no_move_and_is_given_up_after_a_day(api, receiver, blue, red):
    receiver.mood = "hang"
    game = await start([blue, red], turn_seconds=604800)
    await until(lambda: receiver.requests)
    await red.do(await blue.do(game, "pass"), "resign")
    assert len(await api.rows("deliveries")) == 6
    assert (await (await api.staff("admin")).fetch("/admin/overview"))["undelivered_webhooks"] == 6
    receiver.refuse()
    api.clock.advance(DAY)
    async with asyncio.timeout(60):
        while await api.rows("deliveries"):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@pytest.mark.parametrize(
    ("settings", "named_in_error"),
    [
        ({"oidc_issuer": "https://id.example"}, "WORDNET_OIDC_AUDIENCE"),
        ({"oidc_issuer": "http://id.example", "oidc_audience": "a"}, "oidc_issuer"),
        ({"oidc_jwks_url": "https://id.example/keys"}, "WORDNET_OIDC_ISSUER"),
        ({"webhook_url": "https://app.example/hush"}, "WORDNET_WEBHOOK_SECRET"),
        ({"webhook_url": "ftp://hush", "webhook_secret": SECRET}, "webhook_url"),
        ({"webhook_url": "http://a:hush/", "webhook_secret": SECRET}, "webhook_url"),
        ({"webhook_url": "https://app.example", "webhook_secret": "hush"}, "webhook_secret"),
        ({"webhook_url": "https://app.example", "webhook_secret": SECRET[:34]}, "24"),
        ({"metrics_token": "hush"}, "metrics_token"),
    ],
)
def test_a_bad_setting_is_named_and_not_quoted(settings, named_in_error):
    with pytest.raises(ValidationError, match=named_in_error) as raised:
        Settings(_env_file=None, **settings)
    assert "hush" not in str(raised.value)


def test_a_bad_setting_stops_the_start(tmp_path):
    done = Server(tmp_path, webhook_secret=SECRET).command("serve")
    message = "Error: WORDNET_WEBHOOK_SECRET needs WORDNET_WEBHOOK_URL as well\n"
    assert (done.returncode, done.stderr) == (1, message)


@on_sqlite
async def test_analysis_can_be_closed(api, blue):
    await api.start(analysis="off")
    position = {"rules": "hex-1.0", "board": []}
    for route, more in (("plays", {"rack": ["A"]}), ("verdict", {"tiles": []})):
        refused(await blue.post(f"/v1/analysis/{route}", json=position | more), "forbidden")


async def test_a_suspended_player_loses_their_games_and_is_refused_until_restored(api, blue):
    fox = await api.account("fox")
    game, offer = await start([fox, blue]), await blue.create(named(fox))
    await api.services.moderation.suspend(OPERATOR, "FOX")
    assert (await blue.read(game))["outcome"]["winners"] == [1]
    assert (await blue.read(offer))["status"] == "cancelled"
    for reply in (
        await fox.get("/v1/me"),
        await fox.at(game, "GET"),
        await api.client().post("/v1/sessions", json=api.credentials("fox")),
    ):
        refused(reply, "suspended")
    refused(await blue.at(game, "POST", "/rematch"), "forbidden")
    await api.services.moderation.restore(OPERATOR, fox.id)
    await fox.create()
