from sqlmodel import Field, SQLModel

from wordnet_api.platform.database.tables import Moment


class DeliveryRow(SQLModel, table=True):
    """A feed entry that the receiver has yet to accept."""

    __tablename__ = "deliveries"

    id: str = Field(primary_key=True)  # its webhook-id
    player_id: str
    entry: str
    tries: int
    created_at: int = Field(sa_type=Moment)
    due_at: int = Field(sa_type=Moment, index=True)
