"""Transactions on SQLite and PostgreSQL, and migrations. Each feature has its own tables."""
