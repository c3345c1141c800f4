"""Ending someone else's game, with no result."""

from wordnet_api.games.model.choices import CancelReason, Status
from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.schemas.games import GameSummary
from wordnet_api.games.services import present
from wordnet_api.games.services.commit import GameCommit
from wordnet_api.games.services.games import Games
from wordnet_api.hosting.admin.choices import Deed
from wordnet_api.hosting.admin.log import StaffLog
from wordnet_api.hosting.admin.staff import Actor, take_charge
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.problems import Forbidden, GameNotStarted, GameOver
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import retrying
from wordnet_api.platform.database.session import Session


class Cancelling:
    def __init__(
        self, db: Database, clock: Clock, log: StaffLog, games: Games, commit: GameCommit
    ) -> None:
        self._db = db
        self._clock = clock
        self._log = log
        self._games = games
        self._commit = commit

    async def cancel(self, actor: Actor, game_id: str, reason: str | None) -> GameSummary:
        def call_off(session: Session, game: HostedGame) -> None:
            take_charge(session, actor, [player.id for player in game.players])
            game.call_off(CancelReason.STAFF, self._clock.now())
            self._commit.write(session, game)
            self._log.add(session, actor, Deed.CANCEL_GAME, game_id=game.id, reason=reason)

        async def attempt() -> HostedGame:
            game = await self._games.current(game_id, None)
            if game.seat_of(actor.id):
                raise Forbidden("You cannot cancel a game in which you have a seat.")
            if game.status is Status.ACTIVE:
                await self._db.write(call_off, game)
            elif game.cancel_reason is not CancelReason.STAFF:
                raise GameNotStarted if game.status is Status.WAITING else GameOver
            return game

        return present.summary(await retrying(attempt), None, self._clock.now())
