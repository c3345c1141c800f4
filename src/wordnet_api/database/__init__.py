"""Tables, migrations, and one way to run a transaction on SQLite or PostgreSQL."""
