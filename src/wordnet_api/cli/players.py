"""`wordnet players`: moderation."""

from typing import TYPE_CHECKING, Annotated

import typer

from wordnet_api.cli.common import fail, with_services

if TYPE_CHECKING:
    from wordnet_api.people.players.tables import PlayerRow
    from wordnet_api.wiring import Services

app = typer.Typer(help="Look at, rename, suspend or restore a player.", no_args_is_help=True)

Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A username, or a player's id.")]


@app.command()
def show(who: Who) -> None:
    """Print who a player is, their standing, and their ratings."""
    from wordnet_api.community.ratings import store as ratings
    from wordnet_api.games.store import finding
    from wordnet_api.people.players import store
    from wordnet_api.platform.core.clock import timestamp

    async def facts(services: "Services") -> dict[str, object]:
        row, read = await services.moderation.find(who), services.db.read
        rated = await read(ratings.of_players, [row.id])
        return {
            **row.model_dump(include={"id", "kind", "standing", "name", "username"}),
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
) -> None:
    """Change a player's name. They can change it again, but not their username."""
    from pydantic import ValidationError

    from wordnet_api.people.players.schemas import PlayerChanges

    try:
        checked = PlayerChanges(name=name, username=username).name or name
    except ValidationError as error:
        fail("; ".join(f"{fault['loc'][0]}: {fault['msg']}" for fault in error.errors()))
    row = with_services(lambda services: services.moderation.rename(who, checked, username))
    typer.echo(f"Renamed {row.id} to {row.name}.")


@app.command()
def suspend(who: Who) -> None:
    """Resign a player's games, withdraw them from tournaments, and refuse their requests."""

    async def suspend_and_settle(services: "Services") -> "PlayerRow":
        row = await services.moderation.suspend(who)
        await services.lists.settle_for_player(row.id)
        return row

    row = with_services(suspend_and_settle)
    typer.echo(f"Suspended {row.name} ({row.id}).")


@app.command()
def restore(who: Who) -> None:
    """End a suspension. The player's sessions, tokens and ratings are as they were."""
    row = with_services(lambda services: services.moderation.restore(who))
    typer.echo(f"Restored {row.name} ({row.id}).")


@app.command()
def forget_second_factor(who: Who) -> None:
    """Let in again a player who has turned off their second factor at the sign-in provider."""
    row = with_services(lambda services: services.moderation.forget_second_factor(who))
    typer.echo(f"{row.name} ({row.id}) can sign in without a second factor, until they use one.")
