from pydantic import Field

from wordnet_api.platform.core.schemas import Reply, Timestamp


class Block(Reply):
    """A player whom you will not meet."""

    player_id: str
    """Their id."""
    name: str = Field(examples=["red_fox"])
    """Their name, as plain text."""
    created_at: Timestamp
    """When you blocked them."""


class BlockList(Reply):
    """A page of the players whom you have blocked."""

    blocks: list[Block]
    """In order of id."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""
