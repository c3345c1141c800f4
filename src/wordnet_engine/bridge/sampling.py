"""What a Bridge seat can tell of the hidden tiles, and a guess at the rest."""

from collections import Counter
from typing import Any

from wordnet_engine.game.views import View
from wordnet_engine.values.dice import Dice
from wordnet_engine.values.tiles import Tiles, without


def known_tiles(view: View, side: int) -> tuple[Tiles, Tiles]:
    """The tiles that a side is known to hold, and the others that it has not laid."""
    seat, rack = view._seated()
    held = rack if side == seat else _rival_tiles(view, seat, rack)
    return held, without(Counter(view.rules._undrawn(view.board, side)).elements(), held)


def _rival_tiles(view: View, seat: int, rack: Tiles) -> Tiles:
    """Both sides start with the same rack, so for two rounds some of theirs can be worked out."""
    taken = view.turn - 1
    my_turns = taken // 2 if view.to_move == seat else (taken + 1) // 2
    their_turns = taken - my_turns
    if my_turns > 1:
        return ()
    mine, theirs = view.board.tiles(seat), view.board.tiles(1 - seat)
    # A pass brings a new rack.
    just_passed = view.details.as_json()["passes"] > 0
    if just_passed or (my_turns and not mine) or (their_turns and not theirs):
        return ()
    # A rack keeps its order, with the tiles drawn since at its end.
    return without([*mine, *rack[: len(rack) - len(mine)]], theirs)


def guess(view: View, dice: Dice) -> dict[str, Any]:
    """The fields of a BridgeGame that the view does not simply show."""
    racks, bags = [], []
    for side, size in enumerate(view.rack_sizes):
        held, hidden = known_tiles(view, side)
        tiles = held + dice.shuffled(hidden)
        racks.append(tiles[:size])
        bags.append(tiles[size:])
    details = view.details.as_json()
    return {
        "racks": tuple(racks),
        "bags": tuple(bags),
        "passes": details["passes"],
        "bridged_by": details["bridged_by"],
        "turns_taken": view.turn - 1,
    }
