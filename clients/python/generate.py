"""Write the client's derived files: `python clients/python/generate.py`.

The models and the routes come from openapi/openapi.json. The sync client is the async one with
its `async` and `await` taken out.
"""

import json
import re
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
SPEC = ROOT / "openapi" / "openapi.json"
PACKAGE = ROOT / "clients" / "python" / "src" / "wordnet_client"

Json = dict[str, Any]

HAND_WRITTEN = {"stream_events", "stream_feed"}
# The route takes an id_token in their place, but the method should read like `create_account`.
ALSO_POSITIONAL = {"sign_in": ("username", "password")}
# Writes that do no harm when they arrive twice. Any other is sent again only if it never arrived.
REPEATABLE = {
    *("next_puzzle", "preview_attempt", "attempt_puzzle", "get_puzzle_hint", "give_up_puzzle"),
    "make_game_puzzles",
    *("create_guest", "sign_in", "create_game", "join_game", "leave_game", "request_rematch"),
    *("take_action", "preview_play", "find_plays", "judge_play"),
    *("find_match", "block_player", "unblock_player", "create_tournament", "join_tournament"),
    *("leave_tournament", "start_tournament", "cancel_tournament", "remove_entrant"),
    *("follow_player", "unfollow_player", "send_message", "create_report", "unsubscribe"),
    *("rename_player", "release_name", "suspend_player", "restore_player", "set_role"),
    *("close_report", "cancel_game", "set_notice", "clear_notice"),
}
# OpenAPI 3.1 cannot describe the lines of a reply.
LINES = "application/x-ndjson"
LINE_MODEL = '''
class ExportedGame(Model):
    """One line of an export."""

    game: GameSummary
    record: Record
'''
FIXES = "I,F401,UP028,C416,SIM117"  # imports, and what sync code can write shorter
FORMATS = {"date-time": "dt.datetime", "date": "dt.date"}
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
TO_SYNC = {
    r"\basync (def|for|with)\b": r"\1",
    r"\bawait ": "",
    r"\bAsync(?=[A-Z])": "",
    r"\b(__)?a(enter|exit|close|closing|read|iter_bytes)(?=\b|__)": r"\1\2",
    r"\basynccontextmanager\b": "contextmanager",
    r"\b(Generator\[[\w |]+, None)\]": r"\1, None]",
    r"Awaitable\[None\]": "None",
    r"\._async\b": "._sync",
    r"from asyncio import sleep": "from time import sleep",
    r"asyncio import Semaphore, sleep": "threading import Semaphore\nfrom time import sleep",
}


def derived_files(spec: Json) -> dict[Path, str]:
    sources = {path.name: path.read_text("utf-8") for path in (PACKAGE / "_async").glob("*.py")}
    sources["routes.py"] = routes(spec)
    files = {"models.py": models(spec), "_async/routes.py": sources["routes.py"]}
    for name, source in sources.items():
        for pattern, replacement in TO_SYNC.items():
            source = re.sub(pattern, replacement, source)
        files[f"_sync/{name}"] = source
    return {PACKAGE / name: tidy(source, PACKAGE / name) for name, source in files.items()}


def tidy(source: str, path: Path) -> str:
    source = f"# Written by clients/python/generate.py. Do not edit.\n{source}"
    for command in (["check", "--fix-only", "--unsafe-fixes", f"--select={FIXES}"], ["format"]):
        ruff = [sys.executable, "-m", "ruff", *command, "--quiet", f"--stdin-filename={path}"]
        source = subprocess.check_output(ruff, input=source, encoding="utf-8", cwd=ROOT)
    return source


def docstring(paragraphs: list[str], indent: int) -> str:
    margin = " " * indent
    escaped = [text.replace("\\", "\\\\").replace('"', "'") for text in paragraphs if text]
    text = "\n\n".join(textwrap.fill(paragraph, 94 - indent) for paragraph in escaped)
    closing = "\n" if "\n" in text else ""
    return textwrap.indent(f'"""{text}{closing}"""\n', margin) if text else ""


def referred(schema: Json) -> str:
    return str(schema["$ref"]).rpartition("/")[2]


