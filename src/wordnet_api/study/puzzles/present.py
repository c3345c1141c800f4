"""A puzzle as one player may see it. Its answer leaves only through here."""

import orjson

from wordnet_api.platform.database.session import Session
from wordnet_api.study.puzzles import schemas, store
from wordnet_api.study.puzzles.choices import PuzzleStatus
from wordnet_api.study.puzzles.rounds import Round
from wordnet_api.study.puzzles.tables import ProgressRow, PuzzleRow
from wordnet_engine import Puzzle, TileSet

_NOT_BEGUN = ProgressRow(player_id="", puzzle_id="")


def position(row: PuzzleRow, tiles: TileSet) -> Puzzle:
    return Puzzle.from_json(orjson.loads(row.body), tiles)


def puzzle(row: PuzzleRow, progress: ProgressRow | None, tiles: TileSet) -> schemas.Puzzle:
    whole, mine = position(row, tiles), progress or _NOT_BEGUN
    attempts = orjson.loads(mine.attempts)
    shown = {
        "id": row.id,
        "rules": whole.rules.id,
        "lexicon": row.lexicon,
        "board": whole.board.as_json(),
        "bonus_cells": whole.bonus_cells,
        "seat": whole.seat,
        "rack": whole.rack,
        "rating": row.skill.rating,
        "rated": row.is_rated,
        "themes": whole.themes,
        "status": mine.status,
        "tries_left": 0 if mine.status is PuzzleStatus.FAILED else row.tries - len(attempts),
        "attempts": attempts,
        "hint": whole.hint if mine.hinted else None,
        "date": Round.from_key(row.round).date if row.round else None,
        "game_id": row.game_id,
        "turn": whole.turn,
    }
    if not mine.is_open:
        change = mine.rating_change or 0
        shown |= {"best": whole.best, "rating_change": change, "score": mine.points}
    return schemas.Puzzle.model_validate(shown)


def ratings(session: Session, player_id: str) -> list[schemas.PuzzleStats]:
    return [
        schemas.PuzzleStats(
            pool=f"puzzles-{row.game}",
            rating=row.skill.rating,
            deviation=row.skill.deviation,
            played=row.played,
            won=row.won,
        )
        for row in store.ratings(session, player_id)
    ]
