"""Dependencies and parameters that routes of any feature ask for."""

import ipaddress
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Annotated, TypeVar

from fastapi import Depends, Header, Query, Request

from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.ids import SORTABLE_ID
from wordnet_api.platform.core.schemas import shaped
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.database import Database

T = TypeVar("T")
LONGEST_WAIT = 60


def service(request: Request, kind: Callable[..., T]) -> T:
    """This process's one instance of a class, as `wiring.py` made it."""
    instance: T = request.app.state.services[kind]
    return instance


@cache
def provide(kind: Callable[..., T]) -> Callable[[Request], Awaitable[T]]:
    """The dependency for a service: `Annotated[Seating, Depends(provide(Seating))]`."""

    async def get_service(request: Request) -> T:
        return service(request, kind)

    return get_service


def address_of(request: Request) -> str:
    """The client's address, for rates. One IPv6 subscriber has a whole /64."""
    host = request.client.host if request.client else "unknown"
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


async def get_address(request: Request) -> str:
    return address_of(request)


AddressDep = Annotated[str, Depends(get_address)]
DatabaseDep = Annotated[Database, Depends(provide(Database))]
SettingsDep = Annotated[Settings, Depends(provide(Settings))]
ClockDep = Annotated[Clock, Depends(provide(Clock))]

Cursor = Annotated[
    Annotated[str, shaped(SORTABLE_ID, "the next_cursor of the page before")] | None,
    Query(description="The `next_cursor` of the page before."),
]
Wait = Annotated[
    float,
    Query(
        ge=0, le=LONGEST_WAIT, description="If there is nothing yet, wait this many seconds for it."
    ),
]
IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=1,
        max_length=255,
        description="Any unique text. Sending it again returns what it first gave.",
    ),
]
