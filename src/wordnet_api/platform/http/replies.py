"""Replies that skip their model, for the few routes that most requests go to."""

from fastapi import Response
from pydantic_core import to_json


def ready_made(content: object, so_far: Response, status_code: int = 200) -> Response:
    """The route still names its `response_model`, which the tests check every reply against.

    `so_far` is FastAPI's own `Response` parameter, whose headers it would not add to this.
    """
    reply = Response(to_json(content), status_code, media_type="application/json")
    reply.raw_headers += so_far.raw_headers
    return reply
