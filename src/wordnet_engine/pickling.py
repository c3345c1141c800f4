"""Lets games, views and plays pickle, by saying how the objects that they share do.

Rule sets and grids are large, and a word list compares by identity and is slow to index. So
unpickling finds the process's own copy of each, instead of making another.
"""

import copyreg
import zlib
from collections import deque
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary

from wordnet_engine.game.game import Rules
from wordnet_engine.lexicon import Lexicon, TileSet
from wordnet_engine.registry import RULES
from wordnet_engine.values.grid import Bonuses, Grid

_Recipe = tuple[Callable[..., Any], tuple[Any, ...]]

_known: WeakValueDictionary[tuple[str, str, TileSet], Lexicon] = WeakValueDictionary()
_compressed: WeakKeyDictionary[Lexicon, bytes] = WeakKeyDictionary()
# A pool's worker drops each view after using it. This keeps the list for the next one.
_lately_built: deque[Lexicon] = deque(maxlen=2)


def register() -> None:
    copyreg.pickle(Grid, _grid_recipe)
    copyreg.pickle(Lexicon, _lexicon_recipe)
    for rules in RULES.values():
        copyreg.pickle(type(rules), _rules_recipe)


def _rules_recipe(rules: Rules) -> _Recipe:
    return _rules, (rules.id, rules._stored())


def _rules(id: str, stored: dict[str, Any]) -> Rules:
    return RULES[id]._as_stored(stored)


def _grid_recipe(grid: Grid) -> _Recipe:
    return _grid, (grid.shape, grid.bonuses)


def _grid(shape: str, bonuses: Bonuses) -> Grid:
    usual = next(rules.grid for rules in RULES.values() if rules.grid.shape == shape)
    return usual if bonuses == usual.bonuses else usual.with_bonuses(bonuses)


def _lexicon_recipe(lexicon: Lexicon) -> _Recipe:
    if lexicon._is_built_in and lexicon is Lexicon.built_in(lexicon.id):
        return Lexicon.built_in, (lexicon.id,)
    _known[lexicon.id, lexicon.hash, lexicon.tiles] = lexicon
    if lexicon not in _compressed:
        _compressed[lexicon] = zlib.compress("".join(lexicon._words.pages()).encode(), 1)
    words = _compressed[lexicon]
    return _lexicon, (lexicon.id, lexicon.hash, words, lexicon.credits, lexicon.tiles)


def _lexicon(id: str, hash: str, words: bytes, credits: str, tiles: TileSet) -> Lexicon:
    lexicon = _known.get((id, hash, tiles))
    if lexicon is None:
        lexicon = Lexicon(id, zlib.decompress(words).decode(), credits, tiles)
        _known[id, hash, tiles] = lexicon
        _lately_built.append(lexicon)
    return lexicon
