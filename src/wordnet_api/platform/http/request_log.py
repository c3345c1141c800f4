"""Each request's id, its line in the log, and its time in the metrics."""

import os
import re
from functools import lru_cache

from prometheus_client import Histogram

from wordnet_api.platform.core import metrics
from wordnet_api.platform.core.logs import log

_REQUEST_ID = re.compile(rb"[\w.-]{1,64}")
_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))


def id_for(given: bytes) -> str:
    return given.decode() if _REQUEST_ID.fullmatch(given) else os.urandom(8).hex()


def record(method: str, path: str, route: str, status: int, seconds: float) -> None:
    """The query is left out, because it can hold a game's key."""
    _timer(method, route, status).observe(seconds)
    log.info("request", method=method, path=path[:200], status=status, ms=round(seconds * 1000, 1))


@lru_cache(maxsize=1024)
def _timer(method: str, route: str, status: int) -> Histogram:
    return metrics.REQUESTS.labels(method if method in _METHODS else "other", route, status)
