"""Fills in a route's arguments from a request.

FastAPI declares, documents and validates each of them. Its own solver also works out again, on
every request, where each comes from, and that cost more than the rules of the game did.
"""

from typing import Any

from fastapi import Request
from fastapi.dependencies.models import Dependant
from fastapi.exceptions import RequestValidationError

ABSENT: Any = object()


class Arguments:
    def __init__(self, route: Dependant) -> None:
        if route.dependencies or route.cookie_params or len(route.body_params) > 1:
            raise TypeError("a route takes its call, one body, and path, query or header values")
        places = {
            "path": route.path_params,
            "query": route.query_params,
            "header": route.header_params,
            "body": route.body_params,
        }
        self._call = route.request_param_name
        self._fields = [
            (place, field.name, field.alias, field.field_info.is_required(), field.default, field)
            for place, fields in places.items()
            for field in fields
        ]

    def read(self, call: Request, body: object) -> dict[str, Any]:
        values: dict[str, Any] = {self._call: call} if self._call else {}
        faults = []
        for place, name, alias, required, default, field in self._fields:
            given = body if place == "body" else _given(call, place, alias)
            if given is ABSENT and not required:
                values[name] = default
                continue
            where = (place,) if place == "body" else (place, alias)
            if given is ABSENT:
                faults.append({"type": "missing", "loc": where, "msg": "Field required"})
            else:
                values[name], refusals = field.validate(given, loc=where)
                faults += refusals
        if faults:
            raise RequestValidationError(faults)
        return values


def _given(call: Request, place: str, name: str) -> object:
    if place == "path":
        return call.scope["path_params"][name]
    if place == "header":
        return call.headers.get(name, ABSENT)
    return call.query_params.get(name, ABSENT) if call.scope["query_string"] else ABSENT
