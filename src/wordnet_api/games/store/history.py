"""Reading a game's log of events, and its review."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import and_, bindparam
from sqlmodel import col, select

from wordnet_api.games.model.choices import Status
from wordnet_api.games.model.events import Event
from wordnet_api.games.store.finding import OVERDUE_AT
from wordnet_api.games.store.tables import EventRow, GameRow, ReviewRow
from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.session import Session

_IN_RANGE = and_(
    col(EventRow.game_id) == GameRow.id,
    col(EventRow.seq) > bindparam("after"),
    col(EventRow.seq) <= bindparam("until"),
)
_NEWS = Prebuilt(
    select(GameRow.status, GameRow.last_event, OVERDUE_AT)
    .add_columns(col(EventRow.seq), col(EventRow.body))
    .outerjoin_from(GameRow, EventRow, _IN_RANGE)
    .where(col(GameRow.id) == bindparam("game"))
    .order_by(col(EventRow.seq))
)
_PUBLIC_LOG = Prebuilt(
    select(EventRow.body)
    .where(col(EventRow.game_id) == bindparam("game"))
    .order_by(col(EventRow.seq))
)


class News(NamedTuple):
    """Some of a game's events, and how the game stood when they were read."""

    events: list[tuple[int, str]]  # each one's seq and JSON
    status: Status
    last_event: int
    overdue_at: int | None


def news(session: Session, game_id: str, after: int, until: int) -> News:
    """Every open stream runs this after every move, so it is prebuilt."""
    rows = session.fetch(_NEWS, game=game_id, after=after, until=until)
    events = [(row.seq, row.body) for row in rows if row.seq]
    return News(events, Status(rows[0].status), rows[0].last_event, rows[0].overdue_at)


def log(session: Session, game_id: str, since: int = 1) -> Sequence[EventRow]:
    query = select(EventRow).where(EventRow.game_id == game_id, EventRow.seq >= since)
    return session.exec(query.order_by(col(EventRow.seq))).all()


def public_log(session: Session, game_id: str) -> list[Event]:
    return [Event.model_validate_json(row.body) for row in session.fetch(_PUBLIC_LOG, game=game_id)]


def review(session: Session, game_id: str) -> str | None:
    row = session.get(ReviewRow, game_id)
    return row.body if row else None
