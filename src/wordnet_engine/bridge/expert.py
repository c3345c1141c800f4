"""Bridge's expert, who plays for the chance of winning rather than for the next score."""

from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from wordnet_engine.bridge import evaluator_weights, leave_values
from wordnet_engine.bridge.packing import pack, unpack
from wordnet_engine.bridge.sampling import known_tiles
from wordnet_engine.bridge.setup import target_of
from wordnet_engine.bridge.simulation import BridgeSimulation
from wordnet_engine.bridge.word_odds import WordOdds
from wordnet_engine.game.views import View
from wordnet_engine.lexicon import Lexicon
from wordnet_engine.lexicon.alphabet import Alphabet
from wordnet_engine.search.leave_model import LeaveModel
from wordnet_engine.search.symbols import symbols_of
from wordnet_engine.values.actions import Action
from wordnet_engine.values.dice import Dice
from wordnet_engine.values.tiles import Tiles

LEAVES = LeaveModel(leave_values.TABLE, leave_values.LETTER_WEIGHTS, leave_values.PAIR_WEIGHTS)
WEIGHTS = array("d", [int(thousandths) / 1000 for thousandths in evaluator_weights.TABLE.split()])
POSITIONS = 14_000
"""The most positions that it searches for one move."""
CARE = 4_000_000
"""How many it will search for each unit of utility that they might gain."""
CANDIDATES = 12
"""How many of its plays it plays out."""
CHOICES = 6
"""How many plays it weighs on its later turns in a simulation."""
DEALS = 128
"""How many guesses at the hidden tiles make one win chance."""
HORIZON = 2
"""How many turns follow a candidate before the evaluator judges the game."""

_IDLE_ODDS: WeakKeyDictionary[Lexicon, list[WordOdds]] = WeakKeyDictionary()


def expert_action(view: View, starts: Sequence[int], dice: Dice, effort: float) -> Action:
    _, rack = view._seated()
    with _word_odds(view.lexicon) as odds:
        simulation = _simulation(view, odds, starts, dice.below(1 << 32))
        simulation.find_candidates()
        chosen = simulation.choose(CANDIDATES, round(POSITIONS * effort), CARE * effort)
    return action_for(simulation, chosen, rack, view.board.alphabet)


def win_chance(
    view: View, starts: Sequence[int], action: Action, score: int, seed: int, effort: float
) -> float:
    _, rack = view._seated()
    alphabet = view.board.alphabet
    symbols = symbols_of(rack, alphabet)
    # A pass lays nothing and keeps nothing.
    leave, high, low = pack(action.tiles, symbols, alphabet) if action.tiles else (0, 0, 0)
    with _word_odds(view.lexicon) as odds:
        simulation = _simulation(view, odds, starts, seed)
        return simulation.win_chance(score, leave, high, low, round(DEALS * effort))


@contextmanager
def _word_odds(lexicon: Lexicon) -> Iterator[WordOdds]:
    """Its tables are slow to fill, so it is used again, but by one thread at a time."""
    idle = _IDLE_ODDS.setdefault(lexicon, [])
    try:
        odds = idle.pop()
    except IndexError:
        odds = WordOdds(lexicon._graph(), lexicon._alphabet)
    yield odds
    idle.append(odds)


def _simulation(view: View, odds: WordOdds, starts: Sequence[int], seed: int) -> BridgeSimulation:
    leaves, target = LEAVES.table_for(view.lexicon), target_of(view.rules.house_rules)
    simulation = BridgeSimulation(view.board, target, odds, leaves, WEIGHTS, seed, CHOICES, HORIZON)
    take_up(simulation, view, starts)
    return simulation


def take_up(simulation: BridgeSimulation, view: View, starts: Sequence[int]) -> None:
    """Tell a simulation all that the view's seat knows."""
    seat, _ = view._seated()
    for index, side in enumerate([seat, 1 - seat]):
        held, hidden = (symbols_of(each, view.board.alphabet) for each in known_tiles(view, side))
        simulation.seat(index, starts[side], view.scores[side], held, hidden)
    simulation.begin(seat, view.turn, view.details.as_json()["passes"])


def action_for(
    simulation: BridgeSimulation, candidate: int, rack: Tiles, alphabet: Alphabet
) -> Action:
    tiles = unpack(simulation.candidates, candidate, symbols_of(rack, alphabet), alphabet)
    return Action.play(tiles) if tiles else Action("pass")
