"""Choosing the database that the settings name."""

from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.database import Database, Wake
from wordnet_api.platform.database.sqlite import SQLite, file_of


def database_for(settings: Settings, wake: Wake) -> Database:
    url, queue = settings.database_url, settings.database_queue
    if url.startswith("sqlite"):
        return SQLite(file_of(url), queue, wake)
    from wordnet_api.platform.database.postgres.database import PostgreSQL  # slow to import

    return PostgreSQL(url, settings.database_connections, queue, wake)
