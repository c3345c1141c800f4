"""The words of a list, sorted, in blocks of text.

A set of five million strings takes most of a gigabyte, and stops every other thread while it
grows or is sorted. Blocks take an eighth of that, and are made a few thousand words at a time.
"""

import heapq
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice, pairwise
from typing import Self

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.lexicon.alphabet import Alphabet
from wordnet_engine.lexicon.spelling import LONGEST, SHORTEST
from wordnet_engine.native.interpreted import FIRST_LETTER, WILD, WORD_END

_BLOCK_WORDS = 32
_BATCH_BLOCKS = 128
_BATCH_WORDS = _BATCH_BLOCKS * _BLOCK_WORDS
_BATCH_CHARACTERS = 10 * _BATCH_WORDS
_SPACE = re.compile(r"\s")
_ENCODED_WORDS = re.compile(
    rb"(?:[\x%02x-\x%02x]{%d,%d}\x%02x)*" % (FIRST_LETTER, WILD - 1, SHORTEST, LONGEST, WORD_END)
)


class Words:
    """A block begins with a line feed, and has one after each of its words."""

    def __init__(self, blocks: list[str]) -> None:
        self._blocks = blocks
        self._firsts = [block[1 : block.index("\n", 1)] for block in blocks]
        self._size = sum(block.count("\n") - 1 for block in blocks)

    @classmethod
    def checked(cls, words: str | Iterable[str], alphabet: Alphabet) -> Self:
        """Words in any order and case. Raises `Malformed` for one that the tiles do not spell."""
        batches = _split(words) if isinstance(words, str) else _batched(words, _BATCH_WORDS)
        runs = [_blocks(_checked(batch, alphabet)) for batch in batches if batch]
        # Lists mostly come sorted, and then each run already follows the one before.
        if all(one[-1].split()[-1] < other[0].split()[0] for one, other in pairwise(runs)):
            return cls(list(chain.from_iterable(runs)))
        merged = heapq.merge(*map(_words_in, runs))
        return cls.trusted(word for word, _ in groupby(merged))

    @classmethod
    def trusted(cls, words: Iterable[str]) -> Self:
        """Words that are known to be spelt, sorted and distinct."""
        return cls(_blocks(words))

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or "\n" in word:
            return False
        after = bisect_right(self._firsts, word)
        return after > 0 and f"\n{word}\n" in self._blocks[after - 1]

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[str]:
        return _words_in(self._blocks)

    def pages(self) -> Iterator[str]:
        """All the words, a few thousand at a time, each followed by a line feed."""
        for blocks in _batched(self._blocks, _BATCH_BLOCKS):
            yield "".join([block[1:] for block in blocks])


def _batched(items: Iterable[str], size: int) -> Iterator[list[str]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def _split(text: str) -> Iterator[list[str]]:
    start = 0
    while space := _SPACE.search(text, start + _BATCH_CHARACTERS):
        yield text[start : space.start()].split()
        start = space.end()
    yield text[start:].split()


def _blocks(words: Iterable[str]) -> list[str]:
    return ["\n".join(["", *batch, ""]) for batch in _batched(words, _BLOCK_WORDS)]


def _words_in(blocks: list[str]) -> Iterator[str]:
    for block in blocks:
        yield from block.split()


def _checked(words: list[str], alphabet: Alphabet) -> Iterable[str]:
    """The words in upper case, sorted and distinct."""
    if not _are_spelt(words, alphabet):
        words = [alphabet.tile_set.upper(word) for word in words]
        if not _are_spelt(words, alphabet):
            wrong = next(word for word in words if not _are_spelt([word], alphabet))
            raise Malformed(
                f"Expected a word of {SHORTEST} to {LONGEST} letters, {alphabet}, "
                f"got {quoted(wrong)}."
            )
    return dict.fromkeys(sorted(words))


def _are_spelt(words: list[str], alphabet: Alphabet) -> bool:
    try:
        symbols = alphabet.encode("\n".join(words) + "\n")
    except Malformed:
        return False
    return symbols.count(WORD_END) == len(words) and bool(_ENCODED_WORDS.fullmatch(symbols))
