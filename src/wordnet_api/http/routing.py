"""How a request reaches a route.

A route takes one `call` argument in place of FastAPI dependencies, each of which costs more than
reading a game does. The annotation on `call` says which credentials the route needs.
"""

import ipaddress
from collections.abc import Callable, Coroutine
from typing import Any, ClassVar, get_type_hints

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic_core import from_json

from wordnet_api.core.problems import InvalidRequest, TooLarge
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

    async def read_json(self) -> None:
        """Read a bounded body as JSON, whatever its Content-Type, so that `curl -d` just works."""
        limit = self.node.settings.max_body_bytes
        body = bytearray()
        async for chunk in self.stream():
            body += chunk
            if len(body) > limit:
                raise too_large(limit)
        self._body = bytes(body)
        try:
            # Unlike the standard parser, this refuses NaN, lone surrogates and deep nesting.
            self._json = from_json(self._body, allow_inf_nan=False) if body else None
        except ValueError as error:
            raise InvalidRequest(("body", f"not valid JSON: {error}")) from None


def too_large(limit: int) -> TooLarge:
    return TooLarge(f"The request body is over the limit of {limit} bytes.")


class Route(APIRoute):
    @property
    def call_type(self) -> type[Call]:
        kind: type[Call] = get_type_hints(self.endpoint).get("call", Call)
        return kind

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        run_endpoint = super().get_route_handler()
        call_type, takes_body = self.call_type, self.body_field is not None

        async def handle(request: Request) -> Response:
            scope = request.scope
            if takes_body:
                scope["headers"] = [pair for pair in scope["headers"] if pair[0] != b"content-type"]
            call = call_type(scope, request.receive)
            call.node = scope["app"].state.node
            if takes_body:
                await call.read_json()
            call.arrived = call.node.clock.now()
            await call.admit()
            response = await run_endpoint(call)
            call.finish(response)
            return response

        return handle


def router(tag: str, prefix: str = "/v1") -> APIRouter:
    """A route's function name is its operation id, and so a method name in generated clients."""
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=Route,
        strict_content_type=False,
        generate_unique_id_function=lambda route: route.name,
    )
