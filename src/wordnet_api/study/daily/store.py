"""The queries for daily rounds' results."""

import secrets
from collections.abc import Sequence
from typing import Any

from sqlalchemy import tuple_
from sqlmodel import col, delete, func, select, update

from wordnet_api.people.players.player import Standing
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.database.inserts import add_unless_there
from wordnet_api.platform.database.session import Session
from wordnet_api.study.daily.tables import DailyResultRow, DailySecretRow
from wordnet_api.study.puzzles import store as puzzle_store
from wordnet_api.study.puzzles.rounds import Round


def secret(session: Session) -> str:
    """It is made by the first node to ask."""
    add_unless_there(session, row := DailySecretRow(secret=secrets.token_hex()))
    return session.get_one(DailySecretRow, row.id).secret


def finished(session: Session, player_id: str) -> list[Round]:
    query = select(DailyResultRow.round).where(DailyResultRow.player_id == player_id)
    return list(map(Round.from_key, session.exec(query)))


def leaders(
    session: Session, key: str, below: tuple[int, str] | None, most: int
) -> Sequence[tuple[int, PlayerRow]]:
    """`below` is the score and id of the last player on the page before."""
    order: tuple[Any, ...] = col(DailyResultRow.score), col(DailyResultRow.player_id)
    query = select(DailyResultRow.score, PlayerRow).join(PlayerRow).where(*_listed(key))
    if below:
        query = query.where(tuple_(*order) < below)
    return session.exec(query.order_by(*[column.desc() for column in order]).limit(most)).all()


def players_by_score(session: Session, key: str) -> dict[int, int]:
    score = col(DailyResultRow.score)
    query = select(score, func.count()).join(PlayerRow).where(*_listed(key))
    return dict(session.exec(query.group_by(score)).all())


def _listed(key: str) -> tuple[Any, ...]:
    return DailyResultRow.board == key, PlayerRow.standing == Standing.ACTIVE


def hand_over(session: Session, guest_id: str, account_id: str) -> None:
    """Results follow the rounds' puzzles, which have moved already if they were going to."""
    has_moved = ~puzzle_store.has_begun(guest_id, DailyResultRow.round)
    change = update(DailyResultRow).where(col(DailyResultRow.player_id) == guest_id, has_moved)
    session.exec(change.values(player_id=account_id).execution_options(synchronize_session=False))


def forget(session: Session, player_id: str) -> None:
    session.exec(delete(DailyResultRow).where(col(DailyResultRow.player_id) == player_id))
