"""Expand a Hunspell dictionary: stems in a .dic file, and rules for their affixes in an .aff file.

spylls reads the pair, but only checks words, so the forms are made here. A word has at most one
prefix and two suffixes. Compounds are endless, and are not made.
"""

import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, islice

from spylls.hunspell.data.aff import Aff, Affix
from spylls.hunspell.data.dic import Word
from spylls.hunspell.readers import read_aff, read_dic
from spylls.hunspell.readers.file_reader import BaseReader

from wordnet_engine.errors import Malformed
from wordnet_engine.lexicon.importing.decoding import UNREAD

_CONDITION_PART = re.compile(r"\[[^\]]*\]|.")
_SET = re.compile(rb"\bSET[ \t]")
_EDGE = 3
_MOST_FORMS, _MOST_FORBIDDEN = 100_000, 1_000_000
# Hunspell has no comments, so dictionaries write their licence in lines that make no stem.
_COMMENT = re.compile(rb"^[\t/#][^\r\n]*", re.MULTILINE)
# Hunspell's own names for encodings that Python knows by others.
_ENCODINGS = {"microsoft-cp1251": "cp1251", "TIS620-2533": "tis-620"}

_Form = tuple[str, tuple[Affix, ...]]


class Dictionary:
    """A pair's stems, and the forms of each. Only the affixes that are `wanted` are applied."""

    def __init__(self, dic: bytes, aff: bytes, wanted: Callable[[Affix], bool]) -> None:
        self._aff, stems = _read(dic, aff)
        barred = {self._aff.FORBIDDENWORD, self._aff.ONLYINCOMPOUND}

        def usable(groups: Iterable[Iterable[Affix]]) -> list[Affix]:
            return [
                each for each in chain(*groups) if barred.isdisjoint(each.flags) and wanted(each)
            ]

        self._prefixes = _Affixes(usable(self._aff.PFX.values()), -1, self._aff.FULLSTRIP)
        self._suffixes = _Affixes(usable(self._aff.SFX.values()), 1, self._aff.FULLSTRIP)
        self.stems = {line: stem for line, stem in stems.items() if barred.isdisjoint(stem.flags)}
        """By line."""
        forbidden = (
            self._forms(stem)
            for stem in stems.values()
            if self._aff.FORBIDDENWORD in stem.flags and self._aff.ONLYINCOMPOUND not in stem.flags
        )
        self._forbidden = _at_most(_MOST_FORBIDDEN, chain.from_iterable(forbidden))
        self._conversions = dict(self._aff.OCONV.pairs) if self._aff.OCONV else {}

    def forms(self, stem: Word) -> list[str]:
        """Every word that a stem makes, once each, in order."""
        forms = _at_most(_MOST_FORMS, self._forms(stem)) - self._forbidden
        for inside, written in self._conversions.items():
            forms = {form.replace(inside, written) for form in forms}
        return sorted(forms)

    def _forms(self, stem: Word) -> Iterator[str]:
        if self._aff.NEEDAFFIX not in stem.flags:
            yield stem.stem
        for word, suffixes in [(stem.stem, ()), *self._suffixed(stem.stem, stem.flags)]:
            if suffixes and self._is_whole(None, suffixes):
                yield word
            flags = stem.flags.union(*(each.flags for each in suffixes))
            yield from self._prefixed(word, suffixes, flags)
        # A prefix may allow suffixes that the stem lacks.
        for flag in stem.flags:
            if allowed := self._prefixes.continuations(flag) - stem.flags:
                for word, suffixes in self._suffixed(stem.stem, allowed):
                    yield from self._prefixed(word, suffixes, {flag}, suffixes[0].flag)

    def _suffixed(self, stem: str, flags: set[str]) -> Iterator[_Form]:
        for word, first in self._suffixes.applied(stem, flags):
            yield word, (first,)
            if first.flags:
                for longer, second in self._suffixes.applied(word, first.flags):
                    yield longer, (first, second)

    def _prefixed(
        self, word: str, suffixes: tuple[Affix, ...], flags: set[str], allowing: str | None = None
    ) -> Iterator[str]:
        for form, prefix in self._prefixes.applied(word, flags):
            if suffixes and not all(each.crossproduct for each in (prefix, *suffixes)):
                continue
            if (allowing is None or allowing in prefix.flags) and self._is_whole(prefix, suffixes):
                yield form

    def _is_whole(self, prefix: Affix | None, suffixes: tuple[Affix, ...]) -> bool:
        """Whether no affix waits for another."""
        affixes = (prefix, *suffixes) if prefix else suffixes
        if all(self._aff.NEEDAFFIX in each.flags for each in affixes):
            return False
        opens = prefix is not None and self._aff.CIRCUMFIX in prefix.flags
        return opens == any(self._aff.CIRCUMFIX in each.flags for each in suffixes)


