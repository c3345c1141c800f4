"""One JSON document, streamed. Only a page of games or of a long table is ever in memory."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import inspect, select, tuple_

from wordnet_api.games.services.export import Exports, patiently
from wordnet_api.games.store import finding
from wordnet_api.hosting.personal_data.sections import PLAYER_COLUMNS, SECTIONS, Section
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.schemas import with_timestamps
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session

_PAGE = 500
_Key = tuple[Any, ...]


class PersonalData:
    def __init__(self, db: Database, exports: Exports) -> None:
        self._db = db
        self._exports = exports

    async def open(self, player_id: str) -> AsyncIterator[bytes]:
        """This can still be refused."""
        games = await self._exports.open(finding.of_player(player_id), player_id, player_id)
        return self._document(player_id, games)

    async def _document(self, player_id: str, games: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
        yield b'{"player":'
        async for player in self._pages(Section(PlayerRow, PLAYER_COLUMNS, "id"), player_id):
            yield player
        yield b',\n"games":'
        async for piece in _as_array(games):
            yield piece
        for number, (name, section) in enumerate(SECTIONS.items()):
            yield (b",\n" if number else b',\n"stored":{\n') + to_json(name) + b":"
            async for piece in _as_array(self._pages(section, player_id)):
                yield piece
        yield b"}}\n"

    async def _pages(self, section: Section, player_id: str) -> AsyncIterator[bytes]:
        after: _Key | None = ()
        while after is not None:
            rows, after = await patiently(partial(self._db.read, _page, section, player_id, after))
            if rows:
                yield b",".join(map(to_json, rows))


async def _as_array(items: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    before = b"["
    async for item in items:
        yield before + item
        before = b","
    yield b"[]" if before == b"[" else b"]"


def _page(
    session: Session, section: Section, player_id: str, after: _Key
) -> tuple[list[dict[str, Any]], _Key | None]:
    """Some rows, and where the next begin. The long tables have the player first in their key."""
    table, names = inspect(section.table, raiseerr=True).local_table, section.columns.split()
    whose, (first, *rest) = section.whose, table.primary_key
    query = select(*[table.c[name] for name in names], *[each.label(None) for each in rest])
    query = query.where(table.c[whose] == player_id if isinstance(whose, str) else whose(player_id))
    if is_paged := first.name == whose and bool(rest):
        query = query.where(tuple_(*rest) > after) if after else query
        query = query.order_by(*rest).limit(_PAGE)
    found = session.connection().execute(query).all()
    rows = [with_timestamps(dict(zip(names, row, strict=False))) for row in found]
    for row in rows:
        if "body" in row:
            row |= from_json(row.pop("body"))
    return rows, tuple(found[-1][len(names) :]) if is_paged and len(found) == _PAGE else None
