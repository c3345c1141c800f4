"""Keeping the list of seeks in step with the lobby."""

from wordnet_api.community.matchmaking import store
from wordnet_api.games.model.change import GameChanged
from wordnet_api.games.model.choices import SeatType, Status
from wordnet_api.platform.database.bus import Bus, Stage
from wordnet_api.platform.database.session import Session


def keep_seeks(bus: Bus) -> None:
    bus.on(GameChanged, Stage.SEEKS, _follow_the_lobby)


def _follow_the_lobby(session: Session, change: GameChanged) -> None:
    game = change.game
    is_a_seek = len(game.seats) == 2 and game.has_seat_type(SeatType.OPEN) and not game.rematch_of
    if is_a_seek and change.moves_seats:
        if change.before and change.before.status is Status.WAITING:
            store.remove(session, game.id)
        if game.status is Status.WAITING:
            session.add(store.seek_for(session, game))
