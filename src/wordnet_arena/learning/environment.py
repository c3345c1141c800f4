"""A game in PettingZoo's agent environment cycle."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from wordnet_arena.learning.observations import USUAL_PLAYS, Observation, observe, space_of
from wordnet_engine import (
    DEFAULT_LEXICON,
    DEFAULT_RULES,
    RULES,
    Action,
    HouseRules,
    IllegalAction,
    Lexicon,
    Malformed,
    View,
)

_RENDER_MODES = ["ansi", "human"]


class WordNetEnv(AECEnv[str, Observation, int]):
    """An action is an index into the best `plays`. The two after those pass and exchange."""

    def __init__(
        self,
        rules: str = DEFAULT_RULES,
        *,
        seats: int = 2,
        plays: int = USUAL_PLAYS,
        lexicon: str | Lexicon = DEFAULT_LEXICON,
        house_rules: HouseRules | Mapping[str, Any] | None = None,
        render_mode: str | None = None,
    ) -> None:
        if rules not in RULES:
            raise Malformed(f"Expected a rule set ({', '.join(RULES)}), got {rules!r}.")
        if render_mode not in (None, *_RENDER_MODES):
            raise Malformed(f"Expected a render_mode of ansi or human, got {render_mode!r}.")
        self.metadata = {
            "name": "wordnet_v0",
            "render_modes": _RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self._rules, self._plays = RULES[rules].with_house_rules(house_rules), plays
        self._lexicon = Lexicon.built_in(lexicon) if isinstance(lexicon, str) else lexicon
        self._random = np.random.default_rng()
        self._game = self._rules.new_game(self._lexicon, "for its shapes", seats=seats)
        self._choices: list[Action | None] | None = None
        self.possible_agents = [f"seat_{seat}" for seat in range(seats)]
        first = self.observe("seat_0")
        self.observation_spaces = {agent: space_of(first) for agent in self.possible_agents}  # type: ignore[misc]
        self.action_spaces = {agent: spaces.Discrete(plays + 2) for agent in self.possible_agents}  # type: ignore[misc]

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[int]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed decides this deal, and those of later resets that give none."""
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self.agents = list(self.possible_agents)
        deal = self._random.bytes(16).hex()
        self._game = self._rules.new_game(self._lexicon, deal, seats=len(self.agents))
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._begin_turn()

    def view(self, agent: str) -> View:
        """What that agent's observation is made of."""
        return self._game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        view = self.view(agent)
        observation, choices = observe(view, self._plays)
        if view.seat == self._game.to_move:
            self._choices = choices
        return observation

    def step(self, action: int | Action | None) -> None:
        """An engine's Action will do too, so that a level or any other bot can take a seat."""
        agent = self.agent_selection
        if self.terminations[agent]:
            self._was_dead_step(action)  # type: ignore[arg-type]
            return
        chosen = action if isinstance(action, Action) else self._choice(action)
        self._game, _ = self._game.apply(self.possible_agents.index(agent), chosen)
        if outcome := self._game.outcome:
            seats = len(self.agents)
            for seat, each in enumerate(self.agents):
                share = (seat in outcome.winners) / len(outcome.winners)
                self.rewards[each] = (seats * share - 1) / (seats - 1)
                self.terminations[each] = True
            self._accumulate_rewards()
        self._begin_turn()

    def render(self) -> str | None:
        text = f"{self._game.board}\nScores: {', '.join(map(str, self._game.scores))}."
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _begin_turn(self) -> None:
        self._choices = None
        self.agent_selection = self.possible_agents[self._game.to_move or 0]
        if self.render_mode == "human":
            self.render()

    def _choice(self, index: int | None) -> Action:
        choices = self._choices or observe(self.view(self.agent_selection), self._plays)[1]
        is_index = index is not None and self.action_space(self.agent_selection).contains(index)
        if not (is_index and (action := choices[int(index or 0)])):
            raise IllegalAction(f"Expected an index that the action_mask allows, got {index!r}.")
        return action


def env(rules: str = DEFAULT_RULES, **options: Any) -> AECEnv[str, Observation, int]:
    """A `WordNetEnv` in PettingZoo's usual wrapper, which checks the order of calls."""
    return OrderEnforcingWrapper(WordNetEnv(rules, **options))
