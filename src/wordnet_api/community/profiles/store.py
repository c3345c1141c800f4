"""The queries for finding players."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, exists
from sqlmodel import col, select

from wordnet_api.community.ratings.tables import RatingRow
from wordnet_api.people.blocks import store as blocks
from wordnet_api.people.players.player import PlayerKind, Standing
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.people.presence import store as presence
from wordnet_api.platform.database.session import Session


class Viewpoint(NamedTuple):
    """Who is looking, and when. A player who has blocked them is never online."""

    viewer_id: str
    now: int

    def sees_online(self, player_id: Any) -> ColumnElement[bool]:
        hidden = blocks.has_blocked(player_id, self.viewer_id)
        return presence.is_online(player_id, self.now) & ~hidden


def online_among(session: Session, player_ids: Collection[str], seen_from: Viewpoint) -> set[str]:
    listed = col(PlayerRow.id).in_(player_ids)
    return set(
        session.exec(select(PlayerRow.id).where(listed, seen_from.sees_online(PlayerRow.id)))
    )


def listed(
    session: Session,
    seen_from: Viewpoint,
    kind: PlayerKind,
    online: bool | None,
    after: str,
    most: int,
) -> Sequence[PlayerRow]:
    """Any bot, or any account that has a rating. Each query starts from the fewest rows."""
    player_id, rated_id = col(PlayerRow.id), col(RatingRow.player_id)
    wanted = [col(PlayerRow.standing) == Standing.ACTIVE]
    if online is not None:
        is_online = seen_from.sees_online(player_id)
        wanted.append(is_online if online else ~is_online)
    if kind is PlayerKind.BOT:
        wanted.append(col(PlayerRow.kind) == kind)
    else:
        wanted.append(col(PlayerRow.kind) + "" == kind)  # not by its index: most are unrated
    if online:
        wanted.append(player_id.in_(presence.all_online(seen_from.now)))
        wanted += [] if kind is PlayerKind.BOT else [exists().where(rated_id == player_id)]
    elif kind is not PlayerKind.BOT:
        is_wanted = select(player_id).where(player_id == rated_id, *wanted).scalar_subquery()
        rated = select(rated_id).distinct().where(rated_id > after, is_wanted.is_not(None))
        wanted = [player_id.in_(session.exec(rated.order_by(rated_id).limit(most)).all())]
    query = select(PlayerRow).where(player_id > after, *wanted)
    return session.exec(query.order_by(player_id).limit(most)).all()
