"""What the loops need to know about a game."""

import math
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from wordnet_client.models import Action, Game, GameSummary

Choice = Action | Mapping[str, Any]
Chooser = Callable[[Game], Choice]
AsyncChooser = Callable[[Game], Awaitable[Choice]]

ENDINGS = ("finished", "cancelled")


def is_my_turn(game: Game) -> bool:
    return game.status == "active" and game.you is not None and game.to_move == game.you


def deadline(game: GameSummary) -> float:
    return game.clock.deadline.timestamp() if game.clock.deadline else math.inf


def action_for(game: Game, choice: Choice) -> dict[str, Any]:
    if not isinstance(choice, Action | Mapping):
        raise TypeError(f"Expected `choose` to return an action, got {choice!r:.60}.")
    return {**dict(choice), "turn": game.turn}
