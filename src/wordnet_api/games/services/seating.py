"""Creating a game and filling its seats."""

from wordnet_api.games.model.choices import CancelReason, DeclineReason, EventType, SeatType, Status
from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.model.seat import Contact, Seat
from wordnet_api.games.schemas.setup import NewGame
from wordnet_api.games.services.admission import Admission
from wordnet_api.games.services.dealer import Dealer
from wordnet_api.games.services.games import Games, Viewer, no_such_game
from wordnet_api.games.services.idempotency import Once
from wordnet_api.games.store import finding, history
from wordnet_api.people.players.player import Player
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.ids import is_sortable_id, same_secret
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.problems import (
    GameFull,
    GameNotFinished,
    GameOver,
    GameStarted,
    NotFound,
)
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import BrokenConstraint, retrying

_NEVER_BEGUN = (CancelReason.FIRST_TURN_TIMEOUT, CancelReason.NO_SHOW)


class Seating:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        games: Games,
        admission: Admission,
        dealer: Dealer,
        limiter: Limiter,
    ) -> None:
        self._db = db
        self._clock = clock
        self._games = games
        self._admission = admission
        self._dealer = dealer
        self._limiter = limiter

    async def create(
        self, creator: Player, asked: NewGame, idempotency_key: str | None, foreground: bool
    ) -> HostedGame:
        once = Once.of(creator.id, idempotency_key, asked)
        if earlier := await self._created_earlier(creator, once):
            return earlier
        game = await self._dealer.deal(creator, asked)
        await self._limiter.count("new games", creator.id)
        if once:
            game.request_key, game.request_hash = once
        if foreground:
            game.start_clock(game.created_at)
        try:
            await self._admission.save(creator.id, game)
        except BrokenConstraint:  # if the same request has been sent twice at once
            if earlier := await self._created_earlier(creator, once):
                return earlier
            await self._dealer.terms(asked)  # which refuses a word list that has just been removed
            raise
        if game.computer_to_move:
            return await self._games.read(game.id, Viewer(creator.id), foreground)
        return game

    async def invitation(self, game_id: str, invite: str | None) -> HostedGame:
        def check(game: HostedGame) -> HostedGame:
            if not (same_secret(invite, game.invite) if invite is not None else _is_listed(game)):
                raise no_such_game()
            return game

        check(await self._games.load(game_id, None))
        return check(await self._games.current(game_id, None))

    async def join(
        self, game_id: str, player: Player, invite: str | None, foreground: bool = True
    ) -> HostedGame:
        is_counted = False

        async def attempt() -> HostedGame:
            nonlocal is_counted
            game = await self._games.current(game_id, None)
            seat = game.seat_of(player.id)
            if seat and (seat.ready or game.status.is_over):
                if not game.options.shared:  # joining starts no clock
                    return game
                return await self._games.read(game_id, Viewer(player.id), foreground)
            game.sit(seat or _free_seat(game, invite), player, self._clock.now())
            game.note_contact(player.id, Contact.of(foreground))
            if seat and not game.offered_to:  # an offer's short life is over, for any other seats
                game.wait_until(game.created_at + self._dealer.invitation_life)
            if not is_counted:
                await self._limiter.count("new games", player.id)
                is_counted = True
            await self._admission.save(player.id, game)
            return await self._games.current(game_id, None) if game.computer_to_move else game

        return await retrying(attempt)

    async def leave(self, game_id: str, player_id: str, reason: DeclineReason | None) -> None:
        def stand_up(game: HostedGame, now: int) -> None:
            if game.status is Status.ACTIVE:
                raise GameStarted
            if game.status is Status.FINISHED:
                raise GameOver("The game is finished.")
            if game.status is Status.WAITING and (seat := game.seat_of(player_id)):
                game.leave(seat, now, reason)

        try:
            await self._games.change(game_id, Viewer(player_id), stand_up)
        except NotFound:
            if not await self._has_left(game_id, player_id):
                raise

    async def rematch(self, game_id: str, asker: Player, foreground: bool) -> HostedGame:
        viewer = Viewer(asker.id)

        async def attempt() -> str:
            old = await self._games.current(game_id, viewer)
            if not (old.status is Status.FINISHED or old.cancel_reason in _NEVER_BEGUN):
                raise GameNotFinished(
                    f"The game is {old.status}. Only one that started and has ended has a rematch."
                )
            if old.rematch_id:
                asked_before = await self.join(old.rematch_id, asker, None, foreground)
                if asked_before.status is not Status.CANCELLED:
                    return old.rematch_id
            await self._limiter.count("new games", asker.id)
            game = self._dealer.rematch(old, asker)
            await self._admission.save(asker.id, game, old)
            return game.id

        return await self._games.read(await retrying(attempt), viewer, foreground)

    async def _created_earlier(self, creator: Player, once: Once | None) -> HostedGame | None:
        if once is None or (found := await self._db.read(finding.by_request, once.key)) is None:
            return None
        game_id, earlier_hash = found
        once.check_same(earlier_hash)
        return await self._games.current(game_id, Viewer(creator.id))

    async def _has_left(self, game_id: str, player_id: str) -> bool:
        if not is_sortable_id(game_id):
            return False
        events = await self._db.read(history.public_log, game_id)
        return any(e.type is EventType.LEFT and e.player_id == player_id for e in events)


def _is_listed(game: HostedGame) -> bool:
    """Whether it is in the lobby, for those who may join it."""
    is_waiting = game.status is Status.WAITING and not game.rematch_of
    return is_waiting and bool(game.free_seats(SeatType.OPEN))


def _free_seat(game: HostedGame, invite: str | None) -> Seat:
    invited = same_secret(invite, game.invite)
    in_lobby = game.has_seat_type(SeatType.OPEN) and not game.rematch_of
    if not (invited if invite is not None else in_lobby):
        raise no_such_game()
    if game.status is Status.CANCELLED:
        raise GameOver("The game is cancelled.")
    by_invitation = game.free_seats(SeatType.INVITE) if invited else []
    if free := by_invitation + game.free_seats(SeatType.OPEN):
        return free[0]
    raise GameFull