def annotation(schema: Json, argument: bool = False) -> str:
    """A schema's Python type. An argument may also be plain JSON."""
    if "$ref" in schema:
        return f"models.{referred(schema)} | Mapping[str, Any]" if argument else referred(schema)
    if "anyOf" in schema:
        return " | ".join(annotation(choice, argument) for choice in schema["anyOf"])
    if "oneOf" in schema:
        known = " | ".join(map(annotation, schema["oneOf"]))
        return f"Annotated[{known} | Model, Field(union_mode='left_to_right')]"
    if "enum" in schema:
        return f"Literal{schema['enum']} | str"  # a later server may add values
    if schema["type"] == "array":
        return f"{'Sequence' if argument else 'list'}[{annotation(schema['items'], argument)}]"
    if schema["type"] == "object":
        values = schema.get("additionalProperties")
        return f"dict[str, {annotation(values) if isinstance(values, dict) else 'Any'}]"
    return FORMATS.get(schema.get("format", "")) or SCALARS[schema["type"]]


def optional(type_: str) -> str:
    return f"{type_.removesuffix(' | None')} | None = None"


def walk(node: Any) -> Iterator[Json]:
    if isinstance(node, dict):
        yield node
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from walk(child)


def operations(spec: Json) -> Iterator[tuple[str, str, Json]]:
    for path, methods in spec["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path, operation


def body_of(operation: Json) -> str | None:
    content = operation.get("requestBody", {}).get("content")
    return referred(content["application/json"]["schema"]) if content else None


def models(spec: Json) -> str:
    schemas = spec["components"]["schemas"]
    tags = {
        referred(member): union["discriminator"]["propertyName"]
        for union in walk(schemas)
        if "discriminator" in union
        for member in union["oneOf"]
    }
    written: dict[str, str] = {}

    def write_those_in(node: Any) -> None:
        for name in [referred(part) for part in walk(node) if "$ref" in part]:
            if name not in written:
                write_those_in(schemas[name])
                written[name] = model(name, schemas[name], tags.get(name))

    for _, _, operation in operations(spec):
        write_those_in(operation["responses"])
        if body := body_of(operation):
            # A plain body has no model: its fields are the method's arguments.
            write_those_in(schemas[body].get("properties", operation["requestBody"]))
    return f'''"""What the server sends, and the parts of what it takes."""

import datetime as dt
from typing import Annotated, Any, Literal

from pydantic import Field

from wordnet_client._model import Model, Tagged

{"".join(written.values())}{LINE_MODEL}'''


def model(name: str, schema: Json, tag: str | None) -> str:
    if "oneOf" in schema:
        return f"{name} = {' | '.join(map(referred, schema['oneOf']))}\n"
    text = f"class {name}({'Tagged' if tag else 'Model'}):\n"
    text += docstring(schema.get("description", "").split("\n\n"), 4)
    for field, shape in schema["properties"].items():
        type_ = annotation(shape)
        if field == tag:
            type_ = f"Literal[{shape['const']!r}] = {shape['const']!r}"
        elif field not in schema.get("required", ()):
            type_ = optional(type_)
        elif field == "token":
            type_ += " = Field(repr=False)"
        text += f"    {field}: {type_}\n{docstring([shape.get('description', '')], 4)}"
    return text


class Argument(NamedTuple):
    place: str
    wire_name: str
    schema: Json
    required: bool
    description: str

    @property
    def name(self) -> str:
        return self.wire_name.lower().replace("-", "_")

    @property
    def declaration(self) -> str:
        type_ = annotation(self.schema, argument=True)
        if self.required:
            return f"{self.name}: {type_}"
        if self.schema.get("default") is False:
            return f"{self.name}: {type_} = False"
        return f"{self.name}: {optional(type_)}"

    @property
    def entry(self) -> str:
        fallback = " or uuid4().hex" if self.name == "idempotency_key" else ""
        return f"{self.wire_name!r}: {self.name}{fallback}"


def arguments_of(operation: Json, schemas: Json) -> Iterator[Argument]:
    for given in operation.get("parameters", ()):
        required, description = given.get("required", False), given.get("description", "")
        yield Argument(given["in"], given["name"], given["schema"], required, description)
    if not (body := body_of(operation)):
        return
    if "properties" not in schemas[body]:
        yield Argument("whole body", body, {"$ref": body}, True, "")
    for name, shape in schemas[body].get("properties", {}).items():
        required = name in schemas[body].get("required", ())
        yield Argument("body", name, shape, required, shape.get("description", ""))


def signature(name: str, arguments: list[Argument]) -> str:
    first = [
        each for each in arguments if each.required or each.name in ALSO_POSITIONAL.get(name, ())
    ]
    positional = [argument.declaration for argument in first]
    named = [argument.declaration for argument in arguments if argument not in first]
    return ", ".join(["self", *positional, *(["*", *named] if named else [])])


def pager(name: str, arguments: list[Argument], page: Json) -> str:
    """The method that goes through every page of a list."""
    [(field, items)] = [each for each in page["properties"].items() if "items" in each[1]]
    kept = [each for each in arguments if each.name not in ("cursor", "limit")]
    given = "".join(f"{each.name}={each.name}, " for each in kept)
    given = given.replace("wait=wait", "wait=None if cursor else wait")
    return f'''    async def iter_{name.partition("_")[2]}(
        {signature(name, kept)}
    ) -> AsyncIterator[models.{referred(items["items"])}]:
        """All that `{name}` lists, page after page."""
        cursor = None
        while True:
            page = await self.{name}({given}cursor=cursor, limit=_PAGE)
            for item in page.{field}:
                yield item
            if not (cursor := page.next_cursor):
                return

'''


def route(method: str, path: str, operation: Json, schemas: Json) -> str:
    name, arguments = operation["operationId"], list(arguments_of(operation, schemas))
    call = [repr(method), repr(path)]
    for place in ("path", "query", "header", "body"):
        if entries := [argument.entry for argument in arguments if argument.place == place]:
            call.append(f"{place}={{{', '.join(entries)}}}")
    call += [f"body={argument.name}" for argument in arguments if argument.place == "whole body"]
    if method != "GET" and name not in REPEATABLE:
        call.append("repeatable=False")

    [success] = [reply for status, reply in operation["responses"].items() if status < "300"]
    content, paging = success.get("content", {}), ""
    if "application/json" in content:
        reply = referred(content["application/json"]["schema"])
        returns, send = f"models.{reply}", f"return await self._model(models.{reply}, call)"
        if "next_cursor" in schemas[reply]["properties"]:
            paging = pager(name, arguments, schemas[reply])
    elif LINES in content:
        returns = "AsyncIterator[models.ExportedGame]"
        send = "async for line in self._lines(models.ExportedGame, call): yield line"
    elif content:
        returns, send = "str", "return (await self._send(call)).text"
    else:
        returns, send = "None", "await self._send(call)"

    notes = [f"{each.name}: {each.description}" for each in arguments if each.description]
    return (
        f"    async def {name}({signature(name, arguments)}) -> {returns}:\n"
        + docstring([*operation.get("description", "").split("\n\n"), *notes], 8)
        + f"        call = Call({', '.join(call)})\n        {send}\n\n{paging}"
    )


def routes(spec: Json) -> str:
    methods = [
        route(method, path, operation, spec["components"]["schemas"])
        for method, path, operation in operations(spec)
        if operation["operationId"] not in HAND_WRITTEN
    ]
    return f'''"""A method for each route, named as in the OpenAPI document."""

from collections.abc import AsyncIterator, Mapping, Sequence
import datetime as dt
from typing import Any, Literal
from uuid import uuid4

from wordnet_client import models
from wordnet_client._async.transport import AsyncTransport
from wordnet_client._wire import Call

_PAGE = 100

class AsyncRoutes(AsyncTransport):
{"".join(methods)}'''


if __name__ == "__main__":
    for file, contents in derived_files(json.loads(SPEC.read_text("utf-8"))).items():
        file.write_text(contents, "utf-8", newline="\n")
