"""The queries for the heartbeat, outages, and the database's own clock."""

from sqlalchemy import BigInteger, cast, extract
from sqlmodel import col, delete, func, select

from wordnet_api.platform.core.clock import SECOND
from wordnet_api.platform.database.inserts import add_unless_there
from wordnet_api.platform.database.session import Session
from wordnet_api.timekeeping.outage import Outage
from wordnet_api.timekeeping.tables import HeartbeatRow, OutageRow

_THE_ROW = 1


def database_time(session: Session) -> int | None:
    """None for SQLite, where every process is on one machine."""
    if session.dialect.name == "sqlite":
        return None
    return session.exec(
        select(cast(extract("epoch", func.clock_timestamp()) * SECOND, BigInteger))
    ).one()


def last_beat(session: Session) -> int | None:
    row = session.get(HeartbeatRow, _THE_ROW)
    return row.at if row else None


def lock_heartbeat(session: Session, now: int) -> HeartbeatRow:
    if row := session.get(HeartbeatRow, _THE_ROW, with_for_update=True):
        return row
    add_unless_there(session, HeartbeatRow(id=_THE_ROW, at=now))
    return session.get_one(HeartbeatRow, _THE_ROW, with_for_update=True)


def forget_heartbeat(session: Session) -> None:
    session.exec(delete(HeartbeatRow).where(col(HeartbeatRow.id) == _THE_ROW))


def outages_since(session: Session, moment: int) -> list[Outage]:
    query = select(OutageRow.began_at, OutageRow.ended_at).where(OutageRow.ended_at > moment)
    return list(map(Outage._make, session.exec(query.order_by(col(OutageRow.ended_at)))))
