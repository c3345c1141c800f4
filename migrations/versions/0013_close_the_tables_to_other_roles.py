"""Close the tables to every PostgreSQL role but their owner

Some hosts grant each new table to a role that anyone may use, as Supabase does to anon. Row
security with no policy keeps the rows closed even when a restore brings such grants back.
"""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

TABLES = """
    alembic_version announcements blocks credentials definitions deliveries events feed_entries
    feeds games heartbeat identities known_addresses lexicons match_queues match_requests
    outages pairings players presence rating_history ratings results reviews seats seeks totals
    tournament_games tournament_members tournaments used_lexicons
"""
# A table and its sequences, each with every other role that has a right to it.
GRANTS = sa.text("""
    SELECT DISTINCT relation.oid::regclass::text,
        CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
    FROM pg_class AS relation, aclexplode(relation.relacl)
    WHERE grantee <> relation.relowner AND (
        relation.oid = to_regclass(:name)
        OR relation.oid IN (SELECT objid FROM pg_depend WHERE refobjid = to_regclass(:name))
            AND relation.relkind = 'S'
    )
""")


def upgrade() -> None:
    database = op.get_bind()
    if database.dialect.name != "postgresql":
        return
    for table in TABLES.split():
        op.execute(f"ALTER TABLE {table} ENABLE ROW LEVEL SECURITY")
        for relation, role in database.execute(GRANTS, {"name": table}).all():
            op.execute(sa.DDL(f"REVOKE ALL ON {relation} FROM {role} CASCADE".replace("%", "%%")))
