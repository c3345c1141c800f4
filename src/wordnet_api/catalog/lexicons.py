"""Word lists: the packaged one, and imported ones. An id's words never change."""

import asyncio
import re
import threading
from typing import Any

from wordnet_api.catalog import store
from wordnet_api.core.problems import NotFound
from wordnet_api.database.base import Conflict
from wordnet_api.node import Node
from wordnet_engine import Lexicon, Malformed

FAMILY = "family-1"
_ID = re.compile(r"[a-z0-9][a-z0-9._-]{0,63}", re.IGNORECASE | re.ASCII)
_FACTS = ("id", "size", "hash", "credits")


def prepare_family() -> None:
    """Load the words now, and build their graph meanwhile. A search that comes first waits."""
    threading.Thread(target=Lexicon.family().prepare, name="family", daemon=True).start()


async def get(node: Node, lexicon_id: str) -> Lexicon:
    if lexicon_id == FAMILY:
        return Lexicon.family()
    if (lexicon := node.lexicons.get(lexicon_id)) is not None:
        return lexicon
    return await node.loading.join(lexicon_id, lambda: _load(node, lexicon_id))


def describe(lexicon: Lexicon) -> dict[str, Any]:
    return dict(zip(_FACTS, (lexicon.id, len(lexicon), lexicon.hash, lexicon.credits), strict=True))


async def describe_all(node: Node) -> list[dict[str, Any]]:
    rows = await node.db.read(store.all_facts)
    return [describe(Lexicon.family()), *({fact: row[fact] for fact in _FACTS} for row in rows)]


async def add(node: Node, lexicon: Lexicon) -> bool:
    """Returns False if the list was there already. Raises Malformed if the id cannot be used."""
    if not _ID.fullmatch(lexicon.id):
        raise Malformed(
            "An id is 1 to 64 letters, digits, . _ and -, starting with a letter or digit."
        )
    if re.fullmatch(r"family-\d+", lexicon.id):
        raise Malformed("Ids such as family-1 are kept for the lists that ship with Word Net.")
    try:
        await node.db.write(lambda db: store.add(db, lexicon))
    except Conflict:
        stored = await node.db.read(lambda db: store.facts(db, lexicon.id))
        if not stored or stored["hash"] != lexicon.hash:
            raise Malformed(
                f"{lexicon.id} exists with other words, and saved games rely on them. "
                "Import this list under a new id."
            ) from None
        return False
    return True


async def _load(node: Node, lexicon_id: str) -> Lexicon:
    well_formed = _ID.fullmatch(lexicon_id)
    row = await node.db.read(lambda db: store.words(db, lexicon_id)) if well_formed else None
    if row is None:
        raise NotFound("No word list has this id. GET /v1/lexicons lists them.")

    def build() -> Lexicon:
        lexicon = Lexicon(lexicon_id, row["words"].split(), row["credits"])
        lexicon.prepare()
        return lexicon

    lexicon = await asyncio.to_thread(build)
    node.lexicons.put(lexicon_id, lexicon)
    return lexicon
