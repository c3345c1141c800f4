"""Judging and searching positions that a request describes."""

from collections.abc import Sequence

from wordnet_api.games.model.choices import Status
from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.model.house_rules import rules_with
from wordnet_api.games.schemas.plays import Plays, Verdict, check_depth, check_letters
from wordnet_api.games.services.games import Games
from wordnet_api.games.services.terms import rules_named
from wordnet_api.games.store import finding, loading
from wordnet_api.lexicons.service import Lexicons
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.pools import HangUp, Pool
from wordnet_api.platform.core.problems import HintsOff, InvalidRequest, unknown_in
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session
from wordnet_api.platform.http.errors import blame
from wordnet_api.study.analysis import fair_play
from wordnet_api.study.analysis.schemas import PlaysRequest, Position, VerdictRequest
from wordnet_engine import SEARCH_BUDGET, Action, Lexicon, Rules


class Analysis:
    def __init__(
        self, db: Database, games: Games, lexicons: Lexicons, limiter: Limiter, pool: Pool
    ) -> None:
        self._db = db
        self._games = games
        self._lexicons = lexicons
        self._limiter = limiter
        self._pool = pool

    async def judge(self, asked: VerdictRequest, player_id: str) -> Verdict:
        rules, lexicon = await self._rules_and_lexicon(asked)
        with blame("body.board"):
            board = rules.board([tile.model_dump() for tile in asked.board], lexicon.tiles)
        with blame("body.tiles"):
            play = Action.play([tile.model_dump() for tile in asked.tiles], lexicon.tiles)
        await self._refuse_a_rated_position(player_id, rules, board.as_json(), rack=())
        with blame("body.seat"):
            verdict = rules.judge(board, play.tiles, lexicon, seat=asked.seat)
        return Verdict.model_validate(verdict.as_json())

    async def plays(self, asked: PlaysRequest, player_id: str, hang_up: HangUp) -> Plays:
        check_depth("body", asked.limit, asked.offset)
        rules, lexicon = await self._rules_and_lexicon(asked)
        with blame("body.board"):
            board = rules.board([tile.model_dump() for tile in asked.board], lexicon.tiles)
        with blame("body.rack"):
            rack = rules.rack(asked.rack, lexicon.tiles)

        def search() -> Plays:
            plays = rules.plays(
                board,
                rack,
                lexicon,
                seat=asked.seat,
                limit=asked.limit,
                offset=asked.offset,
                count=asked.count,
                budget=SEARCH_BUDGET,
            )
            return Plays.model_validate(plays.as_json())

        await self._limiter.count("searches", player_id)
        await self._refuse_a_rated_position(player_id, rules, board.as_json(), rack)
        with blame("body.seat"):
            return await self._pool.run(player_id, search, hang_up, low_priority=True)

    async def _refuse_a_rated_position(
        self, player_id: str, rules: Rules, board: fair_play.Board, rack: Sequence[str]
    ) -> None:
        for game in await self._db.read(_rated_games, player_id):
            if not fair_play.is_from(game, player_id, rules, board, rack):
                continue
            if (await self._games.current(game.id, None)).status is Status.ACTIVE:
                raise HintsOff(
                    f"This position is from your rated game {game.id}, which is not over."
                )

    async def _rules_and_lexicon(self, asked: Position) -> tuple[Rules, Lexicon]:
        with unknown_in("body.rules"):
            rules_id = rules_named(asked.rules).id
        if asked.house_rules and asked.house_rules.bonus_cells == "shuffled":
            why = "must be a list here: send the one in the game's details"
            raise InvalidRequest(("body.house_rules.bonus_cells", why))
        with blame("body.house_rules"):
            rules = rules_with(rules_id, asked.house_rules)
        with unknown_in("body.lexicon"):
            lexicon = await self._lexicons.get(self._lexicons.named_in(asked))
        for field, tiles in asked.model_dump(include={"board", "tiles", "rack"}).items():
            check_letters(f"body.{field}", tiles, lexicon.tiles)
        return rules, lexicon


def _rated_games(session: Session, player_id: str) -> list[HostedGame]:
    return loading.by_ids(session, finding.running_rated(session, player_id))
