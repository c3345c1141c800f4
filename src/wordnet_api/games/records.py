"""A finished game's record and review."""

from contextlib import suppress

from pydantic_core import from_json, to_json

from wordnet_api.core.problems import GameNotFinished
from wordnet_api.database.base import Conflict
from wordnet_api.games import matches, seating, store
from wordnet_api.games.match import Match
from wordnet_api.games.matches import Viewer
from wordnet_api.node import Node
from wordnet_engine import Action, Record


async def record(node: Node, game_id: str, viewer: Viewer, client: str) -> Record:
    match = await _finished(node, game_id, viewer)
    await node.limiter.count("searches", client)
    return await _replay(node, match, client)


async def review(node: Node, game_id: str, viewer: Viewer, client: str) -> str:
    """The review as JSON. It is computed for the first who asks, and then stored."""
    match = await _finished(node, game_id, viewer)

    async def find_or_compute() -> str:
        if stored := await node.db.read(lambda db: store.review(db, game_id)):
            return stored
        await node.limiter.count("searches", client)
        played = await _replay(node, match, client)
        body = await node.search.run(
            client, lambda: to_json(played.review(match.game.lexicon)).decode()
        )
        with suppress(Conflict):  # another node stored the same thing
            await node.db.write(lambda db: store.add_review(db, game_id, body))
        return body

    return await node.reviewing.join(game_id, find_or_compute)


async def _finished(node: Node, game_id: str, viewer: Viewer) -> Match:
    match = await matches.current(node, game_id, viewer, node.clock.now())
    if match.status != "finished":
        raise GameNotFinished(f"The game is {match.status}. Only a finished one has a record.")
    return match


async def _replay(node: Node, match: Match, client: str) -> Record:
    log = await node.db.read(lambda db: store.log(db, match.id))

    def replay() -> Record:
        first = seating.deal(match.game.rules, match.game.lexicon, match.options, match.seed)
        rows = [row for row in log if row["action"]]
        return Record.of(
            first, [(r["seat"], Action.from_json(from_json(r["action"]))) for r in rows]
        )

    return await node.search.run(client, replay)
