from typing import Annotated

from fastapi import Depends

from wordnet_api.hosting.admin.schemas.log import Grounds
from wordnet_api.hosting.admin.staff import Actor, as_actor
from wordnet_api.people.players import store
from wordnet_api.people.players.dependencies import BearerOrCookie, Credentials, get_caller
from wordnet_api.people.players.player import Role
from wordnet_api.people.players.service import need_session
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.http.dependencies import service


class _GetActor(BearerOrCookie[Actor]):
    def __init__(self, needed: Role) -> None:
        super().__init__()
        self._needed = needed

    async def make(self, credentials: Credentials) -> Actor:
        caller = await get_caller(credentials)
        row = await service(credentials.request, Database).read(store.by_id, caller.player.id)
        actor = as_actor(row, self._needed)
        need_session(caller, "act as staff")
        return actor


get_admin = _GetActor(Role.ADMIN)
AdminDep = Annotated[Actor, Depends(get_admin)]
ModeratorDep = Annotated[Actor, Depends(_GetActor(Role.MODERATOR))]


async def _get_reason(body: Grounds | None = None) -> str | None:
    return body.reason if body else None


ReasonDep = Annotated[str | None, Depends(_get_reason)]
