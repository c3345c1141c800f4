"""Spell each entry in tiles, or say why it cannot be played."""

from collections import defaultdict
from collections.abc import Callable, Set
from dataclasses import dataclass, field
from typing import Literal

from wordnet_engine.lexicon.importing.cells import is_word, unmarked
from wordnet_engine.lexicon.importing.columns import Column
from wordnet_engine.lexicon.importing.entries import Entry, Found, Skipped, read_sense
from wordnet_engine.lexicon.importing.harvest import Harvest, has_capital
from wordnet_engine.lexicon.senses import Sense
from wordnet_engine.lexicon.spelling import LONGEST, SHORTEST, expand, fold
from wordnet_engine.lexicon.tile_set import TileSet

Accents = Literal["fold", "skip", "expand"]

PHRASE = "a phrase (set a definition off with a tab or a colon)"


@dataclass
class Reading:
    """One file's words by column, and what has been left out so far."""

    file: str
    kind: str
    columns: tuple[Column, ...]
    harvests: defaultdict[int, Harvest] = field(default_factory=lambda: defaultdict(Harvest))
    skipped: list[Skipped] = field(default_factory=list)
    senses: list[tuple[Found, Sense]] = field(default_factory=list)

    def drop(self, column: Harvest, unwanted: list[Found], reason: str) -> None:
        if gone := set(map(id, unwanted)):
            column.notable = [each for each in column.notable if id(each) not in gone]
            self.senses = [pair for pair in self.senses if id(pair[0]) not in gone]
        self.skipped += (Skipped(each.line, each.text, reason, self.file) for each in unwanted)


class Speller:
    """`watched` words are kept with their lines, so that they can be dropped later."""

    def __init__(self, tiles: TileSet, accents: Accents | None, watched: Set[str]) -> None:
        self._tiles, self._watched = tiles, watched
        self._skips_accents = accents == "skip"
        self._is_english = tiles == TileSet.english()
        self._respell: Callable[[str], str] = tiles.respell
        if accents:
            self._respell = (lambda text: fold(expand(text))) if accents == "expand" else fold
        letters = "the letters A to Z" if self._is_english else "the tile set's letters"
        self.not_letters = f"not made of {letters} alone"
        self.beyond_ascii = 0
        """How many entries so far have had a character that is not ASCII."""

    def read(self, entries: list[Entry], reading: Reading) -> None:
        self.beyond_ascii += sum(not entry.word.isascii() for entry in entries)
        page = [unmarked(entry.word) for entry in entries]
        for entry, written, word in zip(entries, page, self._respelled(page), strict=True):
            line, text, marked, definitions, part, fault, column = entry
            if reason := fault or self._fault(word, written):
                reading.skipped.append(Skipped(line, text, reason, reading.file))
                if reason == self.not_letters and is_word(written):
                    reading.harvests[column].foreign.append(reading.skipped[-1])
                continue
            is_notable = has_capital(written) or word in self._watched
            senses = _senses(written, definitions, part) if definitions else ()
            if is_notable or senses or self.is_respelled(marked):
                # A list in capitals need not hold each word twice.
                found = Found(marked if word == marked else word, marked, line, text)
                reading.harvests[column].notable.append(found)
                reading.senses += ((found, sense) for sense in senses)
            else:
                reading.harvests[column].plain.append(word)

    def is_respelled(self, written: str) -> bool:
        """Whether the change is worth a report. Other languages expect their own spellings."""
        if self._is_english and not written.isascii():
            return True
        return not written.isalpha() and unmarked(written) != written

    def _respelled(self, page: list[str]) -> list[str]:
        """All at once is several times faster, but a word from JSON may hold a line feed."""
        words = self._respell("\n".join(page)).split("\n")
        return words if len(words) == len(page) else list(map(self._respell, page))

    def _fault(self, word: str, written: str) -> str | None:
        numbers = self._tiles.encode(word)
        if not word:
            return "without a word"
        if numbers is None:
            if " " in word:
                return PHRASE
            is_possessive = self._tiles.is_english and word.endswith(("'S", "’S"))
            return "a possessive" if is_possessive else self.not_letters
        if len(numbers) < SHORTEST:
            return f"shorter than {SHORTEST} letters"
        if len(numbers) > LONGEST:
            return f"longer than {LONGEST} letters"
        return "spelled with an accent" if self._skips_accents and not written.isascii() else None


def _senses(written: str, definitions: tuple[str, ...], part: str) -> list[Sense]:
    lemma = written.lower() if written.isupper() else written
    return [sense for text in definitions if (sense := read_sense(lemma, text, part))]
