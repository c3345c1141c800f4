"""Keeping offensive English words out of puzzles, whatever the word list holds."""

from collections.abc import Iterable

from wordnet_engine.lexicon.packaged import all_offensive_words
from wordnet_engine.values.board import Board
from wordnet_engine.values.placements import Placements


def offends(board: Board, tiles: Placements, words: Iterable[str]) -> bool:
    """Whether a play that forms those words would show one.

    In Hex, lines that are not scored read as words too: those that a pivot cuts a word into, and
    letters that happen to touch.
    """
    if not board.alphabet.is_english:
        return False
    shown, after = set(words), board.with_tiles(tiles)
    cells = [cell for tile in tiles if after.has_letter(cell := board.grid.index[tile.cell])]
    steps = range(len(board.grid.directions))
    shown |= {after.spell(after.run(cell, step)) for cell in cells for step in steps}
    return not shown.isdisjoint(all_offensive_words())
