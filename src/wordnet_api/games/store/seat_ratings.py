"""The ratings that a rated game shows. The handler that works them out stores them here."""

from sqlmodel import col, update

from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.model.seat import Seat
from wordnet_api.games.store.tables import SeatRow
from wordnet_api.platform.database.session import Session


def show(
    session: Session, game: HostedGame, seat: Seat, rating: int, change: int | None = None
) -> None:
    seat.rating, seat.rating_change = rating, change
    this_one = col(SeatRow.game_id) == game.id, col(SeatRow.seat) == seat.number
    session.exec(update(SeatRow).where(*this_one).values(rating=rating, rating_change=change))
