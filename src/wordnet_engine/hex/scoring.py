"""The verdict on a Hex play. This is the authority that the generator is tested against."""

from wordnet_engine.errors import Violation
from wordnet_engine.hex.adjacency import word_faults
from wordnet_engine.hex.placement import Laid, Reading
from wordnet_engine.hex.setup import GRID, RACK_SIZE
from wordnet_engine.lexicon import Lexicon
from wordnet_engine.values.board import Board
from wordnet_engine.values.placements import Placements
from wordnet_engine.values.verdicts import ScoreItem, Verdict, Word


def judge(
    board: Board, tiles: Placements, lexicon: Lexicon, full_rack_points: int, on_trust: bool
) -> Verdict:
    """With `on_trust`, a play with false words is accepted, for someone else to challenge."""
    laid = Laid(board, tiles)
    readings = laid.readings()
    if isinstance(readings, Violation):
        return Verdict.refusal([readings])
    faults = [word_faults(laid, reading, lexicon) for reading in readings]
    legal = [reading for reading, found in zip(readings, faults, strict=True) if not found]
    if not legal and not on_trust:
        fewest = min(faults, key=len)
        return Verdict.refusal(fewest)
    choices = [_words(laid, reading, lexicon) for reading in legal or readings]
    words = max(choices, key=_total) if len(choices) > 1 else choices[0]
    items = [ScoreItem("word", word.text, word.score) for word in words]
    if full_rack_points and len(tiles) == RACK_SIZE:
        items.append(ScoreItem("full_rack", "All seven tiles", full_rack_points))
    return Verdict(tuple(words), tuple(items))


def _total(words: list[Word]) -> int:
    return sum(word.score for word in words)


def _words(laid: Laid, reading: Reading, lexicon: Lexicon) -> list[Word]:
    words = [_word(laid, reading.main, sorted([*reading.main, *laid.pivots]))]
    for cells, _ in reading.distinct_side_runs():
        if len(cells) > 2 or laid.after.is_word(cells, lexicon):
            words.append(_word(laid, cells, list(cells)))
    return words


def _word(laid: Laid, cells: tuple[int, ...], path: list[int]) -> Word:
    points = multiplier = 0
    for cell in cells:
        value = laid.after.value(cell)
        if cell in laid.letters:
            premium = GRID.cells[cell]
            value *= premium.letter_multiplier
            if premium.word_multiplier > 1:
                multiplier += premium.word_multiplier
        points += value
    score = points * (multiplier or 1)
    names = GRID.named(cells)
    return Word(laid.after.spell(cells), names, score, GRID.named(path) if laid.pivots else names)
