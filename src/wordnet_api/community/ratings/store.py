"""The queries for ratings."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import tuple_
from sqlmodel import col, select, update
from sqlmodel.sql.expression import SelectOfScalar

from wordnet_api.community.ratings.tables import RatingChangeRow, RatingRow
from wordnet_api.people.players.player import Standing
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.people.skill import Skill
from wordnet_api.platform.database.inserts import add_unless_there
from wordnet_api.platform.database.session import Session


def skill_of(session: Session, player_id: str, pool: str) -> Skill:
    row = session.get(RatingRow, (player_id, pool))
    return row.skill if row else Skill()


def of_players(session: Session, player_ids: Collection[str]) -> Sequence[RatingRow]:
    query = select(RatingRow).where(col(RatingRow.player_id).in_(player_ids))
    return session.exec(query.order_by(RatingRow.player_id, RatingRow.pool)).all()


def lock(session: Session, player_ids: Collection[str], pool: str) -> dict[str, RatingRow]:
    """In order of id, so that two games that end together cannot deadlock."""
    rows = {}
    for player_id in sorted(player_ids):
        key = (player_id, pool)
        if not (row := session.get(RatingRow, key, with_for_update=True)):
            add_unless_there(
                session, RatingRow(player_id=player_id, pool=pool, **Skill()._asdict())
            )
            row = session.get_one(RatingRow, key, with_for_update=True)
        rows[player_id] = row
    return rows


def history(
    session: Session, player_id: str, pool: str, after: int, most: int
) -> Sequence[RatingChangeRow]:
    change = RatingChangeRow
    query = select(change).where(change.player_id == player_id, change.pool == pool)
    return session.exec(
        query.where(change.number > after).order_by(col(change.number)).limit(most)
    ).all()


def rated_games(player_id: str) -> SelectOfScalar[str]:
    return select(RatingChangeRow.game_id).where(RatingChangeRow.player_id == player_id)


def leaders(
    session: Session, pool: str, board: str, below: tuple[float, str] | None, most: int, now: int
) -> Sequence[tuple[RatingRow, PlayerRow]]:
    """`below` is the skill and id of the last player on the page before."""
    order: tuple[Any, ...] = col(RatingRow.mu), col(RatingRow.player_id)
    query = (
        select(RatingRow, PlayerRow)
        .join(PlayerRow)
        .where(RatingRow.board == board, RatingRow.pool == pool)
        # The sum keeps a planner from starting at the index that is there for the sweeper.
        .where(col(RatingRow.board_until) + 0 > now, PlayerRow.standing == Standing.ACTIVE)
    )
    if below:
        query = query.where(tuple_(*order) < below)
    return session.exec(query.order_by(*[column.desc() for column in order]).limit(most)).all()


def any_inactive(session: Session, now: int) -> bool:
    query = select(RatingRow.player_id).where(col(RatingRow.board_until) <= now)
    return session.exec(query.limit(1)).first() is not None


def unlist_inactive(session: Session, now: int) -> None:
    inactive = col(RatingRow.board_until) <= now
    session.exec(update(RatingRow).where(inactive).values(board=None, board_until=None))
