from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.routing import APIRoute

from wordnet_api.hosting.admin.routes.dependencies import AdminDep, get_admin
from wordnet_api.hosting.admin.schemas.uploads import Job, Upload
from wordnet_api.hosting.admin.uploads import Uploads
from wordnet_api.hosting.admin.word_lists import WordLists
from wordnet_api.lexicons.service import check_new_id
from wordnet_api.platform.core.problems import LexiconInUse, NotFound, RateLimited
from wordnet_api.platform.http.bodies import MAY_TAKE_LONG, UPLOAD_PATH
from wordnet_api.platform.http.dependencies import provide
from wordnet_api.platform.http.errors import blame
from wordnet_api.platform.http.openapi import raises

router = APIRouter(tags=["staff"])

UploadsDep = Annotated[Uploads, Depends(provide(Uploads))]


class _AdminFirst(APIRoute):
    """FastAPI reads a body before it runs any dependency, and anyone could send a large one."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_if_admin(request: Request) -> Response:
            await get_admin(request, Response())
            request.scope[MAY_TAKE_LONG] = True
            return await handle(request)

        return handle_if_admin


async def upload_lexicon(
    uploads: UploadsDep, actor: AdminDep, request: Request, body: Upload
) -> Job:
    """For admins: import a word list as `wordnet lexicon add` does, in a process of its own.

    Follow the job at `GET /admin/jobs/{job_id}`. By default the request may hold 20 MB, and it and
    the import may each take ten minutes. A server process runs one import at a time.
    """
    with blame("body.id"):
        check_new_id(body.id)
    return await uploads.start(actor, body, await request.body())


router.add_api_route(
    UPLOAD_PATH,
    upload_lexicon,
    methods=["POST"],
    status_code=202,
    openapi_extra=raises(RateLimited),
    route_class_override=_AdminFirst,
)


@router.get("/v1/admin/jobs/{job_id}", openapi_extra=raises(NotFound))
async def get_job(
    uploads: UploadsDep,
    _actor: AdminDep,
    job_id: Annotated[str, Path(description="The job's `id`.")],
) -> Job:
    """For admins: how the import of a word list is going, and at its end the report."""
    return await uploads.job(job_id)


@router.delete(
    "/v1/admin/lexicons/{lexicon_id}", status_code=204, openapi_extra=raises(NotFound, LexiconInUse)
)
async def delete_lexicon(
    word_lists: Annotated[WordLists, Depends(provide(WordLists))],
    actor: AdminDep,
    lexicon_id: Annotated[str, Path(description="An imported list's `id`.")],
) -> None:
    """For admins: remove a word list that no game or puzzle has used. Its id is then free again."""
    await word_lists.remove(actor, lexicon_id)
