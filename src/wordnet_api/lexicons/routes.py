import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Path
from fastapi.responses import PlainTextResponse

from wordnet_api.lexicons import schemas
from wordnet_api.lexicons.service import Lexicons
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.problems import Busy, NotFound
from wordnet_api.platform.database.errors import UnusableDatabase
from wordnet_api.platform.http.dependencies import provide
from wordnet_api.platform.http.openapi import raises
from wordnet_engine import DEFAULT_LEXICON, Lexicon


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    try:
        await app.state.services[Lexicons].check_default()
    except UnusableDatabase as error:
        log.error(str(error))  # or it would be only the end of a traceback
        raise
    yield


router = APIRouter(prefix="/v1", tags=["catalog"], lifespan=_lifespan)

LexiconsDep = Annotated[Lexicons, Depends(provide(Lexicons))]
LexiconId = Annotated[str, Path(description="The word list's `id`.", examples=[DEFAULT_LEXICON])]


@lru_cache(maxsize=2)
def _text(lexicon: Lexicon) -> bytes:
    return "".join(f"{word}\n" for word in lexicon).encode()


@router.get("/lexicons", openapi_extra=raises(Busy))
async def list_lexicons(lexicons: LexiconsDep) -> schemas.LexiconList:
    """Every word list on this server."""
    return schemas.LexiconList(lexicons=await lexicons.describe_all())


@router.get("/lexicons/{lexicon_id}", openapi_extra=raises(NotFound, Busy))
async def get_lexicon(lexicons: LexiconsDep, lexicon_id: LexiconId) -> schemas.Lexicon:
    """A word list's language, letters, size, hash and credits."""
    return await lexicons.describe(lexicon_id)


@router.get(
    "/lexicons/{lexicon_id}/words",
    response_class=PlainTextResponse,
    openapi_extra=raises(NotFound, Busy),
)
async def list_words(lexicons: LexiconsDep, lexicon_id: LexiconId) -> PlainTextResponse:
    """The whole list as plain text: a word a line, sorted, in upper case."""
    caching = "public, max-age=86400" if await lexicons.is_permanent(lexicon_id) else "no-cache"
    text = await asyncio.to_thread(_text, await lexicons.words(lexicon_id))
    return PlainTextResponse(text, headers={"Cache-Control": caching})


@router.get("/lexicons/{lexicon_id}/words/{word}", openapi_extra=raises(NotFound, Busy))
async def check_word(
    lexicons: LexiconsDep,
    lexicon_id: LexiconId,
    word: Annotated[
        str, Path(description="In any letter case, with or without accents.", examples=["donut"])
    ],
) -> schemas.WordLookup:
    """Whether a word is in the list, and what it means."""
    return await lexicons.look_up(lexicon_id, word)
