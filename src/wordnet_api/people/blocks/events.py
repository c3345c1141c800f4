from typing import NamedTuple


class Blocked(NamedTuple):
    """One player has blocked another. Both are locked while its handlers run."""

    player_id: str
    other_id: str
