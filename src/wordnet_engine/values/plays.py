"""A play that a search has found."""

from typing import Any, NamedTuple, Protocol

from wordnet_engine.values.placements import Placements, write_placements
from wordnet_engine.values.tiles import Tiles, without
from wordnet_engine.values.verdicts import Word


class Origin(Protocol):
    """The position that a play was found in."""

    @property
    def rack(self) -> Tiles: ...

    def words_of(self, tiles: Placements) -> tuple[Word, ...]: ...


class _ScoredTiles(NamedTuple):
    tiles: Placements
    score: int


class Play(_ScoredTiles):
    """A pair of tiles and score. It remembers its position, and works out the rest when asked."""

    _origin: Origin

    @property
    def leave(self) -> Tiles:
        """The tiles that stay on the rack, in the rack's order."""
        return without(self._origin.rack, [tile.tile for tile in self.tiles])

    @property
    def words(self) -> tuple[Word, ...]:
        """The words that it forms, the main one first."""
        return self._origin.words_of(self.tiles)

    def as_json(self) -> dict[str, Any]:
        return {
            "tiles": [tile.as_json() for tile in self.tiles],
            "score": self.score,
            "words": [word.as_json() for word in self.words],
        }

    def __repr__(self) -> str:
        return f"<Play {write_placements(self.tiles)} for {self.score}>"
