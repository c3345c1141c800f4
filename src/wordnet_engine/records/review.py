"""A finished game's turns, each beside the best that its rack could have done."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from wordnet_engine.game.game import Game
from wordnet_engine.game.views import View
from wordnet_engine.values.actions import Action
from wordnet_engine.values.budget import Budget
from wordnet_engine.values.events import Event

ALTERNATIVES = 5

_TOO_LONG = (
    "This game has too many turns with wilds, keys or pivots in the rack to review at once. "
    "Search its positions one at a time, or review its record with the engine and no budget."
)


class Step(NamedTuple):
    """One action of a replay."""

    before: Game
    seat: int
    action: Action
    event: Event
    after: Game

    @property
    def score(self) -> int:
        return self.event.verdict.score if self.event.verdict else 0


def review(steps: Sequence[Step], most_steps: int | None) -> dict[str, Any]:
    budget = Budget(most_steps, _TOO_LONG)
    turns: list[dict[str, Any]] = []
    last_play: dict[str, Any] = {}
    for step in steps:
        turns.append(_turn(step, budget))
        if step.action.type == "play":
            last_play = turns[-1]
        elif step.event.upheld:
            last_play |= {"withdrawn": True, "missed": _best_score(last_play["best"])}
    scores = steps[-1].after.scores
    return {
        "turns": turns,
        "players": [_summary(seat, score, turns) for seat, score in enumerate(scores)],
    }


def had_a_choice(step: Step) -> bool:
    """Whether the seat could have laid any play instead."""
    could_play = "play" in step.before._allowed_actions(step.seat)
    return could_play and step.action.type not in ("challenge", "resign")


def _turn(step: Step, budget: Budget) -> dict[str, Any]:
    best = _best_plays(step.before.view(step.seat), budget) if had_a_choice(step) else []
    words = step.event.verdict.words if step.event.verdict else ()
    return {
        "turn": step.before.turn,
        "seat": step.seat,
        "rack": list(step.before.racks[step.seat]),
        "type": step.action.type,
        "tiles": [tile.as_json() for tile in step.action.tiles],
        "exchanged": list(step.action.exchanged),
        "words": [word.as_json() for word in words],
        "score": step.score,
        "withdrawn": False,
        "scores": list(step.after.scores),
        "best": best,
        # A false word that nobody challenged can outscore every legal play.
        "missed": max(0, _best_score(best) - step.score),
    }


def _best_plays(view: View, budget: Budget) -> list[dict[str, Any]]:
    plays = view.rules._plays(view._context(), ALTERNATIVES, 0, False, budget)
    return list(plays.as_json()["plays"])


def _best_score(best: Sequence[dict[str, Any]]) -> int:
    return int(best[0]["score"]) if best else 0


def _summary(seat: int, score: int, turns: Sequence[dict[str, Any]]) -> dict[str, Any]:
    own = [turn for turn in turns if turn["seat"] == seat]
    plays = [turn for turn in own if turn["type"] == "play" and not turn["withdrawn"]]
    missed = sum(turn["missed"] for turn in own)
    possible = sum(_best_score(turn["best"]) for turn in own)
    return {
        "seat": seat,
        "score": score,
        "plays": len(plays),
        "best_plays": sum(turn["missed"] == 0 for turn in plays),
        "missed": missed,
        "accuracy": round(1 - missed / possible, 3) if possible else 1.0,
        "highest_turn": max(plays, key=lambda turn: turn["score"])["turn"] if plays else None,
    }
