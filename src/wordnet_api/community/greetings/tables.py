from sqlmodel import Field, SQLModel

from wordnet_api.community.feed.schemas import Phrase
from wordnet_api.platform.database.tables import EnumText, Moment


class MessageRow(SQLModel, table=True):
    """By seat, so that a guest who signs in has no more to say than before."""

    __tablename__ = "messages"

    game_id: str = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    seat: int = Field(primary_key=True)
    number: int = Field(primary_key=True)  # from 1
    phrase: Phrase = Field(sa_type=EnumText(Phrase))
    at: int = Field(sa_type=Moment)
    request_key: str | None = None
    request_hash: str | None = None
