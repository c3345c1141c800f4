"""Bots for the arena's tests, most of them faulty."""

import gc
import os
import sys
import time

from wordnet_engine import Action, Game


def greedy(view):
    print("thinking aloud")
    plays = view.plays(1)
    return plays[0] if plays else Action("pass")


def passing(view):
    return Action("pass")


def raising(view):
    return greedy(view) if view.turn < 3 else {}["missing"]


def exiting(view):
    return greedy(view) if view.turn < 3 else sys.exit(3)


def illegal(view):
    return greedy(view) if view.turn < 3 else Action.play("G7=Q H7=Q")


def hanging(view):
    while view.seat == 0:
        time.sleep(1)
    return Action("pass")


def dying(view):
    return os._exit(7) if view.seat == 0 else Action("pass")


def forgetful(view):
    view.plays(1)


def timekeeper(view):
    return Action("timeout")


def dawdling(view):
    time.sleep(0.3)
    return Action("pass")


def reading_the_clock(view):
    """A fault's reason is the one way out of a bot's process."""
    if view.turn > 4:
        raise RuntimeError(f"left {view.seconds_left:.0f}, bank {view.bank_seconds or 0:.0f}")
    return Action("pass")


def peeking(view):
    assert not any(isinstance(each, Game) for each in gc.get_objects())
    return Action("resign")
