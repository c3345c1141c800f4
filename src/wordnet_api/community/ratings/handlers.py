"""Ratings change in the transaction that finishes a game, and so exactly once."""

from collections.abc import Sequence

from wordnet_api.community.pools import pool_of
from wordnet_api.community.ratings import store
from wordnet_api.community.ratings.tables import OPPONENTS_TO_SETTLE, RatingChangeRow
from wordnet_api.games.model.change import GameChanged
from wordnet_api.games.model.choices import Status
from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.store import seat_ratings
from wordnet_api.people.skill import rate
from wordnet_api.platform.core.clock import DAY, Clock
from wordnet_api.platform.database.bus import Bus, Stage
from wordnet_api.platform.database.session import Session

_LISTED_FOR = 90 * DAY


def keep_ratings(bus: Bus, clock: Clock) -> None:
    def react(session: Session, change: GameChanged) -> None:
        game = change.game
        if game.counts_for_rating and change.became(Status.FINISHED):
            _rate(session, game, clock.now())
        elif game.options.rated and not game.status.is_over and change.moves_seats:
            _show_ratings(session, game)

    bus.on(GameChanged, Stage.RATINGS, react)


def _show_ratings(session: Session, game: HostedGame) -> None:
    for seat in game.seats:
        if seat.player:
            skill = store.skill_of(session, seat.player.id, pool_of(game))
            seat_ratings.show(session, game, seat, skill.rating)


def _rate(session: Session, game: HostedGame, now: int) -> None:
    state, pool, ids = game.state, pool_of(game), [player.id for player in game.players]
    assert state.outcome
    rows = store.lock(session, ids, pool)
    # Later than each player's last, so that one sort puts all games in an order that replays.
    at = max(now, *[row.rated_at + 1 for row in rows.values()])
    before = [rows[player_id].skill for player_id in ids]
    after = rate(before, places(state.scores, state.outcome.winners, state.resigned))
    for seat, player, old, new in zip(game.seats, game.players, before, after, strict=True):
        row = rows[player.id]
        met = dict.fromkeys([*row.opponents.split(), *[id_ for id_ in ids if id_ != player.id]])
        row.opponents = " ".join(list(met)[:OPPONENTS_TO_SETTLE])
        row.mu, row.sigma, row.games, row.rated_at = new.mu, new.sigma, row.games + 1, at
        if not row.provisional:
            row.board, row.board_until = player.kind, at + _LISTED_FOR
        session.add(
            RatingChangeRow(
                player_id=player.id,
                pool=pool,
                number=row.games,
                game_id=game.id,
                at=at,
                rating=new.rating,
            )
        )
        seat_ratings.show(session, game, seat, old.rating, new.rating - old.rating)


def places(scores: Sequence[int], winners: Sequence[int], resigned: Sequence[bool]) -> list[int]:
    """Each seat's, from 1. Winners share first, others follow by score, resigners share last."""
    merits = [
        (2, 0) if seat in winners else (0, 0) if resigned[seat] else (1, score)
        for seat, score in enumerate(scores)
    ]
    return [1 + sum(other > merit for other in merits) for merit in merits]
