"""Hex's expert, who weighs the tiles that it keeps and the reply that it allows."""

from collections import Counter

from wordnet_engine.actions import Action
from wordnet_engine.dice import Dice
from wordnet_engine.hex.generator import PackedPlays
from wordnet_engine.hex.simulation import HexSimulation
from wordnet_engine.hex.worth import TABLE
from wordnet_engine.search.evaluation import Evaluation
from wordnet_engine.search.symbols import TILES, symbols_of
from wordnet_engine.views import View

EVALUATION = Evaluation(TABLE)
POSITIONS = 300
CANDIDATES = 8
ENDGAME_CANDIDATES = 48
HORIZON = 1
"""How many turns follow a candidate before the game is judged by the scores."""


def expert_action(view: View, full_rack_points: int, dice: Dice, effort: float) -> Action:
    seat, rack = view._seated()
    seats = len(view.scores)
    rivals = [other % seats for other in range(seat + 1, seat + seats)]
    rivals = [other for other in rivals if not view.resigned[other]]
    bag_size, symbols = view.bag_sizes[seat], symbols_of(rack)
    simulation = HexSimulation(
        view.board,
        view.lexicon._graph(),
        full_rack_points,
        EVALUATION,
        CANDIDATES if bag_size else ENDGAME_CANDIDATES,
        HORIZON,
        dice.below(1 << 32),
    )
    simulation.begin(
        symbols,
        symbols_of(Counter(view.unseen).elements()),
        view.rack_sizes[rivals[0]],
        bag_size,
        view.scores[seat] - max(view.scores[other] for other in rivals),
        "exchange" in view.allowed_actions,
    )
    chosen = simulation.choose(ENDGAME_CANDIDATES, round(POSITIONS * effort))
    if tiles := PackedPlays(simulation.candidates).unpack(chosen).tiles:
        return Action.play(tiles)
    kept = chosen >> 152 & 255  # where a Ranking packs the part of the rack that stays
    exchanged = [TILES[symbol] for place, symbol in enumerate(symbols) if not kept >> place & 1]
    return Action.exchange(exchanged) if exchanged else Action("pass")
