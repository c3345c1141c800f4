"""Prometheus metrics. Under `--workers`, each process writes to a folder that any can add up."""

import os
from contextlib import suppress
from pathlib import Path

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram
from prometheus_client.exposition import generate_latest
from prometheus_client.multiprocess import MultiProcessCollector, mark_process_dead

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

REQUESTS = Histogram(
    "wordnet_request_seconds",
    "Time until a reply begins.",
    ["method", "route", "status"],
    buckets=_SECONDS,
)
GAMES = Counter("wordnet_games", "Games started, finished and cancelled.", ["rules", "event"])
TIMEOUTS = Counter("wordnet_timeouts", "Turns that ran out of time.", ["rules"])
WORK = Histogram(
    "wordnet_work_seconds",
    "Time that a search, a computer's turn or a password hash took on its thread.",
    ["pool"],
    buckets=_SECONDS,
)
QUEUE_DEPTH = Gauge(
    "wordnet_queue_depth", "Jobs waiting or running.", ["pool"], multiprocess_mode="livesum"
)
STREAMS = Gauge("wordnet_streams", "Open streams and long polls.", multiprocess_mode="livesum")


def exposition() -> bytes:
    if SHARED_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    if os.name == "posix":
        _forget_dead_workers()
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def _forget_dead_workers() -> None:
    """Their counts stand, but they have no streams open and no jobs queued."""
    for file in Path(os.environ[SHARED_FOLDER]).glob("gauge_live*_*.db"):
        pid = int(file.stem.rpartition("_")[2])
        with suppress(OSError):  # another worker may be doing the same
            try:
                os.kill(pid, 0)  # sends nothing, and only asks whether it exists
            except ProcessLookupError:
                mark_process_dead(pid)  # type: ignore[no-untyped-call]
