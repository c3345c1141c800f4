"""Setting up positions. The geometry here is written out afresh, not taken from the engine."""

from dataclasses import replace
from functools import cache

from wordnet_engine import RULES, Action, Lexicon

BRIDGE, HEX, CLASSIC = RULES["bridge-1.1"], RULES["hex-1.0"], RULES["hex-classic-1.0"]
PASS, TIMEOUT, RESIGN, CHALLENGE = map(Action, ("pass", "timeout", "resign", "challenge"))

CELLS = {
    "bridge": {(x, y): f"{'ABCDEFGHIJKLM'[x]}{y + 1}" for x in range(13) for y in range(13)},
    "hex": {
        (q, r): f"{'ABCDEFGHIJKLMNOPQ'[q + 8]}{r - max(-8, -8 - q) + 1}"
        for q in range(-8, 9)
        for r in range(-8, 9)
        if abs(q + r) <= 8
    },
}
STEPS = {
    "bridge": {"across": (1, 0), "down": (0, 1)},
    "hex": {"down": (0, 1), "down-right": (1, 0), "up-right": (1, -1)},
}
KEY_SPACES = ("C6", "F3", "F12", "L3", "L12", "O6")
SPECIAL = ("wild", "key", "pivot")


def words(text):
    return Lexicon("test", text.split())


def line(game, start, direction, letters):
    """Placements as text, from a cell onward. A dot skips a cell."""
    q, r = next(place for place, name in CELLS[game].items() if name == start)
    dq, dr = STEPS[game][direction]
    cells = [CELLS[game][q + n * dq, r + n * dr] for n in range(len(letters))]
    return "".join(f"{c}={tile} " for c, tile in zip(cells, letters, strict=True) if tile != ".")


def owned(text, seat):
    """Placements given as text, as tiles of that seat."""
    return [tile._replace(seat=seat) for tile in Action.play(text).tiles]


def bridge_board(blue="", red=""):
    return BRIDGE.board(owned(blue, 0) + owned(red, 1))


def tiles(text):
    """`tiles("CAT wild")` is C, A, T and a wild."""
    return tuple(tile for part in text.split() for tile in (part if part.isupper() else [part]))


def arranged(game, racks=None, bags=None, **fields):
    """The game with other racks, bags or fields, whether or not play could lead there."""
    if racks is not None:
        fields["racks"] = tuple(map(tiles, racks))
    if bags is not None:
        fields["bags"] = tuple(map(tiles, bags))
    return replace(game, **fields)


def after(game, *actions):
    """The game once each action is taken by whoever is to move. Text stands for a play."""
    for action in actions:
        game, _ = game.apply(game.to_move, Action.play(action) if type(action) is str else action)
    return game


def faults(verdict):
    return [(each.code, each.kind, set(each.cells)) for each in verdict.violations]


def counted(verdict):
    assert verdict.legal, verdict.violations
    return {word.text: word.score for word in verdict.words}


@cache
def small_list():
    """Few enough words for a slow search, with all the short ones that let plays run alongside."""
    family = list(Lexicon.family())
    short = [word for word in family if len(word) <= 3]
    return Lexicon("small", short + [word for word in family if len(word) <= 9][::25])
