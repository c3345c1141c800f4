"""Word Net's games, with no I/O, clock or global randomness. These names are the public surface."""

from wordnet_engine import pickling as _pickling
from wordnet_engine.bots.levels import LEVELS, computer_action
from wordnet_engine.bots.loading import Bot, load_bot
from wordnet_engine.errors import BadRecord, IllegalAction, IllegalPlay, Malformed, TooComplex
from wordnet_engine.game.game import Game, Rules
from wordnet_engine.game.views import View
from wordnet_engine.lexicon import Letter, Lexicon, TileSet
from wordnet_engine.lexicon.importing.decoding import read_text
from wordnet_engine.lexicon.packaged import DEFAULT_LEXICON
from wordnet_engine.lexicon.word_list import WordList, read_word_list
from wordnet_engine.puzzles.features import THEMES
from wordnet_engine.puzzles.making import daily_round, make_puzzle, make_puzzles
from wordnet_engine.puzzles.puzzle import Puzzle
from wordnet_engine.records.record import Record
from wordnet_engine.registry import DEFAULT_RULES, RULES
from wordnet_engine.search.ranking import COMPILED
from wordnet_engine.values.actions import Action
from wordnet_engine.values.budget import PUZZLE_BUDGET, REVIEW_BUDGET, SEARCH_BUDGET
from wordnet_engine.values.dice import deal_hash
from wordnet_engine.values.events import Event
from wordnet_engine.values.house_rules import HouseRules
from wordnet_engine.values.placements import Placement
from wordnet_engine.values.plays import Play

__all__ = [
    "COMPILED",
    "DEFAULT_LEXICON",
    "DEFAULT_RULES",
    "LEVELS",
    "PUZZLE_BUDGET",
    "REVIEW_BUDGET",
    "RULES",
    "SEARCH_BUDGET",
    "THEMES",
    "Action",
    "BadRecord",
    "Bot",
    "Event",
    "Game",
    "HouseRules",
    "IllegalAction",
    "IllegalPlay",
    "Letter",
    "Lexicon",
    "Malformed",
    "Placement",
    "Play",
    "Puzzle",
    "Record",
    "Rules",
    "TileSet",
    "TooComplex",
    "View",
    "WordList",
    "computer_action",
    "daily_round",
    "deal_hash",
    "load_bot",
    "make_puzzle",
    "make_puzzles",
    "read_text",
    "read_word_list",
]

_pickling.register()
