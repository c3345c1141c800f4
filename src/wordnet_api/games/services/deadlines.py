from typing import Protocol


class Deadlines(Protocol):
    """A feature that deals games when a time comes, as tournaments do."""

    async def settle_for_player(self, player_id: str) -> None:
        """Do what is overdue for this player, so that their lists are true."""

    async def watch(self, player_id: str) -> int | None:
        """Start on what is overdue for this player. Returns when to call this again."""
