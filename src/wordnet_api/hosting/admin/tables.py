from sqlmodel import Field, SQLModel

from wordnet_api.hosting.admin.choices import Deed, JobStatus
from wordnet_api.people.players.player import Role
from wordnet_api.platform.database.tables import EnumText, Moment, index_where_set


class LogRow(SQLModel, table=True):
    """Only ever added. It has no foreign key, so that no deletion can take an entry along."""

    __tablename__ = "staff_log"
    __table_args__ = (index_where_set("player_id", "id"), index_where_set("actor_id", "id"))

    id: int | None = Field(default=None, primary_key=True)
    at: int = Field(sa_type=Moment)
    actor_id: str | None  # None for a command
    action: Deed = Field(sa_type=EnumText(Deed))
    reason: str | None = None
    player_id: str | None = None
    game_id: str | None = None
    report_id: str | None = None
    lexicon_id: str | None = None
    role: Role | None = Field(default=None, sa_type=EnumText(Role))
    until: int | None = Field(default=None, sa_type=Moment)


class NoticeRow(SQLModel, table=True):
    """There is one at most."""

    __tablename__ = "notices"

    id: str = Field(primary_key=True)
    text: str
    set_at: int = Field(sa_type=Moment)


class MoveCountRow(SQLModel, table=True):
    """How many moves one node committed in one second."""

    __tablename__ = "move_counts"

    id: str = Field(primary_key=True)
    at: int = Field(sa_type=Moment, index=True)
    moves: int


class JobRow(SQLModel, table=True):
    """The import of an uploaded word list, which any node can be asked about."""

    __tablename__ = "import_jobs"

    id: str = Field(primary_key=True)
    lexicon_id: str
    dry_run: bool
    status: JobStatus = Field(default=JobStatus.RUNNING, sa_type=EnumText(JobStatus))
    report: str = ""
    error: str | None = None
    created_at: int = Field(sa_type=Moment)
    given_up_at: int = Field(sa_type=Moment, index=True)
