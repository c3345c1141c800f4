from dataclasses import dataclass

from wordnet_api.people.players.player import Player
from wordnet_api.study.puzzles.tables import PuzzleRow


@dataclass(frozen=True, slots=True)
class PuzzleClosed:
    """A player, who is locked meanwhile, has solved or failed a puzzle."""

    player: Player
    puzzle: PuzzleRow
