from typing import Annotated

from fastapi import Body, Header, Query, Response
from pydantic_core import to_json

import wordnet_engine as engine
from wordnet_api.core import problems
from wordnet_api.games import present, records, seating, turns
from wordnet_api.games.routes.parameters import (
    Background,
    GameId,
    Key,
    MoverCall,
    WatcherCall,
    sitter_of,
)
from wordnet_api.games.schemas.actions import Action
from wordnet_api.games.schemas.games import ActionResult, Game, NewGame
from wordnet_api.games.schemas.plays import (
    CAT,
    DEEPEST_PLAY,
    MOST_PLAYS,
    Plays,
    Preview,
    Verdict,
    check_depth,
)
from wordnet_api.games.schemas.records import Record, Review
from wordnet_api.http.openapi import examples, raises
from wordnet_api.http.replies import blame, json_text, reply
from wordnet_api.http.routing import router
from wordnet_api.players.credentials import PlayerCall

routes = router("games")

_NEW_GAMES = examples(
    {
        "Bridge against the computer": {},
        "Bridge with no clock, against the easy computer": {
            "turn_seconds": 0,
            "opponents": [{"type": "computer", "level": "easy"}],
        },
        "Bridge with a friend": {"turn_seconds": 300, "opponents": [{"type": "invite"}]},
        "Hex for four, with challenges": {
            "rules": "hex-1.0",
            "turn_seconds": 120,
            "word_check": "challenge",
            "opponents": [
                {"type": "computer", "level": "expert"},
                {"type": "invite"},
                {"type": "open"},
            ],
        },
    }
)
_ACTIONS = examples(
    {
        "Play": {"type": "play", "turn": 1, "tiles": CAT},
        "Play a wild and a pivot (Hex)": {
            "type": "play",
            "turn": 1,
            "tiles": [
                {"cell": "I9", "tile": "wild", "letter": "G"},
                {"cell": "I10", "tile": "pivot"},
                {"cell": "J10", "tile": "O"},
            ],
        },
        "Pass": {"type": "pass", "turn": 1},
        "Exchange (Hex)": {"type": "exchange", "turn": 1, "tiles": ["Q", "V"]},
        "Challenge (Hex)": {"type": "challenge", "turn": 2},
        "Resign": {"type": "resign"},
    }
)
_NOT_RUNNING = (problems.NotFound, problems.GameNotStarted, problems.GameOver)
_NOT_FINISHED = (problems.NotFound, problems.GameNotFinished, problems.RateLimited)


@routes.post(
    "/games", status_code=201, response_model=Game, openapi_extra=raises(problems.RateLimited)
)
async def create_game(
    call: PlayerCall,
    body: Annotated[NewGame | None, Body(openapi_examples=_NEW_GAMES)] = None,
    background: Background = False,
    idempotency_key: Annotated[
        str | None,
        Header(
            alias="Idempotency-Key",
            min_length=1,
            max_length=255,
            description="Any unique text. Sending it again returns the game that it first created.",
        ),
    ] = None,
) -> Response:
    """Create a game, in which you have seat 0.

    Against the computer it starts at once, and the reply comes when it is your turn. With an
    `invite` or `open` seat it is `waiting` until every seat is taken.
    """
    asked = body or NewGame()
    match = await seating.create(call.node, sitter_of(call), asked, idempotency_key, not background)
    return reply(present.game(match, call.player.id, call.node.clock.now()), 201)


@routes.get("/games/{game_id}", response_model=Game, openapi_extra=raises(problems.NotFound))
async def get_game(
    call: WatcherCall, game_id: GameId, background: Background = False, key: Key = None
) -> Response:
    """The game as you may see it, after any timeouts and computer turns that are due.

    Against the computer, this starts your clock if it is waiting.
    """
    viewer = call.viewer(key)
    match = await turns.read(call.node, game_id, viewer, not background)
    return reply(present.game(match, viewer.player_id, call.node.clock.now()))


@routes.post(
    "/games/{game_id}/actions",
    response_model=ActionResult,
    openapi_extra=raises(
        *_NOT_RUNNING,
        problems.TurnExpired,
        problems.StaleTurn,
        problems.NotYourTurn,
        problems.RefusedPlay,
        problems.RefusedAction,
    ),
)
async def take_action(
    call: MoverCall,
    game_id: GameId,
    body: Annotated[Action, Body(openapi_examples=_ACTIONS)],
    background: Background = False,
) -> Response:
    """Play, pass, exchange, challenge or resign. The reply includes the computer's answer.

    Retrying is always safe: the same action for the same `turn` is applied once, and answers with
    its original events. A refused action changes nothing.
    """
    with blame("body.tiles"):
        action = engine.Action.from_json(body.model_dump())
    match, events = await turns.act(
        call.node,
        game_id,
        call.viewer(),
        action,
        body.root.turn,
        arrived=call.arrived,
        foreground=not background,
    )
    game = to_json(present.game(match, call.player.id, call.node.clock.now()))
    return json_text(b'{"events":[%b],"game":%b}' % (",".join(events).encode(), game))


@routes.post(
    "/games/{game_id}/preview", response_model=Verdict, openapi_extra=raises(*_NOT_RUNNING)
)
async def preview_play(call: MoverCall, game_id: GameId, body: Preview) -> Response:
    """Judge and score a play from your rack without making it, on your turn or not.

    An illegal play is a 200 too, with its `violations`.
    """
    with blame("body.tiles"):
        play = engine.Action.play(body.model_dump()["tiles"])
    return reply(await turns.preview(call.node, game_id, call.viewer(), play))


@routes.get(
    "/games/{game_id}/plays",
    response_model=Plays,
    openapi_extra=raises(
        *_NOT_RUNNING, problems.HintsOff, problems.NotYourTurn, problems.RateLimited
    ),
)
async def list_plays(
    call: PlayerCall,
    game_id: GameId,
    limit: Annotated[int, Query(ge=1, le=MOST_PLAYS, description="The most plays to list.")] = 20,
    offset: Annotated[
        int,
        Query(ge=0, lt=DEEPEST_PLAY, description="Plays to skip. With `limit`, 10,000 at most."),
    ] = 0,
    count: Annotated[bool, Query(description="Also count every play, which is slower.")] = False,
) -> Response:
    """The legal plays for your rack, best first. It must be your turn, in a game with `hints`."""
    check_depth("query", limit, offset)
    return reply(await turns.plays(call.node, game_id, call.player.id, limit, offset, count))


@routes.get("/games/{game_id}/record", response_model=Record, openapi_extra=raises(*_NOT_FINISHED))
async def get_record(call: WatcherCall, game_id: GameId, key: Key = None) -> Response:
    """A finished game's seed and every move, for `wordnet verify` to replay."""
    record = await records.record(call.node, game_id, call.viewer(key), call.who)
    return reply(record.as_json())


@routes.get("/games/{game_id}/review", response_model=Review, openapi_extra=raises(*_NOT_FINISHED))
async def get_review(call: WatcherCall, game_id: GameId, key: Key = None) -> Response:
    """A finished game's turns, each beside the best plays that its rack had.

    The first request computes it, which for Hex can take a few seconds.
    """
    return json_text(await records.review(call.node, game_id, call.viewer(key), call.who))
