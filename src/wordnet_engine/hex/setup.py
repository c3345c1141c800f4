"""Hex's board, its tiles and its deal."""

import math
from collections import Counter

from wordnet_engine.errors import Malformed
from wordnet_engine.lexicon.alphabet import KEY, PIVOT, WILD, Alphabet
from wordnet_engine.values.dice import Dice
from wordnet_engine.values.grid import Cell, Direction, Grid
from wordnet_engine.values.tiles import Tiles

RADIUS = 8
RACK_SIZE = 7
FULL_RACK_POINTS = 50
SPECIAL_COUNTS = {WILD: 4, KEY: 2, PIVOT: 4}

# Kind, label, letter multiplier and word multiplier, by sorted |q|, |r| and |q + r|.
_DOUBLE_LETTER = ("double_letter", "DL", 2, 1)
_PREMIUMS = {
    (0, 0, 0): ("start", "START", 1, 2),
    (3, 3, 6): ("key_space", "KEY", 1, 2),
    (1, 6, 7): ("double_word", "DW", 1, 2),
    (0, 8, 8): ("triple_word", "TW", 1, 3),
    (1, 1, 2): _DOUBLE_LETTER,
    (2, 2, 4): _DOUBLE_LETTER,
    (1, 4, 5): _DOUBLE_LETTER,
    (4, 4, 8): ("triple_letter", "TL", 3, 1),
}
_HEIGHT = math.sqrt(3) / 2


def _cell(q: int, r: int) -> Cell:
    low, middle, high = sorted((abs(q), abs(r), abs(q + r)))
    kind, label, letter, word = _PREMIUMS.get((low, middle, high), ("plain", "", 1, 1))
    return Cell(
        name=f"{chr(ord('A') + q + RADIUS)}{r - max(-RADIUS, -RADIUS - q) + 1}",
        q=q,
        r=r,
        x=0.5 + 0.75 * (q + RADIUS),
        y=round(_HEIGHT * (r + q / 2 + RADIUS + 0.5), 4),
        kind=kind,
        label=label,
        letter_multiplier=letter,
        word_multiplier=word,
    )


_SPAN = range(-RADIUS, RADIUS + 1)
_HALF = round(_HEIGHT / 2, 4)
GRID = Grid(
    "hexagon",
    [_cell(q, r) for q in _SPAN for r in _SPAN if abs(q + r) <= RADIUS],
    [Direction("down", 0, 1), Direction("down-right", 1, 0), Direction("up-right", 1, -1)],
    [(-0.5, 0), (-0.25, -_HALF), (0.25, -_HALF), (0.5, 0), (0.25, _HALF), (-0.25, _HALF)],
)
STEPS = range(len(GRID.directions))
CENTRE = GRID.index["I9"]
KEY_SPACES = tuple(number for number, cell in enumerate(GRID.cells) if cell.kind == "key_space")


def deal(
    seed: str, seats: int, alphabet: Alphabet, bag_tiles: int | None
) -> tuple[tuple[Tiles, ...], tuple[Tiles, ...]]:
    """A rack for each seat, and the one bag: `bag_tiles` in all, or else the whole set."""
    tiles = Dice(seed, "deal").shuffled([*alphabet.bag, *Counter(SPECIAL_COUNTS).elements()])
    if bag_tiles and bag_tiles > len(tiles):
        raise Malformed(f"bag_tiles is {bag_tiles}, but the tile set has only {len(tiles)} tiles.")
    racks = tuple(tiles[seat * RACK_SIZE : (seat + 1) * RACK_SIZE] for seat in range(seats))
    return racks, (tiles[seats * RACK_SIZE : bag_tiles],)
