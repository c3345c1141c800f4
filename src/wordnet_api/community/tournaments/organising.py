"""Creating a tournament."""

from datetime import datetime

from wordnet_api.community.tournaments import store
from wordnet_api.community.tournaments.choices import Entry, Format, Part
from wordnet_api.community.tournaments.codes import new_code
from wordnet_api.community.tournaments.schemas import NewTournament
from wordnet_api.community.tournaments.tables import MemberRow, TournamentRow
from wordnet_api.games.model.choices import SeatType
from wordnet_api.games.model.options import Opponent
from wordnet_api.games.schemas.setup import NewGame
from wordnet_api.games.services.dealer import Dealer
from wordnet_api.games.services.idempotency import Once
from wordnet_api.games.services.terms import FORFEIT_AFTER
from wordnet_api.lexicons.service import Lexicons
from wordnet_api.lexicons.tables import UsedLexiconRow
from wordnet_api.people.players import names
from wordnet_api.people.players import store as player_store
from wordnet_api.people.players.player import Player, PlayerKind
from wordnet_api.platform.core.clock import DAY, SECOND, Clock
from wordnet_api.platform.core.ids import secret_code, sortable_id
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.problems import AccountRequired, InvalidRequest
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.inserts import add_unless_there
from wordnet_api.platform.database.session import Session

_MOST_UNFINISHED = 20
_FURTHEST_START = 366 * DAY
_TAKEN_AS_ASKED = {
    *("name", "format", "rounds", "games_per_pairing", "entry", "against", "break_seconds")
}


class Organising:
    def __init__(
        self, db: Database, clock: Clock, dealer: Dealer, lexicons: Lexicons, limiter: Limiter
    ) -> None:
        self._db = db
        self._clock = clock
        self._dealer = dealer
        self._lexicons = lexicons
        self._limiter = limiter

    async def create(
        self, organiser: Player, asked: NewTournament, idempotency_key: str | None
    ) -> str:
        """Returns its id."""
        if organiser.kind is PlayerKind.GUEST:
            raise AccountRequired("A guest cannot organise a tournament. Register first.")
        once = Once.of(organiser.id, idempotency_key, asked)
        if earlier := await self._db.read(_created_earlier, once):
            return earlier
        row = await self._row_for(organiser, asked)
        if once:
            row.request_key, row.request_hash = once
        await self._limiter.count("new games", organiser.id)
        return await self._db.write(self._add, row, once)

    async def _row_for(self, organiser: Player, asked: NewTournament) -> TournamentRow:
        names.check_name("body.name", asked.name)
        if asked.rounds and asked.format is Format.ROUND_ROBIN:
            raise InvalidRequest(("body.rounds", "a round robin has as many as its players need"))
        if asked.game.house_rules and asked.game.house_rules.handicap:
            why = "cannot be used in a tournament, where the pairings choose the seats"
            raise InvalidRequest(("body.game.house_rules.handicap", why))
        given = asked.game.model_dump(exclude_unset=True)
        shared = NewGame(opponents=[Opponent(type=SeatType.INVITE)], **given)
        rules, lexicon, options = await self._dealer.terms(shared, "body.game")
        options.opponents = [Opponent(type=SeatType.PLAYER)]
        options.forfeit_after = given.get("forfeit_after", FORFEIT_AFTER[rules.game])
        now = self._clock.now()
        starts_at = _start(asked.starts_at, now)
        expires_at = (starts_at or now) + self._dealer.invitation_life
        return TournamentRow(
            id=sortable_id(now),
            organiser_id=organiser.id,
            rules=rules.id,
            lexicon=lexicon.id,
            options=options.model_dump_json(),
            invite=secret_code() if asked.entry is Entry.INVITE else None,
            code=new_code(),
            watch_key=secret_code(),
            created_at=now,
            starts_at=starts_at,
            expires_at=expires_at,
            due_at=starts_at or expires_at,
            **asked.model_dump(include=_TAKEN_AS_ASKED),
        )

    def _add(self, session: Session, row: TournamentRow, once: Once | None) -> str:
        player_store.lock(session, [row.organiser_id])  # so that requests that race see each other
        if earlier := _created_earlier(session, once):
            return earlier
        held = store.count_organised(session, row.organiser_id)
        self._limiter.cap("unfinished tournaments", held, _MOST_UNFINISHED)
        if not self._lexicons.is_built_in(row.lexicon):
            # So that nobody removes it before the start.
            add_unless_there(session, UsedLexiconRow(id=row.lexicon))
        session.add(row)
        session.flush()  # before the member that refers to it
        session.add(
            MemberRow(tournament_id=row.id, number=0, player_id=row.organiser_id, part=Part.NONE)
        )
        session.announce(row.organiser_id)
        return row.id


def _created_earlier(session: Session, once: Once | None) -> str | None:
    if once is None or (row := store.by_request(session, once.key)) is None:
        return None
    once.check_same(row.request_hash)
    return row.id


def _start(asked: datetime | None, now: int) -> int | None:
    if asked is None:
        return None
    starts_at = round(asked.timestamp() * SECOND)
    if not now < starts_at <= now + _FURTHEST_START:
        raise InvalidRequest(("body.starts_at", "must be in the future, and within a year"))
    return starts_at
