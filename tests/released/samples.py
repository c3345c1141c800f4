"""A release's samples, and how to compare what it said with what today's server says."""

from pathlib import Path

from tests.support.playing import choose, ok
from wordnet_engine import Lexicon, Record

HERE = Path(__file__).parent
RELEASES = sorted(file.parent.name for file in HERE.glob("*/sqlite.db"))


def cut_to(shape, value):
    """`value` without the fields that `shape` lacks, since a later release may add some."""
    if isinstance(shape, dict) and isinstance(value, dict):
        return {key: cut_to(shape[key], value[key]) for key in shape if key in value}
    if isinstance(shape, list) and isinstance(value, list) and len(shape) == len(value):
        return list(map(cut_to, shape, value))
    return value


class Sample:
    """A release's database, served by today's code at the moment that it was written."""

    def __init__(self, api, said):
        self.api, self.said, self.games = api, said, said["games"]
        self.players = [api.client().use(session) for session in said["sessions"]]
        self.blue, self.red, self.green = self.players

    async def finish(self, game):
        """Play on for two rounds and resign. The record then replays old and new moves alike."""
        by_id = {player.id: player for player in self.players}
        game = await self.blue.read(game)
        last_turn = game["turn"] + 2 * len(game["seats"])
        while game["status"] == "active":
            mover = by_id[game["seats"][game["to_move"]]["player_id"]]
            game = await mover.read(game)
            game = await mover.do(game, choose(game) if game["turn"] < last_turn else "resign")
        await self.replay(game, Lexicon.built_in(game["lexicon"]))

    async def replay(self, game, lexicon):
        record = Record.from_json(ok(await self.blue.at(game, "GET", "/record")))
        assert record.deal_hash == game["deal_hash"]
        assert list(record.verify(lexicon).scores) == [seat["score"] for seat in game["seats"]]