class _Affixes:
    """The suffixes, with a `step` of 1, or the prefixes, which are suffixes read backwards."""

    def __init__(self, affixes: list[Affix], step: int, may_strip_all: bool) -> None:
        self._step = step
        self._least_left = 0 if may_strip_all else 1
        self._by_flag: dict[str, list[Affix]] = defaultdict(list)
        for affix in affixes:
            self._by_flag[affix.flag].append(affix)
        self.continuations = cache(self._continuations)
        self._condition = cache(self._compile)
        self._likely = cache(self._fitting_edge)

    def applied(self, word: str, flags: set[str]) -> Iterator[tuple[str, Affix]]:
        step = self._step
        text = word[::step]
        for flag in self._by_flag.keys() & flags:
            for strip, condition, add, affix in self._likely(flag, text[-_EDGE:]):
                left = len(text) - len(strip)
                if left >= self._least_left and text.endswith(strip) and condition.search(text):
                    yield (text[:left] + add)[::step], affix

    def _continuations(self, flag: str) -> set[str]:
        return {each for affix in self._by_flag.get(flag, ()) for each in affix.flags}

    def _fitting_edge(self, flag: str, edge: str) -> list[tuple[str, re.Pattern[str], str, Affix]]:
        """A flag may have a thousand rules, and a word's last letters rule out nearly all."""
        step = self._step
        return [
            (strip, self._condition(affix.condition, None), affix.add[::step], affix)
            for affix in self._by_flag[flag]
            if edge.endswith((strip := affix.strip[::step])[-_EDGE:])
            and self._condition(affix.condition, _EDGE).search(edge)
        ]

    def _compile(self, condition: str, reach: int | None) -> re.Pattern[str]:
        parts = _CONDITION_PART.findall(condition)[:: self._step][-(reach or 0) :]
        return re.compile("".join(map(_as_pattern, parts)) + "$")


def _as_pattern(part: str) -> str:
    if len(part) == 1:
        return part if part == "." else re.escape(part)
    negation = "^" if part[1] == "^" else ""
    letters = part[1 + len(negation) : -1]
    return f"[{negation}{re.escape(letters)}]" if letters else "."


def _at_most(most: int, forms: Iterator[str]) -> set[str]:
    found = set(islice(forms, most))
    if next(forms, None) is not None:
        raise Malformed(
            "The dictionary's endings combine into far too many words to list, as Hungarian's do. "
            "Import a plain list of words instead."
        )
    return found


def _read(dic: bytes, aff: bytes) -> tuple[Aff, dict[int, Word]]:
    """The rules, and the stems by line."""
    # With no SET line Hunspell assumes Latin-1, which would garble a pair that is plainly UTF-8.
    is_utf_8 = not _SET.search(aff) and not UNREAD.search(
        (aff + dic).decode(errors="surrogateescape")
    )
    reader, suffix = _Reader(aff, "utf-8" if is_utf_8 else "latin-1"), ".aff"
    try:
        rules, context = read_aff(reader)
        context.encoding = "utf-8" if is_utf_8 else context.encoding
        reader, suffix = _Reader(_COMMENT.sub(b"", dic), context.encoding), ".dic"
        stems = read_dic(reader, aff=rules, context=context).words
    except (ValueError, LookupError, TypeError, AttributeError, re.error) as error:
        raise Malformed(
            f"The dictionary's {suffix} file cannot be read at line {reader.line_no}: {error}"
        ) from None
    affixes = chain(*rules.PFX.values(), *rules.SFX.values())
    if any(map(UNREAD.search, chain((s.stem for s in stems), (each.add for each in affixes)))):
        raise Malformed(
            f"The dictionary is not valid {context.encoding}. The SET line of its .aff file must "
            "name the encoding of both files."
        )
    if not (rules.PFX or rules.SFX) and sum(bool(each.flags) for each in stems) * 2 > len(stems):
        raise Malformed("The dictionary's stems need endings, but its .aff file has no rules.")
    if rules.COMPLEXPREFIXES:
        raise Malformed("The dictionary has COMPLEXPREFIXES, which Word Net cannot expand.")
    # Every line is a stem, except that the first may be their count.
    return rules, dict(zip(reader.numbers[len(reader.numbers) - len(stems) :], stems, strict=True))


class _Reader(BaseReader):
    """Lines from memory, where spylls would open a path."""

    def __init__(self, data: bytes, encoding: str) -> None:
        self._data = data.removeprefix(b"\xef\xbb\xbf")
        self.numbers: list[int] = []
        super().__init__(self._open(encoding))

    def __next__(self) -> tuple[int, str]:
        number, line = super().__next__()
        self.numbers.append(number)
        return number, line

    def reset_encoding(self, encoding: str) -> None:
        self.reset_io(self._open(encoding))

    def _open(self, encoding: str) -> io.StringIO:
        text = self._data.decode(_ENCODINGS.get(encoding, encoding), "surrogateescape")
        return io.StringIO(text, newline=None)
