"""Add puzzles and daily rounds"""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

_TABLES = ("daily_secret", "daily_results", "puzzle_ratings", "puzzles", "puzzle_progress")
_OTHER_ROLES = sa.text("""
    SELECT DISTINCT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
    FROM pg_class, aclexplode(relacl)
    WHERE oid = to_regclass(:name) AND grantee <> relowner
""")


def upgrade() -> None:
    op.create_table(
        "daily_secret",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("secret", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_daily_secret"),
    )
    op.create_table(
        "daily_results",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("round", sa.String(), nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.Column("board", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_daily_results_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "round", name="pk_daily_results"),
    )
    _index_where_set("daily_results", "board", "score", "player_id")
    op.create_table(
        "puzzle_ratings",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("mu", sa.Float(), nullable=False),
        sa.Column("sigma", sa.Float(), nullable=False),
        sa.Column("played", sa.Integer(), nullable=False),
        sa.Column("won", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_puzzle_ratings_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "game", name="pk_puzzle_ratings"),
    )
    op.create_table(
        "puzzles",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("lexicon", sa.String(), nullable=False),
        sa.Column("imported_lexicon", sa.String(), nullable=True),
        sa.Column("body", sa.String(), nullable=False),
        sa.Column("themes", sa.String(), nullable=False),
        sa.Column("mu", sa.Float(), nullable=False),
        sa.Column("sigma", sa.Float(), nullable=False),
        sa.Column("shelf", sa.String(), nullable=True),
        sa.Column("round", sa.String(), nullable=True),
        sa.Column("game_id", sa.String(), nullable=True),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name="fk_puzzles_game_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["imported_lexicon"],
            ["lexicons.id"],
            name="fk_puzzles_imported_lexicon",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name="pk_puzzles"),
    )
    _index_where_set("puzzles", "game_id", "seat", "place", unique=True)
    _index_where_set("puzzles", "imported_lexicon")
    _index_where_set("puzzles", "round", "place", unique=True)
    _index_where_set("puzzles", "shelf", "mu")
    op.create_table(
        "puzzle_progress",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("puzzle_id", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("attempts", sa.String(), nullable=False),
        sa.Column("hinted", sa.Boolean(), nullable=False),
        sa.Column("rating_change", sa.Integer(), nullable=True),
        sa.Column("open_for", sa.String(), nullable=True),
        sa.Column("round", sa.String(), nullable=True),
        sa.Column("points", sa.Integer(), nullable=True),
        sa.Column("as_guest", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_puzzle_progress_player_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["puzzle_id"], ["puzzles.id"], name="fk_puzzle_progress_puzzle_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "puzzle_id", name="pk_puzzle_progress"),
    )
    _index_where_set("puzzle_progress", "open_for", "player_id", unique=True)
    _index_where_set("puzzle_progress", "round", "player_id")
    op.create_index("ix_puzzle_progress_puzzle_id", "puzzle_progress", ["puzzle_id"])
    if (database := op.get_bind()).dialect.name == "postgresql":
        for table in _TABLES:
            op.execute(f"ALTER TABLE {table} ENABLE ROW LEVEL SECURITY")
            for role in database.scalars(_OTHER_ROLES, {"name": table}).all():
                op.execute(sa.DDL(f"REVOKE ALL ON {table} FROM {role}".replace("%", "%%")))


def _index_where_set(table: str, *columns: str, unique: bool = False) -> None:
    name, is_set = f"ix_{table}_{'_'.join(columns)}", sa.text(f"{columns[0]} IS NOT NULL")
    op.create_index(
        name, table, columns, unique=unique, sqlite_where=is_set, postgresql_where=is_set
    )
