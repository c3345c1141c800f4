"""Keep each game's time banks, and keep games with house rules out of the mean scores"""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("games", sa.Column("banks", sa.String(), nullable=True))
    op.add_column(
        "results", sa.Column("unscored", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("totals", sa.Column("unscored", sa.Integer(), nullable=False, server_default="0"))
