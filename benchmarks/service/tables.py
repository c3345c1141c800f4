"""Shared games of Bridge in which both players always make their best play."""

import json
from collections import Counter

from benchmarks.service.rig import rows
from benchmarks.service.wire import request
from wordnet_engine import DEFAULT_LEXICON, RULES, Lexicon

BRIDGE = RULES["bridge-1.1"]
NEW_GAME = {
    "rules": BRIDGE.id,
    "lexicon": DEFAULT_LEXICON,
    "opponents": [{"type": "invite"}],
    "turn_seconds": 3600,
}


class Ledger:
    """The moves that the server has acknowledged."""

    def __init__(self):
        self._moves = Counter()

    def add(self, game_id, turn, action):
        self._moves[_move(game_id, turn, action)] += 1

    def check(self, database_url):
        """Fails unless the database holds each of these moves once, and no other."""
        moves = "SELECT game_id, turn, action FROM events WHERE action IS NOT NULL"
        stored = Counter(
            _move(game_id, turn, json.loads(action))
            for game_id, turn, action in rows(database_url, moves)
        )
        lost, extra = (self._moves - stored).total(), (stored - self._moves).total()
        if lost or extra:
            raise SystemExit(f"{lost} acknowledged moves are lost, and {extra} others are stored.")
        print(f"All {stored.total():,} acknowledged moves are stored once, and no others.")


def _move(game_id, turn, action):
    tiles = sorted(f"{tile['cell']}={tile['tile']}" for tile in action.get("tiles", ()))
    return " ".join([game_id, str(turn), action["type"], *tiles])


class Table:
    """One game. `move` is the request for the next move, worked out before it is wanted."""

    @classmethod
    async def start(cls, client, tokens, ledger):
        created = await client.call("POST", "/v1/games", tokens[0], NEW_GAME)
        path = f"/v1/games/{created['id']}"
        second = await client.call("POST", f"{path}/join", tokens[1], {"invite": created["invite"]})
        first = await client.call("GET", path, tokens[0])
        return cls(path, tokens, [first["rack"], second["rack"]], first, ledger)

    def __init__(self, path, tokens, racks, game, ledger):
        self.path, self.tokens = path, tokens
        self._racks, self._board, self._ledger = racks, BRIDGE.board(), ledger
        self._prepare(game)

    def moved(self, reply):
        """Take the reply to `move`, which shows the mover's new rack."""
        game = reply.json()["game"]
        self._ledger.add(game["id"], self.action["turn"], self.action)
        self._racks[game["you"]] = game["rack"]
        self._board = self._board.with_tiles(self._tiles, game["you"])
        self._prepare(game)

    def _prepare(self, game):
        self.over, self.last_event = game["status"] != "active", game["last_event"]
        if self.over:
            return
        seat = game["to_move"]
        best = BRIDGE.plays(self._board, self._racks[seat], Lexicon.family(), seat=seat, limit=1)
        self._tiles = best[0].tiles if best else ()
        self.action = {"type": "play" if best else "pass", "turn": game["turn"]}
        if best:
            self.action["tiles"] = [{"cell": tile.cell, "tile": tile.tile} for tile in self._tiles]
        self.move = request("POST", f"{self.path}/actions", self.tokens[seat], self.action)
        self.read = request("GET", self.path, self.tokens[seat])


async def seat_two_guests(client, ledger):
    return await Table.start(client, [await client.guest(), await client.guest()], ledger)
