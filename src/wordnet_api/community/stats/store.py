"""The queries for statistics."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import ClauseElement, Dialect, exists
from sqlalchemy.orm import aliased
from sqlmodel import col, select

from wordnet_api.community.stats.schemas import Result
from wordnet_api.community.stats.tables import EVERYONE, ResultRow, TotalRow
from wordnet_api.games.store.tables import SeatRow
from wordnet_api.platform.database.inserts import add_row, upsert
from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.session import Session

_SUMS = (*[result.value for result in Result], "score", "unscored")


class GameResult(NamedTuple):
    """A `ResultRow` to be, which is far cheaper to make."""

    player_id: str
    game_id: str
    pool: str
    result: Result
    score: int
    unscored: bool
    levels: str
    best_score: int
    best_words: str


def _add_to_total(dialect: Dialect) -> ClauseElement:
    insert = upsert(dialect, TotalRow)
    sums = {name: getattr(TotalRow, name) + insert.excluded[name] for name in _SUMS}
    return insert.on_conflict_do_update(index_elements=["player_id", "pool", "against"], set_=sums)


# A game ends every dozen moves or so, which is often enough for this to be prebuilt.
_ADD_TO_TOTAL = Prebuilt(_add_to_total)


def add_results(session: Session, results: Sequence[GameResult]) -> None:
    for row in results:
        add_row(session, ResultRow, **row._asdict())
    add_to_totals(session, results)


def add_to_totals(
    session: Session, results: Iterable[GameResult | ResultRow], times: int = 1
) -> None:
    """The database does the adding, so games that finish together all count."""
    sums: dict[tuple[str, str, str], Counter[str]] = defaultdict(Counter)
    for row in results:
        score = {"unscored": 1} if row.unscored else {"score": row.score}
        for against in (EVERYONE, *row.levels.split()):
            sums[row.player_id, row.pool, against].update({row.result: 1, **score})
    for (player_id, pool, against), added in sorted(sums.items()):  # so that none can deadlock
        more = {name: times * added[name] for name in _SUMS}
        session.send(_ADD_TO_TOTAL, player_id=player_id, pool=pool, against=against, **more)


def without_a_seat(session: Session, player_id: str, heir_id: str) -> Sequence[ResultRow]:
    """A player's results in games whose seats have just gone to the heir, or that are removed."""
    theirs = aliased(ResultRow)
    played_too = exists().where(
        col(theirs.player_id) == heir_id, col(theirs.game_id) == ResultRow.game_id
    )
    seated = exists().where(
        col(SeatRow.player_id) == ResultRow.player_id, col(SeatRow.game_id) == ResultRow.game_id
    )
    query = select(ResultRow).where(ResultRow.player_id == player_id, ~seated, ~played_too)
    return session.exec(query).all()


def totals(session: Session, player_id: str) -> Sequence[TotalRow]:
    return session.exec(select(TotalRow).where(TotalRow.player_id == player_id)).all()


def with_best_play(session: Session, player_id: str, pool: str) -> ResultRow | None:
    query = select(ResultRow).where(ResultRow.player_id == player_id, ResultRow.pool == pool)
    best_first = query.where(ResultRow.best_score > 0).order_by(col(ResultRow.best_score).desc())
    return session.exec(best_first.limit(1)).first()
