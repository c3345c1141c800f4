"""Changing only hidden tiles changes nothing that anyone else receives, on any route."""

import asyncio

import pytest

from tests.support.contract import OPERATIONS, operation_for
from tests.support.playing import INVITE, OPEN, choose, ok, placements, refused, until

PLAY = placements("A1=Q B1=Z")
# Whatever is tried here changes nothing, so each round starts from the same game.
GAME_REQUESTS = [
    ("GET", ""),
    ("GET", "/board.svg"),
    ("GET", "/events"),
    ("GET", "/invitation"),
    ("GET", "/plays"),
    ("GET", "/record"),
    ("GET", "/review"),
    ("POST", "/preview", {"tiles": PLAY}),
    ("POST", "/actions", {"type": "play", "turn": 2, "tiles": PLAY}),
    ("POST", "/actions", {"type": "exchange", "turn": 2, "tiles": ["Q", "Q"]}),
    ("POST", "/actions", {"type": "pass", "turn": 1}),
    ("POST", "/join", {"invite": "wrong"}),
    ("POST", "/rematch"),
    ("POST", "/puzzles"),
]


async def everything_received(api, client, game, key, leave):
    params = {"key": key} if key else {}
    requests = GAME_REQUESTS + [("POST", "/leave")] * leave
    replies = [await client.at(game, *request, **params) for request in requests]
    replies += [
        await client.get(path) for path in ("/v1/games", "/v1/games?my_turn=true", "/v1/lobby")
    ]
    path, once = f"games/{game['id']}", {"Idempotency-Key": "once"}
    replies += [
        await client.post(f"/v1/{path}/messages", json={"phrase": "hello"}, headers=once),
        await client.post(f"/v1/admin/{path}/cancel"),
        await client.get(f"/v1/admin/players/{game['seats'][0]['player_id']}"),
    ]
    stream = asyncio.create_task(client.at(game, "GET", "/stream", **params))
    await until(lambda: stream.done() or api.clock.alarms)
    api.services.hub.close()
    replies.append(await stream)
    api.services.hub.closing = False
    return replies


def plain(replies):
    return [
        (reply.status_code, reply.text, {**reply.headers, "x-request-id": None})
        for reply in replies
    ]


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("rules", ["bridge-1.1", "hex-1.0"])
async def test_hidden_tiles_change_nothing_for_any_role(api, blue, red, rules, started):
    game = await blue.create(INVITE if started else OPEN, rules=rules, hints=True)
    if started:
        await red.join(game)
        await blue.do(game, choose(await blue.read(game)))
    roles = {
        "opponent": (red if started else blue, None),
        "watcher": (api.client(), game["watch_key"]),
        "signed-in watcher": (await api.guest(), game["watch_key"]),
        "stranger": (await api.guest(), None),
        "moderator": (await api.staff("moderator"), None),
        "nobody": (api.client(), None),
    }

    async def look():
        return {
            role: await everything_received(api, client, game, key, leave=started)
            for role, (client, key) in roles.items()
        }

    before, secrets = await look(), await api.snapshot(game)
    own_rack = (await blue.read(game))["rack"]
    racks, bags = secrets["racks"], [bag.split() for bag in secrets["bags"]]
    size = len(racks[0].split())
    racks[0], bags[0] = " ".join(bags[0][:size]), bags[0][size:] + racks[0].split()
    await api.rig(game, racks=racks, bags=[" ".join(reversed(bag)) for bag in bags])
    after = await look()

    for role in roles:
        assert plain(after[role]) == plain(before[role]), role
        assert not any(secrets["setup"]["seed"] in reply.text for reply in after[role])
    if started:
        assert (await blue.read(game))["rack"] != own_rack
        requests = [reply.request for reply in after["opponent"]]
        tried = {
            operation_for(request.method, request.url.path)["operationId"] for request in requests
        }
        assert tried >= {op["operationId"] for _, path, op in OPERATIONS if "{game_id}" in path}


async def test_a_stranger_cannot_tell_a_game_from_no_game(blue, red):
    game = await blue.create(INVITE)
    for request in [*GAME_REQUESTS, ("GET", "/stream"), ("POST", "/leave"), ("POST", "/join")]:
        problems = [
            refused(await red.at({"id": game_id}, *request), "not_found")
            for game_id in (game["id"], "0" * 24, "%00")
        ]
        assert problems[0] == problems[1] == problems[2]


async def test_the_log_holds_no_secret(api, capsys):
    account = await api.account("blue_fox")
    game = await account.create(seed="a secret seed")
    await account.act(game, {"type": "play", "turn": 1, "tiles": PLAY})
    await account.post("/v1/sessions", json={"username": "blue_fox", "password": "a wrong guess"})
    ok(await api.client().at(game, "GET", key=game["watch_key"]))
    log = capsys.readouterr().err
    assert game["id"] in log
    secrets = (
        account.session["token"],
        game["watch_key"],
        "secret seed",
        "wrong guess",
        "seven tiles",
        "rack",
    )
    assert not any(secret in log for secret in secrets)
