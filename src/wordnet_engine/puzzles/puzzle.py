"""A position and a rack, with the best plays to be found there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from wordnet_engine.errors import Malformed
from wordnet_engine.game.game import Game, Rules
from wordnet_engine.lexicon import Lexicon, TileSet
from wordnet_engine.lexicon.alphabet import Alphabet
from wordnet_engine.puzzles.features import rating_of, themes_of
from wordnet_engine.puzzles.manners import offends
from wordnet_engine.registry import RULES
from wordnet_engine.values.board import Board
from wordnet_engine.values.placements import AnyPlacements, read_placements
from wordnet_engine.values.tiles import Tiles
from wordnet_engine.values.verdicts import Verdict

PlayJson = dict[str, Any]
"""A play as `Plays.as_json` gives it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Puzzle:
    """Any play that scores `best_score` solves it. The answer stays out of its repr."""

    rules: Rules
    board: Board
    seat: int
    rack: Tiles
    themes: tuple[str, ...]
    rating: int
    best: tuple[PlayJson, ...] = field(repr=False, hash=False)
    """The top plays, best first. The themes, the rating and the hint are of the first."""
    turn: int | None = None
    """In the recorded game that it comes from, if it does."""

    @property
    def best_score(self) -> int:
        return int(self.best[0]["score"])

    @property
    def hint(self) -> tuple[str, ...]:
        return tuple([tile["cell"] for tile in self.best[0]["tiles"]])

    @property
    def bonus_cells(self) -> list[dict[str, Any]] | None:
        return self.rules.bonus_cells

    def judge(self, tiles: AnyPlacements, lexicon: Lexicon) -> Verdict:
        return self.rules.judge(self.board, tiles, lexicon, seat=self.seat, rack=self.rack)

    def as_json(self) -> dict[str, Any]:
        """All of it, answer included, for `from_json`. Its form is stored, so only add."""
        return {
            "rules": self.rules.id,
            **self.rules._stored(),
            "board": [self.board.letters, self.board.specials, self.board.seats],
            "seat": self.seat,
            "rack": list(self.rack),
            "themes": list(self.themes),
            "rating": self.rating,
            "best": list(self.best),
            "turn": self.turn,
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any], tile_set: TileSet) -> Self:
        """Read what `as_json` gave. `tile_set` is that of the puzzle's word list."""
        try:
            rules = RULES[data["rules"]]._as_stored(data)
            return cls(
                rules=rules,
                board=Board(rules.grid, Alphabet.of(tile_set), *data["board"]),
                seat=data["seat"],
                rack=tuple(data["rack"]),
                themes=tuple(data["themes"]),
                rating=data["rating"],
                best=tuple(data["best"]),
                turn=data["turn"],
            )
        except (KeyError, TypeError) as error:
            raise Malformed(f"That is not a puzzle of this release: {error!r}.") from error


def mover(game: Game) -> int:
    assert game.to_move is not None
    return game.to_move


def puzzle_at(game: Game, best: Sequence[PlayJson], turn: int | None = None) -> Puzzle | None:
    """The mover's puzzle, given its top plays. There is none if one of those would offend."""
    seat, board, words = mover(game), game.board, game.lexicon
    plays = [read_placements(play["tiles"], board.alphabet) for play in best]
    for tiles, play in zip(plays, best, strict=True):
        if offends(board, tiles, [word["text"] for word in play["words"]]):
            return None
    verdict = game.rules._judge(board, plays[0], words, seat, "immediate")
    return Puzzle(
        rules=game.rules,
        board=board,
        seat=seat,
        rack=game.racks[seat],
        themes=themes_of(board, plays[0], verdict, words),
        rating=rating_of(game.racks[seat], plays[0], verdict, words),
        best=tuple(best),
        turn=turn,
    )
