"""The queries for imported word lists."""

import json
import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import bindparam
from sqlmodel import col, delete, func, select

from wordnet_api.lexicons.tables import DefinitionsRow, LexiconRow, PartRow, UsedLexiconRow
from wordnet_api.platform.database.errors import BrokenConstraint
from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.session import Session
from wordnet_engine import TileSet

Sense = tuple[str, str | None, str]
Definitions = Mapping[str, Sequence[Sense]]

_PAGES = 1024  # Stored definitions are found by this, so it can never change.
# Without the words, which run to megabytes.
_FACTS = select(LexiconRow.id, LexiconRow.size, LexiconRow.hash, LexiconRow.credits).add_columns(
    col(LexiconRow.tiles)
)
_STANDING = Prebuilt(
    select(LexiconRow.hash, LexiconRow.tiles, col(UsedLexiconRow.id).is_not(None).label("is_used"))
    .outerjoin(UsedLexiconRow)
    .where(LexiconRow.id == bindparam("id"))
)


class Facts(NamedTuple):
    id: str
    size: int
    hash: str
    credits: str
    tiles: TileSet


class Standing(NamedTuple):
    """Which words and tiles an id has now, and whether a game has fixed them for good."""

    hash: str
    tiles: TileSet
    is_used: bool


def all_facts(session: Session) -> list[Facts]:
    return list(map(_as_facts, session.connection().execute(_FACTS.order_by(LexiconRow.id))))


def facts(session: Session, lexicon_id: str) -> Facts | None:
    row = session.connection().execute(_FACTS.where(col(LexiconRow.id) == lexicon_id)).first()
    return _as_facts(row) if row else None


def standing(session: Session, lexicon_id: str) -> Standing | None:
    for row in session.fetch(_STANDING, id=lexicon_id):
        return Standing(row.hash, read_tiles(row.tiles), bool(row.is_used))
    return None


@lru_cache(maxsize=64)
def read_tiles(stored: str | None) -> TileSet:
    return TileSet.from_json(json.loads(stored)) if stored else TileSet.english()


def _as_facts(row: Any) -> Facts:
    return Facts(row.id, row.size, row.hash, row.credits, read_tiles(row.tiles))


def part(session: Session, key: str, kind: str, number: int) -> bytes | None:
    row = session.get(PartRow, (key, kind, number))
    return row.data if row else None


def with_words(session: Session, lexicon_id: str) -> LexiconRow | None:
    return session.get(LexiconRow, lexicon_id)


def senses(session: Session, lexicon_id: str, word: str) -> list[Sense]:
    row = session.get(DefinitionsRow, (lexicon_id, _page_of(word)))
    return [tuple(sense) for sense in json.loads(row.senses).get(word, ())] if row else []


def in_pages(lexicon_id: str, definitions: Definitions) -> list[DefinitionsRow]:
    pages: defaultdict[int, dict[str, Sequence[Sense]]] = defaultdict(dict)
    for word, its_senses in definitions.items():
        pages[_page_of(word)][word] = its_senses
    return [
        DefinitionsRow(lexicon_id=lexicon_id, page=number, senses=json.dumps(page))
        for number, page in pages.items()
    ]


def add(
    session: Session, lexicon: LexiconRow, definitions: list[DefinitionsRow], parts: int
) -> None:
    """Raises BrokenConstraint if the id is taken, or a removal has just taken some parts."""
    session.add(lexicon)
    session.flush()  # before the definitions that refer to it
    if session.exec(select(func.count()).where(PartRow.key == lexicon.parts_key)).one() < parts:
        raise BrokenConstraint("lexicon_parts")
    session.add_all(definitions)


def remove(session: Session, lexicon_id: str) -> bool:
    """Whether there was such a list. Raises BrokenConstraint if a game has used it."""
    removal = delete(LexiconRow).where(col(LexiconRow.id) == lexicon_id)
    removed = session.exec(removal.returning(col(LexiconRow.parts_key))).first()
    if removed and removed.parts_key:
        session.exec(delete(PartRow).where(col(PartRow.key) == removed.parts_key))
    return removed is not None


def _page_of(word: str) -> int:
    return zlib.crc32(word.encode()) % _PAGES
