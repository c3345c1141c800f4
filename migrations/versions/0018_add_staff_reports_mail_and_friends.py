"""Add staff and their log, reports, mail, friends and greetings"""

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

_NEW_TABLES = """
    staff_log notices move_counts import_jobs reports mail links mail_quotas follows messages
"""
# A table and its sequences, each with every other role that has a right to it.
_GRANTS = sa.text("""
    SELECT DISTINCT oid::regclass::text,
        CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
    FROM pg_class, aclexplode(relacl)
    WHERE grantee <> relowner AND oid IN (to_regclass(:name), to_regclass(:name || '_id_seq'))
""")


def upgrade() -> None:
    for column in (
        *_optional(sa.String, "role", "suspension_reason", "email", "email_key", "pending_email"),
        *_optional(sa.BigInteger, "suspended_until", "reminded_at"),
        sa.Column("name_locked", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("reminders", sa.Boolean(), nullable=False, server_default=sa.false()),
    ):
        op.add_column("players", column)
    _index("players", "email_key", where="email_key IS NOT NULL", unique=True)
    _index("players", "suspended_until", where="suspended_until IS NOT NULL")
    removable = "status = 'finished' AND NOT rated AND tournament_id IS NULL"
    _index("games", "updated_at", where=removable)
    _index("seats", "game_id", where="status = 'active'")
    _add_staff()
    _add_reports()
    _add_mail()
    _add_friends()
    if op.get_bind().dialect.name == "postgresql":
        _close_to_other_roles()


def _add_staff() -> None:
    op.create_table(
        "staff_log",
        *_required(sa.Integer, "id"),
        *_required(sa.BigInteger, "at"),
        *_required(sa.String, "action"),
        *_optional(sa.String, "actor_id", "reason", "role"),
        *_optional(sa.String, "player_id", "game_id", "report_id", "lexicon_id"),
        *_optional(sa.BigInteger, "until"),
        sa.PrimaryKeyConstraint("id", name="pk_staff_log"),
    )
    for column in ("actor_id", "player_id"):
        _index("staff_log", column, "id", where=f"{column} IS NOT NULL")
    op.create_table(
        "notices",
        *_required(sa.String, "id", "text"),
        *_required(sa.BigInteger, "set_at"),
        sa.PrimaryKeyConstraint("id", name="pk_notices"),
    )
    op.create_table(
        "move_counts",
        *_required(sa.String, "id"),
        *_required(sa.BigInteger, "at"),
        *_required(sa.Integer, "moves"),
        sa.PrimaryKeyConstraint("id", name="pk_move_counts"),
    )
    _index("move_counts", "at")
    op.create_table(
        "import_jobs",
        *_required(sa.String, "id", "lexicon_id", "status", "report"),
        *_required(sa.Boolean, "dry_run"),
        *_optional(sa.String, "error"),
        *_required(sa.BigInteger, "created_at", "given_up_at"),
        sa.PrimaryKeyConstraint("id", name="pk_import_jobs"),
    )
    _index("import_jobs", "given_up_at")


def _add_reports() -> None:
    op.create_table(
        "reports",
        *_required(sa.String, "id", "player_id", "reason", "status"),
        *_optional(sa.String, "reporter_id", "game_id", "text", "closed_by", "note"),
        *_optional(sa.String, "request_key", "request_hash"),
        *_required(sa.BigInteger, "created_at"),
        *_optional(sa.BigInteger, "closed_at"),
        _refers("reports", "player_id", "players"),
        _refers("reports", "reporter_id", "players", "SET NULL"),
        sa.PrimaryKeyConstraint("id", name="pk_reports"),
    )
    _index("reports", "player_id", "id")
    _index("reports", "status", "id")
    _index("reports", "reporter_id")
    _index("reports", "request_key", where="request_key IS NOT NULL", unique=True)


def _add_mail() -> None:
    op.create_table(
        "mail",
        *_required(sa.String, "id", "topic", "address"),
        *_optional(sa.String, "player_id", "staff_id"),
        *_required(sa.Integer, "tries"),
        *_required(sa.BigInteger, "created_at", "due_at"),
        sa.PrimaryKeyConstraint("id", name="pk_mail"),
    )
    _index("mail", "due_at")
    _index("mail", "player_id")
    op.create_table(
        "links",
        *_required(sa.String, "token_hash", "topic", "player_id"),
        *_optional(sa.String, "staff_id"),
        *_required(sa.BigInteger, "expires_at"),
        _refers("links", "player_id", "players"),
        sa.PrimaryKeyConstraint("token_hash", name="pk_links"),
    )
    _index("links", "expires_at")
    _index("links", "player_id")
    op.create_table(
        "mail_quotas",
        *_required(sa.String, "recipient_hash", "sent"),
        *_required(sa.BigInteger, "kept_until"),
        sa.PrimaryKeyConstraint("recipient_hash", name="pk_mail_quotas"),
    )
    _index("mail_quotas", "kept_until")


def _add_friends() -> None:
    op.create_table(
        "follows",
        *_required(sa.String, "player_id", "followed_id"),
        *_required(sa.BigInteger, "created_at"),
        _refers("follows", "player_id", "players"),
        _refers("follows", "followed_id", "players"),
        sa.PrimaryKeyConstraint("player_id", "followed_id", name="pk_follows"),
    )
    _index("follows", "followed_id")
    op.create_table(
        "messages",
        *_required(sa.String, "game_id", "phrase"),
        *_required(sa.Integer, "seat", "number"),
        *_required(sa.BigInteger, "at"),
        *_optional(sa.String, "request_key", "request_hash"),
        _refers("messages", "game_id", "games"),
        sa.PrimaryKeyConstraint("game_id", "seat", "number", name="pk_messages"),
    )


def _close_to_other_roles() -> None:
    for table in _NEW_TABLES.split():
        op.execute(f"ALTER TABLE {table} ENABLE ROW LEVEL SECURITY")
        for relation, role in op.get_bind().execute(_GRANTS, {"name": table}).all():
            op.execute(sa.DDL(f"REVOKE ALL ON {relation} FROM {role}".replace("%", "%%")))


def _required(kind: type, *names: str) -> list[sa.Column]:
    return [sa.Column(name, kind(), nullable=False) for name in names]


def _optional(kind: type, *names: str) -> list[sa.Column]:
    return [sa.Column(name, kind(), nullable=True) for name in names]


def _refers(table: str, column: str, other: str, then: str = "CASCADE") -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_{column}"
    return sa.ForeignKeyConstraint([column], [f"{other}.id"], name=name, ondelete=then)


def _index(table: str, *columns: str, where: str | None = None, unique: bool = False) -> None:
    name, only = "_".join(("ix", table, *columns)), sa.text(where) if where else None
    op.create_index(name, table, columns, unique=unique, sqlite_where=only, postgresql_where=only)
