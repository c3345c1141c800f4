"""Finds the changes to an OpenAPI document that could break a program written against it.

Requests may come to accept more, and replies to promise more. The reverse of either is a break.
"""

import re
from functools import cache

from hypothesis import find, settings, strategies
from hypothesis.errors import NoSuchExample

LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")


def breaks(old, new):
    """A sentence for each break, which says where it is."""
    return list(Comparison(old, new).documents())


class Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def documents(self):
        # Generated clients name their types after the schemas.
        for name in self.old["components"]["schemas"]:
            if name not in self.new["components"]["schemas"]:
                yield f"the schema {name} is gone"
        for path, operations in self.old["paths"].items():
            for method, old in operations.items():
                where = f"{method.upper()} {path}"
                if new := self.new["paths"].get(path, {}).get(method):
                    yield from (f"{where}: {fault}" for fault in self.operations(old, new))
                else:
                    yield f"{where} is gone"

    def operations(self, old, new):
        if old["operationId"] != new.get("operationId"):
            yield "its operationId changed"
        # No `security` and an empty entry in it both mean that no credentials are needed.
        ways_in = new.get("security") or [{}]
        if {} not in ways_in and any(way not in ways_in for way in old.get("security") or [{}]):
            yield "it needs other credentials"

        before, after = (
            {f"{each['in']}.{each['name']}": each for each in operation.get("parameters", [])}
            | ({"body": operation["requestBody"]} if "requestBody" in operation else {})
            for operation in (old, new)
        )
        for name, now in after.items():
            if now.get("required") and not before.get(name, {}).get("required"):
                yield f"{name} is newly required"
        for name, was in before.items():
            yield from self.messages(name, was, after.get(name), sent=True)
        for status, was in old["responses"].items():
            yield from self.messages(status, was, new["responses"].get(status), sent=False)

    def messages(self, where, old, new, sent):
        """Compares a parameter, a body or a reply. `sent` is whether the client sends it."""
        if new is None:
            yield f"{where} is gone"
            return
        if "schema" in old:
            yield from self.schemas(where, old["schema"], new.get("schema", {}), sent)
        for media_type, was in old.get("content", {}).items():
            if media_type in new.get("content", {}):
                yield from self.messages(where, was, new["content"][media_type], sent)
            else:
                yield f"{where} is no longer {media_type}"
        for name, was in old.get("headers", {}).items():
            yield from self.messages(f"{where}.{name}", was, new.get("headers", {}).get(name), sent)

    def schemas(self, where, old, new, sent):
        if sent and old.get("default") not in (None, new.get("default")):
            yield f"{where} has another default"
        before, after = alternatives(self.old, old), alternatives(self.new, new)
        for kind, was in before.items():
            if kind in after:
                yield from self.alike(where, was, after[kind], sent)
            else:
                yield f"{where} can no longer be {kind}"
        if not sent:
            yield from (f"{where} can now be {kind}" for kind in after if kind not in before)

    def alike(self, where, old, new, sent):
        """Compares two schemas of the same type."""
        if old.get("format") != new.get("format"):
            yield f"{where} has another format"
        if values_of(new):
            lost = [value for value in values_of(old) if value not in values_of(new)]
            yield from (f"{where} lost the value {value}" for value in lost)
        if sent:
            yield from (f"{where} has a tighter {limit}" for limit in tightened(old, new))
        for part in ("items", "additionalProperties"):
            if isinstance(old.get(part), dict):
                yield from self.schemas(f"{where}[]", old[part], new.get(part) or {}, sent)

        for name, was in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.schemas(f"{where}.{name}", was, new["properties"][name], sent)
            else:
                yield f"{where}.{name} is gone"
        before, after = set(old.get("required", [])), set(new.get("required", []))
        if sent:
            yield from (f"{where}.{name} is newly required" for name in after - before)
        else:
            yield from (f"{where}.{name} may now be missing" for name in before - after)


def alternatives(document, schema):
    """What a schema allows, by type. Objects in a union are told apart by their constant field."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return alternatives(document, document["components"]["schemas"][name])
    members = schema.get("anyOf") or schema.get("oneOf")
    if not members:
        return {schema.get("type", "anything"): schema}
    tag = schema.get("discriminator", {}).get("propertyName")
    return {
        f"{tag} {values_of(resolved(document, each['properties'][tag]))}" if tag else kind: each
        for member in members
        for kind, each in alternatives(document, member).items()
    }


def resolved(document, schema):
    [only] = alternatives(document, schema).values()
    return only


def values_of(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum", [])


@cache
def takes_all(pattern, of_this):
    """Whether a search finds no text that `of_this` matches and `pattern` does not."""
    texts = strategies.from_regex(of_this, fullmatch=bool(of_this))
    try:
        find(
            texts,
            lambda text: not re.search(pattern, text),
            settings=settings(database=None, derandomize=True),
        )
    except NoSuchExample:
        return True
    return False


def tightened(old, new):
    for limit in LOWER_LIMITS:
        if limit in new and (limit not in old or new[limit] > old[limit]):
            yield limit
    for limit in UPPER_LIMITS:
        if limit in new and (limit not in old or new[limit] < old[limit]):
            yield limit
    if new.get("pattern") not in (None, old.get("pattern")) and not takes_all(
        new["pattern"], old.get("pattern", "")
    ):
        yield "pattern"
    if values_of(new) and not values_of(old):
        yield "enum"
