"""An outage, and what it gives back to a deadline."""

from typing import NamedTuple

from wordnet_api.platform.core.clock import SECOND

LEAST_TIME_LEFT = 10 * SECOND
"""What a deadline has left after an outage, so that its player has time to reconnect."""


class Outage(NamedTuple):
    began_at: int
    ended_at: int

    @property
    def length(self) -> int:
        return self.ended_at - self.began_at

    def put_off(self, deadline: int, allowed: int) -> int:
        """A deadline moves later, and leaves time to reconnect, if it `allowed` that much."""
        return max(deadline + self.length, self.ended_at + min(LEAST_TIME_LEFT, allowed))
