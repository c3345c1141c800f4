"""Refusing a suspended player, and ending a suspension when its time is up."""

from wordnet_api.people.players import store
from wordnet_api.people.players.player import Standing
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.clock import timestamp
from wordnet_api.platform.core.problems import Suspended
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session

_BATCH = 50


def is_in_force(row: PlayerRow, now: int) -> bool:
    has_run_out = row.suspended_until is not None and row.suspended_until <= now
    return row.standing is Standing.SUSPENDED and not has_run_out


def lift(row: PlayerRow) -> None:
    row.standing, row.suspension_reason, row.suspended_until = Standing.ACTIVE, None, None


def lift_if_over(row: PlayerRow, now: int) -> None:
    if row.standing is Standing.SUSPENDED and not is_in_force(row, now):
        lift(row)


def refuse_if_in_force(row: PlayerRow, now: int) -> None:
    if is_in_force(row, now):
        reason, until = row.suspension_reason, timestamp(row.suspended_until)
        detail = "This server's staff have suspended this player"
        detail += f" until {until}." if until else "."
        detail += f" Their reason: {reason}" if reason else ""
        facts = {"reason": reason, "until": until}
        raise Suspended(detail, **{name: fact for name, fact in facts.items() if fact})


async def refuse_or_lift(db: Database, player_id: str, now: int) -> None:
    """For a request from a player who is stored as suspended."""
    if row := await db.read(store.by_id, player_id):
        refuse_if_in_force(row, now)
        await db.write(_lift_those_over, [player_id], now)


async def lift_all_that_are_over(db: Database, now: int) -> None:
    while batch := await db.read(store.suspensions_over, now, _BATCH):
        await db.write(_lift_those_over, batch, now)


def _lift_those_over(session: Session, player_ids: list[str], now: int) -> None:
    for row in store.lock(session, player_ids).values():
        lift_if_over(row, now)
