"""docs/writing-a-bot.md runs as shown."""

import os
import re
import shlex
from dataclasses import fields

import pytest
from typer.main import get_command

from tests.support.manual import ROOT, examples, run_shell
from wordnet_api.cli import app
from wordnet_arena import Report, Standing, Standings

PAGE = "docs/writing-a-bot.md"
FILES = ("first.py", "mine.py", "careful.py", "from_python.py")


def with_the_bots(folder):
    for name, code in zip(FILES, examples(PAGE, "python"), strict=False):
        (folder / name).write_text(code)
    return folder


def without_times(lines):
    return [re.sub(r"\d\.\d{3} s", "some time", line) for line in lines]


def run_as_shown(number, folder):
    command, *shown = examples(PAGE, "console")[number].splitlines()
    printed = run_shell(command.removeprefix("$ "), with_the_bots(folder), dict(os.environ))
    assert without_times(printed) == without_times(shown)
    return printed


@pytest.mark.parametrize(("number", "result"), [(0, "Elo difference: -"), (1, "H1 accepted")])
def test_each_match_ends_as_the_page_shows(tmp_path, number, result):
    assert result in run_as_shown(number, tmp_path)[-1]


def test_the_bot_that_looks_ahead_plays_from_python(tmp_path):
    folder = with_the_bots(tmp_path)
    assert run_shell(shlex.join(["python", FILES[-1]]), folder, dict(os.environ)) == ["1.0 ()"]


def test_the_page_lists_every_option_and_every_field_of_a_report():
    options = {name for each in get_command(app).commands["arena"].params for name in each.opts}
    names = {name for name in options if name.startswith("--")} | {
        field.name for kind in (Report, Standing, Standings) for field in fields(kind)
    }
    assert names <= set(re.findall(r"`([-\w]+)", (ROOT / PAGE).read_text("utf-8")))
