from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from wordnet_api.hosting.reports.schemas import Complaint, ReportStatus
from wordnet_api.platform.database.tables import EnumText, Moment, index_where_set


class ReportRow(SQLModel, table=True):
    __tablename__ = "reports"
    __table_args__ = (
        index_where_set("request_key", unique=True),
        Index(None, "status", "id"),
        Index(None, "player_id", "id"),
    )

    id: str = Field(primary_key=True)  # sorts by time of creation
    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE")
    # None once the sweeper has removed the guest who made it.
    reporter_id: str | None = Field(foreign_key="players.id", ondelete="SET NULL", index=True)
    game_id: str | None
    reason: Complaint = Field(sa_type=EnumText(Complaint))
    text: str | None
    status: ReportStatus = Field(default=ReportStatus.OPEN, sa_type=EnumText(ReportStatus))
    created_at: int = Field(sa_type=Moment)
    closed_at: int | None = Field(default=None, sa_type=Moment)
    closed_by: str | None = None
    note: str | None = None
    request_key: str | None = None
    request_hash: str | None = None
