"""A guess at the hidden part of a Hex game, from one seat's view."""

from collections import Counter
from typing import Any

from wordnet_engine.game.views import View
from wordnet_engine.hex.setup import RACK_SIZE
from wordnet_engine.hex.turns import OpenPlay
from wordnet_engine.values.dice import Dice
from wordnet_engine.values.tiles import Tiles


def guess(view: View, dice: Dice) -> dict[str, Any]:
    """The fields of a HexGame that the view does not simply show."""
    seat, rack = view._seated()
    hidden = dice.shuffled(Counter(view.unseen).elements())
    racks = []
    for each, size in enumerate(view.rack_sizes):
        if each == seat:
            racks.append(rack)
        else:
            racks.append(hidden[:size])
            hidden = hidden[size:]
    bag, hidden = hidden[: view.bag_sizes[seat]], hidden[view.bag_sizes[seat] :]
    # What is left is with the seats that resigned, or out of a shorter game. A seat that had laid
    # its last tile has none.
    holders = [each for each, resigned in enumerate(view.resigned) if resigned]
    if view.allowed_actions[:2] == ("pass", "challenge") and _layer(view) in holders:
        holders.remove(_layer(view))
    for number, each in enumerate(holders):
        racks[each] = hidden[number :: len(holders)][:RACK_SIZE]
    return {
        "racks": tuple(racks),
        "bags": (bag,),
        "idle_turns": view.details.as_json()["idle_turns"],
        "open_play": _open_play(view, racks) if view.details.open_play else None,
    }


def _layer(view: View) -> int:
    """The seat that laid the play which is open to challenge."""
    return int(view.board.seats[view.board.grid.index[view.details.open_play[0].cell]])


def _open_play(view: View, racks: list[Tiles]) -> OpenPlay:
    seat, tiles = _layer(view), view.details.open_play
    before = view.board.without_tiles(tiles)
    score = view.rules.judge(before, tiles, view.lexicon, word_check="challenge").score
    # A rack keeps its order, with the tiles drawn since at its end.
    rack = (*(tile.tile for tile in tiles), *racks[seat])[:RACK_SIZE]
    # A view does not say how many turns were idle before that play.
    return OpenPlay(seat, tiles, score, rack, idle_turns=0)
