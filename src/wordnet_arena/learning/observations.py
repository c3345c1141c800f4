"""A view as arrays. Nothing else goes into them, so they hold only what the seat may know."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from wordnet_engine import Action, Malformed, TileSet, View

Observation = dict[str, NDArray[Any]]

USUAL_PLAYS = 20
FEATURES = ("score", "tiles_laid", "vowels_kept", "consonants_kept", "repeats_kept")
"""The columns of an observation's `features`."""

_MOST_PLAYS = 10_000
_SPECIAL = ("wild", "key", "pivot")
_PREMIUMS = ("bonus", "letter_multiplier", "word_multiplier")
_LARGEST = 2**20


class _Layout(NamedTuple):
    """Where each tile and cell goes in an array."""

    tiles: dict[str, int]
    vowels: NDArray[np.bool_]
    consonants: NDArray[np.bool_]
    cells: dict[str, int]
    premiums: NDArray[np.int16]


def observe(view: View, plays: int = USUAL_PLAYS) -> tuple[Observation, list[Action | None]]:
    """What the environment shows that seat, and the action for each index, or None if masked."""
    if type(plays) is not int or not 1 <= plays <= _MOST_PLAYS:
        raise Malformed(f"Expected from 1 to {_MOST_PLAYS:,} plays to choose among, got {plays!r}.")
    if view.seat is None or view.rack is None:
        raise Malformed("A watcher's view has no observation.")
    layout = _layout(view.rules, view.lexicon.tiles)
    actions: list[Action | None] = [None] * (plays + 2)
    features = np.zeros((len(actions), len(FEATURES)), np.float32)
    leaves = np.zeros((len(actions), len(layout.tiles)), np.int8)
    covered = np.zeros((len(actions), len(layout.cells)), np.int8)
    kept = {}
    for index, play in enumerate(view.plays(plays) if "play" in view.allowed_actions else ()):
        actions[index], kept[index] = Action.play(play), play.leave
        features[index, :2] = play.score, len(play.tiles)
        covered[index, [layout.cells[tile.cell] for tile in play.tiles]] = 1
    if "pass" in view.allowed_actions:
        # In Bridge, a pass swaps the whole rack while the bag can refill it.
        swaps = view.rules.game == "bridge" and view.bag_sizes[view.seat] >= view.rules.rack_size
        actions[plays], kept[plays] = Action("pass"), () if swaps else view.rack
    if "exchange" in view.allowed_actions:
        swapped = [tile for tile in view.rack if tile != "wild"] or view.rack
        actions[-1] = Action.exchange(swapped, view.lexicon.tiles)
        kept[plays + 1] = tuple(tile for tile in view.rack if tile not in swapped)
    for index, leave in kept.items():
        for tile in leave:
            leaves[index, layout.tiles[tile]] += 1
    features[:, 2] = leaves[:, layout.vowels].sum(axis=1)
    features[:, 3] = leaves[:, layout.consonants].sum(axis=1)
    features[:, 4] = (leaves - 1).clip(0).sum(axis=1)
    return {
        "observation": _position(view, view.seat, view.rack, layout),
        "board": _board(view, view.seat, layout),
        "features": features,
        "leaves": leaves,
        "covered": covered,
        "action_mask": np.array([action is not None for action in actions], np.int8),
    }, actions


def space_of(observation: Observation) -> spaces.Dict:
    """The space of all observations with the shapes of this one."""
    bounds = {"observation": (-_LARGEST, _LARGEST), "features": (0, _LARGEST)}
    bounds |= {"board": (0, 100), "leaves": (0, 100), "covered": (0, 1), "action_mask": (0, 1)}
    return spaces.Dict(
        {
            name: spaces.Box(*bounds[name], array.shape, array.dtype.type)
            for name, array in observation.items()
        }
    )


@lru_cache(maxsize=16)
def _layout(rules: Any, tile_set: TileSet) -> _Layout:
    tiles, cells = [each["tile"] for each in rules.tiles(tile_set)], rules.as_json()["cells"]
    vowels = {each.letter for each in tile_set.letters if each.vowel}
    return _Layout(
        tiles={tile: index for index, tile in enumerate(tiles)},
        vowels=np.array([tile in vowels for tile in tiles]),
        consonants=np.array([tile not in vowels and tile not in _SPECIAL for tile in tiles]),
        cells={cell["name"]: index for index, cell in enumerate(cells)},
        premiums=np.array([[cell[name] for name in _PREMIUMS] for cell in cells], np.int16),
    )


def _position(view: View, seat: int, rack: tuple[str, ...], layout: _Layout) -> NDArray[np.float32]:
    """Each seat's numbers begin with the observer's own, so that one policy can sit anywhere."""
    numbers, unseen = [seat, view.turn], view.unseen or {}
    for by_seat in (view.scores, view.rack_sizes, view.bag_sizes):
        numbers += by_seat[seat:] + by_seat[:seat]
    numbers += map(rack.count, layout.tiles)
    numbers += (unseen.get(tile, 0) for tile in layout.tiles)
    details = view.details.as_json()
    numbers.append(details["passes"] if "passes" in details else details["idle_turns"])
    numbers.append(details.get("bridged_by") is not None)
    return np.array(numbers, np.float32)


def _board(view: View, seat: int, layout: _Layout) -> NDArray[np.int16]:
    laid = np.zeros((len(layout.cells), 3), np.int16)
    for cell, tile, letter, owner in view.board:
        turns_after = ((owner or 0) - seat) % len(view.scores)
        laid[layout.cells[cell]] = layout.tiles[tile], layout.tiles[letter or tile], turns_after
        laid[layout.cells[cell]] += 1
    return np.hstack([laid, layout.premiums])
