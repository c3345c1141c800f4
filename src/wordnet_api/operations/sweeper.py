"""What has to happen even when no request comes. Any number of sweepers may run at once."""

import asyncio
import random
from typing import NamedTuple

from wordnet_api.core.logs import log
from wordnet_api.core.problems import Busy
from wordnet_api.database.base import Conflict
from wordnet_api.games import matches
from wordnet_api.node import Node
from wordnet_api.players import service as players


class Swept(NamedTuple):
    games_settled: int
    games_failed: int
    sessions_removed: int
    guests_removed: int


async def sweep(node: Node) -> Swept:
    return Swept(
        *await matches.settle_all_due(node),
        await players.remove_expired_sessions(node),
        await players.remove_idle_guests(node),
    )


async def sweep_for_ever(node: Node) -> None:
    while True:
        try:
            if any(swept := await sweep(node)):
                log.info("swept", **swept._asdict())
        except (Busy, Conflict):
            pass  # the next sweep does what this one could not
        except Exception:
            log.exception("the sweep failed")
        # Uneven, so that nodes that started together do not keep doing the same work.
        await asyncio.sleep(node.settings.sweep_seconds * random.uniform(0.5, 1))
