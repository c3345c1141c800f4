"""Finding games: a player's, the lobby's, and those that are due. These give ids, newest first."""

from collections.abc import Collection, Sequence
from functools import cache, partial
from typing import Any

from sqlalchemy import BindParameter, and_, bindparam, case, exists, literal
from sqlalchemy.orm import aliased
from sqlmodel import col, func, select, union_all
from sqlmodel.sql.expression import SelectOfScalar

from wordnet_api.games.model.choices import Against, Status
from wordnet_api.games.store.tables import GameRow, SeatRow
from wordnet_api.people.blocks import store as blocks
from wordnet_api.people.players.player import Player, PlayerKind
from wordnet_api.platform.core.clock import SECOND
from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.probing import has_row
from wordnet_api.platform.database.session import Session

# Those who merely follow a game give another node this long to finish a computer's turn.
_THINKING_TIME = 3 * SECOND
_computer_to_move = col(GameRow.to_move).is_not(None) & col(GameRow.deadline).is_(None)
OVERDUE_AT = (col(GameRow.due_at) + case((_computer_to_move, _THINKING_TIME), else_=0)).label(
    "overdue_at"
)


def page(
    session: Session, ids: SelectOfScalar[Any], before: str | None, most: int
) -> Sequence[str]:
    """One page of a query for game ids."""
    (game_id,) = ids.selected_columns
    if before:
        ids = ids.where(game_id < before)
    return session.exec(ids.order_by(game_id.desc()).limit(most)).all()


def of_player(
    player_id: str | BindParameter[str], status: Status | None = None
) -> SelectOfScalar[str]:
    ids = select(SeatRow.game_id).where(SeatRow.player_id == player_id)
    return ids.where(SeatRow.status == status) if status else ids


def offered(player_id: str) -> SelectOfScalar[str]:
    return of_player(player_id, Status.WAITING).where(~col(SeatRow.ready))


def in_lobby(
    player: Player, rules: str | None, rated: bool | None, lexicons: Collection[str] | None
) -> SelectOfScalar[Any]:
    """The games that this player may join, and their own."""
    seated = partial(has_row, SeatRow, col(SeatRow.game_id) == GameRow.id)
    may_join = [
        col(GameRow.against).in_(Against.admitting(player.kind)),
        ~seated(blocks.kept_apart(player.id, SeatRow.player_id)),
    ]
    if player.kind is PlayerKind.GUEST:
        may_join.append(~col(GameRow.rated))
    mine = seated(_not_by_index(SeatRow.player_id) == player.id)
    ids = select(GameRow.lobby_id).where(col(GameRow.lobby_id) > "", and_(*may_join) | mine)
    if rules is not None:
        ids = ids.where(GameRow.rules == rules)
    if lexicons is not None:
        ids = ids.where(col(GameRow.lexicon).in_(lexicons))
    return ids if rated is None else ids.where(GameRow.rated == rated)


def offers_between(session: Session, sender_id: str, receiver_id: str) -> Sequence[str]:
    """The games of the sender's that wait for the receiver's answer."""
    theirs = aliased(SeatRow)
    unanswered = exists().where(
        col(theirs.game_id) == SeatRow.game_id,
        _not_by_index(theirs.player_id) == receiver_id,
        ~col(theirs.ready),
    )
    return session.exec(of_player(sender_id, Status.WAITING).where(SeatRow.ready, unanswered)).all()


def unfinished(session: Session, player_id: str) -> Sequence[str]:
    return session.exec(select(unfinished_of(player_id).c.game_id)).all()


def running_rated(session: Session, player_id: str) -> Sequence[str]:
    is_rated = select(GameRow.rated).where(GameRow.id == SeatRow.game_id).scalar_subquery()
    return session.exec(of_player(player_id, Status.ACTIVE).where(is_rated)).all()


def count_seats_taken(session: Session, player_id: str) -> int:
    """The waiting and running games that a player has agreed to, outside tournaments."""
    return int(session.fetch(_seats_taken(), player=player_id)[0].taken)


@cache
def _seats_taken() -> Prebuilt:
    player: BindParameter[str] = bindparam("player")
    mine = unfinished_of(player)
    ready = (
        select(SeatRow.ready)
        .join(GameRow)
        .where(SeatRow.game_id == mine.c.game_id, _not_by_index(SeatRow.player_id) == player)
        .where(col(GameRow.tournament_id).is_(None))
    )
    count = select(func.count().label("taken")).select_from(mine)
    return Prebuilt(count.where(ready.scalar_subquery()))


def has_a_seat(session: Session, player_id: str) -> bool:
    return session.exec(of_player(player_id).limit(1)).first() is not None


def due(session: Session, now: int, most: int, skip: int) -> Sequence[str]:
    """Anyone's games that are due, longest overdue first."""
    query = select(GameRow.id).where(col(GameRow.due_at) <= now).order_by(col(GameRow.due_at))
    return session.exec(query.limit(most).offset(skip)).all()


def lock(session: Session, game_ids: Collection[str]) -> Sequence[str]:
    """In order of id, so that two callers cannot deadlock."""
    ids = select(GameRow.id).where(col(GameRow.id).in_(game_ids)).order_by(GameRow.id)
    return session.exec(ids.with_for_update(key_share=True)).all()


def by_request(session: Session, request_key: str) -> tuple[str, str | None] | None:
    """The id of the game that an Idempotency-Key made, and the hash of that request."""
    query = select(GameRow.id, GameRow.request_hash).where(GameRow.request_key == request_key)
    return session.exec(query).first()


# A player can have thousands of finished games. What follows is shaped so that the index on
# (player, status) answers alone, and no planner is tempted to read through them all.


def unfinished_of(player_id: str | BindParameter[str]) -> Any:
    """A union, since PostgreSQL may answer an OR from the index on the player only."""
    statuses = (Status.WAITING, Status.ACTIVE)
    return union_all(*(of_player(player_id, status) for status in statuses)).subquery("mine")


def _not_by_index(column: Any) -> Any:
    return column + literal("")
