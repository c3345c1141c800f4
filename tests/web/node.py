"""Running Node's tools, and taking the examples out of the manual."""

import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "clients" / "js"


def run(*command, cwd=PACKAGE, **variables):
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=os.environ | variables,
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def write_examples(folder):
    """Save each block of the manual that begins with a comment naming its file."""
    manual = (ROOT / "docs" / "javascript-client.md").read_text()
    for code, name in re.findall(r"```\w+\n((?://|<!--) ([\w.-]+).*?)```", manual, re.DOTALL):
        (folder / name).write_text(code)
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "node_modules").mkdir()
    (folder / "node_modules" / "wordnet-client").symlink_to(PACKAGE)
