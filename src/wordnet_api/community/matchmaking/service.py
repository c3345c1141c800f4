"""Joining the best game that waits, or else opening one."""

from wordnet_api.community.matchmaking import store
from wordnet_api.community.matchmaking.schemas import Seek
from wordnet_api.community.matchmaking.tables import MatchRequestRow
from wordnet_api.games.model.choices import SeatType
from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.model.options import Opponent
from wordnet_api.games.model.seat import Contact
from wordnet_api.games.schemas.setup import NewGame
from wordnet_api.games.services.admission import Admission
from wordnet_api.games.services.dealer import Dealer
from wordnet_api.games.services.games import Games, Viewer
from wordnet_api.games.services.idempotency import Once
from wordnet_api.games.services.settling import Settler
from wordnet_api.games.store import loading
from wordnet_api.people.players.player import Player
from wordnet_api.people.presence.store import ONLINE_FOR
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import LostRace, retrying
from wordnet_api.platform.database.session import Session

_SETTLED_AT_ONCE = 50


class Matchmaking:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        dealer: Dealer,
        admission: Admission,
        games: Games,
        settler: Settler,
        limiter: Limiter,
    ) -> None:
        self._db = db
        self._clock = clock
        self._dealer = dealer
        self._admission = admission
        self._games = games
        self._settler = settler
        self._limiter = limiter

    async def find(self, player: Player, seek: Seek, idempotency_key: str | None) -> HostedGame:
        once = Once.of(player.id, idempotency_key, seek)
        asked = NewGame(
            opponents=[Opponent(type=SeatType.OPEN)], **seek.model_dump(exclude_unset=True)
        )
        await self._limiter.count("new games", player.id)

        async def attempt() -> str:
            own = await self._dealer.deal(player, asked)
            if own.options.is_live:
                own.needs_host_online, own.expires_at = True, own.created_at + ONLINE_FOR
            terms, now = store.terms_of(own), self._clock.now()
            due = await self._db.read(store.due, terms, now, _SETTLED_AT_ONCE)
            await self._settler.settle_for_list(due)
            return await self._db.write(self._match_once, own, once)

        game_id = await retrying(attempt)
        return await self._games.read(game_id, Viewer(player.id), foreground=True)

    def _match_once(self, session: Session, own: HostedGame, once: Once | None) -> str:
        store.lock_queue(session, store.terms_of(own))
        if once and (earlier := session.get(MatchRequestRow, once.key)):
            once.check_same(earlier.request_hash)
            return earlier.game_id
        game_id = self._match(session, own)
        if once:
            session.add(
                MatchRequestRow(request_key=once.key, request_hash=once.hash, game_id=game_id)
            )
        return game_id

    def _match(self, session: Session, own: HostedGame) -> str:
        """`own` is the game to open, if none suits."""
        (player,), mine, now = own.players, store.seek_for(session, own), self._clock.now()
        if waiting_in := store.same_as(session, mine):
            return waiting_in
        game = own
        if found := store.nearest(session, mine, now if own.options.is_live else None):
            game = _still_open(loading.by_id(session, found), now)
            game.sit(game.seats[1], player, now)
            game.note_contact(player.id, Contact.FOREGROUND)
        self._admission.write(session, player.id, game)
        return game.id


def _still_open(game: HostedGame | None, now: int) -> HostedGame:
    """Someone may have joined through the lobby, or the host may have left, since it was found."""
    if game is None or not game.free_seats(SeatType.OPEN) or game.wants_the_server:
        raise LostRace
    if game.is_due(now) and not game.needs_host_online:  # its host has just been found online
        raise LostRace
    return game
