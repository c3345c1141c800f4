"""Making the default word list's puzzles and daily rounds before anyone asks for them."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from wordnet_api.platform.core.clock import HOUR, SECOND, Clock
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.problems import Problem
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.database import Database
from wordnet_api.study.daily.service import Daily
from wordnet_api.study.puzzles import store
from wordnet_api.study.puzzles.rounds import Round, earliest_date, latest_date, utc_date
from wordnet_api.study.puzzles.workshop import USUAL_RULES, Workshop, shelf_of
from wordnet_engine import DEFAULT_RULES, RULES

_OF_EACH_THEME = 5
_FIRST_STOCK, _FIRST_OF_EACH_THEME = 15, 2
_LONGEST_OPENING_SECONDS = 5


class Stocking:
    """It looks before each step, so nodes share the work, and a later start finds it done."""

    def __init__(
        self, db: Database, clock: Clock, workshop: Workshop, daily: Daily, settings: Settings
    ) -> None:
        self._db = db
        self._clock = clock
        self._workshop = workshop
        self._daily = daily
        self._lexicon_id = settings.default_lexicon
        self._wanted = settings.puzzle_stock

    async def open_shop(self) -> None:
        """A first start waits a little, so that not even the first visitor has to."""
        shelf = shelf_of(RULES[DEFAULT_RULES], self._lexicon_id)
        with suppress(Problem, TimeoutError):
            if not await self._db.read(store.shelf_holds, shelf, None, 1):
                async with asyncio.timeout(_LONGEST_OPENING_SECONDS):
                    await self._fill_shelves(min(self._wanted, _FIRST_STOCK))
                    await self._make_rounds([utc_date(self._clock.now())])
                    await self._fill_shelves(_FIRST_OF_EACH_THEME, by_theme=True)

    async def run(self) -> None:
        """Until cancelled."""
        while True:
            try:
                await self.stock_up()
            except Problem:
                pass  # the server is busy, and a request makes whatever it finds missing
            except Exception:
                log.exception("making puzzles ahead failed")
            await asyncio.sleep(HOUR / SECOND)

    async def stock_up(self) -> None:
        now = self._clock.now()
        first, last = earliest_date(now), latest_date(now + 2 * HOUR)
        await self._make_rounds(first + timedelta(days) for days in range((last - first).days + 1))
        await self._fill_shelves(self._wanted)
        await self._fill_shelves(_OF_EACH_THEME, by_theme=True)

    async def _make_rounds(self, dates: Iterable[date]) -> None:
        for day in dates:
            for game in sorted(USUAL_RULES):
                daily = Round(day, game, self._lexicon_id)
                if not await self._db.read(store.of_round, daily.key, ""):
                    await self._daily.make(daily)

    async def _fill_shelves(self, count: int, by_theme: bool = False) -> None:
        for _, rules in sorted(USUAL_RULES.items()):
            shelf = shelf_of(rules, self._lexicon_id)
            for theme in rules.themes if by_theme else [None]:
                while not await self._db.read(store.shelf_holds, shelf, theme, count):
                    if not await self._workshop.add_to_shelf(None, rules, self._lexicon_id, theme):
                        break
