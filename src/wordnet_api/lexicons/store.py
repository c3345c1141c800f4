"""The queries for imported word lists."""

import json
import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam
from sqlmodel import col, delete, select

from wordnet_api.lexicons.tables import DefinitionsRow, LexiconRow, UsedLexiconRow
from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.session import Session

Sense = tuple[str, str | None, str]
Definitions = Mapping[str, Sequence[Sense]]

_PAGES = 1024  # Stored definitions are found by this, so it can never change.
# Without the words, which run to megabytes.
_FACTS = select(LexiconRow.id, LexiconRow.size, LexiconRow.hash, LexiconRow.credits)
_STANDING = Prebuilt(
    select(LexiconRow.hash, col(UsedLexiconRow.id).is_not(None).label("is_used"))
    .outerjoin(UsedLexiconRow)
    .where(LexiconRow.id == bindparam("id"))
)


class Facts(NamedTuple):
    id: str
    size: int
    hash: str
    credits: str


class Standing(NamedTuple):
    """Which words an id has now, and whether a game has fixed them for good."""

    hash: str
    is_used: bool


def all_facts(session: Session) -> list[Facts]:
    return [Facts(*row) for row in session.exec(_FACTS.order_by(LexiconRow.id))]


def facts(session: Session, lexicon_id: str) -> Facts | None:
    row = session.exec(_FACTS.where(LexiconRow.id == lexicon_id)).first()
    return Facts(*row) if row else None


def standing(session: Session, lexicon_id: str) -> Standing | None:
    rows = session.fetch(_STANDING, id=lexicon_id)
    return Standing(rows[0].hash, bool(rows[0].is_used)) if rows else None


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


def add(session: Session, lexicon: LexiconRow, definitions: list[DefinitionsRow]) -> None:
    """Raises BrokenConstraint if the id is taken."""
    session.add(lexicon)
    session.flush()  # before the definitions that refer to it
    session.add_all(definitions)


def remove(session: Session, lexicon_id: str) -> bool:
    """Whether there was such a list. Raises BrokenConstraint if a game has used it."""
    return bool(session.exec(delete(LexiconRow).where(col(LexiconRow.id) == lexicon_id)).rowcount)


def _page_of(word: str) -> int:
    return zlib.crc32(word.encode()) % _PAGES
