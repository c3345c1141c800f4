"""A bot's failure to move, written so that its author can repeat it."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wordnet_arena.processes import BotProcess
from wordnet_engine import Action, Game, View


@dataclass(frozen=True, slots=True, kw_only=True)
class Fault:
    """A bot raised, hung or acted illegally, and so resigned. `game` counts from 1."""

    game: int
    bot: str
    reason: str
    view: View
    action: Action | None
    replay: str
    """A Python program that reaches the position, and asks the bot again."""

    def __str__(self) -> str:
        view = self.view
        lines = [
            f"Game {self.game}: {self.bot} lost on turn {view.turn}, in seat {view.seat}. "
            + self.reason,
            f"Action: {_as_code(self.action) if self.action else 'none'}",
            f"Rack: {' '.join(view.rack or ())}. Scores: {', '.join(map(str, view.scores))}.",
            str(view.board),
            "To replay it, run this in Python:\n",
            self.replay,
        ]
        return "\n".join(lines)

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "bot": self.bot,
            "reason": self.reason,
            "turn": self.view.turn,
            "seat": self.view.seat,
            "rack": list(self.view.rack or ()),
            "board": self.view.board.as_json(),
            "action": self.action and self.action.as_json(),
            "replay": self.replay,
        }


def replay_code(first: Game, lexicon_code: str, actions: Sequence[Action], bot: BotProcess) -> str:
    listed = "".join(f"{_as_code(action)},\n" for action in actions)
    rules = f"RULES[{first.rules.id!r}]"
    if first.rules.house_rules:
        rules += f".with_house_rules({first.rules.house_rules.as_json()})"
    imports, loader = "from wordnet_engine import *\n", "load_bot"
    if bot.is_program:
        imports, loader = imports + "from wordnet_arena import Program\n", "Program"
    return (
        f"{imports}"
        f"words = {lexicon_code}\n"
        f"game = {rules}.new_game(words, {first.setup.seed!r}, seats={first.setup.seats})\n"
        f"actions = [\n{textwrap.indent(listed, '    ')}]\n"
        "for action in actions:\n"
        "    game, _ = game.apply(game.to_move, action)\n\n"
        "view = game.view(game.to_move)\n"
        f"game.apply(view.seat, {loader}({bot.name!r})(view))\n"
    )


def _as_code(action: Action) -> str:
    if action.type == "play":
        return f"Action.play({' '.join(map(str, action.tiles))!r})"
    if action.type == "exchange":
        return f"Action.exchange({' '.join(action.exchanged)!r})"
    return f"Action({action.type!r})"
