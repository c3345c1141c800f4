"""The examples and the manual's code, as programs to run."""

import re
from pathlib import Path

from tests.support.server import PATIENCE

ROOT = Path(__file__).parents[2]
BOT = ROOT / "clients" / "python" / "examples" / "bot.py"
MANUAL = (ROOT / "docs" / "python-client.md").read_text("utf-8")

_BLOCKS = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
[ENDLESS_EXAMPLE] = [block for block in _BLOCKS if "play_forever" in block]
EXAMPLES = [block for block in _BLOCKS if block != ENDLESS_EXAMPLE]


def aimed_at(server, example):
    return example.replace("http://127.0.0.1:8000", server.url)


def printed(process):
    output, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0, output + errors
    return output
