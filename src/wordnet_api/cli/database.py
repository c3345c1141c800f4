from pathlib import Path
from typing import Annotated

import typer

from wordnet_api.cli.common import fail, read_settings, run, with_services
from wordnet_api.platform.core.urls import database_url


def migrate() -> None:
    """Bring the database up to this release's schema."""
    from wordnet_api.platform.database.migrate import migrate as upgrade

    changed = run(upgrade(read_settings().database_url))
    typer.echo("Migrated the database." if changed else "The database is up to date.")


def sweep() -> None:
    """Settle overdue turns and remove what has expired, once. For cron."""
    swept = with_services(lambda services: services.sweeper.sweep())
    typer.echo(
        f"Games settled: {swept.games_settled}. Sessions removed: {swept.sessions_removed}. "
        f"Guests removed: {swept.guests_removed}."
    )
    if swept.games_failed:
        fail(f"Games that could not be settled: {swept.games_failed}.")


def backup(file: Annotated[Path, typer.Argument(help="Where to put the copy.")]) -> None:
    """Copy a SQLite database, safely even while it is being served."""
    from wordnet_api.platform.database import backups, sqlite
    from wordnet_api.platform.database.errors import UnusableDatabase

    url = read_settings().database_url
    if not url.startswith("sqlite"):
        fail("This command copies SQLite databases. Back PostgreSQL up with pg_dump.")
    source = sqlite.file_of(url).resolve()
    if not source.is_file():
        fail(f"There is no database at {source}.")
    try:
        backups.back_up(source, file)
    except UnusableDatabase as error:
        fail(str(error))
    typer.echo(f"Backed up {source} to {file}.")


def copy_database(
    url: Annotated[str, typer.Argument(help="An empty PostgreSQL database, as postgresql://...")],
) -> None:
    """Copy the SQLite database to PostgreSQL, and check the copy. Stop the server first."""
    from wordnet_api.platform.database import sqlite
    from wordnet_api.platform.database.copying import copy_to_postgres
    from wordnet_api.platform.database.migrate import migrate as upgrade
    from wordnet_api.tables import metadata

    own_url = read_settings().database_url
    if not own_url.startswith("sqlite"):
        fail("This command copies from SQLite, and WORDNET_DATABASE_URL names PostgreSQL.")
    source = sqlite.file_of(own_url).resolve()
    if not source.is_file():
        fail(f"There is no database at {source}.")
    if not url.startswith("postgres"):
        fail("URL: expected postgresql://USER:PASSWORD@HOST/DATABASE")
    try:
        url = database_url(url)
    except ValueError as error:
        fail(f"URL: {error}")
    run(upgrade(own_url))
    rows = run(copy_to_postgres(source, url, metadata))
    for table, count in rows.items():
        typer.echo(f"{count:>10,}  {table}")
    typer.echo(f"Copied {source} and checked every row. Now set WORDNET_DATABASE_URL to the copy.")
