"""A player for tests, the same against an app in this process and against a real server."""

import asyncio
import json

import httpx

from tests.support.contract import check_reply
from wordnet_engine import RULES, Lexicon, computer_action

PATIENCE = 60
INVITE, OPEN = {"type": "invite"}, {"type": "open"}
EASY = {"type": "computer", "level": "easy"}


def named(player):
    return {"type": "player", "player_id": player.id}


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refused(response, code):
    assert response.is_error and response.json()["code"] == code, response.text
    return response.json()


def types(events):
    return [event["type"] for event in events]


def choose(game, level="hard"):
    """The action that the computer would take in this seat."""
    view = RULES[game["rules"]].read_view(game, Lexicon.built_in(game["lexicon"]))
    return computer_action(view, level, "tests").as_json() | {"turn": game["turn"]}


def placements(text):
    return [dict(zip(("cell", "tile"), item.split("="), strict=True)) for item in text.split()]


def stream_events(text):
    """The events in a stream's text, checking that each has its `seq` as its id."""
    events = []
    for message in text.split("\n\n")[:-1]:
        fields = dict(line.split(": ", 1) for line in message.splitlines())
        if "data" in fields:
            events.append(json.loads(fields["data"]))
            assert fields["id"] == str(events[-1]["seq"])
    return events


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


class Client(httpx.AsyncClient):
    """Every reply that it reads whole is checked against the OpenAPI document."""

    def __init__(self, base_url, **options):
        super().__init__(
            base_url=base_url, timeout=PATIENCE, trust_env=False, verify=False, **options
        )

    async def request(self, *arguments, **options):
        response = await super().request(*arguments, **options)
        check_reply(response)
        return response

    def use(self, session):
        """Act as this session's player, by bearer token alone."""
        self.session, self.id = session, session["player"]["id"]
        self.headers["Authorization"] = f"Bearer {session['token']}"
        self.cookies.clear()
        return self

    async def become_guest(self):
        return self.use(ok(await self.post("/v1/guests"), 201))

    async def create(self, *opponents, background=False, **options):
        body = (
            ({} if options.get("rated") else {"starter": 0})
            | options
            | ({"opponents": opponents} if opponents else {})
        )
        return ok(await self.post("/v1/games", json=body, params={"background": background}), 201)

    async def at(self, game, method, route="", json=None, **params):
        return await self.request(
            method, f"/v1/games/{game['id']}{route}", json=json, params=params
        )

    async def read(self, game, **params):
        return ok(await self.at(game, "GET", **params))

    async def join(self, game):
        return ok(await self.at(game, "POST", "/join", {"invite": game["invite"]}))

    async def act(self, game, action, **params):
        """`action` is a whole action, or the type of one for the turn that `game` shows."""
        if isinstance(action, str):
            action = {"type": action, "turn": game["turn"]}
        return await self.at(game, "POST", "/actions", action, **params)

    async def act_unchecked(self, game, kind):
        """For a 500, which no route documents."""
        body = {"type": kind, "turn": game["turn"]}
        return await self.send(
            self.build_request("POST", f"/v1/games/{game['id']}/actions", json=body)
        )

    async def do(self, game, action, **params):
        return ok(await self.act(game, action, **params))["game"]

    async def events(self, game, **params):
        return ok(await self.at(game, "GET", "/events", **params))["events"]

    async def fetch(self, path, **params):
        return ok(await self.get(f"/v1{path}", params=params))

    async def every(self, path, field, **params):
        """All the pages of a list."""
        page = await self.fetch(path, **params)
        cursor = page["next_cursor"]
        return page[field] + (
            await self.every(path, field, **params | {"cursor": cursor}) if cursor else []
        )

    async def feed(self, after=0, **params):
        return (await self.fetch("/me/events", after=after, **params))["events"]

    async def manage(self, player, deed, **body):
        return await self.post(f"/v1/admin/players/{player.id}/{deed}", json=body or None)

    async def match(self, **seek):
        return ok(await self.post("/v1/matchmaking", json=seek))

    async def games(self, **params):
        return ok(await self.get("/v1/games", params=params))["games"]


async def start(players, *others, **options):
    """A running game between `players`, in seat order, as the first of them sees it."""
    game = await players[0].create(*[INVITE] * (len(players) - 1), *others, **options)
    for player in players[1:]:
        await player.join(game)
    return await players[0].read(game)


async def beat(winner, loser, **options):
    """A rated game that the loser resigns, as the loser then sees it."""
    return await loser.do(await start([winner, loser], rated=True, **options), "resign")


async def play_out(game, *players):
    """Play to the end. `players` are in seat order."""
    while game["status"] == "active":
        mover = players[game["to_move"]]
        if game["you"] != game["to_move"]:
            game = await mover.read(game)
        game = await mover.do(game, choose(game))
    return game
