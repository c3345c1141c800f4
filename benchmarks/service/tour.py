"""One visit to every route that uses the database."""

import secrets

from benchmarks.service.tables import NEW_GAME, Table
from benchmarks.service.wire import request

PASSWORD = "seven tiles in a row"
OPEN_GAME = NEW_GAME | {"opponents": [{"type": "open"}]}
CAT = [{"cell": f"{column}1", "tile": tile} for column, tile in zip("ABC", "CAT", strict=True)]
LISTS = ("", "?status=finished", "?status=cancelled", "?my_turn=true", f"?cursor=0010{'0' * 20}")


class Tour:
    """Awaits `timed(route, seconds)` after each request."""

    def __init__(self, client, ledger, veteran, timed):
        self._client, self._ledger, self._veteran, self._timed = client, ledger, veteran, timed

    async def _ask(self, route, token=None, body=None, **ids):
        method, path = route.format(**ids).split()
        reply = await self._client.send(request(method, f"/v1{path}", token, body))
        await self._timed(route, reply.seconds)
        return reply.json()

    async def games(self):
        ask = self._ask
        blue, red = [(await ask("POST /guests"))["token"] for _ in range(2)]
        for route in (*(f"GET /games{query}" for query in LISTS), "GET /lobby", "GET /lexicons"):
            await ask(route, self._veteran)

        waiting = (await ask("POST /games", blue, OPEN_GAME))["id"]
        await ask("POST /games/{id}/leave", blue, id=waiting)
        game = (await ask("POST /games", blue, OPEN_GAME | {"hints": True, "starter": 0}))["id"]
        await ask("POST /games/{id}/join", red, {}, id=game)
        await ask("GET /games/{id}", blue, id=game)
        await ask("GET /games/{id}/plays", blue, id=game)
        await ask("POST /games/{id}/preview", blue, {"tiles": CAT}, id=game)

        table = await Table.start(self._client, [blue, red], self._ledger)
        while not table.over:
            reply = await self._client.send(table.move)
            table.moved(reply)
        await self._timed("POST /games/{id}/actions", reply.seconds)
        game = table.path.rpartition("/")[2]
        for route in ("events", "stream?after=999", "record", "review"):
            await ask(f"GET /games/{{id}}/{route}", blue, id=game)
        await ask("POST /games/{id}/rematch", blue, id=game)

        await ask(
            "POST /analysis/verdict", blue, {"rules": "bridge-1.1", "board": [], "tiles": CAT}
        )
        search = {"rules": "bridge-1.1", "board": [], "rack": list("RETAINS")}
        await ask("POST /analysis/plays", blue, search)

    async def players(self):
        ask, account = self._ask, {"username": f"fox_{secrets.token_hex(4)}", "password": PASSWORD}
        first = (await ask("POST /accounts", await self._client.guest(), account))["token"]
        second = (await ask("POST /sessions", await self._client.guest(), account))["token"]
        await ask("GET /me", first)
        await ask("PATCH /me", first, {"name": "blue_fox"})
        named = await ask("POST /tokens", first, {"name": "bot"})
        await ask("GET /tokens", first)
        await ask("DELETE /tokens/{id}", first, id=named["id"])
        await ask("DELETE /sessions/current", second)
        await ask("DELETE /me", first)
