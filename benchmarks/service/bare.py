"""The yardstick: one FastAPI route that does nothing, served just as `wordnet serve` serves."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import uvicorn
from fastapi import FastAPI

from tests.support.server import free_port
from wordnet_api.cli.serve import UVICORN_OPTIONS, tune_interpreter

app = FastAPI()


@app.get("/bare")
async def bare():
    return {"ok": True}


@contextmanager
def serving_bare():
    """Yields the process's id and its port."""
    port = free_port()
    with subprocess.Popen([sys.executable, "-m", __name__, str(port)]) as process:
        try:
            while process.poll() is None:
                with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield process.pid, port
        finally:
            process.terminate()


if __name__ == "__main__":
    tune_interpreter()
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), **UVICORN_OPTIONS)
