"""PostgreSQL. It is imported only when used, since psycopg is slow to import."""
