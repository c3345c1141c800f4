"""What a seat can do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from wordnet_engine.errors import IllegalAction, Malformed, quoted
from wordnet_engine.lexicon import TileSet
from wordnet_engine.lexicon.alphabet import Alphabet
from wordnet_engine.values.placements import AnyPlacements, Placements, read_placements
from wordnet_engine.values.plays import Play
from wordnet_engine.values.tiles import Tiles, read_tiles

TYPES = ("play", "pass", "exchange", "challenge", "resign", "timeout")


@dataclass(frozen=True, slots=True)
class Action:
    """An action in one canonical form, so that equal actions compare equal.

    `Action("pass")`, `Action.play("A1=C B1=A C1=T")`, `Action.exchange("Q wild")`.
    A timeout is the pass that whoever keeps the clock supplies.

    Given a `tile_set`, an action checks its letters, and takes them in any case. Without one,
    that waits until a game takes the action.
    """

    type: str
    tiles: Placements = ()
    exchanged: Tiles = ()

    def __post_init__(self) -> None:
        if self.type not in TYPES:
            raise Malformed(f"Expected an action ({', '.join(TYPES)}), got {quoted(self.type)}.")
        if (self.tiles and self.type != "play") or (self.exchanged and self.type != "exchange"):
            raise Malformed(f"A {self.type} takes no such tiles.")
        self._fill(self.type, *_read(self.tiles, self.exchanged, None))

    @classmethod
    def play(cls, tiles: Play | AnyPlacements, tile_set: TileSet | None = None) -> Self:
        if isinstance(tiles, Play) and hasattr(tiles, "_origin"):
            # A search gives its tiles in the canonical form, and reading them again is slow.
            return object.__new__(cls)._fill("play", tiles.tiles, ())
        laid = tiles.tiles if isinstance(tiles, Play) else tiles
        return cls._of("play", laid, (), Alphabet.of(tile_set) if tile_set else None)

    @classmethod
    def exchange(cls, tiles: str | Iterable[str], tile_set: TileSet | None = None) -> Self:
        return cls._of("exchange", (), tiles, Alphabet.of(tile_set) if tile_set else None)

    @classmethod
    def from_json(cls, data: Mapping[str, Any], tile_set: TileSet | None = None) -> Self:
        kind, tiles = data.get("type"), data.get("tiles")
        if kind not in ("play", "exchange"):
            return cls(data.get("type", ""))
        if not isinstance(tiles, list | tuple | str):
            raise Malformed(f"The action {kind} needs a list of tiles, got {quoted(tiles)}.")
        return cls.play(tiles, tile_set) if kind == "play" else cls.exchange(tiles, tile_set)

    @classmethod
    def _of(
        cls, type: str, tiles: AnyPlacements, exchanged: Iterable[str], alphabet: Alphabet | None
    ) -> Self:
        return object.__new__(cls)._fill(type, *_read(tiles, exchanged, alphabet))

    def _fill(self, type: str, tiles: Placements, exchanged: Tiles) -> Self:
        object.__setattr__(self, "type", type)
        object.__setattr__(self, "tiles", tiles)
        object.__setattr__(self, "exchanged", exchanged)
        return self

    def _spelt_in(self, alphabet: Alphabet) -> Self:
        """The action with that alphabet's own letters. Any other letter is an IllegalAction."""
        shown = [letter or tile for _, tile, letter, _ in self.tiles]
        if alphabet.names.issuperset(shown or self.exchanged):
            return self
        try:
            return self._of(self.type, self.tiles, self.exchanged, alphabet)
        except Malformed as error:
            raise IllegalAction(str(error)) from error

    def as_json(self) -> dict[str, Any]:
        if self.type == "play":
            return {"type": self.type, "tiles": [tile.as_json() for tile in self.tiles]}
        if self.type == "exchange":
            return {"type": self.type, "tiles": list(self.exchanged)}
        return {"type": self.type}


def _read(
    tiles: AnyPlacements, exchanged: Iterable[str], alphabet: Alphabet | None
) -> tuple[Placements, Tiles]:
    laid = read_placements(tiles, alphabet)
    unowned = [tile if tile.seat is None else tile._replace(seat=None) for tile in laid]
    return tuple(unowned), tuple(sorted(read_tiles(exchanged, alphabet)))
