"""Counting each game as it finishes."""

from collections.abc import Iterable, Iterator

from wordnet_api.community.pools import pool_of
from wordnet_api.community.stats import store
from wordnet_api.community.stats.schemas import Result
from wordnet_api.games.model.change import GameChanged
from wordnet_api.games.model.choices import EventType, Status
from wordnet_api.games.model.events import Event
from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.store import history
from wordnet_api.people.players.events import GuestSignedIn
from wordnet_api.platform.database.bus import Bus, Stage
from wordnet_api.platform.database.session import Session


def keep_stats(bus: Bus) -> None:
    bus.on(GameChanged, Stage.STATISTICS, _count)
    bus.on(GuestSignedIn, Stage.STATISTICS, _hand_over)


def _count(session: Session, change: GameChanged) -> None:
    if change.became(Status.FINISHED):
        plays = _plays_that_stood(history.public_log(session, change.game.id))
        store.add_results(session, list(_results(change.game, plays)))


def _plays_that_stood(log: Iterable[Event]) -> list[Event]:
    plays = []
    for event in log:
        if event.type is EventType.PLAY:
            plays.append(event)
        elif event.upheld:
            plays.pop()
    return plays


def _results(game: HostedGame, plays: list[Event]) -> Iterator[store.GameResult]:
    assert game.state.outcome
    winners = game.state.outcome.winners
    first_place = Result.WON if len(winners) == 1 else Result.DRAWN
    levels = " ".join(sorted({seat.level for seat in game.seats if seat.level}))
    unscored = game.options.house_rules is not None
    for seat in game.seats:
        if seat.player:
            own = [] if unscored else [play for play in plays if play.seat == seat.number]
            best = max(own, key=lambda play: play.score or 0, default=None)
            yield store.GameResult(
                player_id=seat.player.id,
                game_id=game.id,
                pool=pool_of(game),
                result=first_place if seat.number in winners else Result.LOST,
                score=game.state.scores[seat.number],
                unscored=unscored,
                levels=levels,
                best_score=(best and best.score) or 0,
                best_words=" ".join([word.text for word in best.words or ()] if best else []),
            )


def _hand_over(session: Session, event: GuestSignedIn) -> None:
    """Results follow the seats, which the handler for games has moved already."""
    results = store.without_a_seat(session, event.guest.id, event.account.id)
    store.add_to_totals(session, results, times=-1)
    for row in results:
        row.player_id = event.account.id
    store.add_to_totals(session, results)
