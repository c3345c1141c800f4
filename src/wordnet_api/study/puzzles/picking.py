"""Finding each player their next puzzle, and having more ready before they ask."""

from dataclasses import dataclass
from functools import partial

from wordnet_api.games.services.terms import rules_named
from wordnet_api.lexicons.service import Lexicons
from wordnet_api.people.players.service import locked
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.problems import InvalidRequest, NoPuzzle, unknown_in
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.core.single_flight import SingleFlight
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import LostRace, retrying
from wordnet_api.platform.database.session import Session
from wordnet_api.study.puzzles import present, schemas, store
from wordnet_api.study.puzzles.workshop import Workshop, shelf_of
from wordnet_engine import Rules

_NEAR = 150
_KEPT_AHEAD = 2


@dataclass(frozen=True, slots=True)
class _Wish:
    player_id: str
    rules: Rules
    lexicon_id: str
    theme: str | None

    @property
    def shelf(self) -> str:
        return shelf_of(self.rules, self.lexicon_id)

    @property
    def options(self) -> str:
        return f"{self.shelf} {self.theme or 'any'}"


@dataclass(slots=True)
class _Pick:
    met: store.Met | None
    short_of: int | None = None
    """The player's rating, if few puzzles near it are left for them."""


class Picking:
    def __init__(
        self,
        db: Database,
        lexicons: Lexicons,
        workshop: Workshop,
        limiter: Limiter,
        settings: Settings,
    ) -> None:
        self._db = db
        self._lexicons = lexicons
        self._workshop = workshop
        self._limiter = limiter
        self._works_ahead = settings.puzzle_stock > 0
        self._making: SingleFlight[bool] = SingleFlight()

    async def close(self) -> None:
        await self._making.close()

    async def next(self, asked: schemas.PuzzleRequest, player_id: str) -> schemas.Puzzle:
        with unknown_in("body.rules"):
            rules = rules_named(asked.rules)
        if asked.theme is not None and asked.theme not in rules.themes:
            raise InvalidRequest(("body.theme", f"Expected one of {', '.join(rules.themes)}"))
        wish = _Wish(player_id, rules, self._lexicons.named_in(asked), asked.theme)
        with unknown_in("body.lexicon"):
            tiles = await self._lexicons.tiles(wish.lexicon_id)
            return present.puzzle(*await retrying(partial(self._pick_or_make, wish)), tiles)

    async def _pick_or_make(self, wish: _Wish) -> store.Met:
        pick = await self._db.write(_pick, wish)
        if pick.met is None:
            # The first that turns up: one near the player's rating takes several times as long.
            await self._limiter.count("searches", wish.player_id)
            if await self._making.join(wish.options, partial(self._add, wish, wish.player_id)):
                raise LostRace  # pick again
            raise NoPuzzle
        if pick.short_of is not None and self._works_ahead:
            self._making.start(f"{wish.options} ahead", partial(self._top_up, wish, pick.short_of))
        return pick.met

    async def _top_up(self, wish: _Wish, near: int) -> bool:
        await self._limiter.count("searches", wish.player_id)
        return await self._add(wish, None, near)

    async def _add(self, wish: _Wish, client: str | None, near: int | None = None) -> bool:
        add = self._workshop.add_to_shelf
        return await add(client, wish.rules, wish.lexicon_id, wish.theme, near)


def _pick(session: Session, wish: _Wish) -> _Pick:
    player_id = locked(session, wish.player_id).id
    if met := store.open_for(session, player_id, wish.options):
        return _Pick(met)
    skill = store.solver(session, player_id, wish.rules.game).skill
    rows = store.nearest_unseen(session, player_id, wish.shelf, wish.theme, skill, 1 + _KEPT_AHEAD)
    if not rows:
        return _Pick(None)
    progress = store.begin(session, player_id, rows[0])
    progress.open_for = wish.options
    ahead = sum(abs(row.skill.rating - skill.rating) <= _NEAR for row in rows[1:])
    return _Pick((rows[0], progress), skill.rating if ahead < _KEPT_AHEAD else None)
