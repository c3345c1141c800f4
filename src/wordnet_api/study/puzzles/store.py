"""The queries for puzzles, and for players' progress with them."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Exists
from sqlalchemy.orm import aliased
from sqlmodel import col, delete, exists, func, select, update

from wordnet_api.games.store.tables import SeatRow
from wordnet_api.lexicons.tables import UsedLexiconRow
from wordnet_api.people.skill import Skill
from wordnet_api.platform.database.inserts import add_unless_there
from wordnet_api.platform.database.session import Session
from wordnet_api.study.puzzles.choices import PuzzleStatus
from wordnet_api.study.puzzles.tables import ProgressRow, PuzzleRow, SolverRow

Met = tuple[PuzzleRow, ProgressRow | None]
"""A puzzle, and one player's progress if they have any."""


def by_id(session: Session, puzzle_id: str, player_id: str) -> Met | None:
    """A puzzle from a game is found only for whoever has that seat."""
    for puzzle, progress in _met(session, player_id, PuzzleRow.id == puzzle_id):
        seat = session.get(SeatRow, (puzzle.game_id, puzzle.seat)) if puzzle.game_id else None
        if puzzle.game_id is None or (seat and seat.player_id == player_id):
            return puzzle, progress
    return None


def of_round(session: Session, key: str, player_id: str) -> list[Met]:
    return _met(session, player_id, PuzzleRow.round == key)


def of_seat(session: Session, game_id: str, seat: int, player_id: str) -> list[Met]:
    return _met(session, player_id, PuzzleRow.game_id == game_id, PuzzleRow.seat == seat)


def _met(session: Session, player_id: str, *conditions: Any) -> list[Met]:
    theirs = (col(ProgressRow.puzzle_id) == PuzzleRow.id) & (ProgressRow.player_id == player_id)
    query = select(PuzzleRow, ProgressRow).outerjoin(ProgressRow, theirs).where(*conditions)
    return list(session.exec(query.order_by(col(PuzzleRow.place))))


def open_for(session: Session, player_id: str, options: str) -> Met | None:
    query = select(PuzzleRow, ProgressRow).join(ProgressRow)
    theirs = ProgressRow.player_id == player_id
    return session.exec(query.where(theirs, ProgressRow.open_for == options)).first()


def nearest_unseen(
    session: Session, player_id: str, shelf: str, theme: str | None, skill: Skill, most: int
) -> list[PuzzleRow]:
    """Nearest in rating first."""
    seen = exists().where(
        col(ProgressRow.player_id) == player_id, col(ProgressRow.puzzle_id) == PuzzleRow.id
    )
    mu = col(PuzzleRow.mu)
    query = select(PuzzleRow).where(*_on_shelf(shelf, theme), ~seen).limit(most)
    harder = session.exec(query.where(mu >= skill.mu).order_by(mu)).all()
    easier = session.exec(query.where(mu < skill.mu).order_by(mu.desc())).all()
    return sorted([*harder, *easier], key=lambda row: abs(row.mu - skill.mu))[:most]


def shelf_holds(session: Session, shelf: str, theme: str | None, count: int) -> bool:
    some = select(PuzzleRow.id).where(*_on_shelf(shelf, theme)).limit(count).subquery()
    return session.exec(select(func.count()).select_from(some)).one() == count


def _on_shelf(shelf: str, theme: str | None) -> list[Any]:
    themed = [col(PuzzleRow.themes).contains(f" {theme} ", autoescape=True)] if theme else []
    return [PuzzleRow.shelf == shelf, *themed]


def begin(session: Session, player_id: str, puzzle: PuzzleRow) -> ProgressRow:
    """From now on the puzzle's word list can no more be removed than a game's."""
    if puzzle.imported_lexicon:
        add_unless_there(session, UsedLexiconRow(id=puzzle.imported_lexicon))
    session.add(row := ProgressRow(player_id=player_id, puzzle_id=puzzle.id, round=puzzle.round))
    return row


def solver(session: Session, player_id: str, game: str) -> SolverRow:
    """A new player's row is not added."""
    row = session.get(SolverRow, (player_id, game))
    return row or SolverRow(player_id=player_id, game=game, **Skill()._asdict())


def ratings(session: Session, player_id: str) -> Sequence[SolverRow]:
    query = select(SolverRow).where(SolverRow.player_id == player_id)
    return session.exec(query.order_by(SolverRow.game)).all()


def has_finished_any(session: Session, player_id: str) -> bool:
    query = select(ProgressRow.puzzle_id).where(ProgressRow.player_id == player_id)
    closed = query.where(ProgressRow.status != PuzzleStatus.OPEN)
    return session.exec(closed.limit(1)).first() is not None


def has_begun(player_id: str, key: Any) -> Exists:
    """The condition that a player has played some of the round with that key."""
    theirs = aliased(ProgressRow)
    return exists().where(col(theirs.round) == key, col(theirs.player_id) == player_id)


def hand_over(session: Session, guest_id: str, account_id: str) -> None:
    """Whatever the account has of its own stands: a puzzle, a daily round, or a rating."""

    def has_own(table: type[ProgressRow | SolverRow], column: str) -> Exists:
        own = aliased(table)
        same = getattr(own, column) == getattr(table, column)
        return exists().where(same, col(own.player_id) == account_id)

    is_guests, key = col(ProgressRow.player_id) == guest_id, col(ProgressRow.round)
    both_began = session.exec(select(key).where(is_guests, has_begun(account_id, key))).all()
    progress = update(ProgressRow).where(is_guests)
    ratings = update(SolverRow).where(col(SolverRow.player_id) == guest_id)
    moves = ~has_own(ProgressRow, "puzzle_id"), key.is_(None) | key.not_in(set(both_began))
    for change in (
        progress.where(has_own(ProgressRow, "open_for")).values(open_for=None),
        progress.where(*moves).values(player_id=account_id),
        ratings.where(~has_own(SolverRow, "game")).values(player_id=account_id),
    ):
        session.exec(change.execution_options(synchronize_session=False))


def forget(session: Session, player_id: str) -> None:
    session.exec(delete(ProgressRow).where(col(ProgressRow.player_id) == player_id))
    session.exec(delete(SolverRow).where(col(SolverRow.player_id) == player_id))
