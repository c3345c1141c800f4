"""Making a report."""

from sqlmodel import select

from wordnet_api.games.services.games import Games, Viewer
from wordnet_api.games.services.idempotency import Once
from wordnet_api.hosting.reports.schemas import NewReport
from wordnet_api.hosting.reports.tables import ReportRow
from wordnet_api.people.players import store as player_store
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.ids import sortable_id
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.problems import Fault, InvalidRequest, unknown_in
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import retrying
from wordnet_api.platform.database.session import Session


class Reports:
    def __init__(self, db: Database, clock: Clock, limiter: Limiter, games: Games) -> None:
        self._db = db
        self._clock = clock
        self._limiter = limiter
        self._games = games

    async def make(self, reporter_id: str, body: NewReport, key: str | None) -> ReportRow:
        once = Once.of(reporter_id, key, body)
        if earlier := await self._db.read(_made_earlier, once):
            return earlier
        await self._check(reporter_id, body)
        await self._limiter.count("reports", reporter_id)

        def add(session: Session) -> ReportRow:
            player_store.lock(session, [reporter_id, body.player_id])  # a retry waits here
            if earlier := _made_earlier(session, once):
                return earlier
            _check_exists(session, body.player_id)
            now, said = self._clock.now(), body.model_dump()
            row = ReportRow(id=sortable_id(now), reporter_id=reporter_id, created_at=now, **said)
            row.request_key, row.request_hash = once or (None, None)
            session.add(row)
            return row

        return await retrying(lambda: self._db.write(add))

    async def _check(self, reporter_id: str, body: NewReport) -> None:
        if body.player_id == reporter_id:
            raise InvalidRequest(Fault("body.player_id", "is your own", "your_own"))
        await self._db.read(_check_exists, body.player_id)
        if body.game_id is not None:
            with unknown_in("body.game_id"):
                game = await self._games.load(body.game_id, Viewer(reporter_id, only_reads=True))
            if not game.seat_of(body.player_id):
                raise InvalidRequest(("body.game_id", "that player has no seat in this game"))


def _check_exists(session: Session, player_id: str) -> None:
    if not player_store.by_id(session, player_id):
        raise InvalidRequest(Fault("body.player_id", "no player has this id", "unknown"))


def _made_earlier(session: Session, once: Once | None) -> ReportRow | None:
    if once and (row := session.exec(select(ReportRow).filter_by(request_key=once.key)).first()):
        once.check_same(row.request_hash)
        return row
    return None
