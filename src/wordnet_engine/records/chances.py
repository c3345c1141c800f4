"""What each turn of a finished game did to its seat's chance of winning."""

from collections.abc import Sequence
from typing import Any

from wordnet_engine.game.views import View, check_effort
from wordnet_engine.records.review import Step, had_a_choice
from wordnet_engine.values.actions import Action
from wordnet_engine.values.dice import Dice

_EXPERT_EFFORT, _CHANCE_EFFORT = 0.05, 0.5
_DIGITS = 3
# A longer game shares out the effort of this many turns, so that no review is slow.
_MOST_TURNS = 40
_UNRATED = {"win_chance": None, "chance_lost": 0.0, "strongest": None}

Json = dict[str, Any]


def with_chances(review: Json, steps: Sequence[Step], effort: float) -> Json:
    check_effort(effort)
    effort *= _MOST_TURNS / max(_MOST_TURNS, sum(map(had_a_choice, steps)))
    turns = [
        turn | (_rated(step, turn, effort) if had_a_choice(step) else _UNRATED)
        for step, turn in zip(steps, review["turns"], strict=True)
    ]
    players = [each | _summary(each["seat"], turns) for each in review["players"]]
    return {"turns": turns, "players": players}


def _rated(step: Step, turn: Json, effort: float) -> Json:
    """It goes by the seat's view, so a good draw afterwards is no merit and a bad one no fault."""
    view, dice = step.before.view(step.seat), Dice("review", f"turn {step.before.turn}")
    seed, guesses = dice.below(1 << 32), _CHANCE_EFFORT * effort
    is_lost_turn = turn["withdrawn"] or step.action.type == "timeout"
    taken = Action("pass") if is_lost_turn else step.action
    others = [Action.play(play["tiles"], view.lexicon.tiles) for play in turn["best"][:1]]
    others.append(view.rules._expert_action(view, dice, _EXPERT_EFFORT * effort))
    # A false word that nobody challenged is rated at what it scored.
    scores = {taken: 0 if is_lost_turn else step.score}
    scores |= {action: view._score_of(action) for action in others if action != taken}
    rate = view.rules._win_chance
    chances = {
        action: round(rate(view, action, score, seed, guesses, against_hard=False), _DIGITS)
        for action, score in scores.items()
    }
    strongest = max(chances, key=chances.__getitem__)
    lost = round(chances[strongest] - chances[taken], _DIGITS)
    return {
        "win_chance": chances[taken],
        "chance_lost": lost,
        "strongest": _described(view, strongest, scores[strongest]) if lost else None,
    }


def _described(view: View, action: Action, score: int) -> Json:
    words = view._context().words_of(action.tiles) if action.tiles else ()
    return {
        "type": action.type,
        "tiles": [tile.as_json() for tile in action.tiles],
        "exchanged": list(action.exchanged),
        "words": [word.as_json() for word in words],
        "score": score,
    }


def _summary(seat: int, turns: Sequence[Json]) -> Json:
    own = [turn for turn in turns if turn["seat"] == seat and turn["win_chance"] is not None]
    kept, lost = (sum(turn[name] for turn in own) for name in ("win_chance", "chance_lost"))
    return {
        "win_accuracy": round(kept / (kept + lost), _DIGITS) if lost else 1.0,
        "worst_turn": max(own, key=lambda turn: turn["chance_lost"])["turn"] if lost else None,
    }
