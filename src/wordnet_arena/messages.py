"""The JSON that a program is sent: its turn, and the answers to its questions."""

from collections.abc import Callable, Mapping
from typing import Any

from wordnet_engine import Action, Malformed, View

Message = dict[str, Any]

USUAL_PLAYS, MOST_PLAYS = 20, 10_000


def plays_wanted(first: Mapping[str, Any]) -> int:
    """How many plays a program's first line asks for with each turn."""
    if first["type"] != "ready":
        raise Malformed('Its first line must be {"type": "ready"}.')
    plays = first.get("plays", USUAL_PLAYS)
    if type(plays) is not int or not 0 <= plays <= MOST_PLAYS:
        raise Malformed(f"Its `plays` must be a whole number from 0 to {MOST_PLAYS:,}.")
    return plays


def turn(view: View, most_plays: int) -> Message:
    plays = view.plays(most_plays) if most_plays and "play" in view.allowed_actions else ()
    return {
        "type": "turn",
        "rules": view.rules.id,
        "house_rules": view.rules.house_rules.as_json(),
        "lexicon": view.lexicon.id,
        "word_check": view.word_check,
        "seat": view.seat,
        "rack": view.rack,
        "board": view.board.as_json(),
        "turn": view.turn,
        "scores": view.scores,
        "rack_sizes": view.rack_sizes,
        "bag_sizes": view.bag_sizes,
        "resigned": view.resigned,
        "allowed_actions": view.allowed_actions,
        "unseen": view.unseen,
        "details": view.details.as_json(),
        "seconds_left": view.seconds_left,
        "bank_seconds": view.bank_seconds,
        "plays": [play.as_json() | {"leave": play.leave} for play in plays],
    }


def _rules(view: View, _: Mapping[str, Any]) -> Message:
    return view.rules.as_json(view.lexicon.tiles)


def _words(view: View, _: Mapping[str, Any]) -> Message:
    return {"words": list(view.lexicon)}


def _preview(view: View, question: Mapping[str, Any]) -> Message:
    play = Action.from_json({**question, "type": "play"}, view.lexicon.tiles)
    return view.preview(play.tiles).as_json()


def _win_chances(view: View, question: Mapping[str, Any]) -> Message:
    listed, effort = question.get("actions"), question.get("effort", 1)
    if not (isinstance(listed, list) and all(isinstance(each, dict) for each in listed)):
        raise Malformed("Its `actions` must be a list of actions.")
    if type(effort) not in (int, float):
        raise Malformed("Its `effort` must be a number.")
    actions = [Action.from_json(each, view.lexicon.tiles) for each in listed]
    return {"chances": view.win_chances(actions, question.get("seed", 0), effort)}


QUESTIONS: dict[str, Callable[[View, Mapping[str, Any]], Message]] = {
    "rules": _rules,
    "words": _words,
    "preview": _preview,
    "win_chances": _win_chances,
}
