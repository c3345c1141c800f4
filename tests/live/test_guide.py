"""The shell examples of the README and the API guide, run in order against a real server."""

import re

import pytest

from tests.support.contract import OPERATIONS
from tests.support.manual import ROOT, examples, need, run_shell
from wordnet_api.platform.core.problems import Problem, TryLater

GUIDE = (ROOT / "docs" / "api.md").read_text("utf-8")


@pytest.mark.parametrize(
    "page",
    ["README.md", "docs/api.md", "docs/house-rules.md", "docs/operating.md", "docs/puzzles.md"],
)
def test_the_examples_run_and_print_what_the_page_says(server, tmp_path, page):
    need("curl", "jq")
    script = "".join(examples(page, "sh")).replace("http://127.0.0.1:8000", server.url)
    promised = re.findall(r"^# => (.*)", script, re.MULTILINE)
    printed = run_shell(script, tmp_path, server.env)
    assert len(printed) == len(promised) > 0, printed
    for line, promise in zip(printed, promised, strict=True):
        assert re.fullmatch(".*".join(map(re.escape, promise.split("…"))), line)


def test_the_guide_names_every_route_and_error_code():
    for _, path, _ in OPERATIONS:
        short = re.sub(r"{\w+_id}", "{id}", path).removeprefix("/v1")
        assert f"{short}`" in GUIDE, path
    for problem in (*Problem.__subclasses__(), *TryLater.__subclasses__()):
        assert f"`{problem.code}`" in GUIDE
