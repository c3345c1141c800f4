"""The manual's diagrams and examples say what the engine does."""

import doctest
import json
import re
from pathlib import Path

import pytest

from scripts.draw_diagrams import FOLDER, LESSONS, diagrams
from tests.engine.table import HEX, counted
from wordnet_engine import Lexicon, View, read_word_list

DOCS = FOLDER.parent
EVERY_LESSON = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


def judge(lesson, play):
    return HEX.judge(HEX.board(lesson.board), play, Lexicon.family())


@EVERY_LESSON
def test_the_legal_diagram_is_legal(lesson):
    assert list(counted(judge(lesson, lesson.legal))) == lesson.words.split()


@EVERY_LESSON
def test_the_illegal_diagram_breaks_only_the_rule_that_it_teaches(lesson):
    assert {fault.code for fault in judge(lesson, lesson.illegal).violations} == {lesson.fault}


def test_the_committed_diagrams_are_what_the_script_draws():
    committed = {path.name: path.read_text("utf-8") for path in FOLDER.glob("*.svg")}
    assert committed == diagrams(), "run scripts/draw_diagrams.py"


def test_the_manual_shows_every_diagram():
    pages = "".join((DOCS / page).read_text("utf-8") for page in ("bridge.md", "hex.md"))
    assert set(re.findall(r"\(diagrams/(.+?)\)", pages)) == diagrams().keys()


@pytest.mark.parametrize("game", ["bridge", "hex"])
def test_the_manual_lists_every_refusal_code(game):
    engine = DOCS.parent / "src" / "wordnet_engine"
    files = [*engine.glob("rules/*.py"), *engine.glob(f"{game}/*.py")]
    source = "".join(file.read_text("utf-8") for file in files)
    codes = set(re.findall(r'(?:misplaced|Violation)\(\s*"(\w+)"', source))
    assert (
        set(
            re.findall(
                r"^\| `(\w+)` \| (?:placement|word) ",
                (DOCS / f"{game}.md").read_text("utf-8"),
                re.M,
            )
        )
        == codes
    )


def test_the_engine_page_runs_as_shown():
    text = (DOCS / "engine.md").read_text("utf-8").replace("```", "")
    session = doctest.DocTestParser().get_doctest(text, {}, "engine.md", "engine.md", 0)
    results = doctest.DocTestRunner(
        optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    ).run(session)
    assert results.attempted > 20
    assert results.failed == 0


def test_the_engine_page_describes_every_field_of_a_record():
    record = json.loads((Path(__file__).parent / "golden" / "hex-1.0.json").read_text())
    section = (DOCS / "engine.md").read_text("utf-8").partition("## The game record")[2]
    assert {*record, *record["moves"][0]} <= set(re.findall(r"`(\w+)`", section))


def test_the_engine_page_lists_every_field_of_a_view():
    table = (
        (DOCS / "engine.md").read_text("utf-8").partition("| A view's field")[2].split("\n\n")[0]
    )
    assert set(View.__annotations__) <= set(re.findall(r"`(\w+)`", table))


def test_the_word_list_page_is_right_about_its_example_and_its_count():
    text = (DOCS / "word-lists.md").read_text("utf-8")
    result = read_word_list(text.partition("```text\n")[2].partition("```")[0].encode())
    assert (result.words, result.duplicates) == (("CAFE", "CAT", "EMU"), 1)
    assert [entry.line for entry in result.skipped] == [6, 7]
    assert f"{len(Lexicon.family()):,} words" in text
