"""Ratings, feeds, offers, tournaments and the rest that a release stored must carry on."""

import pytest

from tests.released.samples import HERE, RELEASES, cut_to
from tests.support.playing import named, ok, refused, types, until
from tests.support.stand_ins import Provider, StandIn
from tests.support.tournaments import Event, resign_in_order


@pytest.fixture(params=[release for release in RELEASES if release != "1.0.0"])
def release(request):
    """The first release had none of these."""
    return HERE / request.param


@pytest.fixture
def said(sample):
    return sample.said["community"]


@pytest.fixture
def players(sample, said):
    return [sample.api.client().use(session) for session in said["sessions"]]


async def test_everything_reads_as_it_did(said, players):
    amber, _, _, slate, noisy = players
    for path, reply in said["read"].items():
        assert cut_to(reply, ok(await amber.get(f"/v1{path}"))) == reply, path
    assert said["read"]["/leaderboards/bridge"]["players"][0]["player"]["id"] == amber.id
    refused(await slate.post("/v1/games", json={"opponents": [named(amber)]}), "not_accepting")
    refused(await noisy.get("/v1/me"), "suspended")


async def test_an_offer_and_a_seek_become_games_and_move_the_ratings(said, players):
    amber, ivory, coral, slate, _ = players
    last_event = said["read"]["/me/events?after=0"]["last_event"]
    game = ok(await ivory.at(said["offer"], "POST", "/join"))
    ours = (await ivory.do(game, "resign"))["seats"][0]
    (before,) = said["read"][f"/players/{amber.id}"]["ratings"]
    (after,) = (await amber.fetch(f"/players/{amber.id}"))["ratings"]
    assert ours["rating"] == before["rating"] < after["rating"]
    assert after["games"] == before["games"] + 1
    assert {"game_started", "game_ended"} <= set(types(await amber.feed(last_event)))

    request, waiting = said["seek"]["request"], said["seek"]["game"]
    assert (await slate.match(**request["json"], lexicon=waiting["lexicon"]))["id"] == waiting["id"]
    again = ok(await coral.post("/v1/matchmaking", **request))
    assert (again["id"], again["status"]) == (waiting["id"], "active")


async def test_unfinished_tournaments_play_to_their_end(said, players):
    amber, *entrants, _ = players
    for name in ("active", "waiting"):
        event = Event(amber, said["tournaments"][name])
        if name == "waiting":
            await event.start()
        for _ in range(2):
            assert (await event.read())["status"] == "active"
            assert await resign_in_order(entrants) == 1
        assert (await event.read())["status"] == "finished"
        assert sum(points for points, _ in await event.table(*entrants)) == 4


async def test_a_provider_finds_its_player_and_webhooks_are_still_owed(sample, said):
    api, known = sample.api, said["sign_in"]
    async with Provider() as provider, StandIn() as receiver:
        await api.start(
            oidc_issuer=known["issuer"],
            oidc_audience=provider.AUDIENCE,
            oidc_jwks_url=f"{provider.url}/keys",
            webhook_url=receiver.url,
            webhook_secret=said["webhook_secret"],
        )
        token = {"id_token": provider.token(iss=known["issuer"], sub=known["subject"])}
        session = ok(await api.client().post("/v1/sessions", json=token), 201)
        assert session["player"]["id"] == known["player_id"]
        await until(lambda: receiver.requests)
        assert [headers["webhook-id"] for headers, _ in receiver.requests] == said["undelivered"]
