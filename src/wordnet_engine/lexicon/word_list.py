"""Read a word list from files as people really save them."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, groupby

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.lexicon import casing, packaged
from wordnet_engine.lexicon.importing import decoding
from wordnet_engine.lexicon.importing.cells import unmarked
from wordnet_engine.lexicon.importing.columns import Column
from wordnet_engine.lexicon.importing.english import refuse_foreign
from wordnet_engine.lexicon.importing.entries import Skipped
from wordnet_engine.lexicon.importing.names import settle_names
from wordnet_engine.lexicon.importing.refusals import no_words, refuse_absent, refuse_misread
from wordnet_engine.lexicon.importing.sources import Sources, blaming
from wordnet_engine.lexicon.importing.speller import Accents, Reading, Speller
from wordnet_engine.lexicon.senses import Sense
from wordnet_engine.lexicon.tile_set import TileSet

# Over 2% of the longest list that a server takes, so there is no need to read on.
_SURELY_FOREIGN = 150_000


@dataclass(frozen=True)
class WordList:
    """The distinct words, sorted and spelt in `tiles`, and an account of how they were read.

    `kinds` says whether each file was text, JSON or a Hunspell dictionary, and `columns` has those
    read from it. `respelled` pairs a word as written with the word that it became, where a mark
    after it was ignored or English tiles folded an accent. `possible_names` were kept, as written.
    `offensive_words` are those that an English list holds, whether or not they were dropped.
    """

    words: tuple[str, ...]
    tiles: TileSet
    is_derived: bool
    skipped: tuple[Skipped, ...]
    duplicates: int
    kinds: Mapping[str, str] = field(hash=False)
    columns: Mapping[str, tuple[Column, ...]] = field(hash=False)
    respelled: tuple[tuple[str, str], ...]
    possible_names: tuple[str, ...]
    offensive_words: frozenset[str]
    definitions: Mapping[str, tuple[Sense, ...]] = field(hash=False)

    @property
    def skipped_by_cause(self) -> dict[str, list[Skipped]]:
        """What was skipped for each reason, the commonest reason first."""
        causes = defaultdict(list)
        for skipped in self.skipped:
            causes[skipped.reason].append(skipped)
        return dict(sorted(causes.items(), key=lambda cause: -len(cause[1])))


def read_word_list(
    data: bytes | Mapping[str, bytes],
    *,
    language: str | None = None,
    tiles: TileSet | None = None,
    columns: Sequence[str | int] = (),
    encoding: str | None = None,
    accents: Accents | None = None,
    drop_names: bool | None = None,
    drop_offensive: bool = False,
    limit: int | None = None,
    progress: Callable[[float], None] | None = None,
) -> WordList:
    """Read a file, or several by name: one word a line, a table, JSON, or NAME.dic with NAME.aff.

    The words are spelt in `tiles`, or in those built in for a `language`, or else in tiles derived
    from them. With neither, the list is English.

    Raises `Malformed` if a file has no word, or if its words depend on a choice that was not made:
    its `language`, its `columns` by heading or by number from 1, or the `encoding` of a file that
    is not Unicode. For English tiles, `accents` may be folded (año is ANO), skipped, or expanded
    (Mädchen is MAEDCHEN).

    Names are dropped from a list that is mostly in lower case. With `drop_names`, so is any word
    that has a capital, and if it is False none are. Files with more than `limit` lines or words in
    all are refused. `progress` is called with the share that is done, up to 1.
    """
    is_assumed = language is None and tiles is None and accents is None
    language, tiles = _language_and_tiles(language, tiles)
    _check_options(language, tiles, encoding, accents, drop_offensive)
    asked = [str(each).strip() for each in ([columns] if isinstance(columns, str) else columns)]
    sources = Sources(
        data if isinstance(data, Mapping) else {"": data},
        asked=asked,
        encoding=encoding,
        language=casing.primary(language),
        punctuation="".join([*tiles.numbers, *tiles.spellings]) if tiles else "",
        limit=limit,
    )
    tell = progress or (lambda share: None)
    start = 0 if tiles else 0.5
    if tiles is None:
        pages = sources.pages(lambda share: tell(share * start))
        written = (unmarked(entry.word) for _, page in pages for entry in page)
        tiles = TileSet.derive(f"derived-{language}", language, written)
    offensive = packaged.all_offensive_words() if tiles.is_english else frozenset()
    speller = Speller(tiles, accents, offensive)
    readings = _read(sources, speller, is_assumed, lambda share: tell(start + share * (1 - start)))
    del sources  # A large file's lines take as much memory as its words.

    for reading in readings:
        with blaming(reading.file):
            refuse_misread(reading, speller, asked, is_assumed)
    refuse_absent(asked, [column for each in readings for column in each.columns])
    possible_names = settle_names(readings, drop_names, language)
    offensive_words = set[str]()
    for reading in readings:
        for column in reading.harvests.values():
            if is_assumed:
                with blaming(reading.file):
                    refuse_foreign(column)
            unwanted = [each for each in column.notable if each.word in offensive]
            offensive_words.update(each.word for each in unwanted)
            if drop_offensive:
                reading.drop(column, unwanted, "an offensive word")

    harvests = [column for reading in readings for column in reading.harvests.values()]
    skipped = [each for reading in readings for each in sorted(reading.skipped)]
    found = sorted(chain.from_iterable(column.words() for column in harvests))
    if not found:
        raise no_words(skipped)
    words = tuple(word for word, _ in groupby(found))
    notable = (each for column in harvests for each in column.notable)
    respelled = (
        (each.written, each.word) for each in notable if speller.is_respelled(each.written)
    )
    tell(1.0)
    return WordList(
        words=words,
        tiles=tiles,
        is_derived=bool(start),
        skipped=tuple(skipped),
        duplicates=len(found) - len(words),
        kinds={each.file: each.kind for each in readings},
        columns={each.file: each.columns for each in readings},
        respelled=tuple(dict.fromkeys(respelled)),
        possible_names=tuple(dict.fromkeys(possible_names)),
        offensive_words=frozenset(offensive_words),
        definitions=_definitions(readings),
    )


def _language_and_tiles(language: str | None, tiles: TileSet | None) -> tuple[str, TileSet | None]:
    if tiles is None:
        tag = casing.language_tag("en" if language is None else language)
        return tag, TileSet.built_in(tag)
    if language is not None:
        raise Malformed("Give --language or --tiles, but not both: a tile set names its language.")
    return tiles.language, tiles


def _check_options(
    language: str,
    tiles: TileSet | None,
    encoding: str | None,
    accents: Accents | None,
    drop_offensive: bool,
) -> None:
    if accents not in (None, "fold", "skip", "expand"):
        raise Malformed(f"Expected accents to be fold, skip or expand, got {quoted(accents)}.")
    if accents and tiles != TileSet.english():
        raise Malformed(
            "--accents is only for the English tiles. Any other set has spellings that say what "
            "becomes of an accent."
        )
    if drop_offensive and casing.primary(language) != "en":
        raise Malformed(
            f"--family knows only English's offensive words, so it would leave those of {language} "
            "in. Take them out of the file, and import it without --family."
        )
    if encoding is not None:
        decoding.check_encoding(encoding)


def _read(
    sources: Sources, speller: Speller, is_assumed: bool, progress: Callable[[float], None]
) -> list[Reading]:
    readings = {each.file: Reading(each.file, each.kind, (*each.columns,)) for each in sources.each}
    for source, page in sources.pages(progress):
        speller.read(page, readings[source.file])
        if is_assumed and speller.beyond_ascii > _SURELY_FOREIGN:
            with blaming(source.file):
                for column in readings[source.file].harvests.values():
                    refuse_foreign(column)
            is_assumed = False
    return list(readings.values())


def _definitions(readings: list[Reading]) -> dict[str, tuple[Sense, ...]]:
    senses = defaultdict(list)
    for reading in readings:
        for found, sense in reading.senses:
            senses[found.word].append(sense)
    return {word: tuple(dict.fromkeys(each)) for word, each in senses.items()}
