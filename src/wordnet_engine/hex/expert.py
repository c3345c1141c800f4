"""The expert's choice: for now, the highest score."""

from wordnet_engine.actions import Action
from wordnet_engine.dice import Dice
from wordnet_engine.views import View


def expert_action(view: View, classic: bool, dice: Dice, effort: float) -> Action:
    plays = view.plays(1)
    return Action.play(plays[0].tiles) if plays else Action("pass")
