"""Finding any player, and all that staff may know of one."""

import asyncio
import unicodedata
from collections.abc import Sequence
from typing import Any

from sqlmodel import col, select

from wordnet_api.games.services.lists import GameLists
from wordnet_api.games.store import finding
from wordnet_api.hosting.admin import log, report_queue
from wordnet_api.hosting.admin.moderation import find
from wordnet_api.hosting.admin.schemas.players import ManagedPlayer, ManagedPlayerList, PlayerFile
from wordnet_api.hosting.admin.staff import Actor
from wordnet_api.people.players import store as player_store
from wordnet_api.people.players import suspensions
from wordnet_api.people.players.player import Role, Standing
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.clock import Clock, timestamp
from wordnet_api.platform.core.paging import cut_page
from wordnet_api.platform.core.schemas import from_row
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session

_READ_AT_ONCE = 1000
_GAMES_SHOWN = 20
_REPORTS_AND_SANCTIONS_SHOWN = 100
_SEARCHED: tuple[Any, ...] = (
    *(PlayerRow.id, PlayerRow.name, PlayerRow.username),
    *(PlayerRow.email_key, PlayerRow.role, PlayerRow.standing),
)


class Directory:
    def __init__(self, db: Database, clock: Clock, lists: GameLists) -> None:
        self._db = db
        self._clock = clock
        self._lists = lists

    async def search(
        self,
        actor: Actor,
        text: str,
        role: Role | None,
        suspended: bool,
        cursor: str | None,
        limit: int,
    ) -> ManagedPlayerList:
        """No index serves part of a name, so it reads a few players at a time, and games go on."""
        wanted, sees_email = _folded(text.strip()), actor.role is Role.ADMIN

        def matches(row: Any) -> bool:
            if row.standing is Standing.DELETED or (role and row.role is not role):
                return False
            if suspended and row.standing is not Standing.SUSPENDED:
                return False
            is_exact = wanted == row.id or (sees_email and wanted == row.email_key)
            return is_exact or wanted in _folded(f"{row.name}\n{row.username or ''}")

        await suspensions.lift_all_that_are_over(self._db, self._clock.now())
        after, found = cursor or "", list[str]()
        while len(found) <= limit and (rows := await self._db.read(_next_players, after)):
            after, found = rows[-1].id, found + [row.id for row in rows if matches(row)]
            await asyncio.sleep(0)  # a read of SQLite lets nothing else run
        ids, next_cursor = cut_page(found, limit)
        players = [shown(row, actor) for row in await self._db.read(_by_ids, ids)]
        return ManagedPlayerList(players=players, next_cursor=next_cursor)

    async def file_of(self, actor: Actor, who: str) -> PlayerFile:
        await suspensions.lift_all_that_are_over(self._db, self._clock.now())
        row, read, most = (
            await self._db.read(find, who),
            self._db.read,
            _REPORTS_AND_SANCTIONS_SHOWN,
        )
        await self._lists.settle_for_player(row.id)
        games = await self._lists.page(
            finding.of_player(row.id), actor.id or "", None, _GAMES_SHOWN
        )
        return PlayerFile(
            **dict(shown(row, actor)),
            last_seen_at=timestamp(await read(player_store.last_used, row.id)),
            games=games.games,
            reports=await read(report_queue.about, actor, row.id, most),
            sanctions=await read(log.sanctions, row.id, most),
        )


def shown(row: PlayerRow, actor: Actor) -> ManagedPlayer:
    email = row.email if actor.role is Role.ADMIN else None
    return from_row(ManagedPlayer, row, email=email, has_password=row.password_hash is not None)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _next_players(session: Session, after: str) -> Sequence[Any]:
    query = select(*_SEARCHED).where(PlayerRow.id > after).order_by(PlayerRow.id)
    return session.connection().execute(query.limit(_READ_AT_ONCE)).all()


def _by_ids(session: Session, ids: Sequence[str]) -> Sequence[PlayerRow]:
    query = select(PlayerRow).where(col(PlayerRow.id).in_(ids)).order_by(PlayerRow.id)
    return session.exec(query).all() if ids else []
