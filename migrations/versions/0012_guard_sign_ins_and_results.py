"""Guard sign-ins, and keep removals and outages from changing results"""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "known_addresses",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("address_hash", sa.String(), nullable=False),
        sa.Column("used_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_known_addresses_player_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("player_id", "address_hash", name="pk_known_addresses"),
    )
    for table, flag in (
        ("identities", "has_second_factor"),
        ("games", "rating_waived"),
        ("games", "time_given_back"),
    ):
        op.add_column(
            table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )

    is_set = sa.text("username_key IS NOT NULL")
    op.drop_index("ix_players_username_key", "players")
    op.create_index(
        "ix_players_username_key",
        "players",
        ["username_key"],
        unique=True,
        sqlite_where=is_set,
        postgresql_where=is_set,
    )
