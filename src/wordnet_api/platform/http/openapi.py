"""The OpenAPI document, which is the reference that users read."""

from collections.abc import Iterator
from importlib.resources import files
from itertools import groupby
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.models import Example
from fastapi.openapi.utils import get_openapi

from wordnet_api.platform.core import problems, schemas
from wordnet_api.platform.http.errors import PROBLEM_JSON, problem_body
from wordnet_api.platform.http.origins import COOKIE

_TAGS = {
    "players": "Guests, accounts, sessions and tokens for bots.",
    "games": "Start a game, read it and take turns.",
    "seats": "Find other players, and take or give up a seat.",
    "live": "Follow a game, or your feed, by long poll or Server-Sent Events.",
    "community": "Profiles, ratings, leaderboards, statistics, friends, blocks and reports.",
    "tournaments": "Swiss and round-robin events.",
    "puzzles": "Find the best play: endless puzzles, a daily round, and your own missed plays.",
    "catalog": "Rule sets and word lists. These need no credentials.",
    "analysis": "Judge or search any position, outside a game.",
    "email": "What the links in the server's mail call. These need no credentials.",
    "staff": "For moderators and admins, in a session. Anyone else gets 403.",
    "operations": "What the server offers, and how it is doing.",
}
_SERVERS = [
    {"url": "/", "description": "The server that this document came from."},
    {"url": "http://127.0.0.1:8000", "description": "`wordnet serve` on your own machine."},
]
_COOKIE_SCHEME = {
    "type": "apiKey",
    "description": "Set by creating a guest or an account, or by signing in.",
    "in": "cookie",
    "name": COOKIE,
}
_RETRY_AFTER = {"description": "Seconds to wait.", "schema": {"type": "integer"}}

ANONYMOUS_TOO = {"x-anonymous": True}
"""In a route's `openapi_extra`: it takes credentials, but does not need them."""


def raises(*kinds: type[problems.Problem]) -> dict[str, Any]:
    """A route's `openapi_extra`: its errors, besides those that follow from its signature."""
    return {"x-errors": [kind.code for kind in kinds]}


def examples(bodies: dict[str, Any]) -> dict[str, Example]:
    """A body's `openapi_examples`, from each example's title and value."""
    return {title: Example(summary=title, value=body) for title, body in bodies.items()}


def stream_of(model: type[schemas.Reply]) -> dict[str, Any]:
    """The schema of Server-Sent Events. Some other route must return the model.

    Some tools apply it to the whole text and some to each message, so it has no `type`.
    """
    data = {
        "type": "string",
        "contentMediaType": "application/json",
        "contentSchema": {"$ref": f"#/components/schemas/{model.__name__}"},
    }
    return {
        "description": f"Server-Sent Events, each with one {model.__name__} as JSON.",
        "properties": {"id": {"type": "string"}, "data": data},
    }


def document(app: FastAPI) -> dict[str, Any]:
    spec = get_openapi(
        title=app.title,
        version=app.version,
        description=files(__package__).joinpath("introduction.md").read_text("utf-8"),
        routes=app.routes,
        servers=_SERVERS,
        tags=[{"name": name, "description": text} for name, text in _TAGS.items()],
        separate_input_output_schemas=False,
    )
    components = spec["components"]
    components["securitySchemes"]["cookie"] = _COOKIE_SCHEME
    problem = schemas.Problem.model_json_schema(ref_template="#/components/schemas/{model}")
    models = components["schemas"] | problem.pop("$defs") | {"Problem": problem}
    components["schemas"] = {
        name: models[name] for name in sorted(models) if not name.endswith("ValidationError")
    }
    for operations in spec["paths"].values():
        for method, operation in operations.items():
            _add_security(operation)
            _add_errors(operation, method)
            _tidy(operation, components["schemas"])
    _drop_field_titles(spec)
    spec["paths"] = dict(sorted(spec["paths"].items()))
    return spec


def _add_security(operation: dict[str, Any]) -> None:
    security = operation.setdefault("security", [])
    if {"bearer": []} in security:
        security.append({"cookie": []})
    if operation.pop("x-anonymous", False):
        security.append({})


def _add_errors(operation: dict[str, Any], method: str) -> None:
    responses, has_body = operation["responses"], "requestBody" in operation
    codes = set(operation.pop("x-errors", ()))
    if responses.pop("422", None) and (has_body or _has_options(operation)):
        codes.add("invalid_request")
    if has_body:
        codes.add("too_large")
    if {"bearer": []} in operation["security"]:
        codes |= {"unauthenticated", "suspended", "busy"} | (
            {"forbidden"} if method != "get" or operation["tags"] == ["staff"] else set()
        )
    kinds = {kind.code: kind for kind in _subclasses(problems.Problem)}
    raised = sorted((kinds[code] for code in codes), key=lambda kind: (kind.status, kind.code))
    for status, group in groupby(raised, lambda kind: kind.status):
        responses[str(status)] = _error_response(list(group))


def _tidy(operation: dict[str, Any], models: dict[str, Any]) -> None:
    """Say "optional" without a union with null, and say what a success holds."""
    inputs = operation.get("requestBody", {}).get("content", {}).values()
    for part in (*inputs, *operation.get("parameters", ())):
        part["schema"].pop("description", None)
        if choices := part["schema"].pop("anyOf", None):
            part["schema"] |= choices[0]
    for response in operation["responses"].values():
        if response["description"] == "Successful Response":
            schema = response.get("content", {}).get("application/json", {}).get("schema", {})
            model = models.get(schema.get("$ref", "").rpartition("/")[2], {})
            response["description"] = model.get("description", "Done.")


def _has_options(operation: dict[str, Any]) -> bool:
    return any(parameter["in"] != "path" for parameter in operation.get("parameters", ()))


def _subclasses(kind: type[problems.Problem]) -> Iterator[type[problems.Problem]]:
    for subclass in kind.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)


def _error_response(kinds: list[type[problems.Problem]]) -> dict[str, Any]:
    examples = {
        kind.code: {"value": problem_body(kind.status, kind.code, kind.__doc__ or "")}
        for kind in kinds
    }
    response: dict[str, Any] = {
        "description": "\n\n".join(f"`{kind.code}`: {kind.__doc__}" for kind in kinds),
        "content": {
            PROBLEM_JSON: {"schema": {"$ref": "#/components/schemas/Problem"}, "examples": examples}
        },
    }
    if issubclass(kinds[0], problems.TryLater):
        response["headers"] = {"Retry-After": _RETRY_AFTER}
    return response


def _drop_field_titles(part: object) -> None:
    """Pydantic titles each field with its own name, which generators turn into clashing types."""
    if isinstance(part, dict):
        for field in (*part.get("properties", {}).values(), part.get("schema")):
            if isinstance(field, dict):
                field.pop("title", None)
        part = list(part.values())
    if isinstance(part, list):
        for inner in part:
            _drop_field_titles(inner)
