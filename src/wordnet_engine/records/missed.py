"""The turns of a finished game where a seat missed most, as puzzles."""

from collections.abc import Sequence
from itertools import takewhile

from wordnet_engine.puzzles.manners import offends
from wordnet_engine.puzzles.puzzle import Puzzle, puzzle_at
from wordnet_engine.records.review import Step, review
from wordnet_engine.rules.referee import check_seat

_MOST_PUZZLES = 5


def missed_plays(steps: Sequence[Step], seat: int, most_steps: int | None) -> list[Puzzle]:
    check_seat(seat, steps[0].before.setup.seats)
    # Once an offensive word is laid, later boards show it.
    turns = zip(takewhile(_is_polite, steps), review(steps, most_steps)["turns"], strict=False)
    missed = [(step.before, turn) for step, turn in turns if step.seat == seat and turn["missed"]]
    puzzles: list[Puzzle] = []
    for game, turn in sorted(missed, key=lambda each: -each[1]["missed"]):
        # A play that was missed turn after turn is one puzzle.
        is_new = all(puzzle.best[0] != turn["best"][0] for puzzle in puzzles)
        if is_new and (puzzle := puzzle_at(game, turn["best"], game.turn)):
            puzzles.append(puzzle)
        if len(puzzles) == _MOST_PUZZLES:
            break
    return puzzles


def _is_polite(step: Step) -> bool:
    words = step.event.verdict.words if step.event.verdict else ()
    return not offends(step.before.board, step.action.tiles, [word.text for word in words])
