"""Bridge's board, its deal, and the numbers in its rules, which all other modules import."""

from wordnet_engine.lexicon.alphabet import Alphabet
from wordnet_engine.values.dice import Dice
from wordnet_engine.values.grid import Bonuses, Cell, Direction, Grid
from wordnet_engine.values.house_rules import HouseRules
from wordnet_engine.values.tiles import Tiles

SIDE = 13
COLOURS = ("blue", "red")
RACK_SIZE = 8
TILE_POINTS = 10
BRIDGE_POINTS = 75
USUAL_TARGET = 500
MOST_PASSES = 6
MOST_ROUNDS = 40
SMALL_BONUS, LARGE_BONUS = 25, 50

_DEAL_TRIES = 100
_BONUS_MARGIN = 2


def _cell(q: int, r: int) -> Cell:
    return Cell(name=f"{chr(ord('A') + q)}{r + 1}", q=q, r=r, x=q + 0.5, y=r + 0.5)


GRID = Grid(
    "square",
    [_cell(q, r) for q in range(SIDE) for r in range(SIDE)],
    [Direction("across", 1, 0), Direction("down", 0, 1)],
    [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
).with_bonuses(
    (
        *((cell, SMALL_BONUS) for cell in ("C3", "K3", "C11", "K11", "E5", "I5", "E9", "I9")),
        *((cell, LARGE_BONUS) for cell in ("G4", "G10")),
    )
)
"""The usual board. A game's own bonus cells are those of its board's grid."""


def target_of(house_rules: HouseRules) -> int:
    return house_rules.target or USUAL_TARGET


def shuffled_bonuses(seed: str) -> Bonuses:
    """The usual bonuses on other cells. Records depend on this draw, so it never changes.

    Like the usual ones they keep off the edges, which is where the starts are. Bonuses there would
    shift the starter's chances.
    """
    inner = range(_BONUS_MARGIN, SIDE - _BONUS_MARGIN)
    names = [cell.name for cell in GRID.cells if cell.q in inner and cell.r in inner]
    # A half turn of the board reverses the order of its cells.
    pairs = zip(names[: len(names) // 2], reversed(names), strict=False)
    drawn = Dice(seed, "bonus cells").shuffled(pairs)
    sizes = sorted(points for _, points in GRID.bonuses)[::2]
    return tuple((cell, size) for pair, size in zip(drawn, sizes, strict=False) for cell in pair)


def deal(seed: str, alphabet: Alphabet) -> tuple[tuple[Tiles, ...], tuple[Tiles, ...]]:
    """The same first rack for both sides, and a bag each."""
    dice = Dice(seed, "deal")
    for _ in range(_DEAL_TRIES if alphabet.vowels else 1):
        tiles = dice.shuffled(alphabet.bag)
        if 2 <= sum(tile in alphabet.vowels for tile in tiles[:RACK_SIZE]) <= 4:
            break
    rack, rest = tiles[:RACK_SIZE], tiles[RACK_SIZE:]
    return (rack, rack), tuple(Dice(seed, f"bag {seat}").shuffled(rest) for seat in (0, 1))
