"""Runs the examples in the documentation."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import PATIENCE

ROOT = Path(__file__).parents[2]


def examples(page, language):
    """The page's code blocks in that language, in order."""
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"{missing[0]} is not installed")


def run_shell(script, folder, env):
    """Returns the lines that it printed. It finds `wordnet` on its PATH."""
    need("bash")
    done = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script],
        env=env | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"},
        cwd=folder,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()
