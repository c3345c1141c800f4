"""Turning a request for a game, or for a rematch, into a game that is not stored yet."""

from wordnet_api.games.model.choices import SeatType
from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.model.new_game import deal, new_game
from wordnet_api.games.model.options import Opponent, Options
from wordnet_api.games.schemas.setup import NewGame
from wordnet_api.games.services import terms
from wordnet_api.lexicons.service import Lexicons
from wordnet_api.people.players import store as player_store
from wordnet_api.people.players.player import Player
from wordnet_api.platform.core.clock import DAY, MINUTE, Clock
from wordnet_api.platform.core.problems import Fault, InvalidRequest, unknown_in
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session
from wordnet_api.platform.http.errors import blame
from wordnet_engine import Lexicon, Rules

_LIVE_OFFER_LIFE = 5 * MINUTE


class Dealer:
    def __init__(self, db: Database, clock: Clock, lexicons: Lexicons, settings: Settings) -> None:
        self._db = db
        self._clock = clock
        self._lexicons = lexicons
        self.invitation_life = round(settings.invitation_days * DAY)

    async def terms(self, asked: NewGame, where: str = "body") -> tuple[Rules, Lexicon, Options]:
        """The rules, the word list and the options. Faults are named as parts of `where`."""
        with unknown_in(f"{where}.rules"):
            rules = terms.rules_named(asked.rules)
        lexicon_id = self._lexicons.named_in(asked)
        with unknown_in(f"{where}.lexicon"):
            lexicon = await self._lexicons.get(lexicon_id)  # loaded now, and not while a clock runs
        if asked.rated and not self._lexicons.is_built_in(lexicon_id):
            raise InvalidRequest((f"{where}.lexicon", "must be a built-in list in a rated game"))
        options = terms.resolve(asked, rules, where)
        if options.house_rules:
            # Only a deal tells whether they fit, and a tournament's comes later.
            with blame(f"{where}.house_rules"):
                deal(rules.id, options, "a trial", lexicon)
        return rules, lexicon, options

    async def deal(self, creator: Player, asked: NewGame) -> HostedGame:
        rules, lexicon, resolved = await self.terms(asked)
        players, life = {0: creator}, self.invitation_life
        if any(opponent.type is SeatType.PLAYER for opponent in resolved.opponents):
            players = await self._db.read(_with_named_players, creator, asked.opponents or [])
            life = self._offer_life(resolved)
        now = self._clock.now()
        return new_game(
            rules.id,
            lexicon.id,
            lexicon.tiles,
            resolved,
            players,
            ready=[creator.id],
            creator_id=creator.id,
            now=now,
            expires_at=now + life,
            seed=asked.seed,
        )

    def rematch(self, old: HostedGame, asker: Player) -> HostedGame:
        """The old game is changed too, to link to it."""
        now = self._clock.now()
        starter = None if old.tournament_id else old.options.starter
        game = new_game(
            old.rules.id,
            old.lexicon_id,
            old.state.tile_set,
            old.options.model_copy(update={"seeded": False, "starter": starter}),
            {seat.number: seat.player for seat in old.seats if seat.player},
            ready=[asker.id],
            creator_id=asker.id,
            now=now,
            expires_at=now + self._offer_life(old.options),
        )
        game.rematch_of = old.id
        old.link_rematch(game.id)
        return game

    def _offer_life(self, options: Options) -> int:
        """Whoever offers a quick game will not be there to play it for long."""
        return (
            min(self.invitation_life, _LIVE_OFFER_LIFE) if options.is_live else self.invitation_life
        )


def _with_named_players(
    session: Session, creator: Player, opponents: list[Opponent]
) -> dict[int, Player]:
    players = {0: creator}
    for place, opponent in enumerate(opponents):
        if opponent.username is not None:
            field, row = "username", player_store.by_username(session, opponent.username)
        elif opponent.player_id is not None:
            field, row = "player_id", player_store.by_id(session, opponent.player_id)
        else:
            continue
        field = f"body.opponents.{place}.{field}"
        if row is None:
            raise InvalidRequest(Fault(field, "belongs to no player", "unknown"))
        if row.id == creator.id:
            raise InvalidRequest(Fault(field, "is your own", "your_own"))
        if any(row.id == seated.id for seated in players.values()):
            raise InvalidRequest(Fault(field, "is repeated", "repeated"))
        players[place + 1] = player_store.as_player(row)
    return players
