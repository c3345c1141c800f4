"""The queries for who follows whom."""

from collections.abc import Sequence

from sqlmodel import col, delete, select

from wordnet_api.community.following.tables import FollowRow
from wordnet_api.people.blocks.store import kept_apart
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.database.session import Session

_SIDES = (col(FollowRow.player_id), col(FollowRow.followed_id))


def of_player(session: Session, player_id: str) -> Sequence[FollowRow]:
    return session.exec(select(FollowRow).where(FollowRow.player_id == player_id)).all()


def page(session: Session, player_id: str, after: str, most: int) -> Sequence[PlayerRow]:
    theirs = FollowRow.player_id == player_id, FollowRow.followed_id > after
    query = select(PlayerRow).join(FollowRow, col(FollowRow.followed_id) == PlayerRow.id)
    return session.exec(query.where(*theirs).order_by(FollowRow.followed_id).limit(most)).all()


def remove(session: Session, player_id: str, followed_id: str) -> None:
    session.exec(delete(FollowRow).where(_SIDES[0] == player_id, _SIDES[1] == followed_id))


def remove_all(session: Session, player_id: str) -> None:
    for side in _SIDES:
        session.exec(delete(FollowRow).where(side == player_id))


def remove_blocked(session: Session, player_id: str) -> None:
    for side in _SIDES:
        blocked = delete(FollowRow).where(side == player_id, kept_apart(*_SIDES))
        session.exec(blocked.execution_options(synchronize_session=False))
