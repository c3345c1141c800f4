"""Stop where what was read is plainly not the list that was meant."""

from wordnet_engine.errors import Malformed
from wordnet_engine.lexicon.importing.columns import Column
from wordnet_engine.lexicon.importing.english import refuse_foreign
from wordnet_engine.lexicon.importing.entries import Skipped
from wordnet_engine.lexicon.importing.speller import PHRASE, Reading, Speller
from wordnet_engine.lexicon.importing.text_lists import HEADER, TOTAL

_FEW_LINES = 10


def refuse_absent(asked: list[str], columns: list[Column]) -> None:
    for name in asked:
        if not any(column.answers_to(name) for column in columns):
            raise Malformed(
                f"There is no column {name[:60]!r}. Give --column a heading from the file, or a "
                "number from 1. JSON and Hunspell dictionaries have no columns."
            )


def refuse_misread(reading: Reading, speller: Speller, asked: list[str], is_assumed: bool) -> None:
    """Where most lines are not words, the few that pass for words are seldom the list."""
    harvests = reading.harvests.values()
    kept, foreign = sum(map(len, harvests)), [each for one in harvests for each in one.foreign]
    if len(foreign) > (kept and max(_FEW_LINES, kept)):
        for column in harvests if is_assumed else ():
            refuse_foreign(column)
        raise Malformed(
            f"The tiles cannot spell most of the words: {len(foreign):,}, against {kept:,} that "
            f"they can. Line {foreign[0].line} has {foreign[0].text[:40]!r}. Check --language, or "
            "give --tiles a set with the letters or spellings that are missing."
        )
    if not kept:
        raise no_words(reading.skipped)
    if not reading.columns or any(
        one.answers_to(name) for one in reading.columns for name in asked
    ):
        return
    odd = [each for each in reading.skipped if each.reason in (PHRASE, speller.not_letters)]
    if len(odd) > max(_FEW_LINES, kept):
        raise Malformed(
            f"Most lines give no word: {len(odd):,}, against {kept:,} that do. Line {odd[0].line}, "
            f"{odd[0].text[:40]!r}, is {odd[0].reason}. Mend such lines, or take only the others "
            f"with --column {reading.columns[0].number}."
        )


def no_words(skipped: list[Skipped]) -> Malformed:
    if not skipped:
        return Malformed("The word list is empty: it has only blank lines and comments.")
    line, text, reason, _ = min(skipped, key=lambda each: each.reason in (HEADER, TOTAL))
    return Malformed(
        f"The word list has no usable word. Line {line}, {text[:40]!r}, is {reason}. "
        "Put one word on each line."
    )
