from sqlmodel import Field, SQLModel

from wordnet_api.platform.database.tables import Moment


class QueuedRow(SQLModel):
    """The columns of any table of things that are yet to be sent."""

    id: str = Field(primary_key=True)
    tries: int = 0
    created_at: int = Field(sa_type=Moment)
    due_at: int = Field(sa_type=Moment, index=True)
