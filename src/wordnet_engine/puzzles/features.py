"""What a puzzle's best play is like: its themes, and how hard it is to find."""

from collections import Counter
from itertools import pairwise

from wordnet_engine.lexicon import Lexicon
from wordnet_engine.lexicon.alphabet import BLANKS, PIVOT, SPECIAL_TILES
from wordnet_engine.lexicon.vocabulary import EASY
from wordnet_engine.values.board import Board
from wordnet_engine.values.placements import Placement, Placements
from wordnet_engine.values.tiles import Tiles
from wordnet_engine.values.verdicts import Verdict, Word

THEMES = ("bridge", "bonus", "hook", "parallel", "long_word", *SPECIAL_TILES)

_LONG_WORD = 7
_HIGHEST_RATING = 2400


def themes_of(board: Board, tiles: Placements, verdict: Verdict, words: Lexicon) -> tuple[str, ...]:
    """Those of a legal play on that board. docs/engine.md defines each."""
    main, *others = verdict.words
    new = {tile.cell for tile in tiles}
    crossed = {cell for word in others for cell in word.cells if cell in new}
    holds = {
        "bridge": any(item.kind == "bridge" for item in verdict.breakdown),
        "bonus": any(_gains(board, tile) for tile in tiles),
        "hook": bool(others) and any(_is_hook(board, word, words) for word in verdict.words),
        "parallel": any(map(crossed.issuperset, pairwise(main.path))),
        "long_word": len(main.cells) >= _LONG_WORD,
    } | {tile.tile: True for tile in tiles if tile.tile in SPECIAL_TILES}
    return tuple(theme for theme in THEMES if holds.get(theme))


def rating_of(rack: Tiles, tiles: Placements, verdict: Verdict, words: Lexicon) -> int:
    """A guess, in whole numbers so that every machine agrees. Results should then move it."""
    main, *others = verdict.words
    laid = Counter(tile.tile for tile in tiles)
    old_letters = len(main.path) - len(tiles)
    rating = (
        430
        + 170 * len(tiles)
        + 200 * min(len(others), 4)
        + 100 * min(old_letters, 3)
        + 250 * (not words._knows(EASY, main.text))
        + 150 * sum(laid[blank] for blank in BLANKS)
        + 300 * laid[PIVOT]
        + 80 * sum(tile in SPECIAL_TILES for tile in rack)
    )
    return min(rating, _HIGHEST_RATING)


def _gains(board: Board, tile: Placement) -> bool:
    """Whether the cell under a tile adds to the score."""
    cell = board.grid.cells[board.grid.index[tile.cell]]
    if cell.letter_multiplier > 1:
        return board.alphabet.values[tile.tile] > 0
    return tile.tile != PIVOT and (cell.bonus > 0 or cell.word_multiplier > 1)


def _is_hook(board: Board, word: Word, words: Lexicon) -> bool:
    """Whether it is a word on the board, with one more letter before or after it."""
    cells = [board.grid.index[name] for name in word.cells]
    return word.path == word.cells and any(
        all(map(board.has_letter, old)) and board.is_word(old, words)
        for old in (cells[1:], cells[:-1])
    )
