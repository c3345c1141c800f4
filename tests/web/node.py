"""Running Node's tools, and taking the examples out of the manual."""

import os
import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "clients" / "js"
TOOLS = PACKAGE / "node_modules" / ".bin"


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


def write_examples(folder, page="javascript-client.md"):
    """Save each block of the manual that begins with a comment naming its file."""
    manual = (ROOT / "docs" / page).read_text()
    for code, name in re.findall(r"```\w+\n((?://|<!--) ([\w.-]+).*?)```", manual, re.DOTALL):
        (folder / name).write_text(code)
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "node_modules").mkdir()
    (folder / "node_modules" / "wordnet-client").symlink_to(PACKAGE)


def pack(folder):
    """The package's file, as `npm pack` makes it."""
    ignored = shutil.ignore_patterns("node_modules", "dist")
    source = shutil.copytree(PACKAGE, folder / "source", ignore=ignored)
    (source / "node_modules").symlink_to(PACKAGE / "node_modules")
    run("npm", "pack", "--pack-destination", folder, cwd=source)
    (packed,) = folder.glob("*.tgz")
    return packed
