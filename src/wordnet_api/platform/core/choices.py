"""The base of every enum that appears in a request, a reply or a table."""

from enum import StrEnum
from typing import Any

from pydantic_core import CoreSchema, core_schema


class Choice(StrEnum):
    """Listed in place in OpenAPI. A named schema would change the types of generated clients."""

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: Any, _handler: Any) -> CoreSchema:
        # Not strict, so that a strict body still takes the member's text.
        return core_schema.enum_schema(cls, list(cls), sub_type="str", strict=False)

    @classmethod
    def __get_pydantic_json_schema__(cls, _schema: Any, _handler: Any) -> dict[str, Any]:
        return {"enum": [member.value for member in cls], "type": "string"}
