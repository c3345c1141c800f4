"""Loading a game for someone, up to date, and changing it."""

from collections.abc import Callable
from dataclasses import dataclass

from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.model.seat import Contact
from wordnet_api.games.services.commit import GameCommit
from wordnet_api.games.services.settling import Settler
from wordnet_api.games.store import loading
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.ids import is_sortable_id, same_secret
from wordnet_api.platform.core.problems import Busy, NotFound
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import LostRace, retrying


def no_such_game() -> NotFound:
    return NotFound("There is no such game, or you have neither a seat in it nor its key.")


@dataclass(slots=True)
class Viewer:
    """Who wants to see a game: a player, someone with its key, or both."""

    player_id: str | None
    key: str | None = None
    # The game, if this request read it along with its credentials. It serves for one load.
    preloaded: HostedGame | None = None
    contact: Contact = Contact.BACKGROUND
    only_reads: bool = False

    def may_see(self, game: HostedGame) -> bool:
        if game.seat_of(self.player_id) or same_secret(self.key, game.watch_key):
            return True
        return self.only_reads and self.player_id is not None and game.counts_for_rating


class Games:
    """Where `viewer` is None, nobody's right to see the game is checked."""

    def __init__(self, db: Database, clock: Clock, commit: GameCommit, settler: Settler) -> None:
        self._db = db
        self._clock = clock
        self._commit = commit
        self._settler = settler

    async def load(self, game_id: str, viewer: Viewer | None) -> HostedGame:
        """The game as it is stored."""
        game = None
        if viewer and viewer.preloaded and viewer.preloaded.id == game_id:
            game, viewer.preloaded = viewer.preloaded, None
        elif is_sortable_id(game_id):
            game = await self._db.read(loading.by_id, game_id)
        if game is None or (viewer and not viewer.may_see(game)):
            raise no_such_game()
        return game

    async def current(
        self, game_id: str, viewer: Viewer | None, at: int | None = None
    ) -> HostedGame:
        """The game after the timeouts and computer turns that are due now, or at that moment."""
        at = self._clock.now() if at is None else at

        async def attempt() -> HostedGame:
            game = await self.load(game_id, viewer)
            if game.needs_settling(at):
                await self._settler.settle(game_id)
                raise LostRace  # to the settler, so read what it made of the game
            return await self.note_contact(game, viewer) if viewer else game

        return await retrying(attempt)

    async def note_contact(self, game: HostedGame, viewer: Viewer) -> HostedGame:
        """This commits twice at most for each seat, and only before its first turn is over."""
        game.note_contact(viewer.player_id, viewer.contact)
        if game.changed:
            try:
                await self._commit.save(game)
            except Busy:  # a full disk is no reason to refuse a read
                return await self.load(game.id, viewer)
        return game

    async def change(
        self, game_id: str, viewer: Viewer | None, edit: Callable[[HostedGame, int], object]
    ) -> HostedGame:
        """Apply `edit(game, now)` to the current game and commit it. It may be called again."""

        async def attempt() -> HostedGame:
            game = await self.current(game_id, viewer)
            edit(game, self._clock.now())
            if game.changed:
                await self._commit.save(game)
            return game

        return await retrying(attempt)

    async def read(self, game_id: str, viewer: Viewer, foreground: bool) -> HostedGame:
        """The current game. In the foreground, a player's waiting clock starts."""
        viewer.contact = Contact.of(foreground)

        def show(game: HostedGame, now: int) -> None:
            if foreground and game.seat_of(viewer.player_id):
                game.start_clock(now)

        return await self.change(game_id, viewer, show)
