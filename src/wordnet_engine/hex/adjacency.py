"""Which of a Hex reading's runs must be words."""

from collections.abc import Iterator

from wordnet_engine.errors import Violation
from wordnet_engine.hex.placement import Laid, Reading, Run
from wordnet_engine.hex.setup import GRID
from wordnet_engine.lexicon import Lexicon
from wordnet_engine.rules.laying import not_a_word
from wordnet_engine.values.verdicts import listed


def word_faults(laid: Laid, reading: Reading, lexicon: Lexicon) -> list[Violation]:
    runs = [Run(reading.main, reading.legs[0].step)]
    runs += [run for run in reading.distinct_side_runs() if len(run.cells) > 2]
    faults = [
        not_a_word(laid.after, run.cells, run.step, lexicon)
        for run in runs
        if not laid.after.is_word(run.cells, lexicon)
    ]
    for cell in laid.letters:
        # With no side run, a letter has two old neighbours at most, unless the word bends.
        if reading.side_runs[cell] or laid.pivots:
            faults += _letter_faults(laid, reading, cell, lexicon)
    return faults


def _letter_faults(
    laid: Laid, reading: Reading, cell: int, lexicon: Lexicon
) -> Iterator[Violation]:
    runs = reading.side_runs[cell]
    false_runs = [run for run in runs if not laid.after.is_word(run.cells, lexicon)]
    in_side_word = len(false_runs) < len(runs)
    step = reading.leg_steps[cell]
    is_old = laid.before.has_letter
    joins_old = is_old(GRID.before[step][cell]) or is_old(GRID.after[step][cell])
    tile, name = laid.after.spell([cell]), GRID.names[cell]
    letter = f"{tile} on {name}"

    # A letter *brushes* another when the two make a pair that is not a word.
    brushes = [run for run in false_runs if len(run.cells) == 2]
    if len(brushes) > (1 if joins_old or in_side_word else 0):
        words = tuple([laid.after.spell(run.cells) for run in brushes])
        pairs, reason = listed(words), "several" if len(words) > 1 else None
        message = (
            f"Second-letter rule: {letter} makes {pairs}, and neither is a word. "
            "Only one such pair can be ignored."
            if reason
            else f"Second-letter rule: {letter} makes {pairs}, which is not a word. That is "
            "ignored only when the letter also forms a word with another tile that it touches."
        )
        cells = GRID.named(sorted({each for run in brushes for each in run.cells}))
        yield Violation("second_letter", "word", message, cells, reason, tile, name, words=words)

    if not in_side_word and len(touched := list(filter(is_old, GRID.neighbours[cell]))) >= 3:
        others, cells = GRID.named(sorted(touched)), GRID.named(sorted([cell, *touched]))
        message = (
            f"Three-tile rule: {letter} touches {listed(others)}, "
            "so it must also form a word in a second direction."
        )
        yield Violation("three_tile", "word", message, cells, None, tile, name, others)
