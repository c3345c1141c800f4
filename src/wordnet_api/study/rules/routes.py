from functools import cache
from typing import Annotated

from fastapi import APIRouter, Path

from wordnet_api.games.schemas.plays import DEEPEST_PLAY, MOST_PLAYS
from wordnet_api.games.schemas.setup import LONGEST_TURN, SHORTEST_OPEN_TURN
from wordnet_api.games.services.terms import rules_named
from wordnet_api.platform.core.problems import NotFound
from wordnet_api.platform.http.openapi import raises
from wordnet_api.study.rules import schemas
from wordnet_engine import DEFAULT_RULES, LEVELS, RULES, Rules

router = APIRouter(prefix="/v1", tags=["catalog"])


@cache
def _described(rules: Rules) -> schemas.Rules:
    limits = schemas.Limits(
        default_turn_seconds=rules.turn_seconds(False),
        default_shared_turn_seconds=rules.turn_seconds(True),
        min_open_turn_seconds=SHORTEST_OPEN_TURN,
        max_turn_seconds=LONGEST_TURN,
        max_plays=MOST_PLAYS,
        max_plays_depth=DEEPEST_PLAY,
    )
    return schemas.Rules(
        default=rules.id == DEFAULT_RULES, levels=LEVELS, limits=limits, **rules.as_json()
    )


@router.get("/rules")
async def list_rules() -> schemas.RulesList:
    """Every rule set, in full."""
    return schemas.RulesList(rules=[_described(rules) for rules in RULES.values()])


@router.get("/rules/{rules_id}", openapi_extra=raises(NotFound))
async def get_rules(
    rules_id: Annotated[str, Path(description="The rule set's `id`.", examples=["hex-1.0"])],
) -> schemas.Rules:
    """A rule set: its board, tiles, levels and limits.

    To draw the board, put `outline` at each cell's `x` and `y`. To move a cursor, follow `next`
    and `previous`. Neither game needs any geometry of yours.
    """
    return _described(rules_named(rules_id))
