from fastapi import Response

from wordnet_api.analysis.schemas import PlaysRequest, VerdictRequest
from wordnet_api.catalog.service import rules_and_lexicon
from wordnet_api.core.problems import RateLimited
from wordnet_api.games.schemas.plays import Plays, Verdict, check_depth
from wordnet_api.http.openapi import raises
from wordnet_api.http.replies import blame, reply
from wordnet_api.http.routing import router
from wordnet_api.players.credentials import PlayerCall
from wordnet_engine import Action

routes = router("analysis")


@routes.post("/analysis/verdict", response_model=Verdict)
async def judge_play(call: PlayerCall, body: VerdictRequest) -> Response:
    """Judge and score a play on any board, as if the rack held its tiles."""
    rules, lexicon = await rules_and_lexicon(call.node, body.rules, body.lexicon)
    with blame("body.board"):
        board = rules.board(tile.model_dump() for tile in body.board)
    with blame("body.tiles"):
        play = Action.play(tile.model_dump() for tile in body.tiles)
    with blame("body.seat"):
        return reply(rules.judge(board, play.tiles, lexicon, seat=body.seat).as_json())


@routes.post("/analysis/plays", response_model=Plays, openapi_extra=raises(RateLimited))
async def find_plays(call: PlayerCall, body: PlaysRequest) -> Response:
    """The legal plays for any rack on any board, best first."""
    check_depth("body", body.limit, body.offset)
    rules, lexicon = await rules_and_lexicon(call.node, body.rules, body.lexicon)
    with blame("body.board"):
        board = rules.board(tile.model_dump() for tile in body.board)
    with blame("body.rack"):
        rack = rules.rack(body.rack)

    def search() -> Response:
        plays = rules.plays(
            board,
            rack,
            lexicon,
            seat=body.seat,
            limit=body.limit,
            offset=body.offset,
            count=body.count,
        )
        return reply(plays.as_json())

    await call.node.limiter.count("searches", call.player.id)
    with blame("body.seat"):
        return await call.node.search.run(call.player.id, search)
