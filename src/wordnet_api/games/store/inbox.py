"""The queries of an inbox or a feed. A bot's runs them for every move, so they are prebuilt."""

from typing import NamedTuple

from sqlalchemy import BindParameter, bindparam
from sqlalchemy.orm import aliased
from sqlmodel import col, select

from wordnet_api.games.model.choices import Status
from wordnet_api.games.store.finding import OVERDUE_AT, of_player, unfinished_of
from wordnet_api.games.store.tables import GameRow, SeatRow
from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.session import Session

_ABOVE_EVERY_ID = "z"
_PLAYER: BindParameter[str] = bindparam("player")

_mover = aliased(SeatRow)
# A subquery, so that the planner starts from the player's running games and not from all theirs.
_PLAYER_TO_MOVE = (
    select(_mover.player_id)
    .join_from(GameRow, _mover)
    .where(GameRow.id == SeatRow.game_id, _mover.seat == GameRow.to_move)
    .correlate(SeatRow)
    .scalar_subquery()
)
_ON_TURN = Prebuilt(
    of_player(_PLAYER, Status.ACTIVE)
    .where(_PLAYER_TO_MOVE == _PLAYER, col(SeatRow.game_id) < bindparam("before"))
    .order_by(col(SeatRow.game_id).desc())
    .limit(bindparam("most"))
)
_mine = unfinished_of(_PLAYER)
_NEXT_DUE = Prebuilt(
    select(GameRow.id, GameRow.due_at, OVERDUE_AT)
    .join_from(_mine, GameRow, col(GameRow.id) == _mine.c.game_id)
    .where(OVERDUE_AT.is_not(None))
    .order_by(OVERDUE_AT)
    .limit(bindparam("most"))
)


class Due(NamedTuple):
    game_id: str
    due_at: int
    overdue_at: int


def on_turn(session: Session, player_id: str, before: str | None, most: int) -> list[str]:
    """One page of the games in which the player is to move, newest first."""
    rows = session.fetch(_ON_TURN, player=player_id, before=before or _ABOVE_EVERY_ID, most=most)
    return [row.game_id for row in rows]


def next_due(session: Session, player_id: str, most: int) -> list[Due]:
    """The player's games that the server will have to settle, soonest first."""
    return list(map(Due._make, session.fetch(_NEXT_DUE, player=player_id, most=most)))
