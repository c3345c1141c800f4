"""Finding positions that are worth solving, in games that it plays against itself."""

from collections.abc import Iterator
from contextlib import suppress

from wordnet_engine.errors import TooComplex
from wordnet_engine.game.game import Game, Rules
from wordnet_engine.lexicon import Lexicon
from wordnet_engine.lexicon.vocabulary import MEDIUM, Vocabulary
from wordnet_engine.puzzles.features import themes_of
from wordnet_engine.puzzles.manners import offends
from wordnet_engine.puzzles.puzzle import Puzzle, mover, puzzle_at
from wordnet_engine.rules.results import PlayContext, Plays
from wordnet_engine.values.actions import Action
from wordnet_engine.values.budget import Budget
from wordnet_engine.values.dice import Dice
from wordnet_engine.values.plays import Play

_BEST_PLAYS = 5
_MARGIN_PERCENT = 115
_RIVALS = 24
"""How many of the top plays are read. The margin must open among them."""
_MOST_PLAYS = 20_000
"""In a position whose median is to be found."""
_CHOICES = 8
"""Self-play takes one of this many best plays, as `medium` does."""
_MOST_GAMES = 1000
_LONGEST_SEARCH = 2_000_000
"""Steps. A position that needs more is left."""
_STEPS_AROUND_A_SEARCH = 50_000
"""What the plain Python beside each search is reckoned to cost."""


class Finder:
    """It takes one puzzle from a game at most: a later board could show an earlier answer."""

    def __init__(self, rules: Rules, lexicon: Lexicon, theme: str | None, budget: Budget) -> None:
        self._rules = rules
        self._lexicon = lexicon
        self._theme = theme
        self._steps_left = budget.left

    def puzzles(self, seed: str) -> Iterator[Puzzle]:
        seats = len(self._rules.house_rules.handicap or (0, 0))
        for number in range(_MOST_GAMES):
            if not self._steps_left:
                return
            first = self._rules.new_game(self._lexicon, f"{seed} {number}", seats=seats)
            dice = Dice(first.setup.seed, "puzzles")
            games = dice.shuffled(filter(_is_under_way, self._play(first, dice)))
            if puzzle := next(filter(None, map(self._puzzle, games)), None):
                yield puzzle

    def _play(self, game: Game, dice: Dice) -> Iterator[Game]:
        """Each position of a game of everyday words, as far as its searches are short."""
        with suppress(TooComplex):
            while (seat := game.to_move) is not None:
                yield game
                plays = self._search(game, MEDIUM, _CHOICES)
                if plays:
                    action = Action.play(plays[dice.below(len(plays))])
                elif "exchange" in game._turn_actions():
                    action = Action.exchange(game.racks[seat])
                else:
                    action = Action("pass")
                after, (event, *_) = game.apply(seat, action)
                formed = event.verdict.words if event.verdict else ()
                if offends(game.board, action.tiles, [word.text for word in formed]):
                    return
                game = after

    def _puzzle(self, game: Game) -> Puzzle | None:
        """The cheapest tests come first."""
        with suppress(TooComplex):
            plays = self._search(game, None, _RIVALS)
            if (
                plays
                and _stands_out(plays)
                and self._suits(game, plays[0])
                and 2 * plays[0].score >= 3 * self._median(game)
            ):
                return puzzle_at(game, [play.as_json() for play in plays[:_BEST_PLAYS]])
        return None

    def _suits(self, game: Game, best: Play) -> bool:
        """Whether a play has everyday words, and a theme: the wanted one, if one is."""
        verdict = game.rules._judge(game.board, best.tiles, self._lexicon, mover(game), "immediate")
        if not all(self._lexicon._knows(MEDIUM, word.text) for word in verdict.words):
            return False
        themes = themes_of(game.board, best.tiles, verdict, self._lexicon)
        return self._theme in themes if self._theme else bool(themes)

    def _median(self, game: Game) -> int:
        """Of two middle scores, the higher."""
        plays = self._search(game, None, _MOST_PLAYS // 2, count=True)
        if plays.total is None or plays.total > _MOST_PLAYS:
            raise TooComplex
        return plays[(plays.total - 1) // 2].score

    def _search(
        self, game: Game, known: Vocabulary | None, limit: int, count: bool = False
    ) -> Plays:
        """The mover's best plays. Raises TooComplex if the search is long, or the budget spent."""
        seat, rules = mover(game), game.rules
        context = PlayContext(rules, game.board, game.racks[seat], self._lexicon, seat)
        words = (self._lexicon._inoffensive() if known else self._lexicon)._graph(known)
        allowed = min(self._steps_left, _LONGEST_SEARCH)
        budget = Budget(allowed)
        # A search that fails has used all that it was allowed.
        self._steps_left -= allowed
        budget.spend(_STEPS_AROUND_A_SEARCH)
        found = rules._search(context, words, limit, count, budget)
        self._steps_left += budget.left
        return Plays(context, found, 0, limit, count)


def _is_under_way(game: Game) -> bool:
    """An opening is only an anagram, and the last few tiles leave too little to find."""
    return game.turn > game.setup.seats and len(game.racks[mover(game)]) == game.rules.rack_size


def _stands_out(plays: Plays) -> bool:
    """Whether every play that comes near the best one's score forms the same words."""
    best = plays[0]
    for rank in range(1, len(plays)):
        rival = plays[rank]
        if 100 * best.score >= _MARGIN_PERCENT * rival.score:
            return best.score > 0
        if _texts(rival) != _texts(best):
            return False
    # Either all the plays are alike, or one that the search did not keep may come near.
    return False


def _texts(play: Play) -> list[str]:
    return sorted(word.text for word in play.words)
