"""How a request reaches a route.

A route takes one `call` argument in place of FastAPI dependencies, each of which costs more than
reading a game does. The annotation on `call` says which credentials the route needs.
"""

import ipaddress
from typing import Any, ClassVar, get_type_hints

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.types import Receive, Scope, Send

from wordnet_api.core.problems import InvalidRequest, TooLarge
from wordnet_api.http.arguments import ABSENT, Arguments
from wordnet_api.node import Node


class Call(Request):
    """A request that needs no credentials."""

    security: ClassVar[list[dict[str, list[str]]]] = []

    node: Node
    arrived: int  # when the whole body was in, which decides whether an action is late

    async def admit(self) -> None:
        """Check credentials, before anything is validated."""

    def finish(self, response: Response) -> None:
        """Add to a successful reply."""

    @property
    def address(self) -> str:
        """The client's address, for rates. One IPv6 subscriber has a whole /64."""
        host = self.client.host if self.client else "unknown"
        try:
            address = ipaddress.IPv6Address(host)
        except ValueError:
            return host
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))

    async def read_json(self) -> object:
        """Read a bounded body as JSON, whatever its Content-Type, so that `curl -d` just works."""
        limit = self.node.settings.max_body_bytes
        body = bytearray()
        async for chunk in self.stream():
            body += chunk
            if len(body) > limit:
                raise too_large(limit)
        try:
            # Unlike the standard parser, this refuses NaN, lone surrogates and deep nesting.
            return from_json(body, allow_inf_nan=False) if body else ABSENT
        except ValueError as error:
            raise InvalidRequest(("body", f"not valid JSON: {error}")) from None


def too_large(limit: int) -> TooLarge:
    return TooLarge(f"The request body is over the limit of {limit} bytes.")


class Route(APIRoute):
    """Its function is async, and returns a Response."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.call_type: type[Call] = get_type_hints(self.endpoint).get("call", Call)
        self._arguments = Arguments(self.dependant)
        self.app = self._serve

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        call = self.call_type(scope, receive)
        call.node = scope["app"].state.node
        body = await call.read_json() if self.body_field else ABSENT
        call.arrived = call.node.clock.now()
        # Refusing a stream would make EventSource give up for good. They have their own limit.
        if call.security and self.response_class is not Response:
            call.node.refuse_if_overloaded()
        await call.admit()
        response = await self.endpoint(**self._arguments.read(call, body))
        call.finish(response)
        await response(scope, receive, send)


def router(tag: str, prefix: str = "/v1") -> APIRouter:
    """A route's function name is its operation id, and so a method name in generated clients."""
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=Route,
        generate_unique_id_function=lambda route: route.name,
    )
