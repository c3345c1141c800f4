"""Writing games. Only `GameCommit` saves one."""

from collections.abc import Collection
from typing import Any

import orjson
from sqlalchemy import bindparam, case, exists
from sqlalchemy.orm import aliased
from sqlmodel import col, delete, update

from wordnet_api.games.model.choices import SeatType, Status
from wordnet_api.games.model.hosted_game import HostedGame, Stored
from wordnet_api.games.store import finding
from wordnet_api.games.store.tables import EventRow, GameRow, SeatRow
from wordnet_api.platform.database.errors import LostRace
from wordnet_api.platform.database.inserts import add_row
from wordnet_api.platform.database.prebuilt import Prebuilt, parameters
from wordnet_api.platform.database.session import EVERYONE, Session
from wordnet_api.timekeeping.outage import LEAST_TIME_LEFT, Outage

# Columns that are just a HostedGame's attribute of the same name.
_CHANGING = (
    *("status", "cancel_reason", "creator_id", "rematch_id", "to_move"),
    *("last_event", "last_play", "expires_at", "due_at", "updated_at", "rating_waived"),
)
_DERIVED = (
    *("version", "snapshot", "seats_seen", "attendance", "lobby_id"),
    *("deadline", "timed_from", "time_given_back", "banks"),
)

_COMPARE_AND_SWAP = Prebuilt(
    update(GameRow)
    .where(col(GameRow.id) == bindparam("game"), col(GameRow.version) == bindparam("expected"))
    .values(parameters(*_CHANGING, *_DERIVED))
)
_ITS_SEATS = col(SeatRow.game_id) == bindparam("game")
_COPY_STATUS = Prebuilt(update(SeatRow).where(_ITS_SEATS).values(parameters("status")))
_VACATE = Prebuilt(delete(SeatRow).where(_ITS_SEATS, col(SeatRow.seat) == bindparam("number")))


def save(session: Session, game: HostedGame) -> None:
    """Write a game with its new events. Raises LostRace if it has changed since it was read."""
    before, values = game.stored, _changing_columns(game)
    if before is None:
        _insert(session, game, values)
    elif not session.run(_COMPARE_AND_SWAP, game=game.id, expected=before.version, **values):
        raise LostRace
    _save_seats(session, game)
    for event, action in game.new_events:
        add_row(
            session,
            EventRow,
            game_id=game.id,
            seq=event.seq,
            body=event.text,
            seat=event.seat,
            turn=event.turn,
            action=action and orjson.dumps(action.as_json()).decode(),
        )
    game.stored = Stored(values["version"], game.status, game.occupants, values["due_at"])
    game.new_events, game.changed = [], False


def mark_due(session: Session, game_ids: Collection[str], now: int) -> None:
    """Have these games settled, and keep any copy that was read earlier from being saved."""
    unfinished = col(GameRow.status).in_([Status.WAITING, Status.ACTIVE])
    change = update(GameRow).where(col(GameRow.id).in_(finding.lock(session, game_ids)), unfinished)
    session.exec(change.values(due_at=now, version=GameRow.version + 1))
    session.announce(*game_ids)


def give_back(session: Session, outage: Outage) -> None:
    """Put off each expiry that an outage ran into, and have each such deadline settled."""
    due_at, was_running = col(GameRow.due_at), col(GameRow.due_at) > outage.began_at
    change = update(GameRow).values(version=GameRow.version + 1)
    change = change.execution_options(synchronize_session=False)
    later, least = due_at + outage.length, outage.ended_at + LEAST_TIME_LEFT
    expiry = case((later > least, later), else_=least)
    waiting = change.where(was_running, due_at == GameRow.expires_at)
    session.exec(waiting.values(expires_at=expiry, due_at=expiry))
    session.exec(
        change.where(was_running, due_at == GameRow.deadline).values(due_at=outage.began_at)
    )
    session.announce(EVERYONE)


def hand_over_history(
    session: Session, guest_id: str, account_id: str, kept_tournaments: Collection[str]
) -> None:
    """Give an account a guest's seats in games that are over, except where it has one too."""
    rival = aliased(SeatRow)
    played_too = exists().where(
        col(rival.game_id) == SeatRow.game_id, col(rival.player_id) == account_id
    )
    over = col(SeatRow.status).in_([Status.FINISHED, Status.CANCELLED])
    change = update(SeatRow).where(col(SeatRow.player_id) == guest_id, over, ~played_too)
    if kept_tournaments:
        in_one = col(GameRow.tournament_id).in_(kept_tournaments)
        change = change.where(~exists().where(col(GameRow.id) == SeatRow.game_id, in_one))
    session.exec(change.values(player_id=account_id).execution_options(synchronize_session=False))


def _changing_columns(game: HostedGame) -> dict[str, Any]:
    banks = game.clock.banks
    return {column: getattr(game, column) for column in _CHANGING} | {
        "version": game.stored.version + 1 if game.stored else 1,
        "snapshot": orjson.dumps(game.state.snapshot()).decode(),
        "seats_seen": sum([seat.has_acted << seat.number for seat in game.seats]),
        "attendance": orjson.dumps([(s.contact, s.timeouts) for s in game.seats]).decode(),
        "deadline": game.clock.deadline,
        "timed_from": game.clock.timed_from,
        "time_given_back": game.clock.given_back,
        "banks": banks and orjson.dumps([banks.held, banks.running, banks.empty_at]).decode(),
        "lobby_id": game.id if game.free_seats(SeatType.OPEN) else None,
    }


def _insert(session: Session, game: HostedGame, changing: dict[str, Any]) -> None:
    add_row(
        session,
        GameRow,
        id=game.id,
        rules=game.rules.id,
        lexicon=game.lexicon_id,
        options=game.options.model_dump_json(),
        seed=game.seed,
        invite=game.invite,
        watch_key=game.watch_key,
        tournament_id=game.tournament_id,
        needs_host_online=game.needs_host_online,
        rated=game.options.rated,
        against=game.options.against,
        rematch_of=game.rematch_of,
        request_key=game.request_key,
        request_hash=game.request_hash,
        created_at=game.created_at,
        **changing,
    )


def _save_seats(session: Session, game: HostedGame) -> None:
    """Most moves change no seat, and run nothing here."""
    before, now = set(game.stored.occupants if game.stored else ()), set(game.occupants)
    new_status = game.stored is not None and game.stored.status is not game.status
    if before == now and not new_status:
        return
    for number, _, _ in before - now:
        session.send(_VACATE, game=game.id, number=number)
    if new_status:
        session.send(_COPY_STATUS, game=game.id, status=game.status)
    for number, player_id, ready in now - before:
        seat = {"seat": number, "player_id": player_id, "ready": ready, "status": game.status}
        add_row(session, SeatRow, game_id=game.id, rating=None, rating_change=None, **seat)
