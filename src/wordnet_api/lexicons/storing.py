"""Writing an imported list and reading it back, a little at a time, so that games go on."""

import asyncio
import hashlib
import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice

from wordnet_api.lexicons import store
from wordnet_api.lexicons.tables import LexiconRow, PartRow
from wordnet_api.platform.database.database import Database, Job
from wordnet_api.platform.database.inserts import add_unless_there
from wordnet_api.platform.database.session import Session
from wordnet_engine import Lexicon, Malformed, TileSet

_PART_WORDS = 10_000
_PART_BYTES = 256 * 1024
# Long enough for another process, which asks every millisecond, to get SQLite's lock.
_PAUSE_SECONDS = 0.003


async def save(
    db: Database, lexicon: Lexicon, definitions: store.Definitions, also: Job[None]
) -> None:
    """Raises BrokenConstraint if the id is taken."""
    tiles = None if lexicon.tiles == TileSet.english() else json.dumps(lexicon.tiles.as_json())
    graphs = await asyncio.to_thread(lexicon.save_graphs)
    # From the contents, so that an import that was cut off carries on with the parts it left.
    contents = f"{lexicon.id} {lexicon.hash} {hashlib.sha256(graphs).hexdigest()}"
    key, parts = hashlib.sha256(contents.encode()).hexdigest(), 0
    for kind, pieces in (("words", _pages(lexicon)), ("graphs", _slices(graphs))):
        for number, piece in enumerate(pieces):
            data = zlib.compress(piece, level=1)
            await db.write(add_unless_there, PartRow(key=key, kind=kind, number=number, data=data))
            await asyncio.sleep(_PAUSE_SECONDS)
            parts += 1
    row = LexiconRow(
        id=lexicon.id,
        hash=lexicon.hash,
        size=len(lexicon),
        credits=lexicon.credits,
        words="",
        tiles=tiles,
        parts_key=key,
    )
    pages = store.in_pages(lexicon.id, definitions)

    def add(session: Session) -> None:
        store.add(session, row, pages, parts)
        also(session)

    await db.write(add)


async def load_words(db: Database, row: LexiconRow) -> Lexicon | None:
    """None if the list was removed meanwhile."""
    parts = await _parts(db, row.parts_key, "words")

    def read() -> Lexicon | None:
        words = (word for part in parts for word in zlib.decompress(part).decode().split())
        lexicon = Lexicon(row.id, row.words or words, row.credits, store.read_tiles(row.tiles))
        return lexicon if lexicon.hash == row.hash else None

    return await asyncio.to_thread(read)


async def load_graphs(db: Database, lexicon: Lexicon, parts_key: str | None) -> None:
    """Those of another release cannot be used, and are built again."""
    parts = await _parts(db, parts_key, "graphs")

    def prepare() -> None:
        if parts:
            with suppress(Malformed):
                lexicon.load_graphs(b"".join(map(zlib.decompress, parts)))
        lexicon.prepare()

    await asyncio.to_thread(prepare)


async def _parts(db: Database, key: str | None, kind: str) -> list[bytes]:
    parts = []
    for number in count():
        if key is None or (data := await db.read(store.part, key, kind, number)) is None:
            break
        parts.append(data)
        await asyncio.sleep(0)  # a read of SQLite lets nothing else run
    return parts


def _pages(lexicon: Lexicon) -> Iterator[bytes]:
    words = iter(lexicon)
    while page := "\n".join(islice(words, _PART_WORDS)):
        yield page.encode()


def _slices(whole: bytes) -> Iterator[bytes]:
    return (whole[start : start + _PART_BYTES] for start in range(0, len(whole), _PART_BYTES))
