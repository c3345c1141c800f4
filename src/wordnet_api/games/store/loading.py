"""Reading whole games. Each is read in one statement, so it is never half of two versions."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

import orjson
from sqlalchemy import and_, bindparam
from sqlmodel import col, select

from wordnet_api.games.model.banks import Banks
from wordnet_api.games.model.choices import CancelReason, Status
from wordnet_api.games.model.clock import TurnClock
from wordnet_api.games.model.hosted_game import HostedGame, Stored, no_words
from wordnet_api.games.model.options import Options
from wordnet_api.games.model.seat import Contact, empty_seats
from wordnet_api.games.store import finding
from wordnet_api.games.store.tables import GameRow, SeatRow
from wordnet_api.people.players.player import Player
from wordnet_api.people.players.store import CREDENTIAL_COLUMNS, PLAYER_COLUMNS
from wordnet_api.people.players.tables import CredentialRow, PlayerRow
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.session import Session
from wordnet_engine import RULES

# A row for each occupied seat, with the game's columns in each.
_WITH_SEATS = (
    select(SeatRow.seat, SeatRow.player_id, SeatRow.ready)
    .add_columns(col(SeatRow.rating), col(SeatRow.rating_change))
    .add_columns(*PLAYER_COLUMNS, *[getattr(GameRow, name) for name in GameRow.model_fields])
    .join_from(GameRow, SeatRow)
    .join(PlayerRow)
)
_ONE = _WITH_SEATS.where(col(GameRow.id) == bindparam("game"))
_HOLDS_TOKEN = and_(
    col(CredentialRow.token_hash) == bindparam("hash"),
    col(CredentialRow.player_id) == SeatRow.player_id,
)
_BY_ID = Prebuilt(_ONE)
_BY_ID_WITH_CALLER = Prebuilt(
    _ONE.outerjoin(CredentialRow, _HOLDS_TOKEN).add_columns(*CREDENTIAL_COLUMNS)
)

# Most games have one of a few sets of options, and nothing changes a game's.
_read_options = lru_cache(maxsize=256)(Options.model_validate_json)


def by_id(session: Session, game_id: str) -> HostedGame | None:
    rows = session.fetch(_BY_ID, game=game_id)
    return _restore(rows) if rows else None


def by_id_with_caller(
    session: Session, game_id: str, token_hash: str
) -> tuple[HostedGame | None, Any]:
    """The game and, if a player in it holds that token, the row that identifies them."""
    rows = session.fetch(_BY_ID_WITH_CALLER, game=game_id, hash=token_hash)
    caller = next((row for row in rows if row.limited is not None), None)
    return _restore(rows) if rows else None, caller


def by_ids(session: Session, game_ids: Collection[str]) -> list[HostedGame]:
    """Newest first. A damaged game is logged and left out, so that it spoils no list."""
    games = []
    for game_id, rows in groupby(_rows_of(session, game_ids), lambda row: row.id):
        try:
            games.append(_restore(list(rows)))
        except (KeyError, TypeError, ValueError):
            log.exception("a stored game is damaged", game=game_id)
    return games


def lock(session: Session, game_ids: Collection[str]) -> list[HostedGame]:
    """These games, which no other transaction can change until this one ends."""
    return by_ids(session, finding.lock(session, game_ids))


def _rows_of(session: Session, game_ids: Collection[str]) -> Sequence[Any]:
    if len(game_ids) < 2:  # as a bot's inbox mostly is
        return [row for game_id in game_ids for row in session.fetch(_BY_ID, game=game_id)]
    query = _WITH_SEATS.where(col(GameRow.id).in_(game_ids)).order_by(col(GameRow.id).desc())
    return session.connection().execute(query).all()


def _restore(rows: Sequence[Any]) -> HostedGame:
    row: GameRow = rows[0]
    options, status = _read_options(row.options), Status(row.status)
    seats = empty_seats(options)
    for seat in seats:
        seat.has_acted = bool(row.seats_seen >> seat.number & 1)
    for seat, (contact, timeouts) in zip(seats, orjson.loads(row.attendance), strict=False):
        seat.contact, seat.timeouts = Contact(contact), timeouts
    for occupied in rows:
        seat = seats[occupied.seat]
        seat.player, seat.ready = Player.of(occupied.player_id, occupied), bool(occupied.ready)
        seat.rating, seat.rating_change = occupied.rating, occupied.rating_change
    game = HostedGame(
        id=row.id,
        state=RULES[row.rules].restore(orjson.loads(row.snapshot), no_words()),
        lexicon_id=row.lexicon,
        options=options,
        seats=seats,
        clock=_clock(row, options),
        creator_id=row.creator_id,
        seed=row.seed,
        invite=row.invite,
        watch_key=row.watch_key,
        created_at=row.created_at,
        updated_at=row.updated_at,
        expires_at=row.expires_at,
        status=status,
        cancel_reason=row.cancel_reason and CancelReason(row.cancel_reason),
        needs_host_online=bool(row.needs_host_online),
        tournament_id=row.tournament_id,
        rating_waived=bool(row.rating_waived),
        rematch_of=row.rematch_of,
        rematch_id=row.rematch_id,
        request_key=row.request_key,
        request_hash=row.request_hash,
        last_event=row.last_event,
        last_play=row.last_play,
    )
    game.stored = Stored(row.version, status, game.occupants, row.due_at)
    return game


def _clock(row: GameRow, options: Options) -> TurnClock:
    banks = None
    if options.time_bank and row.banks:
        held, running, empty_at = orjson.loads(row.banks)
        banks = Banks(options.time_bank, tuple(held), running, empty_at)
    times = row.deadline, row.timed_from, bool(row.time_given_back)
    return TurnClock(options.turn_seconds, options.shared, banks, *times)
