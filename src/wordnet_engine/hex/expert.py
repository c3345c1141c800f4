"""Hex's expert, who weighs its leave, the reply that it allows, and its own next turn."""

from collections import Counter

from wordnet_engine.game.views import View
from wordnet_engine.hex.leave_values import LETTER_WEIGHTS, PAIR_WEIGHTS, TABLE
from wordnet_engine.hex.packing import pack, unpack
from wordnet_engine.hex.setup import RACK_SIZE
from wordnet_engine.hex.simulation import HexSimulation
from wordnet_engine.search.leave_model import LeaveModel
from wordnet_engine.search.symbols import leave_after, symbols_of
from wordnet_engine.values.actions import Action
from wordnet_engine.values.dice import Dice

LEAVES = LeaveModel(TABLE, LETTER_WEIGHTS, PAIR_WEIGHTS)
POSITIONS = 11_000
"""The most positions that it searches for one move."""
CARE = 1_200_000
"""How many it will search for each unit of utility that they might gain."""
CANDIDATES, LATE_CANDIDATES, ENDGAME_CANDIDATES = 32, 40, 255
"""How many of its plays it plays out: at first, with a rackful in the bag, and with none."""
DEALS = 32
"""How many guesses at the hidden tiles make one win chance."""


def expert_action(view: View, full_rack_points: int, dice: Dice, effort: float) -> Action:
    (_, rack), alphabet = view._seated(), view.board.alphabet
    # With more rivals, the board will have changed too much by our next turn to look that far.
    horizon = 2 if view.resigned.count(False) == 2 else 1
    simulation = _simulation(view, full_rack_points, dice.below(1 << 32), horizon)
    simulation.find_candidates("exchange" in view.allowed_actions)
    chosen = simulation.choose(simulation.candidates.size, round(POSITIONS * effort), CARE * effort)
    if tiles := unpack(simulation.candidates, chosen, alphabet):
        return Action.play(tiles)
    leave, symbols = simulation.candidates.leave(chosen), symbols_of(rack, alphabet)
    exchanged = [alphabet.tiles[each] for n, each in enumerate(symbols) if not leave >> n & 1]
    return Action.exchange(exchanged) if exchanged else Action("pass")


def win_chance(
    view: View, full_rack_points: int, action: Action, score: int, seed: int, effort: float
) -> float:
    (_, rack), alphabet = view._seated(), view.board.alphabet
    spent = [*action.exchanged, *(tile.tile for tile in action.tiles)]
    leave = leave_after(symbols_of(rack, alphabet), symbols_of(spent, alphabet))
    simulation = _simulation(view, full_rack_points, seed, 1)
    high, low = pack(action.tiles, alphabet)
    return simulation.win_chance(score, leave, high, low, round(DEALS * effort))


def _simulation(view: View, full_rack_points: int, seed: int, horizon: int) -> HexSimulation:
    """`horizon` is how many turns follow a candidate before the game is judged by the scores."""
    seat, rack = view._seated()
    seats, bag_size = len(view.scores), view.bag_sizes[seat]
    rivals = [other % seats for other in range(seat + 1, seat + seats)]
    rivals = [other for other in rivals if not view.resigned[other]]
    late_candidates = LATE_CANDIDATES if bag_size else ENDGAME_CANDIDATES
    simulation = HexSimulation(
        view.board,
        view.lexicon._graph(),
        full_rack_points,
        LEAVES.table_for(view.lexicon),
        CANDIDATES if bag_size > RACK_SIZE else late_candidates,
        horizon,
        seed,
    )
    simulation.begin(
        symbols_of(rack, view.board.alphabet),
        symbols_of(Counter(view.unseen).elements(), view.board.alphabet),
        view.rack_sizes[rivals[0]],
        bag_size,
        view.scores[seat] - max(view.scores[other] for other in rivals),
    )
    return simulation
