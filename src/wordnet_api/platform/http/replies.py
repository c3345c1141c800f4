"""Replies that skip their model, for the few routes that most requests go to."""

import orjson
from fastapi import Response
from pydantic import BaseModel


def ready_made(content: object, so_far: Response) -> Response:
    """The route still names its `response_model`, which the tests check every reply against.

    `so_far` is FastAPI's own `Response` parameter, whose headers it would not add to this.
    """
    reply = Response(orjson.dumps(content, _as_json), media_type="application/json")
    reply.raw_headers += so_far.raw_headers
    return reply


def _as_json(model: BaseModel) -> orjson.Fragment:
    return orjson.Fragment(model.model_dump_json())
