"""The problem+json reply for each kind of failure."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse
from fastapi.routing import RouteContext, iter_route_contexts
from pydantic_core import to_json
from starlette.exceptions import HTTPException

from wordnet_api.platform.core import problems
from wordnet_api.platform.database.errors import LostRace
from wordnet_engine import IllegalAction, IllegalPlay, Malformed, TooComplex

PROBLEM_JSON = "application/problem+json"
_MOST_FAULTS = 10
# Pydantic's own messages for these speak of Python.
_REWORDED = {
    "extra_forbidden": "There is no such field",
    "model_attributes_type": "Input should be a JSON object",
    "model_type": "Input should be a JSON object",
}
_FAULT_CODES = {
    "missing": "missing",
    "blank": "blank",
    "too_short": "too_short",
    "string_too_short": "too_short",
    "too_long": "too_long",
    "string_too_long": "too_long",
    "greater_than": "too_small",
    "greater_than_equal": "too_small",
    "less_than": "too_large",
    "less_than_equal": "too_large",
}


class RefusedBody(HTTPException):
    """Carries a problem out of reading a body, where FastAPI lets only an HTTPException through."""

    def __init__(self, problem: problems.Problem) -> None:
        super().__init__(problem.status)
        self.problem = problem


def problem_body(status: int, code: str, detail: str) -> dict[str, Any]:
    title = HTTPStatus(status).phrase
    # Python 3.13 renamed these two, and the API should not depend on the interpreter.
    title = {413: "Content Too Large", 422: "Unprocessable Content"}.get(status, title)
    return {"type": "about:blank", "title": title, "status": status, "code": code, "detail": detail}


def problem_reply(problem: problems.Problem) -> Response:
    body = problem_body(problem.status, problem.code, problem.detail) | problem.extra
    return Response(to_json(body), problem.status, problem.headers, PROBLEM_JSON)


@contextmanager
def blame(field: str) -> Iterator[None]:
    """Report what the engine finds malformed as a fault in this field of the request."""
    try:
        yield
    except Malformed as error:
        raise problems.InvalidRequest((field, str(error))) from None


def handle_errors(app: FastAPI) -> None:
    async def handle(request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            return _http_error_reply(request, error)
        return problem_reply(_as_problem(error))

    ours = (problems.Problem, LostRace, IllegalAction, TooComplex)
    for kind in (*ours, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, handle)


def _as_problem(error: Exception) -> problems.Problem:
    match error:
        case problems.Problem():
            return error
        case IllegalPlay():
            violations = [violation.as_json() for violation in error.violations]
            return problems.RefusedPlay(str(error), violations=violations)
        case IllegalAction():
            return problems.RefusedAction(str(error))
        case TooComplex():
            return problems.OverBudget(str(error))
        case LostRace():
            return problems.Busy("Another request changed the same thing at the same moment.")
        case RequestValidationError():
            return problems.InvalidRequest(*map(_fault, error.errors()[:_MOST_FAULTS]))
    raise error


def _http_error_reply(request: Request, error: HTTPException) -> Response:
    status, phrase = error.status_code, HTTPStatus(error.status_code).phrase
    if isinstance(error, RefusedBody):
        return problem_reply(error.problem)
    if status == HTTPStatus.METHOD_NOT_ALLOWED:
        return problem_reply(_wrong_method(request))
    if status == HTTPStatus.NOT_FOUND and error.detail == phrase:
        if not _own_path(request):  # the page's links are relative, so it needs its slash
            address = request.url.replace(scheme="", netloc="", path=f"{request.scope['path']}/")
            return RedirectResponse(address, HTTPStatus.PERMANENT_REDIRECT)
        return problem_reply(_wrong_path(request))
    body = problem_body(status, HTTPStatus(status).name.lower(), str(error.detail))
    return Response(to_json(body), status, error.headers, PROBLEM_JSON)


def _fault(error: dict[str, Any]) -> problems.Fault:
    """The input is left out: it may be a password, or too large to send back."""
    path: Sequence[object] = error["loc"]
    message: str = error["msg"].removeprefix("Value error, ")
    if error["type"] in ("union_tag_invalid", "union_tag_not_found"):
        path = (*path, "type")
        tags = error["ctx"].get("expected_tags")
        message = f"Input should be one of {tags}" if tags else "Field required"
    message = _REWORDED.get(error["type"], message).replace(" after validation", "")
    field = ".".join(str(part)[:40] for part in _without_tags(path))
    return problems.Fault(field, message, _FAULT_CODES.get(error["type"], "invalid"))


def _without_tags(path: Sequence[object]) -> list[object]:
    """Pydantic puts a union's tag in the path, where the request has no such level."""
    tags = ("play", "pass", "exchange", "challenge", "resign")
    return [part for place, part in enumerate(path, 1) if part not in tags or place == len(path)]


def _routes_at(request: Request, path: str) -> Iterator[RouteContext]:
    for route in iter_route_contexts(request.app.routes):
        if route.path_regex.match(path):
            yield route


def _own_path(request: Request) -> str:
    """The path without the prefix that the app is served under."""
    path: str = request.scope["path"]
    return path.removeprefix(request.scope.get("root_path", ""))


def _wrong_path(request: Request) -> problems.Problem:
    """A trailing slash and a forgotten /v1 are the usual slips."""
    path = _own_path(request).rstrip("/")
    for meant in (path, f"/v1{path}"):
        for route in _routes_at(request, meant):
            if str(route.path).startswith("/v1/"):
                return problems.NotFound(f"No route has this path. Did you mean {route.path}?")
    return problems.NotFound("No route has this path. /docs lists them all.")


def _wrong_method(request: Request) -> problems.Problem:
    routes = _routes_at(request, _own_path(request))
    methods = {method for route in routes for method in route.methods or ("GET", "HEAD")}
    # No route matches a static file's path.
    methods |= {"GET", "HEAD"} if "GET" in methods or not methods else set()
    allowed = ", ".join(sorted(methods))
    problem = problems.MethodNotAllowed(f"This path takes only {allowed}.")
    problem.headers["Allow"] = allowed
    return problem
