"""The computer's levels."""

from collections.abc import Callable
from dataclasses import replace

from wordnet_engine.errors import IllegalAction, Malformed, quoted
from wordnet_engine.game.views import View
from wordnet_engine.lexicon.alphabet import WILD
from wordnet_engine.lexicon.vocabulary import EASY, MEDIUM, Vocabulary
from wordnet_engine.rules.results import Plays
from wordnet_engine.values.actions import Action
from wordnet_engine.values.budget import Budget
from wordnet_engine.values.dice import Dice, read_seed
from wordnet_engine.values.plays import Play
from wordnet_engine.values.tiles import Tiles

LEVELS = ("easy", "medium", "hard", "expert")

_EASY_TILES = 4
_EASY_CHOICES = 30
_MEDIUM_CHOICES = 8
_POLITE_CHOICES = 50


def computer_action(view: View, level: str, seed: str | int, effort: float = 1.0) -> Action:
    """What a level does on its turn. The same view, seed and effort give the same action.

    An `effort` below 1 cuts the positions that the expert may look at to that share.
    No level lays an offensive English word, whatever the word list holds.
    """
    if level not in LEVELS:
        raise Malformed(f"Expected a level ({', '.join(LEVELS)}), got {quoted(level)}.")
    if view.rack is None or "pass" not in view.allowed_actions:
        raise IllegalAction("It is not this seat's turn.")
    if "challenge" in view.allowed_actions and _open_play_is_faulty(view):
        return Action("challenge")
    if "play" not in view.allowed_actions:
        return Action("pass")
    dice = Dice(read_seed(seed), f"computer {view.turn}")
    polite = view.lexicon._inoffensive()
    if polite is view.lexicon:
        return _turn(view, level, dice, effort)
    polite_view = replace(view, lexicon=polite)
    action = _turn(polite_view, level, dice, effort)
    if not _offends(view, action):
        return action
    # A bent Hex play can have several readings, and the whole list may score an offensive one.
    others = map(Action.play, polite_view.plays(_POLITE_CHOICES))
    return next((other for other in others if not _offends(view, other)), Action("pass"))


def _offends(view: View, action: Action) -> bool:
    polite = view.lexicon._inoffensive()
    return any(word.text not in polite for word in view.preview(action.tiles).words)


def _turn(view: View, level: str, dice: Dice, effort: float) -> Action:
    _, rack = view._seated()
    if level == "expert":
        return view.rules._expert_action(view, dice, effort)
    if play := _CHOOSERS[level](view, rack, dice):
        return Action.play(play)
    if "exchange" in view.allowed_actions:
        return Action.exchange([tile for tile in rack if tile != WILD] or rack)
    return Action("pass")


def _open_play_is_faulty(view: View) -> bool:
    tiles = view.details.open_play
    return not view.rules.judge(view.board.without_tiles(tiles), tiles, view.lexicon).legal


def _plays(view: View, rack: Tiles, known: Vocabulary, limit: int) -> Plays:
    context = view._context()._replace(rack=rack)
    found = view.rules._search(context, view.lexicon._graph(known), limit, False, Budget(None))
    return Plays(context, found, 0, limit, counted=False)


def _easy(view: View, rack: Tiles, dice: Dice) -> Play | None:
    """Any short, common word from a few of the tiles, as a beginner finds one."""
    for tiles in (dice.shuffled(rack)[:_EASY_TILES], rack):
        if plays := _plays(view, tiles, EASY, _EASY_CHOICES):
            return plays[dice.below(len(plays))]
    return None


def _medium(view: View, rack: Tiles, dice: Dice) -> Play | None:
    """One of the better plays that everyday words allow."""
    plays = _plays(view, rack, MEDIUM, _MEDIUM_CHOICES)
    return plays[dice.below(len(plays))] if plays else None


def _hard(view: View, rack: Tiles, dice: Dice) -> Play | None:
    return next(iter(view.plays(1)), None)


_CHOOSERS: dict[str, Callable[[View, Tiles, Dice], Play | None]] = {
    "easy": _easy,
    "medium": _medium,
    "hard": _hard,
}
