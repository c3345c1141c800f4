"""Positions and verdicts that were checked against independent engines."""

import hashlib
import json
from pathlib import Path

import pytest

from wordnet_engine import RULES, Lexicon

CASES = Path(__file__).resolve().parents[3] / "shared" / "cases"

pytestmark = pytest.mark.skipif(
    not CASES.is_dir(), reason="the conformance cases are not in ../shared/cases"
)


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon("cases", (CASES / "words.txt").read_text().split())


def cases(name):
    lines = (CASES / f"{name}.jsonl").read_text().splitlines()
    assert lines
    for number, line in enumerate(lines, 1):
        case = json.loads(line)
        rules = RULES[case["rules"]]
        if isinstance(case["board"], str):
            board = rules.board(case["board"])
        else:
            board = rules.board(
                {"cell": cell, "tile": tile, "seat": seat}
                for seat, tiles in enumerate(case["board"])
                for cell, tile in (text.split("=") for text in tiles.split())
            )
        yield number, case, rules, board


@pytest.mark.parametrize("name", ["bridge-verdicts", "hex-verdicts"])
def test_every_verdict(name, lexicon):
    wrong = {}
    for number, case, rules, board in cases(name):
        verdict = rules.judge(board, case["play"], lexicon, seat=case.get("seat", 0))
        if verdict.legal:
            words = sorted(word.text for word in verdict.words)
            got = {"verdict": "legal", "score": verdict.score, "words": words}
        else:
            (kind,) = {violation.kind for violation in verdict.violations}
            got = {"verdict": kind}
        if got != {key: case.get(key) for key in got}:
            wrong[number] = got
    assert wrong == {}


@pytest.mark.parametrize("name", ["bridge-positions", "hex-positions"])
def test_every_position(name, lexicon):
    wrong = {}
    for number, case, rules, board in cases(name):
        search = (board, case["rack"], lexicon)
        seat = case.get("seat", 0)
        found = rules.plays(*search, seat=seat, limit=None, count=True)
        plays = list(found)
        text = "\n".join(sorted(" ".join(map(str, play.tiles)) for play in plays))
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
