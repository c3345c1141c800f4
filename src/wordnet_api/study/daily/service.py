"""Making and reading daily rounds."""

import hmac
from datetime import date
from functools import partial

from wordnet_api.lexicons.service import Lexicons
from wordnet_api.people.players.schemas import RankedPlayer
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.paging import cut_page
from wordnet_api.platform.core.problems import NoPuzzle, NotFound, unknown_in
from wordnet_api.platform.core.schemas import from_row
from wordnet_api.platform.core.single_flight import SingleFlight
from wordnet_api.platform.database.database import Database
from wordnet_api.study.daily import results, schemas, store
from wordnet_api.study.puzzles import present
from wordnet_api.study.puzzles import store as puzzle_store
from wordnet_api.study.puzzles.rounds import PAST_ROUNDS, Round, utc_date
from wordnet_api.study.puzzles.workshop import USUAL_RULES, Workshop
from wordnet_engine import daily_round

LEADERBOARD_CURSOR = r"^[0-9]{1,3}-[0-9a-f]{16}$"
"""The score and id of the last player on the page before."""


class Daily:
    def __init__(
        self, db: Database, clock: Clock, lexicons: Lexicons, workshop: Workshop, limiter: Limiter
    ) -> None:
        self._db = db
        self._clock = clock
        self._lexicons = lexicons
        self._workshop = workshop
        self._limiter = limiter
        self._making: SingleFlight[None] = SingleFlight()

    async def close(self) -> None:
        await self._making.close()

    async def named(self, game: str, day: date | None, lexicon_id: str | None) -> Round:
        """The round that a request asks for, if it has begun."""
        if game not in USUAL_RULES:
            raise NotFound(f"There is no such game. There are {', '.join(sorted(USUAL_RULES))}.")
        now = self._clock.now()
        lexicon_id = self._lexicons.default if lexicon_id is None else lexicon_id
        with unknown_in("query.lexicon"):
            await self._lexicons.tiles(lexicon_id)
        daily = Round(day or utc_date(now), game, lexicon_id)
        if not daily.has_begun(now):
            raise NotFound("That date has not begun anywhere yet.")
        return daily

    async def read(self, daily: Round, player_id: str) -> schemas.DailyRound:
        now = self._clock.now()
        if not daily.can_be_played(now):
            raise NotFound(f"Only the {PAST_ROUNDS} rounds before today's can still be played.")
        if not (found := await self._db.read(puzzle_store.of_round, daily.key, player_id)):
            await self._limiter.count("searches", player_id)
            await self.make(daily, player_id)
            found = await self._db.read(puzzle_store.of_round, daily.key, player_id)
        if not found:
            raise NoPuzzle("The search found too few puzzles in this word list for a round.")
        tiles = await self._lexicons.tiles(daily.lexicon)
        puzzles = [present.puzzle(*met, tiles) for met in found]
        scores = [puzzle.score for puzzle in puzzles]
        done = await self._db.read(store.finished, player_id)
        streak = results.streak({each.date for each in done if each.game == daily.game}, now)
        return schemas.DailyRound(
            date=daily.date,
            puzzles=puzzles,
            score=sum(filter(None, scores)),
            finished=None not in scores,
            counts=daily.counts(now),
            streak=streak,
            share=results.share(daily, scores, streak if daily in done else 0),
        )

    async def make(self, daily: Round, client: str | None = None) -> None:
        """Nodes that race make the same round, and in any case only the first is stored."""

        async def make_once() -> None:
            secret = await self._db.write(store.secret)
            seed = hmac.new(secret.encode(), daily.key.encode(), "sha256").hexdigest()
            work = partial(daily_round, USUAL_RULES[daily.game], seed=seed)
            await self._workshop.make(client, daily.lexicon, work, round=daily.key)

        await self._making.join(daily.key, make_once)

    async def leaderboard(
        self, daily: Round, cursor: str | None, limit: int
    ) -> schemas.DailyLeaderboard:
        score, _, player_id = (cursor or "").partition("-")
        below = (int(score), player_id) if cursor else None
        found = await self._db.read(store.leaders, daily.key, below, limit + 1)
        rows, next_cursor = cut_page(found, limit, lambda last: f"{last[0]}-{last[1].id}")
        counts = await self._db.read(store.players_by_score, daily.key)
        rankings = [
            schemas.DailyRanking(
                rank=1 + sum(count for higher, count in counts.items() if higher > points),
                player=from_row(RankedPlayer, player),
                score=points,
            )
            for points, player in rows
        ]
        return schemas.DailyLeaderboard(players=rankings, next_cursor=next_cursor)
