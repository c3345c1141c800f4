"""Bridge's board, its deal, and the numbers in its rules, which all other modules import."""

from wordnet_engine.lexicon.alphabet import Alphabet
from wordnet_engine.values.dice import Dice
from wordnet_engine.values.grid import Cell, Direction, Grid
from wordnet_engine.values.tiles import Tiles

SIDE = 13
COLOURS = ("blue", "red")
RACK_SIZE = 8
TILE_POINTS = 10
BRIDGE_POINTS = 75
TARGET = 500
MOST_PASSES = 6
MOST_ROUNDS = 40
BONUSES = dict.fromkeys(("C3", "K3", "C11", "K11", "E5", "I5", "E9", "I9"), 25) | {
    "G4": 50,
    "G10": 50,
}

_DEAL_TRIES = 100


def _cell(q: int, r: int) -> Cell:
    name = f"{chr(ord('A') + q)}{r + 1}"
    bonus = BONUSES.get(name, 0)
    kind, label = ("bonus", f"+{bonus}") if bonus else ("plain", "")
    return Cell(name=name, q=q, r=r, x=q + 0.5, y=r + 0.5, kind=kind, label=label, bonus=bonus)


GRID = Grid(
    "square",
    [_cell(q, r) for q in range(SIDE) for r in range(SIDE)],
    [Direction("across", 1, 0), Direction("down", 0, 1)],
    [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)],
)


def deal(seed: str, alphabet: Alphabet) -> tuple[tuple[Tiles, ...], tuple[Tiles, ...]]:
    """The same first rack for both sides, and a bag each."""
    dice = Dice(seed, "deal")
    for _ in range(_DEAL_TRIES if alphabet.vowels else 1):
        tiles = dice.shuffled(alphabet.bag)
        if 2 <= sum(tile in alphabet.vowels for tile in tiles[:RACK_SIZE]) <= 4:
            break
    rack, rest = tiles[:RACK_SIZE], tiles[RACK_SIZE:]
    return (rack, rack), tuple(Dice(seed, f"bag {seat}").shuffled(rest) for seat in (0, 1))
