"""`wordnet players`: moderation and roles."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer
from pydantic import BaseModel, ValidationError

from wordnet_api.cli.common import fail, with_services
from wordnet_api.people.players.player import Role

if TYPE_CHECKING:
    from wordnet_api.hosting.admin.moderation import Moderation
    from wordnet_api.hosting.admin.staff import Actor
    from wordnet_api.people.players.tables import PlayerRow
    from wordnet_api.wiring import Services

app = typer.Typer(help="Look at, rename or suspend a player, or give a role.", no_args_is_help=True)

B = TypeVar("B", bound=BaseModel)
Reason = Annotated[str | None, typer.Option(help="Why, for the log.")]
Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A username, or a player's id.")]


@app.command()
def show(who: Who) -> None:
    """Print who a player is, their standing, and their ratings."""
    from wordnet_api.community.ratings import store as ratings
    from wordnet_api.games.store import finding
    from wordnet_api.hosting.admin.moderation import find
    from wordnet_api.people.players import store, suspensions
    from wordnet_api.platform.core.clock import timestamp

    async def facts(services: "Services") -> dict[str, object]:
        await suspensions.lift_all_that_are_over(services.db, services.clock.now())
        row, read = await services.db.read(find, who), services.db.read
        rated = await read(ratings.of_players, [row.id])
        return {
            **row.model_dump(
                include={"id", "kind", "standing", "name", "username", "role", "email"}
            ),
            "name set by staff": "yes" if row.name_locked else None,
            "suspended for": row.suspension_reason,
            "suspended until": timestamp(row.suspended_until),
            "external id": (await read(store.external_ids, [row.id])).get(row.id),
            "created": timestamp(row.created_at),
            "last seen, to an hour": timestamp(await read(store.last_used, row.id)),
            "unfinished games": len(await read(finding.unfinished, row.id)),
            **{f"{r.pool} rating": f"{r.skill.rating} after {r.games} games" for r in rated},
        }

    for label, value in with_services(facts).items():
        if value is not None:
            typer.echo(f"{label}: {value}")


@app.command()
def rename(
    who: Who,
    name: Annotated[str, typer.Argument(help="The name that other players will see.")],
    username: Annotated[str | None, typer.Option(help="A new username as well.")] = None,
    reason: Reason = None,
) -> None:
    """Set a player's name. They cannot change it until it is released."""
    from wordnet_api.hosting.admin.schemas.players import Renaming

    new = _checked(Renaming, name=name, username=username)
    row = _moderate(reason, lambda staff, me: staff.rename(me, who, new.name, username, reason))
    typer.echo(f"Renamed {row.id} to {row.name}.")


@app.command()
def release_name(who: Who, reason: Reason = None) -> None:
    """Let a player choose their name again."""
    row = _moderate(reason, lambda staff, me: staff.release_name(me, who, reason))
    typer.echo(f"{row.name} ({row.id}) can change their name.")


@app.command()
def suspend(
    who: Who,
    reason: Annotated[str | None, typer.Option(help="Why. The player is shown this.")] = None,
    until: Annotated[
        str | None, typer.Option(metavar="TIME", help="When it ends, as in 2027-01-31T18:00:00Z.")
    ] = None,
) -> None:
    """Resign a player's games, withdraw them from tournaments, and refuse their requests."""
    from wordnet_api.hosting.admin.schemas.players import Suspension
    from wordnet_api.platform.core.clock import timestamp

    ends = _checked(Suspension, reason="checked below", until=until).ends_at
    row = _moderate(reason, lambda staff, me: staff.suspend(me, who, reason, ends))
    typer.echo(f"Suspended {row.name} ({row.id}){f' until {timestamp(ends)}' if ends else ''}.")


@app.command()
def restore(who: Who, reason: Reason = None) -> None:
    """End a suspension. The player's sessions, tokens and ratings are as they were."""
    row = _moderate(reason, lambda staff, me: staff.restore(me, who, reason))
    typer.echo(f"Restored {row.name} ({row.id}).")


@app.command()
def grant(
    who: Who,
    role: Annotated[Role, typer.Argument(help="It takes the place of any other.")],
    reason: Reason = None,
) -> None:
    """Put an account on the staff. The role works in its sessions, and with no named token."""
    row = _moderate(reason, lambda staff, me: staff.set_role(me, who, role, reason))
    typer.echo(f"{row.name} ({row.id}) has the role {role}.")


@app.command()
def revoke(
    who: Who,
    role: Annotated[Role | None, typer.Argument(help="Refuse unless they have this one.")] = None,
    reason: Reason = None,
) -> None:
    """Take an account off the staff."""
    row = _moderate(reason, lambda staff, me: staff.set_role(me, who, None, reason, only_from=role))
    typer.echo(f"{row.name} ({row.id}) has no role.")


@app.command()
def forget_second_factor(who: Who) -> None:
    """Let in again a player who has turned off their second factor at the sign-in provider."""
    row = _moderate(None, lambda staff, me: staff.forget_second_factor(me, who))
    typer.echo(f"{row.name} ({row.id}) can sign in without a second factor, until they use one.")


def _checked(body: type[B], **fields: object) -> B:
    """A command takes just what the route does."""
    try:
        return body(**fields)
    except ValidationError as error:
        faults = "; ".join(f"{fault['loc'][0]}: {fault['msg']}" for fault in error.errors())
        fail(faults.replace("Value error, ", ""))


def _moderate(
    reason: str | None, deed: Callable[["Moderation", "Actor"], Awaitable["PlayerRow"]]
) -> "PlayerRow":
    from wordnet_api.hosting.admin.schemas.log import Grounds
    from wordnet_api.hosting.admin.staff import OPERATOR

    _checked(Grounds, reason=reason)
    return with_services(lambda services: deed(services.moderation, OPERATOR))
