from typing import Annotated

from fastapi import APIRouter, Depends, Path

from wordnet_api.games.routes.dependencies import GameId
from wordnet_api.games.schemas.plays import Preview, Verdict
from wordnet_api.people.players.dependencies import CallerDep
from wordnet_api.platform.core import problems
from wordnet_api.platform.http.dependencies import provide
from wordnet_api.platform.http.openapi import raises
from wordnet_api.platform.http.waiting import HangUpDep
from wordnet_api.study.puzzles.missed import MissedPlays
from wordnet_api.study.puzzles.picking import Picking
from wordnet_api.study.puzzles.schemas import (
    Attempt,
    AttemptResult,
    Puzzle,
    PuzzleList,
    PuzzleRequest,
)
from wordnet_api.study.puzzles.service import Puzzles

router = APIRouter(prefix="/v1", tags=["puzzles"])

PuzzlesDep = Annotated[Puzzles, Depends(provide(Puzzles))]
PuzzleId = Annotated[str, Path(description="The puzzle's `id`.")]


@router.post("/puzzles/next", openapi_extra=raises(problems.NoPuzzle, problems.RateLimited))
async def next_puzzle(
    picking: Annotated[Picking, Depends(provide(Picking))],
    caller: CallerDep,
    body: PuzzleRequest | None = None,
) -> Puzzle:
    """Your open puzzle for these options, or else one that you have not seen, near your rating."""
    return await picking.next(body or PuzzleRequest(), caller.player.id)


@router.get("/puzzles/{puzzle_id}", openapi_extra=raises(problems.NotFound))
async def get_puzzle(puzzles: PuzzlesDep, caller: CallerDep, puzzle_id: PuzzleId) -> Puzzle:
    """A puzzle, with your progress. Nothing gives its top score away while it is `open`."""
    return await puzzles.read(puzzle_id, caller.player.id)


@router.post("/puzzles/{puzzle_id}/preview", openapi_extra=raises(problems.NotFound))
async def preview_attempt(
    puzzles: PuzzlesDep, caller: CallerDep, puzzle_id: PuzzleId, body: Preview
) -> Verdict:
    """Judge and score a play without using a try. It does not say whether that is the best."""
    return await puzzles.preview(puzzle_id, caller.player.id, body.tiles)


@router.post("/puzzles/{puzzle_id}/attempts", openapi_extra=raises(problems.NotFound))
async def attempt_puzzle(
    puzzles: PuzzlesDep, caller: CallerDep, puzzle_id: PuzzleId, body: Attempt
) -> AttemptResult:
    """Try a play. Any play with the top score solves the puzzle.

    A legal play uses a try. An illegal one, or the same play again, uses none. Once the puzzle is
    not `open`, a play is only judged. Only a first try with no hint gains rating.
    """
    return await puzzles.attempt(puzzle_id, caller.player.id, body.tiles)


@router.post(
    "/puzzles/{puzzle_id}/hint", openapi_extra=raises(problems.NotFound, problems.HintsOff)
)
async def get_puzzle_hint(puzzles: PuzzlesDep, caller: CallerDep, puzzle_id: PuzzleId) -> Puzzle:
    """Show the cells of a best play. It uses no try, but a rated puzzle then counts as lost."""
    return await puzzles.hint(puzzle_id, caller.player.id)


@router.post("/puzzles/{puzzle_id}/give-up", openapi_extra=raises(problems.NotFound))
async def give_up_puzzle(puzzles: PuzzlesDep, caller: CallerDep, puzzle_id: PuzzleId) -> Puzzle:
    """Fail an open puzzle, and see its best plays."""
    return await puzzles.give_up(puzzle_id, caller.player.id)


@router.post(
    "/games/{game_id}/puzzles",
    openapi_extra=raises(
        problems.NotFound, problems.GameNotFinished, problems.OverBudget, problems.RateLimited
    ),
)
async def make_game_puzzles(
    missed: Annotated[MissedPlays, Depends(provide(MissedPlays))],
    caller: CallerDep,
    hang_up: HangUpDep,
    game_id: GameId,
) -> PuzzleList:
    """Up to five turns of your finished game where you missed most, as unrated puzzles.

    They are yours alone. Asking again gives the same ones, with your progress.
    """
    return await missed.puzzles(game_id, caller.player.id, hang_up)
