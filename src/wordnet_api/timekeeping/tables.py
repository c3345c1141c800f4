from sqlmodel import Field, SQLModel

from wordnet_api.platform.database.tables import Moment


class HeartbeatRow(SQLModel, table=True):
    """One row: the last moment at which a server is known to have been able to commit."""

    __tablename__ = "heartbeat"

    id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    at: int = Field(sa_type=Moment)


class OutageRow(SQLModel, table=True):
    __tablename__ = "outages"

    ended_at: int = Field(
        primary_key=True, sa_type=Moment, sa_column_kwargs={"autoincrement": False}
    )
    began_at: int = Field(sa_type=Moment)
