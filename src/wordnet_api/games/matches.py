"""Loading a match for someone, bringing it up to date, and committing a change to it."""

import asyncio
import re
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from wordnet_api.catalog import lexicons
from wordnet_api.core import metrics
from wordnet_api.core.logs import log
from wordnet_api.core.problems import Busy, NotFound
from wordnet_api.database.base import Conflict, Row
from wordnet_api.games import store
from wordnet_api.games.match import Match
from wordnet_api.node import Node
from wordnet_engine import Action, computer_action

GAME_ID = r"^[0-9a-f]{24}$"
is_game_id = re.compile(GAME_ID).fullmatch
_ATTEMPTS = 25
_LEAST_EFFORT = 0.05
_SWEEP_BATCH = 32


def new_id(now: int) -> str:
    """Ids sort by age, which orders every list and keeps new rows together in each index."""
    return f"{now:012x}{secrets.token_hex(6)}"


def no_such_game() -> NotFound:
    return NotFound("There is no such game, or you have neither a seat in it nor its key.")


def same_secret(given: str | None, secret: str | None) -> bool:
    return bool(given and secret and secrets.compare_digest(given.encode(), secret.encode()))


@dataclass(slots=True)
class Viewer:
    player_id: str | None
    key: str | None = None
    # The game, if this request read it along with its credentials. It serves for one load.
    rows: Sequence[Row] = ()

    def may_see(self, match: Match) -> bool:
        return match.seat_of(self.player_id) is not None or same_secret(self.key, match.watch_key)


def attempts() -> Iterator[int]:
    """For a loop that reads, changes and saves, and goes round again after a Conflict."""
    yield from range(_ATTEMPTS)
    raise Busy("This game is being changed by too many requests at once.")


async def restore(node: Node, rows: Sequence[Row]) -> Match:
    return store.as_match(rows, await lexicons.get(node, rows[0]["lexicon"]))


async def load(node: Node, game_id: str, viewer: Viewer | None) -> Match:
    """The match as it is stored. Without a viewer, nobody's right to see it is checked."""
    rows: Sequence[Row] = ()
    if viewer and viewer.rows and viewer.rows[0]["id"] == game_id:
        rows, viewer.rows = viewer.rows, ()
    elif is_game_id(game_id):
        rows = await node.db.read(lambda db: store.by_id(db, game_id))
    if rows:
        match = await restore(node, rows)
        if viewer is None or viewer.may_see(match):
            return match
    raise no_such_game()


async def current(node: Node, game_id: str, viewer: Viewer | None, now: int) -> Match:
    """The match after the timeouts and computer turns that are due at `now`."""
    match = await load(node, game_id, viewer)
    while match.is_due(now):
        await settle(node, game_id, now)
        match = await load(node, game_id, viewer)
    return match


async def save(node: Node, *changed: Match) -> None:
    """Commit these together, or raise Conflict if any has changed since it was read."""
    await store.save(node.db, changed)
    for match in changed:
        for event in match.new_events:
            if event.type in ("started", "finished", "cancelled"):
                metrics.GAMES.labels(match.game.rules.id, event.type).inc()
            if event.action and event.action.type == "timeout":
                metrics.TIMEOUTS.labels(match.game.rules.id).inc()
        match.version += 1
        match.new_events, match.changed, match.reseated = [], False, False


async def change(
    node: Node, game_id: str, viewer: Viewer | None, edit: Callable[[Match, int], object]
) -> Match:
    """Apply `edit(match, now)` to the current match and commit it. It may be called again."""
    for _ in attempts():
        match = await current(node, game_id, viewer, node.clock.now())
        edit(match, node.clock.now())
        if match.changed:
            try:
                await save(node, match)
            except Conflict:
                continue
        break
    return match


async def settle(node: Node, game_id: str, now: int = 0) -> None:
    await asyncio.shield(start_settling(node, game_id, now))


def start_settling(node: Node, game_id: str, now: int = 0) -> asyncio.Task[None]:
    """One task for each game in each process. Between processes, the version decides."""
    return node.settling.start(game_id, lambda: _settle(node, game_id, now))


async def _settle(node: Node, game_id: str, not_before: int) -> None:
    match = await load(node, game_id, None)
    # `not_before` keeps a caller from waiting for ever if the system's clock is set back.
    while match.is_due(now := max(not_before, node.clock.now())):
        if (seat := match.to_move) is not None and (level := match.level(seat)):
            action = await _think(node, match, seat, level)
            match.act(seat, action, node.clock.now())
        else:
            match.catch_up(now)
        try:
            await save(node, match)
        except Conflict:
            match = await load(node, game_id, None)


async def _think(node: Node, match: Match, seat: int, level: str) -> Action:
    view = match.game.view(seat)

    def think() -> Action:
        # A seeded game has to repeat, so only the others think less when turns are queueing.
        load = 1 if match.options["seeded"] else max(1, node.computer.load)
        try:
            return computer_action(view, level, match.seed, max(_LEAST_EFFORT, 1 / load))
        except Exception:
            # The same position would fail again, and nobody could even resign.
            log.exception("the computer could not choose, so it passes", game=match.id)
            return Action("pass")

    return await node.computer.run(match.sitters[0].player_id, think)


async def settle_all_due(node: Node) -> tuple[int, int]:
    """Returns how many games were settled, and how many could not be."""
    now, settled, failed = node.clock.now(), 0, 0
    # A game that fails stays at the head of the index, so the next batch skips that many.
    while batch := await node.db.read(partial(store.due, now=now, most=_SWEEP_BATCH, skip=failed)):
        work = [settle(node, game_id, now) for game_id in batch]
        succeeded = (await asyncio.gather(*work, return_exceptions=True)).count(None)
        settled += succeeded
        failed += len(batch) - succeeded
    return settled, failed
