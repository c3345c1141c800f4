"""Servers on throw-away databases, and the gauges that are put on them."""

import argparse
import gc
import math
import os
import signal
import sqlite3
import tempfile
import threading
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psutil

from tests.support.postgres import Postgres, query
from tests.support.server import Server
from wordnet_api.cli.serve import allow_many_connections
from wordnet_api.platform.core.settings import Settings

DATABASES = ("sqlite", "postgresql")
USUAL_STOCK = Settings.model_fields["puzzle_stock"].default


def arguments(doc, **defaults):
    """Every benchmark takes `--database`, and an option for each of `defaults`."""
    parser = argparse.ArgumentParser(description=doc.partition("\n")[0])
    parser.add_argument("--database", choices=DATABASES, default="sqlite")
    for name, default in defaults.items():
        parser.add_argument(
            f"--{name}", type=type(default), default=default, help=f"default: {default}"
        )
    allow_many_connections()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped
    gc.disable()  # a pause here would be counted against the server
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f} at the start")
    return parser.parse_args()


@contextmanager
def serving(database, **settings):
    """`wordnet serve` as users get it, request log and syncs to disk included.

    But it has no rates, and unless asked makes no puzzles ahead, which would be counted as load.
    """
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="wordnet-benchmark-"))
        if database == "postgresql":
            settings["database_url"] = stack.enter_context(Postgres(durable=True)).new_database()
        yield stack.enter_context(Server(folder, rate_limits="off", **settings))


def programs(options):
    """The settings of each server to measure, by name: ours, and any that `--beside` names."""
    return {"Ours": {}} | ({"Beside": {"program": [options.beside]}} if options.beside else {})


def rows(database_url, sql, in_bulk=False):
    """Run one statement behind the server's back. In bulk, foreign keys are not checked."""
    if database_url.startswith("postgresql"):
        return query(database_url + "?options=-csession_replication_role%3Dreplica" * in_bulk, sql)
    file = Path(database_url.removeprefix("sqlite:///"))
    with closing(sqlite3.connect(file, timeout=60, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def with_workers(pid):
    return [psutil.Process(pid), *psutil.Process(pid).children()]


def cpu_seconds(*pids):
    """User and system time, of every thread and worker."""
    return sum(sum(process.cpu_times()[:2]) for pid in pids for process in with_workers(pid))


def megabytes(pid):
    return sum(process.memory_info().rss for process in with_workers(pid)) / 1e6


@contextmanager
def peak_memory(pid):
    """Yields a function that gives the most megabytes seen, looking every 10 ms."""
    readings, done = [megabytes(pid)], threading.Event()

    def watch():
        while not done.wait(0.01):
            readings.append(megabytes(pid))

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield lambda: max(readings)
    finally:
        done.set()


def percentile(values, share):
    return sorted(values)[math.ceil(len(values) * share) - 1]


def spread(seconds):
    median, p99, worst = (percentile(seconds, share) * 1e3 for share in (0.5, 0.99, 1))
    return f"median {median:.1f} ms, p99 {p99:.1f} ms, slowest {worst:.0f} ms, of {len(seconds):,}"
