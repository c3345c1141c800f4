"""How a game of Bridge goes on, and how it ends."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from wordnet_engine.bridge.setup import GRID, MOST_PASSES, MOST_ROUNDS, RACK_SIZE, target_of
from wordnet_engine.game.game import Facts, Game
from wordnet_engine.values.actions import Action
from wordnet_engine.values.board import NOTHING
from wordnet_engine.values.events import Outcome
from wordnet_engine.values.grid import Bonuses
from wordnet_engine.values.house_rules import write_bonuses
from wordnet_engine.values.placements import Placements


@dataclass(frozen=True, slots=True)
class BridgeDetails:
    round: int
    passes: int
    bridged_by: int | None
    bonus_cells: Bonuses

    @property
    def open_play(self) -> Placements:
        return ()

    def as_json(self, last_play: int | None = None) -> dict[str, Any]:
        are_usual = self.bonus_cells == GRID.bonuses
        return {
            "game": "bridge",
            "round": self.round,
            "passes": self.passes,
            "bridged_by": self.bridged_by,
            **({} if are_usual else {"bonus_cells": write_bonuses(self.bonus_cells)}),
        }


@dataclass(frozen=True, kw_only=True)
class BridgeGame(Game):
    passes: int = 0
    bridged_by: int | None = None
    turns_taken: int = 0

    def _turn_actions(self) -> tuple[str, ...]:
        return ("play", "pass")

    def _act(self, seat: int, action: Action) -> tuple[Self, Facts]:
        taken = self.turns_taken + 1
        if action.type != "play":
            redraws = len(self.bags[seat]) >= RACK_SIZE
            game = self._after_swap(seat, self.racks[seat]) if redraws else self
            return game._with(passes=self.passes + 1, turns_taken=taken), {}
        verdict = self._legal(seat, action.tiles)
        bridges = "bridge" in [item.kind for item in verdict.breakdown]
        game = self._after_play(
            seat,
            action.tiles,
            verdict.score,
            passes=0,
            bridged_by=seat if bridges else self.bridged_by,
            turns_taken=taken,
        )
        return game, {"tiles": action.tiles, "verdict": verdict}

    def _ending(self) -> Outcome | None:
        rounds, mid_round = divmod(self.turns_taken, 2)
        if not mid_round and max(self.scores) >= target_of(self.rules.house_rules):
            reason = "target"
        elif NOTHING not in self.board.letters:
            reason = "board_full"
        elif self.passes >= MOST_PASSES:
            reason = "passes"
        elif rounds >= MOST_ROUNDS:
            reason = "rounds"
        elif any(self.resigned):
            reason = "resigned"
        else:
            return None
        return Outcome.by_score(reason, self.scores, self._still_in())

    def _details(self) -> BridgeDetails:
        # A game that was played out stays in the round of its last turn.
        played_out = self.outcome is not None and not any(self.resigned)
        round = (self.turns_taken - played_out) // 2 + 1
        return BridgeDetails(round, self.passes, self.bridged_by, self.rules.grid.bonuses)

    def _own_snapshot(self) -> dict[str, Any]:
        return self._own_fields(vars(self))

    @classmethod
    def _own_fields(cls, snapshot: Mapping[str, Any]) -> dict[str, Any]:
        return {name: snapshot[name] for name in ("passes", "bridged_by", "turns_taken")}
