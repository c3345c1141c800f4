"""What every paged list takes and gives."""

from typing import Annotated

from fastapi import Query

from wordnet_api.platform.core.schemas import shaped

Limit = Annotated[int, Query(ge=1, le=100, description="The most items on a page.")]
LongLimit = Annotated[int, Query(ge=1, le=1000, description="The most items on a page.")]
CURSOR = Query(description="The `next_cursor` of the page before.")
A_CURSOR = "the next_cursor of the page before"
NumberCursor = Annotated[Annotated[str, shaped(r"^[0-9]{1,9}$", A_CURSOR)] | None, CURSOR]
