"""Keep how each tournament and its games ended, each entrant's tally, and a short code"""

import json
import secrets
from collections import Counter, defaultdict

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

_TALLY = ("wins", "draws", "byes", "walkovers", "forfeits")
_HAS_CODE = sa.text("code IS NOT NULL")
_LAST_TWO_EVENTS = sa.text("""
    SELECT listed.game_id, pairings.first, pairings.second, events.body
    FROM tournament_games AS listed
    JOIN pairings USING (tournament_id, round, board)
    JOIN games ON games.id = listed.game_id
    JOIN events ON events.game_id = games.id AND events.seq >= games.last_event - 1
    WHERE listed.tournament_id = :id AND listed.status = 'finished'
""")


def upgrade() -> None:
    op.add_column("tournaments", sa.Column("code", sa.String()))
    op.add_column("tournaments", sa.Column("cancel_reason", sa.String()))
    op.add_column("tournament_games", sa.Column("outcome", sa.String()))
    op.add_column("tournament_games", sa.Column("resignation", sa.String()))
    for name in _TALLY:
        column = sa.Column(name, sa.Integer(), nullable=False, server_default="0")
        op.add_column("tournament_members", column)
    where = {"sqlite_where": _HAS_CODE, "postgresql_where": _HAS_CODE}
    op.create_index("ix_tournaments_code", "tournaments", ["code"], unique=True, **where)

    for tournament in _rows("SELECT id, status, format, games_per_pairing FROM tournaments"):
        if tournament.status == "waiting":
            code = "".join(secrets.choice("BCDFGHJKMNPQRTVWXY346789") for _ in range(8))
            _set("tournaments", {"id": tournament.id}, code=f"{code[:4]}-{code[4:]}")
        else:
            _count_unplayed(tournament, _count_played(tournament.id))


def _count_played(tournament_id: str) -> defaultdict[int, Counter[str]]:
    """Each member's tally, by number."""
    tallies: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for row in op.get_bind().execute(_LAST_TWO_EVENTS, {"id": tournament_id}).all():
        event, members = json.loads(row.body), (row.first, row.second)
        game = {"tournament_id": tournament_id, "game_id": row.game_id}
        if event["type"] == "resign":
            forfeit = bool(event.get("forfeit"))
            tallies[members[event["seat"]]]["forfeits"] += forfeit
            _set("tournament_games", game, resignation="timeouts" if forfeit else "chosen")
        elif event["type"] == "finished":
            winners = event["outcome"]["winners"]
            for seat in winners:
                tallies[members[seat]]["wins" if len(winners) == 1 else "draws"] += 1
            _set("tournament_games", game, outcome=json.dumps(event["outcome"]))
    return tallies


def _count_unplayed(tournament: sa.Row, tallies: defaultdict[int, Counter[str]]) -> None:
    """Who won an unplayed game was not kept, but the points that are left over tell."""
    games, its_own = tournament.games_per_pairing, "WHERE tournament_id = :id"
    for paired in _rows(f"SELECT * FROM pairings {its_own}", id=tournament.id):
        if paired.second is None:
            tallies[paired.first]["byes"] += 1
        elif not paired.games_left:
            for number in (paired.first, paired.second):
                tallies[number]["forfeits"] += games - paired.games_dealt
    for member in _rows(f"SELECT * FROM tournament_members {its_own}", id=tournament.id):
        tally = tallies[member.number]
        by_byes = tally["byes"] * games * (tournament.format == "swiss")
        tally["walkovers"] = (member.half_points - tally["draws"]) // 2 - tally["wins"] - by_byes
        tally["forfeits"] -= tally["walkovers"]
        key = {"tournament_id": tournament.id, "number": member.number}
        _set("tournament_members", key, **{name: tally[name] for name in _TALLY})


def _rows(sql: str, **values: str) -> list[sa.Row]:
    return list(op.get_bind().execute(sa.text(sql), values))


def _set(name: str, key: dict[str, object], **values: object) -> None:
    table = sa.table(name, *map(sa.column, key | values))
    op.execute(table.update().filter_by(**key).values(values))
