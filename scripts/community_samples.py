"""The part of a release's samples that lies above one game. Its players are its own."""

import base64

from tests.support.playing import beat, named, ok
from tests.support.stand_ins import Provider, StandIn
from tests.support.tournaments import Event, resign_in_order
from wordnet_api.hosting.admin.staff import OPERATOR

ISSUER, SUBJECT = "https://sign-in.example/", "sample|1"
WEBHOOK_SECRET = "whsec_" + base64.b64encode(b"made up for the samples, no more").decode()
# No clock of these games runs out while the other samples' clocks do.
SLOW = {"turn_seconds": 86_400}


async def tournaments_in_every_state(organiser, players):
    events = {}
    for name in ("finished", "active", "cancelled", "waiting"):
        events[name] = await Event.of(organiser, players, name=name, rounds=2, game=SLOW)
        if name == "finished":
            await events[name].start()
            while (await events[name].read())["status"] == "active":
                await resign_in_order(players)
    await events["active"].start()
    ok(await events["cancelled"].post(organiser, "cancel"))
    return {name: event.made for name, event in events.items()}


async def populate(api, **settings):
    """Returns what is needed to carry on. The app is left running with `settings` alone."""
    async with Provider() as provider, StandIn() as receiver:
        settings_with_sign_in = settings | provider.settings
        settings_with_sign_in |= {"oidc_issuer": ISSUER, "oidc_jwks_url": f"{provider.url}/keys"}
        await api.start(**settings_with_sign_in)
        token = {"id_token": provider.token(iss=ISSUER, sub=SUBJECT)}
        visitor = ok(await api.client().post("/v1/sessions", json=token), 201)["player"]

        names = ("amber_owl", "ivory_elk", "coral_yak", "slate_emu", "noisy_jay")
        amber, ivory, coral, slate, noisy = [await api.account(name) for name in names]
        for loser in [ivory, coral, slate] * 4:
            await beat(amber, loser)
        tournaments = await tournaments_in_every_state(amber, [ivory, coral, slate])
        ok(await amber.put(f"/v1/me/blocks/{slate.id}"), 204)
        await api.services.moderation.suspend(OPERATOR, noisy.id)
        seeking = {
            "json": SLOW | {"rated": True, "against": "people"},
            "headers": {"Idempotency-Key": "sample"},
        }
        seek = ok(await coral.post("/v1/matchmaking", **seeking))

        receiver.mood = 503
        await api.start(**settings, webhook_url=receiver.url, webhook_secret=WEBHOOK_SECRET)
        offer = await amber.create(named(ivory), rated=True, **SLOW)
        await api.start(**settings)
    return {
        "sessions": [player.session for player in (amber, ivory, coral, slate, noisy)],
        "sign_in": {"issuer": ISSUER, "subject": SUBJECT, "player_id": visitor["id"]},
        "webhook_secret": WEBHOOK_SECRET,
        "undelivered": [row["id"] for row in await api.rows("deliveries")],
        "tournaments": tournaments,
        "offer": offer,
        "seek": {"request": seeking, "game": seek},
    }


async def read_everything(api, community):
    """What the server tells the first player, by path."""
    amber = api.client().use(community["sessions"][0])
    paths = ["/me/events?after=0", "/me/stats", "/me/blocks", "/leaderboards/bridge"]
    paths += [f"/players/{amber.id}{part}" for part in ("", "/games", "/ratings/bridge")]
    for made in community["tournaments"].values():
        paths += [f"/tournaments/{made['id']}{part}" for part in ("", "/pairings")]
    return {path: ok(await amber.get(f"/v1{path}")) for path in paths}
