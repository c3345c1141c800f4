"""Running a tournament in a test, through its routes."""

from tests.support.playing import ok


class Event:
    def __init__(self, organiser, made):
        self.organiser, self.made, self.path = organiser, made, f"/tournaments/{made['id']}"

    @classmethod
    async def of(cls, organiser, entrants=(), **settings):
        body = {"name": "Friday club", "format": "swiss", "break_seconds": 0} | settings
        event = cls(organiser, ok(await organiser.post("/v1/tournaments", json=body), 201))
        for entrant in entrants:
            ok(await event.join(entrant))
        return event

    async def post(self, player, route, **body):
        return await player.post(f"/v1{self.path}/{route}", json=body or None)

    async def join(self, player):
        return await self.post(player, "join", invite=self.made["invite"])

    async def remove(self, player):
        return await self.organiser.delete(f"/v1{self.path}/players/{player.id}")

    async def start(self):
        ok(await self.post(self.organiser, "start"))
        return self

    async def read(self, reader=None):
        return await (reader or self.organiser).fetch(self.path, key=self.made["watch_key"])

    async def pairings(self, **params):
        return await self.organiser.every(f"{self.path}/pairings", "pairings", **params)

    async def table(self, *players, fields=("points", "spread")):
        standings = {row["player_id"]: row for row in (await self.read())["standings"]}
        return [tuple(standings[player.id][field] for field in fields) for player in players]


async def resign_in_order(players):
    """End each running game. Whoever comes earlier in `players` loses."""
    games = {
        game["id"]: player
        for player in reversed(players)
        for game in await player.games(status="active")
    }
    for game_id, loser in games.items():
        ok(await loser.act({"id": game_id}, {"type": "resign"}))
    return len(games)
