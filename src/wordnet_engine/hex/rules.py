"""Hex, behind the interface that every game has."""

from collections.abc import Iterable, Mapping
from typing import Any

from wordnet_engine.game.game import Rules, Setup
from wordnet_engine.game.views import View
from wordnet_engine.hex import setup
from wordnet_engine.hex.expert import expert_action, win_chance
from wordnet_engine.hex.generator import search
from wordnet_engine.hex.packing import unpack
from wordnet_engine.hex.sampling import guess
from wordnet_engine.hex.scoring import judge
from wordnet_engine.hex.turns import ClassicHexGame, HexDetails, HexGame
from wordnet_engine.lexicon import Lexicon
from wordnet_engine.lexicon.alphabet import Alphabet
from wordnet_engine.lexicon.gaddag import Gaddag
from wordnet_engine.rules.results import PlayContext
from wordnet_engine.search.ranking import Ranking
from wordnet_engine.values.actions import Action
from wordnet_engine.values.board import Board
from wordnet_engine.values.budget import Budget
from wordnet_engine.values.dice import Dice
from wordnet_engine.values.placements import Placements, read_placements
from wordnet_engine.values.tiles import Tiles
from wordnet_engine.values.verdicts import Verdict

_DAY = 24 * 60 * 60


class HexRules(Rules):
    game = "hex"
    title = "Hex"
    grid = setup.GRID
    special_tiles = setup.SPECIAL_COUNTS
    rack_size = setup.RACK_SIZE
    seat_counts = (2, 3, 4)
    word_checks = ("immediate", "challenge")
    action_types = ("play", "pass", "exchange", "challenge", "resign")
    themes = ("bonus", "hook", "parallel", "long_word", "wild", "key", "pivot")
    house_rule_names = ("handicap", "bag_tiles")

    def __init__(self, id: str, classic: bool) -> None:
        super().__init__(id)
        self._game_type = ClassicHexGame if classic else HexGame
        self._full_rack_points = setup.FULL_RACK_POINTS if classic else 0

    @property
    def summary(self) -> str:
        summary = "A crossword game on a hexagonal board, with wild, key and pivot tiles."
        if self._full_rack_points:
            summary += " Seven tiles score 50 more, and leftover tiles count against you."
        if self.house_rules.bag_tiles:
            summary += f" Only {self.house_rules.bag_tiles} tiles are in play."
        return summary

    def turn_seconds(self, shared: bool) -> int:
        return _DAY if shared else 0

    def _deal(
        self, options: Setup, alphabet: Alphabet
    ) -> tuple[tuple[Tiles, ...], tuple[Tiles, ...]]:
        return setup.deal(options.seed, options.seats, alphabet, self.house_rules.bag_tiles)

    def _judge(
        self, board: Board, tiles: Placements, lexicon: Lexicon, seat: int, word_check: str
    ) -> Verdict:
        return judge(board, tiles, lexicon, self._full_rack_points, word_check == "challenge")

    def _search(
        self, context: PlayContext, words: Gaddag, best: int, count: bool, budget: Budget
    ) -> Ranking:
        _, board, rack, _, _ = context
        return search(board, rack, words, self._full_rack_points, best, count, budget)

    def _unpack(self, ranking: Ranking, entry: int, rack: bytes, alphabet: Alphabet) -> Placements:
        return unpack(ranking, entry, alphabet)

    def _expert_action(self, view: View, dice: Dice, effort: float) -> Action:
        return expert_action(view, self._full_rack_points, dice, effort)

    def _win_chance(
        self, view: View, action: Action, score: int, seed: int, effort: float, against_hard: bool
    ) -> float:
        return win_chance(view, self._full_rack_points, action, score, seed, effort, against_hard)

    def _guess(self, view: View, dice: Dice) -> dict[str, Any]:
        return guess(view, dice)

    def _read_details(self, data: Mapping[str, Any]) -> HexDetails:
        open_play = read_placements(data["challengeable_tiles"], None)
        return HexDetails(tuple(data["free_key_spaces"]), open_play, data["idle_turns"])

    def _starts(self) -> list[dict[str, Any]]:
        return [{"cell": self.grid.names[setup.CENTRE], "seat": None, "colour": None}]

    def _numbers(self) -> dict[str, int]:
        return {"full_rack_points": self._full_rack_points, "exchange_bag_size": setup.RACK_SIZE}

    def _how_to_play(self) -> Iterable[str]:
        yield from (
            "Words read down, down-right or up-right. The first covers the centre, "
            "and later ones touch a letter on the board.",
            "Every line of three or more letters that you make must be a word.",
            "Second-letter rule: a tile that joins or crosses a word usually brushes a second "
            "letter. One such pair is ignored, if that tile forms a word with something else "
            "that it touches.",
            "Three-tile rule: a tile that touches three or more old letters must also form "
            "a word in a second direction.",
            "A wild stands for any letter and scores nothing.",
            "A key is a wild that may start a word apart from all others, on a key space. "
            "While a key space is free, it can go nowhere else.",
            "A pivot goes between two letters and turns the word in a new direction. "
            "It stays as a hole that no later word can use.",
            "DL and TL multiply a new letter. DW, TW, key spaces and the centre multiply the "
            "word, and several of them add up: DW and TW make × 5.",
            "Instead of playing you may pass, or exchange tiles while the bag holds seven.",
            "The game ends when the bag is empty and someone lays their last tile, or when "
            "nobody can or will play. The highest score wins.",
        )
        if self._full_rack_points:
            yield (
                "Laying all seven tiles adds 50. At the end you lose the value of your rack, "
                "and whoever went out gains it."
            )
        if self.house_rules.bag_tiles:
            yield (
                f"Only {self.house_rules.bag_tiles} tiles are in play, racks included. "
                "Nobody knows which were left out."
            )
