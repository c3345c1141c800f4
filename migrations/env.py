"""Alembic's entry point, for `wordnet migrate` and for the `alembic` command."""

import asyncio

from alembic import context
from sqlalchemy import Connection

from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.migrate import with_schema_lock
from wordnet_api.tables import metadata


def run(connection: Connection) -> None:
    context.configure(connection, target_metadata=metadata, render_as_batch=True)
    context.run_migrations()


if "connection" in context.config.attributes:
    run(context.config.attributes["connection"])
else:
    asyncio.run(with_schema_lock(Settings().database_url, run))
