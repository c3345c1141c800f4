"""Positions and verdicts that were checked against independent engines."""

import hashlib
import json
import re
from pathlib import Path

import pytest

from tests.engine.alphabets import CYRILLIC, renamed
from wordnet_engine import RULES, Lexicon

CASES = Path(__file__).resolve().parents[3] / "shared" / "cases"

pytestmark = pytest.mark.skipif(
    not CASES.is_dir(), reason="the conformance cases are not in ../shared/cases"
)


@pytest.fixture(scope="module", params=["English", "Cyrillic"])
def letters(request):
    """The word list, and a table from A to Z to its letters. Renaming them must change nothing."""
    lexicon = Lexicon("cases", (CASES / "words.txt").read_text())
    return (lexicon, {}) if request.param == "English" else renamed(lexicon, CYRILLIC)


def respelt(text, table):
    """Tiles or placements with their letters renamed, and their cells left alone."""
    return re.sub(r"[A-Z](?![0-9])", lambda letter: letter[0].translate(table), text)


def in_english(text, table):
    return text.translate({ord(letter): english for english, letter in table.items()})


def cases(name, lexicon, table):
    lines = (CASES / f"{name}.jsonl").read_text().splitlines()
    assert lines
    for number, line in enumerate(lines, 1):
        case = json.loads(line)
        rules = RULES[case["rules"]]
        if isinstance(case["board"], str):
            laid = respelt(case["board"], table)
        else:
            laid = (
                {"cell": cell, "tile": tile, "seat": seat}
                for seat, tiles in enumerate(case["board"])
                for cell, tile in (text.split("=") for text in respelt(tiles, table).split())
            )
        yield number, case, rules, rules.board(laid, lexicon.tiles)


@pytest.mark.parametrize("name", ["bridge-verdicts", "hex-verdicts"])
def test_every_verdict(name, letters):
    (lexicon, table), wrong = letters, {}
    for number, case, rules, board in cases(name, lexicon, table):
        play = respelt(case["play"], table)
        verdict = rules.judge(board, play, lexicon, seat=case.get("seat", 0))
        if verdict.legal:
            words = sorted(in_english(word.text, table) for word in verdict.words)
            got = {"verdict": "legal", "score": verdict.score, "words": words}
        else:
            (kind,) = {violation.kind for violation in verdict.violations}
            got = {"verdict": kind}
        if got != {key: case.get(key) for key in got}:
            wrong[number] = got
    assert wrong == {}


@pytest.mark.parametrize("name", ["bridge-positions", "hex-positions"])
def test_every_position(name, letters):
    (lexicon, table), wrong = letters, {}
    for number, case, rules, board in cases(name, lexicon, table):
        search = (board, respelt(case["rack"], table), lexicon)
        seat = case.get("seat", 0)
        found = rules.plays(*search, seat=seat, limit=None, count=True)
        plays = list(found)
        lines = "\n".join(" ".join(map(str, play.tiles)) for play in plays)
        text = "\n".join(sorted(in_english(lines, table).splitlines()))
        got = {
            "total": found.total,
            "best": plays[0].score if plays else 0,
            "score_sum": sum(play.score for play in plays),
            "sha256": hashlib.sha256(text.encode()).hexdigest(),
        }
        if got != {key: case[key] or 0 for key in got}:
            wrong[number] = got
        assert list(rules.plays(*search, seat=seat, limit=20)) == plays[:20], number
    assert wrong == {}
