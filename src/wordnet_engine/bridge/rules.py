"""Bridge, behind the interface that every game has."""

from collections.abc import Iterable, Mapping
from typing import Any

from wordnet_engine.bridge import setup
from wordnet_engine.bridge.expert import expert_action, win_chance
from wordnet_engine.bridge.generator import search
from wordnet_engine.bridge.packing import unpack
from wordnet_engine.bridge.sampling import guess
from wordnet_engine.bridge.scoring import judge
from wordnet_engine.bridge.turns import BridgeDetails, BridgeGame
from wordnet_engine.game.game import Rules, Setup
from wordnet_engine.game.views import View
from wordnet_engine.lexicon import Lexicon
from wordnet_engine.lexicon.alphabet import Alphabet
from wordnet_engine.lexicon.gaddag import Gaddag
from wordnet_engine.rules.results import PlayContext
from wordnet_engine.search.ranking import Ranking
from wordnet_engine.values.actions import Action
from wordnet_engine.values.board import Board
from wordnet_engine.values.budget import Budget
from wordnet_engine.values.dice import Dice
from wordnet_engine.values.grid import Bonuses
from wordnet_engine.values.house_rules import SHUFFLED
from wordnet_engine.values.placements import Placements
from wordnet_engine.values.tiles import Tiles
from wordnet_engine.values.verdicts import Verdict


class BridgeRules(Rules):
    game = "bridge"
    title = "Bridge"
    grid = setup.GRID
    rack_size = setup.RACK_SIZE
    seat_counts = (2,)
    word_checks = ("immediate",)
    action_types = ("play", "pass", "resign")
    themes = ("bridge", "bonus", "hook", "parallel", "long_word")
    house_rule_names = ("handicap", "target", "bonus_cells")
    _game_type = BridgeGame

    def __init__(self, id: str, starts: tuple[str, str]) -> None:
        super().__init__(id)
        self._start_cells = starts
        self._start_numbers = [self.grid.index[cell] for cell in starts]

    @property
    def summary(self) -> str:
        (blue, red), target = self._start_cells, setup.target_of(self.house_rules)
        return f"Two networks grow from {blue} and {red}, race to join, and play to {target}."

    def side(self, seat: int) -> dict[str, str]:
        return {"colour": setup.COLOURS[seat], "start": self._start_cells[seat]}

    def turn_seconds(self, shared: bool) -> int:
        return 60

    def _deal(
        self, options: Setup, alphabet: Alphabet
    ) -> tuple[tuple[Tiles, ...], tuple[Tiles, ...]]:
        return setup.deal(options.seed, alphabet)

    def _shuffled_bonuses(self, seed: str) -> Bonuses:
        return setup.shuffled_bonuses(seed)

    def _judge(
        self, board: Board, tiles: Placements, lexicon: Lexicon, seat: int, word_check: str
    ) -> Verdict:
        return judge(board, tiles, lexicon, seat, self._start_cells[seat])

    def _search(
        self, context: PlayContext, words: Gaddag, best: int, count: bool, budget: Budget
    ) -> Ranking:
        _, board, rack, _, seat = context
        return search(board, rack, words, seat, self._start_numbers[seat], best, count, budget)

    def _unpack(self, ranking: Ranking, entry: int, rack: bytes, alphabet: Alphabet) -> Placements:
        return unpack(ranking, entry, rack, alphabet)

    def _expert_action(self, view: View, dice: Dice, effort: float) -> Action:
        return expert_action(view, self._start_numbers, dice, effort)

    def _win_chance(
        self, view: View, action: Action, score: int, seed: int, effort: float, against_hard: bool
    ) -> float:
        return win_chance(view, self._start_numbers, action, score, seed, effort)

    def _guess(self, view: View, dice: Dice) -> dict[str, Any]:
        return guess(view, dice)

    def _read_details(self, data: Mapping[str, Any]) -> BridgeDetails:
        return BridgeDetails(data["round"], data["passes"], data["bridged_by"], self.grid.bonuses)

    def _starts(self) -> list[dict[str, Any]]:
        return [
            {"cell": cell, "seat": seat, "colour": setup.COLOURS[seat]}
            for seat, cell in enumerate(self._start_cells)
        ]

    def _numbers(self) -> dict[str, int]:
        return {
            "target": setup.target_of(self.house_rules),
            "tile_points": setup.TILE_POINTS,
            "bridge_points": setup.BRIDGE_POINTS,
            "most_passes": setup.MOST_PASSES,
            "most_rounds": setup.MOST_ROUNDS,
        }

    def _how_to_play(self) -> Iterable[str]:
        (blue, red), target = self._start_cells, setup.target_of(self.house_rules)
        yield from (
            f"Blue's first word must cover {blue}, and red's {red}.",
            "Lay tiles in one row or column. Every line of two or more letters that you make, "
            "across or down, must be a word.",
            "Each later play must touch a tile of your own colour, side to side.",
            f"The first play that makes blue touch red is the bridge, worth {setup.BRIDGE_POINTS}. "
            "From then on you may build on either colour.",
            f"A play scores {setup.TILE_POINTS} a tile, the letter values of every word "
            "that it forms, and the bonus cells that it covers.",
            "A pass scores nothing and brings a new rack, while your bag holds eight tiles. "
            "Running out of time is a pass.",
            f"When a round ends with someone on {target} or more, the higher score wins. "
            f"Six passes in a row, a full board or {setup.MOST_ROUNDS} rounds also end the game.",
        )
        if self.house_rules.bonus_cells == SHUFFLED:
            yield "The bonus cells are drawn anew for each game, and lie alike for both sides."
