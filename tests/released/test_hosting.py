"""Staff's work, addresses, puzzles and games with rules of their own must carry on."""

import pytest

from tests.released.samples import HERE, RELEASES, cut_to
from tests.support import puzzles
from tests.support.mailbox import Mailbox, reset, sent, token_in
from tests.support.playing import choose, ok, refused
from wordnet_engine import Lexicon, Record


@pytest.fixture(params=[release for release in RELEASES if release not in ("1.0.0", "1.1.0")])
def release(request):
    """The first two releases had none of these."""
    return HERE / request.param


@pytest.fixture
def said(sample):
    return sample.said["hosting"]


@pytest.fixture
def players(sample, said):
    return [sample.api.client().use(session) for session in said["sessions"]]


async def test_everything_reads_as_it_did(said, players):
    teal, _, admin = players
    for path, reply in said["read"]["player"].items():
        assert cut_to(reply, ok(await teal.get(f"/v1{path}"))) == reply, path
    for path, reply in said["read"]["admin"].items():
        assert cut_to(reply, ok(await admin.get(f"/v1/admin{path}"))) == reply, path
    assert said["read"]["player"]["/me"]["email"] == "teal_cat@example.org"
    assert said["read"]["player"]["/daily/bridge"]["score"] == 500
    assert said["read"]["admin"][f"/jobs/{said['job']}"]["status"] == "done"


async def test_games_with_their_own_rules_and_languages_play_on(said, players):
    for name, id in said["games"].items():
        game = await players[0].read({"id": id})
        if name == "in Greek":
            assert (await players[0].do(game, "pass"))["turn"] > game["turn"]
            continue
        game = await players[1].do(await players[0].do(game, choose(game)), "resign")
        record = Record.from_json(ok(await players[0].at(game, "GET", "/record")))
        replayed = record.verify(Lexicon.built_in(game["lexicon"]))
        assert list(replayed.scores) == [seat["score"] for seat in game["seats"]], name


async def test_a_begun_puzzle_a_locked_name_and_a_mailed_link_still_hold(sample, said, players):
    teal, rust, _ = players
    begun = await puzzles.next_puzzle(teal, rules="hex-1.0")
    assert (begun["id"], begun["tries_left"]) == (said["puzzles"]["begun"], 2)
    assert (await puzzles.solve(teal, begun))["status"] == "solved"
    refused(await rust.patch("/v1/me", json={"name": "Loud Ant"}), "forbidden")
    ok(await reset(sample.api, said["reset_token"]), 204)
    assert (await teal.get("/v1/me")).status_code == 401


async def test_mail_that_was_owed_is_sent(sample):
    with Mailbox() as mailbox:
        await sample.api.start(**mailbox.settings())
        await sent(sample.api)
        (mail,) = mailbox.to("teal_cat@example.org")
    ok(await reset(sample.api, token_in(mail)), 204)
