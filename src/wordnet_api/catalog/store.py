"""The SQL for imported word lists."""

from collections.abc import Sequence

from sqlalchemy import bindparam, insert, select

from wordnet_api.database.base import Connection, Query, Row
from wordnet_api.database.tables import lexicons
from wordnet_engine import Lexicon

_facts = select(*lexicons.c["id", "size", "hash", "credits"])
_THIS = lexicons.c.id == bindparam("id")
_ALL = Query(_facts.order_by(lexicons.c.id))
_FACTS = Query(_facts.where(_THIS))
_WORDS = Query(select(lexicons.c.words, lexicons.c.credits).where(_THIS))
_INSERT = Query(insert(lexicons))


async def all_facts(db: Connection) -> Sequence[Row]:
    return await db.all(_ALL)


async def facts(db: Connection, lexicon_id: str) -> Row | None:
    return await db.first(_FACTS, id=lexicon_id)


async def words(db: Connection, lexicon_id: str) -> Row | None:
    return await db.first(_WORDS, id=lexicon_id)


async def add(db: Connection, lexicon: Lexicon) -> None:
    text = "\n".join(lexicon)
    await db.run(
        _INSERT,
        id=lexicon.id,
        hash=lexicon.hash,
        size=len(lexicon),
        credits=lexicon.credits,
        words=text,
    )
