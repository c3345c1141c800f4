"""The part of a release's samples that a host and its regulars add. Its players are its own."""

import asyncio

from tests.support import puzzles
from tests.support.mailbox import Mailbox, ask_for_reset, token_in, with_address
from tests.support.playing import EASY, choose, ok, start

SLOW = {"turn_seconds": 86_400}
GREEK_WORDS = ("γάτα", "γάλα", "λαγός", "άλογο", "κότα", "τόνος", "σαλάτα")
GREEK = {
    "id": "zoa",
    "language": "el",
    "files": [{"name": "zoa.txt", "text": "\n".join(GREEK_WORDS)}],
}
OWN_RULES = {
    "house rules": {
        "house_rules": {"target": 200, "handicap": [50, 0], "bonus_cells": "shuffled"},
        "time_bank": {"seconds": 86_400, "increment": 60},
    },
    "a small bag": {"rules": "hex-1.0", "house_rules": {"bag_tiles": 60}},
    "in Spanish": {"lexicon": "spanish-1"},
    "in French": {"rules": "hex-classic-1.0", "lexicon": "french-1"},
}


async def games_of_their_own(players):
    games = {}
    for name, options in OWN_RULES.items():
        game = await start(players, **SLOW, **options)
        for mover in players:
            game = await mover.do(game, choose(await mover.read(game)))
        games[name] = game
    return games


async def upload(admin):
    job = ok(await admin.post("/v1/admin/lexicons", json=GREEK), 202)
    while job["status"] == "running":
        await asyncio.sleep(0.1)
        job = await admin.fetch(f"/admin/jobs/{job['id']}")
    return job


async def some_puzzles(player):
    """One is solved and one is begun. The daily round is finished."""
    solved = await puzzles.solve(player, await puzzles.next_puzzle(player))
    begun = await puzzles.next_puzzle(player, rules="hex-1.0")
    await puzzles.attempt(player, begun, puzzles.lesser_plays(begun)[0])
    for puzzle in (await player.fetch("/daily/bridge"))["puzzles"]:
        await puzzles.solve(player, puzzle)
    return {"solved": solved["id"], "begun": begun["id"]}


async def staff_at_work(api, reporter, reported):
    admin = await api.staff("admin")
    for reason in ("name", "stalling"):
        body = {"player_id": reported.id, "reason": reason, "text": "Have a look."}
        report = ok(await reporter.post("/v1/reports", json=body), 201)
    ok(await admin.post(f"/v1/admin/reports/{report['id']}/close", json={"note": "Warned."}))
    ok(await admin.manage(reported, "rename", name="Quiet Ant"))
    ok(await admin.put("/v1/admin/notice", json={"text": "Club night is on Friday."}))
    return admin


async def populate(api, **settings):
    """Returns what is needed to carry on."""
    with Mailbox() as mailbox:
        await api.start(**settings, **mailbox.settings())
        teal = await with_address(api, mailbox, "teal_cat")
        await ask_for_reset(api, "teal_cat@example.org")
        reset_token = token_in(mailbox.mail[-1])
    # With the mail server gone, this one stays in the queue.
    ok(await teal.post("/v1/password-resets", json={"email": "teal_cat@example.org"}), 202)
    await api.start(**settings)
    rust = await api.account("rust_ant")
    admin = await staff_at_work(api, teal, rust)
    job = await upload(admin)
    games = await games_of_their_own([teal, rust])
    games["in Greek"] = await teal.create(EASY, lexicon=GREEK["id"], turn_seconds=0)
    ok(await teal.put(f"/v1/me/following/{rust.id}"), 204)
    ok(await rust.at(games["house rules"], "POST", "/messages", {"phrase": "good_luck"}), 201)
    return {
        "sessions": [player.session for player in (teal, rust, admin)],
        "reset_token": reset_token,
        "job": job["id"],
        "games": {name: game["id"] for name, game in games.items()},
        "puzzles": await some_puzzles(teal),
    }


async def read_everything(api, hosting):
    """What the server tells the first player, and the admin, by path."""
    teal, rust, admin = (api.client().use(session) for session in hosting["sessions"])
    own = ["/me", "/me/stats", "/me/following", "/me/events?after=0", "/notice"]
    own += ["/daily/bridge", "/daily/bridge/leaderboard", f"/lexicons/{GREEK['id']}"]
    own += [f"/puzzles/{id}" for id in hosting["puzzles"].values()]
    own += [f"/games/{id}?background=true" for id in hosting["games"].values()]
    managed = [f"/reports?status={status}" for status in ("open", "closed")]
    managed += [f"/log?player_id={rust.id}", f"/players/{rust.id}", f"/jobs/{hosting['job']}"]
    return {
        "player": {path: ok(await teal.get(f"/v1{path}")) for path in own},
        "admin": {path: ok(await admin.get(f"/v1/admin{path}")) for path in managed},
    }
