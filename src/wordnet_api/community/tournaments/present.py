"""A tournament as one viewer may see it."""

import csv
import io
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from wordnet_api.community.tournaments import schemas, scoring, store
from wordnet_api.community.tournaments.tables import TournamentRow
from wordnet_api.games.model.choices import Status
from wordnet_api.games.model.outcome import Outcome
from wordnet_api.games.store import loading
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.clock import timestamp
from wordnet_api.platform.core.paging import cut_page
from wordnet_api.platform.core.schemas import from_row
from wordnet_api.platform.database.session import Session

_SHOWN_AS_STORED = {
    *("id", "name", "status", "format", "rounds", "games_per_pairing"),
    *("entry", "against", "break_seconds", "round", "cancel_reason"),
}
_COUNTS = {"spread", "played", "wins", "draws", "byes", "walkovers", "forfeits"}
_GAME_OPTIONS = schemas.GameSettings.model_fields.keys() - {"rules", "lexicon"}


def tournament(session: Session, row: TournamentRow, player_id: str | None) -> schemas.Tournament:
    table = standings(session, row.id)
    own = store.member(session, row.id, player_id) if player_id else None
    organises = player_id == row.organiser_id
    return schemas.Tournament(
        standings=table,
        entrants=len(table),
        entered=any(standing.player_id == player_id for standing in table),
        watch_key=row.watch_key,
        removed=own is not None and own.part.is_removed,
        invite=row.invite if organises else None,
        code=row.code if organises or row.invite is None else None,
        **_settings(session, row),
    )


def summaries(
    session: Session, rows: Sequence[TournamentRow], player_id: str
) -> list[schemas.TournamentSummary]:
    if not (ids := [row.id for row in rows]):
        return []
    counts, entered = store.count_entrants(session, ids), store.entered_by(session, player_id, ids)
    return [
        schemas.TournamentSummary(
            entrants=counts.get(row.id, 0), entered=row.id in entered, **_settings(session, row)
        )
        for row in rows
    ]


def standings(session: Session, tournament_id: str) -> list[schemas.Standing]:
    entrants = store.entrants(session, tournament_id)
    removed = [member.part.is_removed for member, _ in entrants]
    ranks = scoring.ranks([member.score for member, _ in entrants], removed)
    table = [
        schemas.Standing(
            rank=rank,
            player_id=player.id,
            name=player.name,
            points=member.half_points / 2,
            withdrawn=member.part.is_out,
            removed=member.part.is_removed,
            username=player.username,
            losses=member.played - member.wins - member.draws,
            **member.model_dump(include=_COUNTS),
        )
        for rank, (member, player) in zip(ranks, entrants, strict=True)
    ]
    return sorted(table, key=lambda standing: standing.rank)


def pairings(
    session: Session, tournament_id: str, round_number: int | None, cursor: str | None, limit: int
) -> schemas.PairingList:
    last_round, _, last_board = (cursor or "0-0").partition("-")
    after = int(last_round), int(last_board)
    found = store.pairings(session, tournament_id, round_number, after, limit + 1)
    rows, next_cursor = cut_page(found, limit, lambda row: f"{row.round}-{row.board}")
    ids = {member.number: member.player_id for member in store.members(session, tournament_id)}
    listed = store.games_of(session, rows) if rows else []
    running = [row.game_id for row in listed if row.status is Status.ACTIVE]
    live = {game.id: game.state.scores for game in loading.by_ids(session, running)}
    games = defaultdict(list)
    for row in listed:
        scores = live.get(row.game_id, (row.first_score, row.second_score))
        games[row.round, row.board].append(
            schemas.PairedGame(
                id=row.game_id,
                status=row.status,
                watch_key=row.watch_key,
                scores=scores,
                outcome=Outcome.model_validate_json(row.outcome) if row.outcome else None,
                resignation=row.resignation,
            )
        )
    shown = [
        schemas.Pairing(
            round=row.round,
            players=[ids[number] for number in (row.first, row.second) if number is not None],
            games=games[row.round, row.board],
        )
        for row in rows
    ]
    return schemas.PairingList(pairings=shown, next_cursor=next_cursor)


def spreadsheet(table: Sequence[schemas.Standing]) -> str:
    file = io.StringIO()
    writer = csv.DictWriter(file, list(schemas.Standing.model_fields), quoting=csv.QUOTE_NONNUMERIC)
    file.write(",".join(writer.fieldnames) + "\r\n")
    for standing in table:
        writer.writerow({column: _cell(column, value) for column, value in standing})
    text = file.getvalue()
    return text if text.isascii() else "\ufeff" + text  # without the mark, Excel misreads UTF-8


def _cell(column: str, value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    return _kept_as_text(value) if isinstance(value, str) and column != "player_id" else value


def _kept_as_text(name: str) -> str:
    """A leading apostrophe stops a spreadsheet from reading a formula, a number or a date.

    One that splits on semicolons does not see the quotes, so what follows each is a cell too.
    """
    return ";".join(f"'{cell}" if _is_read(cell) else cell for cell in name.split(";"))


def _is_read(cell: str) -> bool:
    plain = unicodedata.normalize("NFKC", cell)
    first = next((c for c in plain if unicodedata.category(c)[0] in "LNPS" and c != '"'), " ")
    return first in "=+-@'.($#" or first.isdigit() or plain.lower() in ("true", "false")


def _settings(session: Session, row: TournamentRow) -> dict[str, Any]:
    organiser = session.get_one(PlayerRow, row.organiser_id)
    options = row.game_options.model_dump(include=_GAME_OPTIONS)
    return row.model_dump(include=_SHOWN_AS_STORED) | {
        "game": schemas.GameSettings(rules=row.rules, lexicon=row.lexicon, **options),
        "organiser": from_row(schemas.Organiser, organiser),
        "starts_at": timestamp(row.starts_at),
        "next_round_at": timestamp(row.next_round_at),
        "created_at": timestamp(row.created_at),
    }
