"""The queries for feeds. Every move of a shared game adds an entry, so those are prebuilt."""

from typing import NamedTuple

from sqlalchemy import Text, and_, bindparam, cast, literal
from sqlmodel import col, delete, insert, select

from wordnet_api.community.feed.schemas import FeedEntry
from wordnet_api.community.feed.tables import FeedEntryRow, FeedRow
from wordnet_api.platform.database.inserts import upsert
from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.session import Session
from wordnet_api.platform.database.tables import Moment

_THEIRS = col(FeedRow.player_id) == bindparam("player")
_COUNT_ONE_MORE = Prebuilt(
    lambda dialect: (
        upsert(dialect, FeedRow)
        .values(player_id=bindparam("player"), last_seq=1)
        .on_conflict_do_update(
            index_elements=["player_id"], set_={"last_seq": FeedRow.last_seq + 1}
        )
    )
)
# The database puts the seq into the JSON, so that a move need not wait to be told it.
_BODY = literal('{"seq":') + cast(FeedRow.last_seq, Text) + "," + bindparam("fields", type_=Text)
_APPEND = Prebuilt(
    insert(FeedEntryRow).from_select(
        ["player_id", "seq", "body", "kept_until"],
        select(FeedRow.player_id, FeedRow.last_seq, _BODY, bindparam("until", type_=Moment)).where(
            _THEIRS
        ),
    )
)
NEWEST_ENTRY = (
    select(FeedEntryRow.body)
    .join(FeedRow, col(FeedRow.player_id) == FeedEntryRow.player_id)
    .where(_THEIRS, FeedEntryRow.seq == FeedRow.last_seq)
    .scalar_subquery()
)
"""The JSON of the last entry in the feed of the parameter `player`."""
_WANTED = and_(
    col(FeedEntryRow.player_id) == FeedRow.player_id,
    col(FeedEntryRow.seq) > bindparam("after"),
    col(FeedEntryRow.kept_until) > bindparam("now"),
)
_READ = Prebuilt(
    select(FeedRow.last_seq, FeedEntryRow.seq, FeedEntryRow.body)
    .outerjoin_from(FeedRow, FeedEntryRow, _WANTED)
    .where(_THEIRS)
    .order_by(col(FeedEntryRow.seq))
    .limit(bindparam("most"))
)


class Entries(NamedTuple):
    entries: list[tuple[int, str]]  # each one's seq and JSON
    last_seq: int  # of the whole feed, when these were read


def append(session: Session, player_id: str, entry: FeedEntry, kept_until: int) -> None:
    """The entry gets the feed's next `seq`. The feed stays locked until the transaction ends."""
    fields = entry.model_dump_json(exclude={"seq"}).removeprefix("{")
    session.send(_COUNT_ONE_MORE, player=player_id)
    session.send(_APPEND, player=player_id, fields=fields, until=kept_until)


def read(session: Session, player_id: str, after: int, most: int, now: int) -> Entries:
    rows = session.fetch(_READ, player=player_id, after=after, most=most, now=now)
    return Entries([(r.seq, r.body) for r in rows if r.seq], rows[0].last_seq if rows else 0)


def last_seq(session: Session, player_id: str) -> int:
    row = session.get(FeedRow, player_id)
    return row.last_seq if row else 0


def erase(session: Session, player_id: str) -> None:
    session.exec(delete(FeedRow).where(col(FeedRow.player_id) == player_id))
    session.exec(delete(FeedEntryRow).where(col(FeedEntryRow.player_id) == player_id))
