"""Derive letters, counts and values from words.

The arithmetic is in whole numbers and every tie is broken by the letter, so the same words give
the same tiles on any machine, in any order.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import groupby, islice

from wordnet_engine.errors import Malformed
from wordnet_engine.lexicon import casing
from wordnet_engine.lexicon.letters import (
    FEWEST_LETTERS,
    MOST_LETTERS,
    RIGHT_TO_LEFT,
    Letter,
    is_letter_or_mark,
    is_right_to_left,
)
from wordnet_engine.lexicon.spelling import LONGEST, SHORTEST

_TILES = 98
_PAGE = 20_000
_SHORT = 7
_ENOUGH_SHORT_WORDS = 200
# A letter must occur once in so many words: to have a tile, to be in the set at all, and to be in
# it though it is of another script.
_FOR_A_TILE, _FOR_A_PLACE, _FOR_ANOTHER_SCRIPT = 1000, 5000, 20
_MOST_LOST = Fraction(1, 5)
# A letter is worth a point more for each of these that it falls below, in percent of an even share.
_RARITIES = (115, 80, 55, 35, 22, 16, 12, 8, 6)

# An accent that NFC cannot join to its letter still belongs on the same tile.
_ACCENT = re.compile("[\u0300-\u036f]")
_ACCENTED = re.compile("[^\n\u0300-\u036f][\u0300-\u036f]{1,2}")
# Marks that a language leaves off its capitals, or writes only to show stress.
_UNWRITTEN = {"el": "\u0301\u0308", "ru": "\u0301", "be": "\u0301", "bg": "\u0301"}
_VOWELS = frozenset("AEIOUÆØŒƏƐƆ" + "аеиоуыэюяієәөүұ αεηιουω աեէըիոօ აეიოუ".upper()) - {" "}
_GLIDES = frozenset("ЙЎ")
# Vowels in some languages and consonants in others.
_SEMIVOWELS = frozenset("YWЪ")


def derive(words: Iterable[str], language: str) -> tuple[tuple[Letter, ...], dict[str, str]]:
    """The letters and spellings that suit some words, as written."""
    by_length = _by_length(words, language)
    size = sum(text.count("\n") for text in by_length.values())
    uses = _tally(by_length.values())
    spellings = _spellings(uses, language)
    for written in sorted(spellings, key=len, reverse=True):
        by_length = {n: text.replace(written, spellings[written]) for n, text in by_length.items()}
        uses[spellings[written]] += uses.pop(written)
    names = _alphabet(uses, size)
    _refuse_too_many(names, uses, by_length.values(), size)

    short = _short_words(by_length)
    weights = _tally([short])
    counts = _counts({name: weights[name] for name in names if uses[name] * _FOR_A_TILE >= size})
    total = sum(weights[name] for name in counts)
    vowels = _vowels(names, short)
    letters = (
        Letter(
            name,
            counts.get(name, 0),
            1 + sum(weights[name] * len(counts) * 100 < each * total for each in _RARITIES),
            name in vowels,
        )
        for name in sorted(names, key=lambda name: unicodedata.normalize("NFD", name))
    )
    return tuple(letters), {key: spelt for key, spelt in spellings.items() if spelt in names}


def _by_length(words: Iterable[str], language: str) -> dict[int, str]:
    """The distinct words of each length as one text, each with a line feed after it."""
    pieces: dict[int, list[str]] = {length: [] for length in range(SHORTEST, LONGEST + 1)}
    rest = iter(words)
    # As texts, millions of words take a fifth of the memory that they take as a set.
    while page := list(islice(rest, _PAGE)):
        capitals = casing.upper("\n".join(page), language).split("\n")
        for length, group in groupby(sorted(filter(_is_word, capitals), key=len), key=len):
            if length in pieces:
                pieces[length].append("\n".join(group))
    return {
        length: "\n".join([*set("\n".join(texts).split()), ""]) for length, texts in pieces.items()
    }


def _is_word(text: str) -> bool:
    return text.isalpha() or all(map(is_letter_or_mark, text))


def _tally(texts: Iterable[str]) -> Counter[str]:
    uses = Counter[str]()
    for text in texts:
        if _ACCENT.search(text):
            uses.update(_ACCENTED.findall(text))
            text = _ACCENTED.sub("", text)
        uses.update(text.replace("\n", ""))
    return uses


def _spellings(uses: Counter[str], language: str) -> dict[str, str]:
    marks = dict.fromkeys(map(ord, _UNWRITTEN.get(casing.primary(language), "")))
    bare = {name: unicodedata.normalize("NFD", name).translate(marks) for name in sorted(uses)}
    spelt = {name: unicodedata.normalize("NFC", each) for name, each in bare.items()}
    return {name: each for name, each in spelt.items() if each and each != name}


def _script(name: str) -> str:
    return unicodedata.name(name[0], "").partition(" ")[0]


def _alphabet(uses: Counter[str], size: int) -> list[str]:
    """The commonest letters first, without those that only stray foreign words have."""
    names = sorted(uses, key=lambda name: (-uses[name], name))
    if sum(uses[name] for name in names if is_right_to_left(name[0])) * 2 > uses.total():
        raise Malformed(RIGHT_TO_LEFT)
    scripts = Counter[str]()
    for name in names:
        scripts[_script(name)] += uses[name]
    # The apostrophe that some languages count as a letter is of no script.
    own = {"MODIFIER", *dict(scripts.most_common(1))}
    names = [
        name
        for name in names
        if uses[name] * (_FOR_A_PLACE if _script(name) in own else _FOR_ANOTHER_SCRIPT) >= size
        and not is_right_to_left(name[0])
    ]
    if len(names) < FEWEST_LETTERS:
        raise Malformed(
            f"A tile set needs words of {SHORTEST} to {LONGEST} letters, with at least "
            f"{FEWEST_LETTERS} different letters among them."
        )
    return names[:MOST_LETTERS]


def _refuse_too_many(names: list[str], uses: Counter[str], texts: Iterable[str], size: int) -> None:
    if len(names) < MOST_LETTERS or len(uses) == len(names):
        return
    lacking = "|".join(name for name in uses if name not in names)
    lost = sum(len(re.findall(f"(?:{lacking}).*", text)) for text in texts)
    if lost > size * _MOST_LOST:
        raise Malformed(
            f"The words have {len(uses):,} different letters, and a tile set holds {MOST_LETTERS}, "
            f"which would leave out {lost:,} of the {size:,} words. Give --tiles a set whose "
            "spellings write them with fewer letters."
        )


def _short_words(by_length: Mapping[int, str]) -> str:
    """Those that fit on a rack, and longer ones too where those are few."""
    short = ""
    for length, text in by_length.items():
        if length <= _SHORT or short.count("\n") < _ENOUGH_SHORT_WORDS:
            short += text
    return short


def _counts(weights: Mapping[str, int]) -> dict[str, int]:
    """One tile each, and the rest shared out by Sainte-Laguë's method."""
    counts = dict.fromkeys(weights, 1)
    for _ in range(_TILES - len(counts)):
        counts[max(counts, key=lambda name: Fraction(weights[name], 2 * counts[name] + 1))] += 1
    return counts


def _vowels(names: list[str], text: str) -> set[str]:
    bases = {name: unicodedata.normalize("NFD", name)[0] for name in names if name not in _GLIDES}
    vowels = {
        name
        for name, base in bases.items()
        if base in _VOWELS or "VOWEL" in unicodedata.name(base, "")
    }
    beside = f"[{''.join(vowels)}\0]"
    # Finnish Y stands between consonants, and Turkish Y beside a vowel.
    return vowels | {
        name
        for name, base in bases.items()
        if base in _SEMIVOWELS
        and len(re.findall(f"(?<!{beside}){name}(?!{beside})", text)) * 2 > text.count(name)
    }
