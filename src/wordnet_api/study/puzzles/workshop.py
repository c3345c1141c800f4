"""Having puzzles made, and storing them."""

import asyncio
import secrets
from contextlib import suppress
from functools import partial
from typing import Any

import orjson

from wordnet_api.lexicons import store as lexicon_store
from wordnet_api.lexicons.service import Lexicons
from wordnet_api.people.skill import Skill
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.ids import sortable_id
from wordnet_api.platform.core.pools import Pool
from wordnet_api.platform.core.problems import NoPuzzle
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import BrokenConstraint
from wordnet_api.platform.database.session import Session
from wordnet_api.study.puzzles.maker import Work
from wordnet_api.study.puzzles.makers import Makers
from wordnet_api.study.puzzles.tables import PuzzleRow
from wordnet_engine import RULES, Lexicon, Rules, make_puzzle

_FIRST_DEVIATION = 150
"""How far out the rating that a puzzle's features suggest may be."""

USUAL_RULES = {rules.game: rules for rules in reversed(list(RULES.values()))}
"""Each game's first rule set."""


def shelf_of(rules: Rules, lexicon_id: str) -> str:
    return f"{rules.id} {lexicon_id}"


class Workshop:
    """`client` is whose share of the pool the work counts against. With none, it goes last."""

    def __init__(self, db: Database, clock: Clock, lexicons: Lexicons, pool: Pool) -> None:
        self._db = db
        self._clock = clock
        self._lexicons = lexicons
        self._pool = pool
        self._makers = Makers()

    async def close(self) -> None:
        self._makers.close()

    async def stop_idle_makers(self) -> None:
        await asyncio.to_thread(self._makers.close_idle)

    async def add_to_shelf(
        self,
        client: str | None,
        rules: Rules,
        lexicon_id: str,
        theme: str | None,
        near: int | None = None,
    ) -> bool:
        """Whether the search found a puzzle."""
        work = partial(make_puzzle, rules, seed=secrets.token_hex(), theme=theme, near=near)
        return await self.make(client, lexicon_id, work, shelf=shelf_of(rules, lexicon_id))

    async def make(
        self,
        client: str | None,
        lexicon_id: str,
        work: Work,
        **where: Any,
    ) -> bool:
        """Store what `work` gives, with these columns. Returns whether it gave anything."""
        lexicon = await self._lexicons.get(lexicon_id)
        job = partial(self._makers.do, work, lexicon, self._lexicons.is_built_in(lexicon_id))
        made = await self._pool.run(client or "", job, low_priority=client is None)
        rows = [self._row(puzzle, lexicon, place, where) for place, puzzle in enumerate(made)]
        # Another node was first, or the list or the game has gone. The caller's read tells which.
        with suppress(BrokenConstraint):
            await self._db.write(_save, rows, lexicon)
        return bool(rows)

    def _row(
        self, puzzle: dict[str, Any], words: Lexicon, place: int, where: dict[str, Any]
    ) -> PuzzleRow:
        return PuzzleRow(
            id=sortable_id(self._clock.now()),
            lexicon=words.id,
            imported_lexicon=None if self._lexicons.is_built_in(words.id) else words.id,
            body=orjson.dumps(puzzle).decode(),
            themes=f" {' '.join(puzzle['themes'])} ",
            seat=puzzle["seat"],
            place=place,
            **Skill.of(puzzle["rating"], _FIRST_DEVIATION)._asdict(),
            **where,
        )


def _save(session: Session, rows: list[PuzzleRow], lexicon: Lexicon) -> None:
    for row in rows:
        session.add(row)
        session.flush()  # in order of place, so that two nodes with the same round cannot deadlock
    stored = lexicon_store.standing(session, lexicon.id)
    if stored and (stored.hash, stored.tiles) != (lexicon.hash, lexicon.tiles):
        raise NoPuzzle("The word list has just been replaced. Ask again.")
