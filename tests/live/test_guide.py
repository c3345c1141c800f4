"""The API guide's shell examples, run in order against a real server."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.contract import OPERATIONS
from tests.support.server import PATIENCE
from wordnet_api.core.problems import Problem, TryLater

GUIDE = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")


def test_the_examples_run_and_print_what_the_guide_says(server, tmp_path):
    if missing := [program for program in ("bash", "curl", "jq") if not shutil.which(program)]:
        pytest.skip(f"{missing[0]} is not installed")
    script = "".join(re.findall(r"```sh\n(.*?)```", GUIDE, re.DOTALL))
    promised = re.findall(r"^# => (.*)", script, re.MULTILINE)
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script.replace("http://127.0.0.1:8000", server.url)],
        env=server.env | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"},
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    printed = done.stdout.splitlines()
    assert len(printed) == len(promised) > 10, done.stdout
    for line, promise in zip(printed, promised, strict=True):
        assert re.fullmatch(".*".join(map(re.escape, promise.split("…"))), line)


def test_the_guide_names_every_route_and_error_code():
    for _, path, _ in OPERATIONS:
        short = re.sub(r"{\w+_id}", "{id}", path).removeprefix("/v1")
        assert f"{short}`" in GUIDE, path
    for problem in (*Problem.__subclasses__(), *TryLater.__subclasses__()):
        assert f"`{problem.code}`" in GUIDE
