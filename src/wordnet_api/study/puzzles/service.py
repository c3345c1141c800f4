"""Reading a puzzle, and playing it."""

from collections.abc import Callable, Sequence
from typing import Any

from wordnet_api.games.model.plays import Placement
from wordnet_api.games.schemas.plays import Verdict, check_letters
from wordnet_api.lexicons.service import Lexicons
from wordnet_api.people.players import store as player_store
from wordnet_api.people.players.service import locked
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.ids import is_sortable_id
from wordnet_api.platform.core.problems import HintsOff, NotFound
from wordnet_api.platform.database.bus import Bus
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import retrying
from wordnet_api.platform.database.session import Session
from wordnet_api.platform.http.errors import blame
from wordnet_api.study.puzzles import present, schemas, store
from wordnet_api.study.puzzles.events import PuzzleClosed
from wordnet_api.study.puzzles.rounds import Round
from wordnet_api.study.puzzles.solving import Solving
from wordnet_api.study.puzzles.tables import PuzzleRow
from wordnet_engine import Action


class Puzzles:
    def __init__(self, db: Database, clock: Clock, lexicons: Lexicons, bus: Bus) -> None:
        self._db = db
        self._clock = clock
        self._lexicons = lexicons
        self._bus = bus

    async def read(self, puzzle_id: str, player_id: str) -> schemas.Puzzle:
        return await self._show(await self._db.read(self._find, puzzle_id, player_id))

    async def preview(self, puzzle_id: str, player_id: str, tiles: Sequence[Placement]) -> Verdict:
        row, _ = await self._db.read(self._find, puzzle_id, player_id)
        verdict, _ = await self._judge(row, tiles)
        return verdict

    async def attempt(
        self, puzzle_id: str, player_id: str, tiles: Sequence[Placement]
    ) -> schemas.AttemptResult:
        met = await self._db.read(self._find, puzzle_id, player_id)
        verdict, laid = await self._judge(met[0], tiles)
        if verdict.legal:
            play = {"tiles": laid} | verdict.model_dump(include={"score", "words"})
            met = await self._change(met, player_id, lambda solving: solving.attempt(play))
        return schemas.AttemptResult(verdict=verdict, puzzle=await self._show(met))

    async def hint(self, puzzle_id: str, player_id: str) -> schemas.Puzzle:
        met = await self._db.read(self._find, puzzle_id, player_id)
        if met[0].round:
            raise HintsOff("A daily round has no hints.")
        return await self._show(await self._change(met, player_id, Solving.hint))

    async def give_up(self, puzzle_id: str, player_id: str) -> schemas.Puzzle:
        met = await self._db.read(self._find, puzzle_id, player_id)
        return await self._show(await self._change(met, player_id, Solving.give_up))

    def _find(self, session: Session, puzzle_id: str, player_id: str) -> store.Met:
        if is_sortable_id(puzzle_id) and (met := store.by_id(session, puzzle_id, player_id)):
            row, progress = met
            if (
                progress
                or not row.round
                or Round.from_key(row.round).can_be_played(self._clock.now())
            ):
                return met
        raise NotFound("There is no such puzzle, or it is not yours to see.")

    async def _judge(
        self, row: PuzzleRow, tiles: Sequence[Placement]
    ) -> tuple[Verdict, list[dict[str, Any]]]:
        """With the tiles in one form and order, however they were written."""
        lexicon = await self._lexicons.words(row.lexicon)
        asked = [tile.model_dump(exclude={"seat"}) for tile in tiles]
        check_letters("body.tiles", asked, lexicon.tiles)
        with blame("body.tiles"):
            laid = Action.play(asked, lexicon.tiles).tiles
        verdict = present.position(row, lexicon.tiles).judge(laid, lexicon)
        in_order = sorted(laid, key=lambda tile: (len(tile.cell), tile.cell))
        return Verdict.model_validate(verdict.as_json()), [tile.as_json() for tile in in_order]

    async def _change(
        self, met: store.Met, player_id: str, step: Callable[[Solving], None]
    ) -> store.Met:
        """A puzzle that is closed stays as it is, so any request may be repeated."""
        puzzle_id = met[0].id
        puzzle = present.position(met[0], await self._lexicons.tiles(met[0].lexicon))

        def save(session: Session) -> store.Met:
            # The lock puts all that a player does with puzzles in one order, on any node.
            player = player_store.as_player(locked(session, player_id))
            row, progress = self._find(session, puzzle_id, player_id)
            progress = progress or store.begin(session, player_id, row)
            if progress.is_open:
                step(Solving(session, player, row, puzzle, progress))
                if not progress.is_open:
                    self._bus.publish(session, PuzzleClosed(player, row))
            return row, progress

        return await retrying(lambda: self._db.write(save))

    async def _show(self, met: store.Met) -> schemas.Puzzle:
        return present.puzzle(*met, await self._lexicons.tiles(met[0].lexicon))
