"""The SQL for games, their seats and their events."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import (
    ColumnElement,
    Select,
    and_,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    union_all,
    update,
)

from wordnet_api.core.clock import SECOND
from wordnet_api.database.base import (
    Conflict,
    Connection,
    Database,
    LoggedUpdate,
    Query,
    Row,
    parameters,
)
from wordnet_api.database.tables import credentials, events, games, players, reviews, seats
from wordnet_api.games.match import Match, NewEvent, Sitter
from wordnet_engine import RULES, Lexicon

MOST_EVENTS = 1000
# Those who merely follow a game give another node this long to finish a computer's turn.
_THINKING_TIME = 3 * SECOND
_AFTER_EVERY_ID = "z"

# Columns that are just a Match's attribute of the same name.
_FIXED = ("id", "seed", "invite", "watch_key", "rematch_of", "request_hash", "created_at")
_CHANGING = (
    "status",
    "rematch_id",
    "seats_seen",
    "last_event",
    "last_play",
    "deadline",
    "timed_from",
    "due_at",
    "updated_at",
)
_LOADED = (*_FIXED, *_CHANGING, "version")

_THIS_GAME = games.c.id == bindparam("game")
_ITS_SEATS = seats.c.game_id == bindparam("game")
_MINE = seats.c.player_id == bindparam("player")
_OVERDUE_AT = func.coalesce(games.c.deadline, games.c.due_at + _THINKING_TIME)


def _with_sitters(which: ColumnElement[bool]) -> Select[Any]:
    """A row for each occupied seat, so that one statement reads a whole match."""
    return (
        select(
            *games.c[*_LOADED, "rules", "lexicon", "options", "snapshot"],
            *seats.c["seat", "player_id", "ready"],
            *players.c["name", "kind"],
        )
        .select_from(games.join(seats).join(players))
        .where(which)
    )


def _page(ids: Select[Any], game_id: ColumnElement[str], *conditions: Any) -> Query:
    ids = ids.where(game_id < bindparam("before"), *conditions).correlate(None)
    ids = ids.order_by(game_id.desc()).limit(bindparam("most"))
    return Query(_with_sitters(games.c.id.in_(ids)).order_by(games.c.id.desc()))


_my_ids = select(seats.c.game_id).where(_MINE)
# PostgreSQL takes the index on (player, status) only where that index alone can answer. Given an
# OR, or asked for another column, it reads through all of the player's finished games instead.
_my_running = union_all(
    _my_ids.where(seats.c.status == "waiting"), _my_ids.where(seats.c.status == "active")
).subquery("running")
_ready = select(seats.c.ready).where(
    seats.c.game_id == _my_running.c.game_id,
    seats.c.player_id + "" == bindparam("player"),  # which no index on the player can answer
)
_mover = seats.alias("mover")
_player_to_move = (
    select(_mover.c.player_id)
    .join_from(games, _mover)
    .where(games.c.id == seats.c.game_id, _mover.c.seat == games.c.to_move)
    .correlate(seats)
)
_BY_ID = Query(_with_sitters(_THIS_GAME))
_callers = and_(
    credentials.c.token_hash == bindparam("hash"),
    credentials.c.player_id == seats.c.player_id,
    players.c.kind != "deleted",
)
_BY_ID_WITH_CALLER = Query(
    _with_sitters(_THIS_GAME)
    .outerjoin(credentials, _callers)
    .add_columns(players.c.username, credentials.c.created_at.label("since"))
    .add_columns(credentials.c.used_at, credentials.c.expires_at)
)
_BY_REQUEST = Query(
    select(games.c.id, games.c.request_hash).where(games.c.request_key == bindparam("key"))
)
_ALL_MINE = _page(_my_ids, seats.c.game_id)
_MINE_BY_STATUS = _page(_my_ids, seats.c.game_id, seats.c.status == bindparam("status"))
_MY_TURN = _page(
    _my_ids,
    seats.c.game_id,
    seats.c.status == "active",
    _player_to_move.scalar_subquery() == bindparam("player"),
)
_LOBBY = _page(select(games.c.id), games.c.lobby_id)
_MY_RUNNING = Query(select(_my_running.c.game_id, _ready.scalar_subquery().label("ready")))
_MY_DEADLINES = Query(
    select(games.c.id, games.c.due_at, games.c.deadline, _OVERDUE_AT.label("overdue_at"))
    .join_from(_my_running, games, games.c.id == _my_running.c.game_id)
    .where(_OVERDUE_AT.is_not(None))
    .order_by("overdue_at")
    .limit(bindparam("most"))
)
_DUE = Query(
    select(games.c.id)
    .where(games.c.due_at <= bindparam("now"))
    .order_by(games.c.due_at)
    .limit(bindparam("most"))
    .offset(bindparam("skip"))
)

_INSERT = Query(insert(games))
_SAVE = LoggedUpdate(
    update(games)
    .where(_THIS_GAME, games.c.version == bindparam("expected"))
    .values(parameters(*_CHANGING, "version", "snapshot", "to_move", "lobby_id")),
    log=events,
)
_CLEAR_SEATS = Query(delete(seats).where(_ITS_SEATS))
_INSERT_SEAT = Query(insert(seats))

_rival = seats.alias("rival")
_OUTDATE_MINE = Query(
    update(games).where(games.c.id.in_(_my_ids)).values(version=games.c.version + 1)
)
_HAND_OVER = Query(
    update(seats)
    .where(
        _MINE,
        ~exists().where(_rival.c.game_id == seats.c.game_id, _rival.c.player_id == bindparam("to")),
    )
    .values(player_id=bindparam("to"))
)

_LOG = Query(select(events).where(events.c.game_id == bindparam("game")).order_by(events.c.seq))
_next_events = and_(
    events.c.game_id == games.c.id,
    events.c.seq > bindparam("after"),
    events.c.seq <= bindparam("until"),
)
_NEWS = Query(
    select(
        games.c.status,
        games.c.last_event,
        _OVERDUE_AT.label("overdue_at"),
        events.c.seq,
        events.c.body,
    )
    .select_from(games.outerjoin(events, _next_events))
    .where(_THIS_GAME)
    .order_by(events.c.seq)
)
_REVIEW = Query(select(reviews.c.body).where(reviews.c.game_id == bindparam("game")))
_INSERT_REVIEW = Query(insert(reviews))


def as_match(rows: Sequence[Row], lexicon: Lexicon) -> Match:
    first = rows[0]
    return Match(
        game=RULES[first["rules"]].restore(from_json(first["snapshot"]), lexicon),
        options=from_json(first["options"]),
        sitters={
            row["seat"]: Sitter(row["player_id"], row["name"], row["kind"], bool(row["ready"]))
            for row in rows
        },
        **{column: first[column] for column in _LOADED},
    )


async def by_id(db: Connection, game_id: str) -> Sequence[Row]:
    return await db.all(_BY_ID, game=game_id)


async def by_id_with_caller(db: Connection, game_id: str, token_hash: str) -> Sequence[Row]:
    """The row of the seated player who holds that token has its columns too: `since` and so on."""
    return await db.all(_BY_ID_WITH_CALLER, game=game_id, hash=token_hash)


async def by_request(db: Connection, request_key: str) -> Row | None:
    return await db.first(_BY_REQUEST, key=request_key)


async def of_player(
    db: Connection, player_id: str, status: str | None, my_turn: bool, before: str | None, most: int
) -> list[list[Row]]:
    if my_turn and status not in (None, "active"):
        return []
    query = _MY_TURN if my_turn else _MINE_BY_STATUS if status else _ALL_MINE
    before = before or _AFTER_EVERY_ID
    return _by_game(await db.all(query, player=player_id, status=status, before=before, most=most))


async def in_lobby(db: Connection, before: str | None, most: int) -> list[list[Row]]:
    return _by_game(await db.all(_LOBBY, before=before or _AFTER_EVERY_ID, most=most))


def _by_game(rows: Sequence[Row]) -> list[list[Row]]:
    return [list(group) for _, group in groupby(rows, lambda row: row["id"])]


async def running_seats(db: Connection, player_id: str) -> Sequence[Row]:
    return await db.all(_MY_RUNNING, player=player_id)


async def next_deadlines(db: Connection, player_id: str, most: int) -> Sequence[Row]:
    return await db.all(_MY_DEADLINES, player=player_id, most=most)


async def due(db: Connection, now: int, most: int, skip: int) -> list[str]:
    return [row["id"] for row in await db.all(_DUE, now=now, most=most, skip=skip)]


async def save(database: Database, changed: Sequence[Match]) -> None:
    """Commit these together, or raise Conflict if any has changed since it was read."""
    match, *others = changed
    if match.version and len(match.new_events) == 1 and not (match.reseated or others):
        values = _columns(match) | _event_columns(match, match.new_events[0])
        return await database.update(_SAVE, _topics(match), values)

    async def save_all(db: Connection) -> None:
        for match in changed:
            await _save(db, match)

    return await database.write(save_all)


async def _save(db: Connection, match: Match) -> None:
    values = _columns(match)
    if not match.version:
        values |= {column: getattr(match, column) for column in (*_FIXED, "request_key")}
        played = {"rules": match.game.rules.id, "lexicon": match.game.lexicon.id}
        await db.run(_INSERT, options=to_json(match.options).decode(), **played, **values)
    elif not await db.run(_SAVE.update, **values):
        raise Conflict
    if match.reseated or not match.version:
        await _save_seats(db, match)
    for event in match.new_events:
        await db.run(_SAVE.insert, **_event_columns(match, event))
    db.announce(*_topics(match))


def _columns(match: Match) -> dict[str, Any]:
    return {column: getattr(match, column) for column in _CHANGING} | {
        "game": match.id,
        "expected": match.version,
        "version": match.version + 1,
        "snapshot": to_json(match.game.snapshot()).decode(),
        "to_move": match.to_move,
        "lobby_id": match.id if match.free_seats("open") else None,
    }


def _event_columns(match: Match, event: NewEvent) -> dict[str, Any]:
    action = event.action and to_json(event.action.as_json()).decode()
    return event._asdict() | {"game_id": match.id, "action": action}


def _topics(match: Match) -> list[str]:
    return [match.id, *[sitter.player_id for sitter in match.sitters.values()]]


async def _save_seats(db: Connection, match: Match) -> None:
    if match.version:
        await db.run(_CLEAR_SEATS, game=match.id)
    for seat, sitter in match.sitters.items():
        await db.run(
            _INSERT_SEAT, game_id=match.id, seat=seat, status=match.status, **sitter._asdict()
        )


async def hand_over(db: Connection, guest_id: str, account_id: str) -> None:
    """Give an account a guest's seats, except where it has one of its own."""
    await db.run(_OUTDATE_MINE, player=guest_id)  # so that no older copy is saved over this
    await db.run(_HAND_OVER, player=guest_id, to=account_id)
    db.announce(account_id)


async def log(db: Connection, game_id: str) -> Sequence[Row]:
    return await db.all(_LOG, game=game_id)


async def news(db: Connection, game_id: str, after: int, until: int) -> Sequence[Row]:
    """The game's standing beside each event in that range, or alone if there is none."""
    return await db.all(_NEWS, game=game_id, after=after, until=until)


async def review(db: Connection, game_id: str) -> str | None:
    row = await db.first(_REVIEW, game=game_id)
    return row["body"] if row else None


async def add_review(db: Connection, game_id: str, body: str) -> None:
    await db.run(_INSERT_REVIEW, game_id=game_id, body=body)
