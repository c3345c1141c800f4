"""Bounds every body, and has it read as JSON whatever its Content-Type, so `curl -d` just works."""

import json

from pydantic_core import from_json
from starlette.requests import ClientDisconnect
from starlette.types import Message, Receive

from wordnet_api.platform.core.problems import InvalidRequest, TooLarge
from wordnet_api.platform.http.errors import RefusedBody

UPLOAD_PATH = "/v1/admin/lexicons"
"""Its limits of size and time are larger. It reads no body until it knows who is calling."""
MAY_TAKE_LONG = "wordnet.may_take_long"
"""Set in a request's scope, this gives the request the time of an upload to arrive."""


def too_large(limit: int) -> TooLarge:
    return TooLarge(f"The request body is over the limit of {limit} bytes.")


def is_over(content_length: bytes, limit: int) -> bool:
    return content_length.isdigit() and (len(content_length) > 18 or int(content_length) > limit)


def as_json(receive: Receive, limit: int) -> Receive:
    """Only a route that takes a body calls the result, so the others ignore a bad one."""
    unread = True

    async def receive_json() -> Message:
        nonlocal unread
        if not unread:
            return await receive()
        unread, body = False, bytearray()
        while True:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ClientDisconnect
            body += message.get("body", b"")
            if len(body) > limit:
                raise RefusedBody(too_large(limit))
            if not message.get("more_body"):
                return {"type": "http.request", "body": _checked(bytes(body))}

    return receive_json


def _without_byte_order_mark(body: bytes) -> bytes:
    """Windows programs write one, and with PowerShell it may mean UTF-16."""
    if body.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")):
        return body.decode(json.detect_encoding(body)).encode()
    return body


def _checked(body: bytes) -> bytes:
    """Unlike the parser that FastAPI uses, this refuses NaN, lone surrogates and deep nesting."""
    try:
        body = _without_byte_order_mark(body)
        if body:
            from_json(body, allow_inf_nan=False)
    except ValueError as error:
        raise RefusedBody(InvalidRequest(("body", f"not valid JSON: {error}"))) from None
    return body
