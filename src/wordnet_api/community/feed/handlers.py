"""What a change to a game, or to a player, does to feeds."""

from collections.abc import Iterator
from typing import Any

from wordnet_api.community.feed import store
from wordnet_api.community.feed.schemas import EntryType
from wordnet_api.community.feed.writer import FeedWriter
from wordnet_api.games.model.change import GameChanged
from wordnet_api.games.model.choices import Status
from wordnet_api.games.model.seat import Seat
from wordnet_api.people.players.events import PlayerRemoved
from wordnet_api.people.players.player import Standing
from wordnet_api.platform.core.clock import timestamp
from wordnet_api.platform.database.bus import Bus, Stage
from wordnet_api.platform.database.session import Session


def keep_feeds(bus: Bus, writer: FeedWriter) -> None:
    def tell_players(session: Session, change: GameChanged) -> None:
        game = change.game
        if not game.options.shared:
            return
        about = {"game_id": game.id, "tournament_id": game.tournament_id}
        seats = {
            seat.player.id: seat
            for seat in game.seats
            if seat.player and seat.player.standing is not Standing.DELETED
        }
        for player_id in sorted(seats):
            for kind, facts in _news(change, seats[player_id]):
                writer.add(session, player_id, kind, game.updated_at, **about, **facts)

    bus.on(GameChanged, Stage.FEEDS, tell_players)
    bus.on(PlayerRemoved, Stage.FEEDS, _erase_if_deleted)


def _news(change: GameChanged, seat: Seat) -> Iterator[tuple[EntryType, dict[str, Any]]]:
    game, started = change.game, change.became(Status.ACTIVE)
    if game.status is Status.WAITING:
        if not seat.ready and change.is_newly_seated(seat):
            yield EntryType.OFFER, {}
    elif game.status is Status.ACTIVE:
        if started:
            yield EntryType.GAME_STARTED, {}
        turn = game.state.turn
        new_turn = started or any(e.turn is not None and e.turn < turn for e in change.events)
        if game.mover is seat and (new_turn or change.is_newly_seated(seat)):
            yield EntryType.YOUR_TURN, {"turn": turn, "deadline": timestamp(game.clock.deadline)}
    elif change.became(game.status):
        outcome = game.state.outcome and game.state.outcome.as_json()
        facts = {"status": game.status, "outcome": outcome, "rating_change": seat.rating_change}
        yield EntryType.GAME_ENDED, facts


def _erase_if_deleted(session: Session, event: PlayerRemoved) -> None:
    if event.is_deleted:
        store.erase(session, event.player.id)
        session.announce(event.player.id)
