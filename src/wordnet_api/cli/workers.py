"""Running several server processes on one port."""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import ExitStack
from multiprocessing.process import BaseProcess

from uvicorn.config import STARTUP_FAILURE, Config
from uvicorn.supervisors import Multiprocess

from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.metrics import SHARED_FOLDER


def supervise(config: Config) -> int:
    """Keep the workers running until told to stop. Returns the exit status."""
    with ExitStack() as cleanup:
        if SHARED_FOLDER not in os.environ:
            folder = tempfile.TemporaryDirectory(prefix="wordnet-metrics-")
            os.environ[SHARED_FOLDER] = cleanup.enter_context(folder)
        supervisor = Multiprocess(config, [config.bind_socket()])
        supervisor.run()
    failed = any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes)
    return STARTUP_FAILURE if failed else 0


def start_worker(load_app: Callable[[], object]) -> object:
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=[parent], daemon=True).start()
    try:
        return load_app()
    except Exception:
        # After any other status, uvicorn would go on starting workers that fail in the same way.
        log.exception("a worker could not start")
        sys.exit(STARTUP_FAILURE)


def _stop_after(parent: BaseProcess) -> None:
    """A parent that is killed cannot stop its workers, and they would keep the port."""
    parent.join()
    signal.raise_signal(signal.SIGTERM)
