"""A player's games, and the lobby. Neither needs a word list."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlmodel.sql.expression import SelectOfScalar

from wordnet_api.games.model.choices import Status
from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.schemas.games import GameList
from wordnet_api.games.services import present
from wordnet_api.games.services.deadlines import Deadlines
from wordnet_api.games.services.settling import Settler
from wordnet_api.games.services.terms import rules_named
from wordnet_api.games.store import finding, inbox, loading
from wordnet_api.people.players.player import Player
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.paging import cut_page
from wordnet_api.platform.core.problems import unknown_in
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session

_SETTLED_AT_ONCE = 100
_Page = tuple[list[HostedGame], str | None]


class GameLists:
    def __init__(
        self, db: Database, clock: Clock, settler: Settler, tournaments: Deadlines
    ) -> None:
        self._db = db
        self._clock = clock
        self._settler = settler
        self._tournaments = tournaments

    async def of_player(
        self,
        player_id: str,
        cursor: str | None,
        limit: int,
        *,
        status: Status | None = None,
        my_turn: bool = False,
        offered: bool = False,
    ) -> GameList:
        """A game must pass every filter."""
        implied = {status, my_turn and Status.ACTIVE, offered and Status.WAITING} - {None, False}
        if len(implied) > 1:
            return GameList(games=[], next_cursor=None)
        if my_turn:
            page = await self._db.read(_read_inbox, player_id, cursor, limit)
            return self._shown(*page, player_id)
        ids = finding.offered(player_id) if offered else finding.of_player(player_id, status)
        return await self.page(ids, player_id, cursor, limit)

    async def page(
        self, ids: SelectOfScalar[Any], player_id: str, cursor: str | None, limit: int
    ) -> GameList:
        """One page of any query for game ids, as this player sees it."""
        return self._shown(*await self._db.read(read_page, ids, cursor, limit), player_id)

    async def lobby(
        self,
        player: Player,
        rules: str | None,
        rated: bool | None,
        lexicons: Collection[str] | None,
        cursor: str | None,
        limit: int,
    ) -> GameList:
        if rules is not None:
            with unknown_in("query.rules"):
                rules_named(rules)
        ids = finding.in_lobby(player, rules, rated, lexicons)
        tried: set[str] = set()
        while True:
            games, next_cursor = await self._db.read(read_page, ids, cursor, limit)
            expired = {game.id for game in games if game.is_due(self._clock.now())} - tried
            if not expired:
                return self._shown(games, next_cursor, player.id)
            await self._settler.settle_for_list(expired)
            tried |= expired

    async def settle_for_player(self, player_id: str) -> None:
        """Settle what is overdue in a player's games, so that their lists are true."""
        now = self._clock.now()
        soonest = await self._db.read(inbox.next_due, player_id, _SETTLED_AT_ONCE)
        await self._settler.settle_for_list(
            game_id
            for game_id, due_at, overdue_at in soonest
            # A list does not wait for a computer that is thinking already.
            if due_at <= now and not (due_at < overdue_at and self._settler.is_settling(game_id))
        )
        await self._tournaments.settle_for_player(player_id)

    def _shown(
        self, games: Sequence[HostedGame], next_cursor: str | None, player_id: str
    ) -> GameList:
        now = self._clock.now()
        summaries = [present.summary(game, player_id, now) for game in games]
        return GameList(games=summaries, next_cursor=next_cursor)


def read_page(session: Session, ids: SelectOfScalar[Any], cursor: str | None, limit: int) -> _Page:
    return _load_page(session, finding.page(session, ids, cursor, limit + 1), limit)


def _read_inbox(session: Session, player_id: str, cursor: str | None, limit: int) -> _Page:
    return _load_page(session, inbox.on_turn(session, player_id, cursor, limit + 1), limit)


def _load_page(session: Session, found: Sequence[str], limit: int) -> _Page:
    ids, next_cursor = cut_page(found, limit)
    return loading.by_ids(session, ids), next_cursor
