import asyncio
from functools import cache, lru_cache
from typing import Annotated

from fastapi import Path, Response
from fastapi.responses import PlainTextResponse
from pydantic_core import to_json

from wordnet_api.catalog import lexicons, schemas, service
from wordnet_api.core.problems import Busy, NotFound
from wordnet_api.games.schemas.games import LONGEST_TURN, SHORTEST_OPEN_TURN
from wordnet_api.games.schemas.plays import DEEPEST_PLAY, MOST_PLAYS
from wordnet_api.http.openapi import raises
from wordnet_api.http.replies import json_text, reply
from wordnet_api.http.routing import Call, router
from wordnet_engine import DEFAULT_RULES, LEVELS, RULES, Lexicon, Rules

routes = router("catalog")

LexiconId = Annotated[str, Path(description="The word list's `id`.", examples=[lexicons.FAMILY])]


@cache
def _described(rules: Rules) -> bytes:
    limits = {
        "default_turn_seconds": rules.turn_seconds(False),
        "default_shared_turn_seconds": rules.turn_seconds(True),
        "min_open_turn_seconds": SHORTEST_OPEN_TURN,
        "max_turn_seconds": LONGEST_TURN,
        "max_plays": MOST_PLAYS,
        "max_plays_depth": DEEPEST_PLAY,
    }
    served = {"default": rules.id == DEFAULT_RULES, "levels": LEVELS, "limits": limits}
    return to_json(rules.as_json() | served)


@lru_cache(maxsize=2)
def _text(lexicon: Lexicon) -> bytes:
    return "".join(f"{word}\n" for word in lexicon).encode()


@routes.get("/rules", response_model=schemas.RulesList)
async def list_rules() -> Response:
    """Every rule set, in full."""
    return json_text(b'{"rules":[%b]}' % b",".join(map(_described, RULES.values())))


@routes.get("/rules/{rules_id}", response_model=schemas.Rules, openapi_extra=raises(NotFound))
async def get_rules(
    rules_id: Annotated[str, Path(description="The rule set's `id`.", examples=["hex-1.0"])],
) -> Response:
    """A rule set: its board, tiles, levels and limits.

    To draw the board, put `outline` at each cell's `x` and `y`. To move a cursor, follow `next`
    and `previous`. Neither game needs any geometry of yours.
    """
    return json_text(_described(service.get_rules(rules_id)))


@routes.get("/lexicons", response_model=schemas.LexiconList, openapi_extra=raises(Busy))
async def list_lexicons(call: Call) -> Response:
    """Every word list on this server."""
    return reply({"lexicons": await lexicons.describe_all(call.node)})


@routes.get(
    "/lexicons/{lexicon_id}", response_model=schemas.Lexicon, openapi_extra=raises(NotFound, Busy)
)
async def get_lexicon(call: Call, lexicon_id: LexiconId) -> Response:
    """A word list's size, hash and credits."""
    return reply(lexicons.describe(await lexicons.get(call.node, lexicon_id)))


@routes.get(
    "/lexicons/{lexicon_id}/words",
    response_class=PlainTextResponse,
    openapi_extra=raises(NotFound, Busy),
)
async def list_words(call: Call, lexicon_id: LexiconId) -> Response:
    """The whole list as plain text: a word a line, sorted, in upper case."""
    text = await asyncio.to_thread(_text, await lexicons.get(call.node, lexicon_id))
    return PlainTextResponse(text, headers={"Cache-Control": "public, max-age=86400"})


@routes.get(
    "/lexicons/{lexicon_id}/words/{word}",
    response_model=schemas.WordLookup,
    openapi_extra=raises(NotFound, Busy),
)
async def check_word(
    call: Call,
    lexicon_id: LexiconId,
    word: Annotated[str, Path(description="In any letter case.", examples=["donut"])],
) -> Response:
    """Whether a word is in the list."""
    lexicon = await lexicons.get(call.node, lexicon_id)
    word = word.upper() if word.isascii() else word  # or ß would pass for SS
    return reply({"word": word, "valid": word in lexicon})
