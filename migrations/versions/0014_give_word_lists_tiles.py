"""Give imported word lists a tile set, and keep large ones in parts"""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

_NOW_BUILT_IN = "('spanish-1', 'french-1')"
_NOTE_USE = "INSERT INTO used_lexicons VALUES (NEW.lexicon) ON CONFLICT DO NOTHING"
_TRIGGER = {
    "sqlite": [
        "DROP TRIGGER note_used_lexicon",
        "CREATE TRIGGER note_used_lexicon AFTER INSERT ON games WHEN "
        "(NEW.lexicon NOT GLOB 'family-[0-9]*' OR NEW.lexicon GLOB 'family-*[^0-9]*') "
        f"AND NEW.lexicon NOT IN {_NOW_BUILT_IN} BEGIN {_NOTE_USE}; END",
    ],
    "postgresql": [
        "DROP TRIGGER note_used_lexicon ON games",
        "CREATE TRIGGER note_used_lexicon AFTER INSERT ON games FOR EACH ROW "
        f"WHEN (NEW.lexicon !~ '^family-[0-9]+$' AND NEW.lexicon NOT IN {_NOW_BUILT_IN}) "
        "EXECUTE FUNCTION note_used_lexicon()",
    ],
}
_OTHER_ROLES = sa.text("""
    SELECT DISTINCT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
    FROM pg_class, aclexplode(relacl)
    WHERE oid = 'lexicon_parts'::regclass AND grantee <> relowner
""")


def upgrade() -> None:
    database = op.get_bind()
    op.add_column("lexicons", sa.Column("tiles", sa.String(), nullable=True))
    op.add_column("lexicons", sa.Column("parts_key", sa.String(), nullable=True))
    op.create_table(
        "lexicon_parts",
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("key", "kind", "number", name="pk_lexicon_parts"),
    )
    for statement in _TRIGGER[database.dialect.name]:
        op.execute(statement)
    # An imported list that has one of these ids keeps it for good, so every node agrees.
    op.execute(
        f"INSERT INTO used_lexicons SELECT id FROM lexicons WHERE id IN {_NOW_BUILT_IN} "
        "AND id NOT IN (SELECT id FROM used_lexicons)"
    )
    if database.dialect.name == "postgresql":
        op.execute("ALTER TABLE lexicon_parts ENABLE ROW LEVEL SECURITY")
        for role in database.scalars(_OTHER_ROLES).all():
            op.execute(sa.DDL(f"REVOKE ALL ON lexicon_parts FROM {role}".replace("%", "%%")))
