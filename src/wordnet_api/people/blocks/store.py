"""The queries for blocks. The conditions are for other features' queries, too."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, bindparam
from sqlmodel import col, delete, func, select

from wordnet_api.people.blocks.tables import BlockRow
from wordnet_api.people.players.player import Player
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.database.inserts import add_unless_there
from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.probing import has_row
from wordnet_api.platform.database.session import Session


def has_blocked(player_id: Any, other_id: Any) -> ColumnElement[bool]:
    blocked = col(BlockRow.player_id) == player_id, col(BlockRow.blocked_id) == other_id
    return has_row(BlockRow, *blocked)


def kept_apart(player_id: Any, other_id: Any) -> ColumnElement[bool]:
    return has_blocked(player_id, other_id) | has_blocked(other_id, player_id)


_ARE_KEPT_APART = Prebuilt(select(kept_apart(bindparam("one"), bindparam("other")).label("apart")))


def any_between(session: Session, player_id: str, other_ids: Iterable[str]) -> bool:
    return any(
        session.fetch(_ARE_KEPT_APART, one=player_id, other=other)[0].apart for other in other_ids
    )


def page(session: Session, player_id: str, after: str, most: int) -> Sequence[tuple[BlockRow, str]]:
    """Each block, with the name of the player who is blocked."""
    query = (
        select(BlockRow, PlayerRow.name)
        .join(PlayerRow, col(PlayerRow.id) == BlockRow.blocked_id)
        .where(BlockRow.player_id == player_id, BlockRow.blocked_id > after)
    )
    return session.exec(query.order_by(BlockRow.blocked_id).limit(most)).all()


def count_others(session: Session, player_id: str, besides: str) -> int:
    theirs = BlockRow.player_id == player_id, BlockRow.blocked_id != besides
    return session.exec(select(func.count()).where(*theirs)).one()


def remove(session: Session, player_id: str, blocked_id: str) -> None:
    this_one = col(BlockRow.player_id) == player_id, col(BlockRow.blocked_id) == blocked_id
    session.exec(delete(BlockRow).where(*this_one))


def remove_all(session: Session, player_id: str) -> None:
    for side in (BlockRow.player_id, BlockRow.blocked_id):
        session.exec(delete(BlockRow).where(col(side) == player_id))


def hand_over(session: Session, guest: Player, account: Player) -> None:
    """Signing in neither loses a guest's blocks nor shakes off those against them."""
    for side in ("player_id", "blocked_id"):
        for row in session.exec(select(BlockRow).where(getattr(BlockRow, side) == guest.id)).all():
            copy = BlockRow.model_validate(row, update={side: account.id})
            if copy.player_id != copy.blocked_id:
                add_unless_there(session, copy)
