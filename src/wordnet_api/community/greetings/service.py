"""Saying a phrase. The game is only read, so no turn, clock or event can change."""

from typing import Any

from sqlmodel import select

from wordnet_api.community.feed.schemas import EntryType, Phrase
from wordnet_api.community.feed.writer import FeedWriter
from wordnet_api.community.greetings.schemas import Message, NewMessage
from wordnet_api.community.greetings.tables import MessageRow
from wordnet_api.games.model.choices import Status
from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.model.seat import Seat
from wordnet_api.games.services.games import Games, Viewer
from wordnet_api.games.services.idempotency import Once
from wordnet_api.people.blocks import store as blocks
from wordnet_api.people.players import store as player_store
from wordnet_api.platform.core.clock import DAY, SECOND, Clock, timestamp
from wordnet_api.platform.core.problems import GameNotStarted, RateLimited
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import retrying
from wordnet_api.platform.database.session import Session

_MOST_IN_A_GAME = 10


class Greetings:
    def __init__(self, db: Database, clock: Clock, games: Games, feed: FeedWriter) -> None:
        self._db = db
        self._clock = clock
        self._games = games
        self._feed = feed

    async def say(self, game_id: str, player_id: str, body: NewMessage, key: str | None) -> Message:
        game = await self._games.load(game_id, Viewer(player_id))
        seat, once = game.seat_of(player_id), Once.of(player_id, key, body)
        assert seat
        if game.status is Status.WAITING:
            raise GameNotStarted
        row = await retrying(lambda: self._db.write(self._add, game, seat, body.phrase, once))
        return Message(phrase=row.phrase, at=timestamp(row.at), left=_MOST_IN_A_GAME - row.number)

    def _add(
        self, session: Session, game: HostedGame, seat: Seat, phrase: Phrase, once: Once | None
    ) -> MessageRow:
        assert seat.player
        # Not whoever declined it, or an offer would be a way to reach anyone.
        came = [each.player.id for each in game.seats if each.player and each.ready]
        present = player_store.hold(session, {seat.player.id, *came})
        from_here = MessageRow.game_id == game.id, MessageRow.seat == seat.number
        earlier = session.exec(select(MessageRow).where(*from_here)).all()
        for row in earlier:
            if once and row.request_key == once.key:
                once.check_same(row.request_hash)
                return row
        if len(earlier) >= _MOST_IN_A_GAME:
            detail = f"You have sent all of your {_MOST_IN_A_GAME} messages in this game."
            raise RateLimited(detail, retry_after=DAY // SECOND)  # so that no client tries again
        now = self._clock.now()
        place: dict[str, Any] = {"game_id": game.id, "seat": seat.number}
        row = MessageRow(**place, number=len(earlier) + 1, phrase=phrase, at=now)
        row.request_key, row.request_hash = once or (None, None)
        session.add(row)
        for other in sorted(present.keys() - {seat.player.id}):
            if present[other].may_play and not blocks.any_between(session, seat.player.id, [other]):
                about = {"tournament_id": game.tournament_id, "phrase": phrase}
                self._feed.add(session, other, EntryType.MESSAGE, now, **place, **about)
        return row
