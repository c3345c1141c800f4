from typing import Annotated

from fastapi import APIRouter, Depends, Query

from wordnet_api.hosting.admin.directory import Directory, shown
from wordnet_api.hosting.admin.moderation import Moderation
from wordnet_api.hosting.admin.recovery import Recovery
from wordnet_api.hosting.admin.routes.dependencies import AdminDep, ModeratorDep, ReasonDep
from wordnet_api.hosting.admin.schemas import players as schemas
from wordnet_api.people.players.dependencies import PlayerCursor, PlayerId
from wordnet_api.people.players.player import Role
from wordnet_api.platform.core.problems import NotFound, RateLimited, UsernameTaken
from wordnet_api.platform.http.dependencies import provide
from wordnet_api.platform.http.openapi import raises
from wordnet_api.platform.http.paging import Limit

router = APIRouter(prefix="/v1/admin/players", tags=["staff"])

DirectoryDep = Annotated[Directory, Depends(provide(Directory))]
ModerationDep = Annotated[Moderation, Depends(provide(Moderation))]


async def _get_who(player_id: PlayerId) -> str:
    return f"id:{player_id}"  # and never a username that looks like one


WhoDep = Annotated[str, Depends(_get_who)]


@router.get("")
async def list_managed_players(
    directory: DirectoryDep,
    actor: ModeratorDep,
    q: Annotated[
        str,
        Query(
            max_length=256,
            description="Part of a name or a username, in any letter case, or a whole id. An admin "
            "may also give a whole email address.",
        ),
    ] = "",
    role: Annotated[Role | None, Query(description="Only those with this role.")] = None,
    suspended: Annotated[bool, Query(description="Only those who are suspended.")] = False,
    cursor: PlayerCursor = None,
    limit: Limit = 20,
) -> schemas.ManagedPlayerList:
    """For moderators: find any player, guests included."""
    return await directory.search(actor, q, role, suspended, cursor, limit)


@router.get("/{player_id}", openapi_extra=raises(NotFound))
async def get_managed_player(
    directory: DirectoryDep, actor: ModeratorDep, who: WhoDep
) -> schemas.PlayerFile:
    """For moderators: a player with their games, the reports about them, and their sanctions."""
    return await directory.file_of(actor, who)


@router.post("/{player_id}/rename", openapi_extra=raises(NotFound, UsernameTaken))
async def rename_player(
    moderation: ModerationDep, actor: ModeratorDep, who: WhoDep, body: schemas.Renaming
) -> schemas.ManagedPlayer:
    """For moderators: set a player's name. They cannot change it until it is released."""
    return shown(await moderation.rename(actor, who, body.name, body.username, body.reason), actor)


@router.post("/{player_id}/release-name", openapi_extra=raises(NotFound))
async def release_name(
    moderation: ModerationDep, actor: ModeratorDep, who: WhoDep, reason: ReasonDep
) -> schemas.ManagedPlayer:
    """For moderators: let a player choose their name again."""
    return shown(await moderation.release_name(actor, who, reason), actor)


@router.post("/{player_id}/suspend", openapi_extra=raises(NotFound))
async def suspend_player(
    moderation: ModerationDep, actor: ModeratorDep, who: WhoDep, body: schemas.Suspension
) -> schemas.ManagedPlayer:
    """For moderators: resign a player's games, and refuse their requests with 403 `suspended`.

    They are withdrawn from tournaments and left off leaderboards. Nothing of theirs is erased.
    Calling it again replaces the reason and the end.
    """
    return shown(await moderation.suspend(actor, who, body.reason, body.ends_at), actor)


@router.post("/{player_id}/restore", openapi_extra=raises(NotFound))
async def restore_player(
    moderation: ModerationDep, actor: ModeratorDep, who: WhoDep, reason: ReasonDep
) -> schemas.ManagedPlayer:
    """For moderators: end a suspension. The player's sessions, tokens and ratings are as before."""
    return shown(await moderation.restore(actor, who, reason), actor)


@router.post("/{player_id}/reset-link", openapi_extra=raises(NotFound, RateLimited))
async def create_reset_link(
    recovery: Annotated[Recovery, Depends(provide(Recovery))],
    actor: AdminDep,
    who: WhoDep,
    reason: ReasonDep,
) -> schemas.ResetLink:
    """For admins: make a link that sets a player's password, once and within a day.

    It is mailed to their confirmed address, or with none it is given to you. Either way their feed
    gets a `reset_link` entry. A guest, or an account with no password, is refused with 403.
    """
    return await recovery.make_link(actor, who, reason)


@router.put("/{player_id}/role", openapi_extra=raises(NotFound))
async def set_role(
    moderation: ModerationDep, actor: AdminDep, who: WhoDep, body: schemas.NewRole
) -> schemas.ManagedPlayer:
    """For admins: make an account a moderator, or take that away."""
    return shown(await moderation.set_role(actor, who, body.role, body.reason), actor)
