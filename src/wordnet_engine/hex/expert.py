"""Hex's expert, who weighs its leave, the replies that it allows, and who gets the last turns."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from wordnet_engine.game.views import View
from wordnet_engine.hex.endgame import Endgame
from wordnet_engine.hex.leave_values import LETTER_WEIGHTS, PAIR_WEIGHTS, TABLE
from wordnet_engine.hex.packing import pack, unpack
from wordnet_engine.hex.setup import RACK_SIZE
from wordnet_engine.hex.simulation import HexSimulation
from wordnet_engine.hex.tempo import Tempo
from wordnet_engine.search.leave_model import LeaveModel
from wordnet_engine.search.symbols import leave_after, symbols_of
from wordnet_engine.values.actions import Action
from wordnet_engine.values.dice import Dice

LEAVES = LeaveModel(TABLE, LETTER_WEIGHTS, PAIR_WEIGHTS)
POSITIONS = 18_000
"""The most positions that it searches for one move."""
CARE = 1_200_000
"""How many it will search for each unit of utility that they might gain."""
DEALS = 32
"""How many guesses at the hidden tiles make one win chance."""
TO_THE_END = 100

_tempo = cache(Tempo)


class _Outlook(NamedTuple):
    """As a PlayOut takes them."""

    skill: float
    doubt: float


# `benchmarks/win_chances.py` checks these two.
_AGAINST_HARD, _AMONG_EQUALS = _Outlook(0.6, 1.25), _Outlook(0, 1.25)
# The expert is slower to take a game for decided, and so to stop thinking about it.
_EXPERTS = _Outlook(1, 1.8)


class _Stage(NamedTuple):
    """How many plays are played out, and the arguments of `look_ahead`."""

    candidates: int
    horizon: int
    fading: float
    trust: int


def _stage(seats: int, bag_size: int) -> _Stage:
    """The fewer tiles are hidden, the more the later turns say, and the less equity does."""
    if not bag_size:
        return _Stage(255 if seats == 2 else 128, TO_THE_END, 1, 2)
    if bag_size <= RACK_SIZE:
        return _Stage(40, TO_THE_END, 0.95, 3)
    if bag_size <= 18:
        return _Stage(32, seats + 2, 0.85, 5)
    return _Stage(32 if seats == 2 else 18, seats, 0.8, 6)


def expert_action(view: View, full_rack_points: int, dice: Dice, effort: float) -> Action:
    (seat, rack), alphabet = view._seated(), view.board.alphabet
    stage = _stage(view.resigned.count(False), view.bag_sizes[seat])
    simulation = _simulation(view, full_rack_points, dice.below(1 << 32), _EXPERTS, stage)
    simulation.find_candidates("exchange" in view.allowed_actions)
    chosen = simulation.choose(simulation.candidates.size, round(POSITIONS * effort), CARE * effort)
    if tiles := unpack(simulation.candidates, chosen, alphabet):
        return Action.play(tiles)
    leave, symbols = simulation.candidates.leave(chosen), symbols_of(rack, alphabet)
    exchanged = [alphabet.tiles[each] for n, each in enumerate(symbols) if not leave >> n & 1]
    return Action.exchange(exchanged) if exchanged else Action("pass")


def win_chance(
    view: View,
    full_rack_points: int,
    action: Action,
    score: int,
    seed: int,
    effort: float,
    against_hard: bool,
) -> float:
    (seat, rack), alphabet = view._seated(), view.board.alphabet
    spent = [*action.exchanged, *(tile.tile for tile in action.tiles)]
    leave = leave_after(symbols_of(rack, alphabet), symbols_of(spent, alphabet))
    # So few deals say little of more than the reply, until few tiles are hidden.
    stage = _Stage(1, 1 if view.bag_sizes[seat] > RACK_SIZE else TO_THE_END, 1, 1)
    outlook = _AGAINST_HARD if against_hard else _AMONG_EQUALS
    simulation = _simulation(view, full_rack_points, seed, outlook, stage)
    high, low = pack(action.tiles, alphabet)
    return simulation.win_chance(score, leave, high, low, round(DEALS * effort))


def _simulation(
    view: View, full_rack_points: int, seed: int, outlook: _Outlook, stage: _Stage
) -> HexSimulation:
    (seat, rack), alphabet = view._seated(), view.board.alphabet
    in_turn = [*range(seat, len(view.scores)), *range(seat)]
    seats = [each for each in in_turn if not view.resigned[each]]
    unseen = symbols_of(Counter(view.unseen).elements(), alphabet)
    is_known = len(seats) == 2 and len(unseen) <= view.rack_sizes[seats[1]]
    simulation = (Endgame if is_known else HexSimulation)(
        view.board,
        view.lexicon._graph(),
        full_rack_points,
        LEAVES.table_for(view.lexicon),
        _tempo(len(seats)),
        stage.candidates,
        *outlook,
        seed,
    )
    simulation.begin(
        symbols_of(rack, alphabet),
        unseen,
        [view.scores[each] for each in seats],
        [view.rack_sizes[each] for each in seats],
        view.bag_sizes[seat],
    )
    if not is_known:
        simulation.look_ahead(stage.horizon, stage.fading, stage.trust)
    return simulation
