"""A real `wordnet serve` process on a free loopback port.

with Server(tmp_path, rate_limits="off") as server:
    httpx.post(f"{server.url}/v1/guests")
    server.kill()
    server.start()  # the same port and database
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx

from tests.support.ports import free_port

WORDNET = [sys.executable, "-m", "wordnet_api"]
PATIENCE = 90
PASSWORD = "seven tiles in a row"
METRICS_TOKEN = "only-for-the-operator"
AS_OPERATOR = {"Authorization": f"Bearer {METRICS_TOKEN}"}


def environment(**settings):
    """This process's environment, with `settings` as its only WORDNET_* variables."""
    ours = ("WORDNET_", "DATABASE_URL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return kept | {f"WORDNET_{name.upper()}": str(value) for name, value in settings.items()}


class Server:
    """Keyword arguments are settings. By default the database is a SQLite file in `folder`."""

    def __init__(self, folder, *, env=None, program=WORDNET, **settings):
        self.program = program
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        settings.setdefault("database_url", f"sqlite:///{self.folder / 'wordnet.db'}")
        settings.setdefault("metrics_token", METRICS_TOKEN)
        settings.setdefault("puzzle_stock", 0)
        self.env = environment(**settings) | (env or {})
        self.database_url = self.env["WORDNET_DATABASE_URL"]
        self.process = None
        self._log = self.folder / f"server-{self.port}.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_error):
        self.stop()

    @property
    def log(self):
        return self._log.read_text()

    def start(self, wait=True):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.program, "serve", "--port", str(self.port)],
                env=self.env,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self.wait_until_ready() if wait else self

    def wait_until_ready(self):
        give_up = time.monotonic() + PATIENCE
        with httpx.Client(trust_env=False, verify=False) as http:
            while self.process.poll() is None and time.monotonic() < give_up:
                with suppress(httpx.TransportError):
                    if http.get(f"{self.url}/readyz").status_code == 200:
                        return self
                time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log}")

    def stop(self):
        """SIGTERM, and wait for the exit."""
        if self.process and self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                self.kill()
                raise

    def kill(self):
        """kill -9, workers included."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def restart(self):
        self.stop()
        return self.start()

    def staff(self, username, role="admin"):
        """Registers an account and grants it the role. Returns its session."""
        details = {"username": username, "password": PASSWORD}
        made = httpx.post(
            f"{self.url}/v1/accounts", json=details, trust_env=False, timeout=PATIENCE
        )
        granted = self.command("players", "grant", username, role)
        assert granted.returncode == 0, granted.stderr
        return made.json()

    def command(self, *arguments, **options):
        """Run another `wordnet` command with this server's settings."""
        return subprocess.run(
            [*self.program, *map(str, arguments)],
            env=self.env,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            **options,
        )
