from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query

from wordnet_api.games.model.options import LARGEST_BANK, LARGEST_INCREMENT, SMALLEST_BANK
from wordnet_api.games.schemas.plays import DEEPEST_PLAY, MOST_PLAYS
from wordnet_api.games.schemas.setup import LONGEST_TURN, SHORTEST_OPEN_TURN
from wordnet_api.games.services.terms import rules_named
from wordnet_api.lexicons.routes import LexiconsDep
from wordnet_api.platform.core.problems import Busy, NotFound, unknown_in
from wordnet_api.platform.http.openapi import raises
from wordnet_api.study.rules import schemas
from wordnet_engine import DEFAULT_RULES, LEVELS, RULES, Rules, TileSet

router = APIRouter(prefix="/v1", tags=["catalog"])


async def _get_tiles(
    lexicons: LexiconsDep,
    lexicon: Annotated[
        str | None,
        Query(description="The word list whose tiles to give. The server's default, if left out."),
    ] = None,
) -> TileSet:
    with unknown_in("query.lexicon"):
        return await lexicons.tiles(lexicons.default if lexicon is None else lexicon)


TilesDep = Annotated[TileSet, Depends(_get_tiles)]


@lru_cache(maxsize=32)
def _described(rules: Rules, tiles: TileSet) -> schemas.Rules:
    limits = schemas.Limits(
        default_turn_seconds=rules.turn_seconds(False),
        default_shared_turn_seconds=rules.turn_seconds(True),
        min_open_turn_seconds=SHORTEST_OPEN_TURN,
        max_turn_seconds=LONGEST_TURN,
        min_bank_seconds=SMALLEST_BANK,
        max_bank_seconds=LARGEST_BANK,
        max_increment_seconds=LARGEST_INCREMENT,
        max_plays=MOST_PLAYS,
        max_plays_depth=DEEPEST_PLAY,
    )
    return schemas.Rules(
        default=rules.id == DEFAULT_RULES,
        levels=LEVELS,
        puzzle_themes=list(rules.themes),
        limits=limits,
        **rules.as_json(tiles),
    )


@router.get("/rules", openapi_extra=raises(Busy))
async def list_rules(tiles: TilesDep) -> schemas.RulesList:
    """Every rule set, in full."""
    return schemas.RulesList(rules=[_described(rules, tiles) for rules in RULES.values()])


@router.get("/rules/{rules_id}", openapi_extra=raises(NotFound, Busy))
async def get_rules(
    rules_id: Annotated[str, Path(description="The rule set's `id`.", examples=["hex-1.0"])],
    tiles: TilesDep,
) -> schemas.Rules:
    """A rule set: its board, tiles, levels and limits.

    To draw the board, put `outline` at each cell's `x` and `y`. To move a cursor, follow `next`
    and `previous`. Neither game needs any geometry of yours.
    """
    return _described(rules_named(rules_id), tiles)
