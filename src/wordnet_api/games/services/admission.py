"""Whether players may take their seats, decided in the transaction that seats them."""

from wordnet_api.games.model.choices import SeatType
from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.services.commit import GameCommit
from wordnet_api.games.store import finding
from wordnet_api.people.blocks import store as blocks
from wordnet_api.people.players import store as player_store
from wordnet_api.people.players.player import Player, PlayerKind
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.problems import AccountRequired, Forbidden, NotAccepting
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session

_MOST_OFFERS = 10


class Admission:
    def __init__(
        self, db: Database, commit: GameCommit, limiter: Limiter, settings: Settings
    ) -> None:
        self._db = db
        self._commit = commit
        self._limiter = limiter
        self._most_games = settings.max_running_games if settings.rate_limits else None

    async def save(self, player_id: str, game: HostedGame, *others: HostedGame) -> None:
        """Commit a game in which this player has just taken a seat, together with `others`."""
        await self._db.write(self.write, player_id, game, *others)

    def write(
        self, session: Session, player_id: str, game: HostedGame, *others: HostedGame
    ) -> None:
        """The lock keeps a deletion, or the player's other requests, from slipping past a check."""
        seated_before = {seated for _, seated, _ in game.stored.occupants} if game.stored else set()
        newcomers = ({player.id for player in game.players} - seated_before) | {player_id}
        players = player_store.hold(session, newcomers)
        if len(players) < len(newcomers) or any(not p.may_play for p in players.values()):
            raise Forbidden("A player of this game has deleted their account, or is suspended.")
        if game.options.rated and any(p.kind is PlayerKind.GUEST for p in players.values()):
            raise AccountRequired("Every player of a rated game needs an account, not a guest.")
        _check_welcome(session, players[player_id], game)
        if self._most_games is not None:
            held = finding.count_seats_taken(session, player_id)
            self._limiter.cap("games running or waiting", held, self._most_games)
            for receiver in game.offered_to if game.stored is None else ():
                held = len(finding.offers_between(session, player_id, receiver.id))
                self._limiter.cap("unanswered offers to this player", held, _MOST_OFFERS)
        for each in (*others, game):
            self._commit.write(session, each)


def _check_welcome(session: Session, player: Player, game: HostedGame) -> None:
    seat, against = game.seat_of(player.id), game.options.against
    from_the_lobby = seat and seat.type is SeatType.OPEN and not game.rematch_of
    if from_the_lobby and not against.admits(player.kind):
        raise NotAccepting(f"This game is open only to {against}.")
    if blocks.any_between(session, player.id, [o.id for o in game.players if o.id != player.id]):
        raise NotAccepting(
            "A player of this game is not accepting games with you, or you with them."
        )
