"""The training example, cut short."""

import os

import numpy as np

from tests.support.manual import ROOT, examples, run_shell


def test_the_learner_trains_and_then_plays_in_the_arena(tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    train, match = examples("docs/training-a-bot.md", "sh")[1].splitlines()
    script = f"{train} --rounds 1 --games 50\n{match} --games 2"
    printed = run_shell(script, tmp_path, dict(os.environ))
    assert " of 2 games of hex-1.0 against hard" in printed[2]
    assert not any("Faults" in line for line in printed)
    weights = np.load(tmp_path / "learner.npy")
    wild, u = weights[26], weights[20]
    assert wild > u
