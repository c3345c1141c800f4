from pydantic import Field

from wordnet_api.community.feed.schemas import Phrase
from wordnet_api.platform.core.schemas import Body, Reply, Timestamp


class NewMessage(Body):
    """What to say."""

    phrase: Phrase = Field(examples=["good_luck"])
    """Each client shows it in its own language."""


class Message(Reply):
    """Something that you said."""

    phrase: Phrase
    """What it was."""
    at: Timestamp
    """When."""
    left: int = Field(examples=[9])
    """How many more you could then send in this game."""
