"""The queries for presence."""

from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import ClauseElement, ColumnElement, Dialect
from sqlmodel import col, delete, select

from wordnet_api.people.presence.tables import PresenceRow
from wordnet_api.platform.core.clock import MINUTE
from wordnet_api.platform.database.inserts import upsert
from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.probing import has_row
from wordnet_api.platform.database.session import Session

ONLINE_FOR = MINUTE
"""How long a player is online after they were last seen."""


def _keep_the_later(dialect: Dialect) -> ClauseElement:
    insert = upsert(dialect, PresenceRow)
    return insert.on_conflict_do_update(
        index_elements=["player_id"],
        set_={"seen_at": insert.excluded.seen_at},
        where=insert.excluded.seen_at > PresenceRow.seen_at,
    )


_SAVE = Prebuilt(_keep_the_later)


def save(session: Session, seen: Mapping[str, int]) -> None:
    for player_id in sorted(seen):  # so that two nodes cannot deadlock
        session.send(_SAVE, player_id=player_id, seen_at=seen[player_id])


def last_seen(session: Session, player_id: str) -> int:
    row = session.get(PresenceRow, player_id)
    return row.seen_at if row else 0


def is_online(player_id: Any, now: int) -> ColumnElement[bool]:
    """A condition for another feature's query, on its column of player ids."""
    return has_row(PresenceRow, col(PresenceRow.player_id) == player_id, _recent(now))


def all_online(now: int) -> Any:
    """A subquery of player ids."""
    return select(PresenceRow.player_id).where(_recent(now))


def gone(session: Session, now: int, most: int) -> Collection[str]:
    return session.exec(select(PresenceRow.player_id).where(~_recent(now)).limit(most)).all()


def forget(session: Session, player_ids: Collection[str], now: int) -> None:
    listed = col(PresenceRow.player_id).in_(player_ids)
    session.exec(delete(PresenceRow).where(listed, ~_recent(now)))


def _recent(now: int) -> ColumnElement[bool]:
    return col(PresenceRow.seen_at) > now - ONLINE_FOR
