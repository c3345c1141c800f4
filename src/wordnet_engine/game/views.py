"""A game as one seat may see it. Replies and computer players get nothing else."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol, Self

from wordnet_engine.errors import IllegalAction, IllegalPlay, Malformed
from wordnet_engine.game.time_left import read_time_left
from wordnet_engine.lexicon import Lexicon
from wordnet_engine.rules.referee import Referee
from wordnet_engine.rules.results import PlayContext, Plays
from wordnet_engine.values.actions import Action
from wordnet_engine.values.board import Board
from wordnet_engine.values.dice import Dice, read_seed
from wordnet_engine.values.events import Event, Outcome
from wordnet_engine.values.house_rules import HouseRules, read_bonuses
from wordnet_engine.values.placements import AnyPlacements, Placements
from wordnet_engine.values.plays import Play
from wordnet_engine.values.tiles import Tiles, lacking
from wordnet_engine.values.verdicts import Verdict

_MOST_EFFORT = 10_000


def check_effort(effort: float) -> None:
    if not 0 <= effort <= _MOST_EFFORT:
        raise Malformed(f"Expected an effort from 0 to {_MOST_EFFORT}, got {effort}.")


class Details(Protocol):
    """The public facts that only one game has."""

    @property
    def open_play(self) -> Placements:
        """The tiles of the play that may still be challenged, if there is one."""

    def as_json(self, last_play: int | None = None) -> dict[str, Any]:
        """`last_play` is the number by which the caller's event log knows the latest play."""


class Playable(Protocol):
    """A `Game`, as far as a view can speak of one."""

    @property
    def board(self) -> Board: ...

    @property
    def racks(self) -> tuple[Tiles, ...]: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def to_move(self) -> int | None: ...

    @property
    def outcome(self) -> Outcome | None: ...

    def apply(self, seat: int, action: Action) -> tuple[Self, tuple[Event, ...]]: ...

    def view(self, seat: int | None = None) -> View: ...


class Adviser(Referee):
    """The part of a rule set that works from what one seat knows."""

    def read_view(self, game: Mapping[str, Any], lexicon: Lexicon) -> View:
        """A view from a Game as the HTTP API sends it, for bots that search on their own."""
        seats, drawn = game["seats"], game["details"].get("bonus_cells")
        rules = self._variant(
            HouseRules.from_json(game["options"].get("house_rules") or {}),
            self._plain.grid.bonuses if drawn is None else read_bonuses(drawn),
        )
        seconds_left, bank_seconds = read_time_left(game.get("clock") or {}, game["you"])
        return View(
            rules=rules,
            lexicon=lexicon,
            word_check=game["options"].get("word_check") or "immediate",
            seat=game["you"],
            rack=None if game["rack"] is None else self.rack(game["rack"], lexicon.tiles),
            board=rules.board(game["board"], lexicon.tiles),
            turn=game["turn"],
            to_move=game["to_move"],
            scores=tuple(seat["score"] for seat in seats),
            rack_sizes=tuple(seat["rack_size"] for seat in seats),
            bag_sizes=tuple(seat["bag_size"] for seat in seats),
            resigned=tuple(seat["resigned"] for seat in seats),
            allowed_actions=tuple(game["allowed_actions"]),
            details=rules._read_details(game["details"]),
            outcome=game["outcome"] and Outcome.from_json(game["outcome"]),
            seconds_left=seconds_left,
            bank_seconds=bank_seconds,
        )

    @abstractmethod
    def _sample(self, view: View, seed: str) -> Playable:
        """A game that fits the view."""

    @abstractmethod
    def _expert_action(self, view: View, dice: Dice, effort: float) -> Action:
        """The strongest action that this game's simulation can find."""

    @abstractmethod
    def _win_chance(
        self, view: View, action: Action, score: int, seed: int, effort: float, against_hard: bool
    ) -> float:
        """The chance after one play, pass or exchange, if all seats are equally strong.

        With `against_hard`, the seat chooses by its chances, and the others take the highest score.
        """

    @abstractmethod
    def _read_details(self, data: Mapping[str, Any]) -> Details: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A watcher's view has no `seat` and no `rack`."""

    rules: Adviser
    lexicon: Lexicon
    word_check: str
    seat: int | None
    rack: Tiles | None
    board: Board
    turn: int
    to_move: int | None
    scores: tuple[int, ...]
    rack_sizes: tuple[int, ...]
    bag_sizes: tuple[int, ...]
    resigned: tuple[bool, ...]
    allowed_actions: tuple[str, ...]
    details: Details
    outcome: Outcome | None
    seconds_left: float | None = field(default=None, compare=False)
    """What the mover has for this turn, or None for no limit. Whoever keeps the clock says so."""
    bank_seconds: float | None = field(default=None, compare=False)
    """What this seat's time bank holds, if it has one."""

    @property
    def unseen(self) -> dict[str, int] | None:
        """How many of each tile this seat may still draw, as far as it can tell."""
        if self.seat is None or self.rack is None:
            return None
        counts = self.rules._undrawn(self.board, self.seat)
        for tile in self.rack:
            counts[tile] -= 1
        return {tile: count for tile, count in counts.items() if count > 0}

    def preview(self, tiles: Play | AnyPlacements) -> Verdict:
        """What this seat may be told of a play before making it."""
        seat, rack = self._seated()
        tiles = tiles.tiles if isinstance(tiles, Play) else tiles
        return self.rules.judge(
            self.board, tiles, self.lexicon, seat=seat, rack=rack, word_check=self.word_check
        )

    def plays(
        self,
        limit: int | None = 20,
        offset: int = 0,
        count: bool = False,
        *,
        budget: int | None = None,
    ) -> Plays:
        """This seat's best plays, as `Rules.plays` finds them."""
        seat, rack = self._seated()
        return self.rules.plays(
            self.board,
            rack,
            self.lexicon,
            seat=seat,
            limit=limit,
            offset=offset,
            count=count,
            budget=budget,
        )

    def sample(self, seed: str | int) -> Playable:
        """A game that this seat could be in, with the hidden tiles dealt at random."""
        seat, _ = self._seated()
        if self.outcome:
            raise IllegalAction("The game is over.")
        if self.resigned[seat]:
            raise IllegalAction("You have resigned from this game.")
        return self.rules._sample(self, read_seed(seed))

    def win_chances(
        self, plays: Iterable[Play | Action], seed: str | int, effort: float = 1.0
    ) -> list[float]:
        """This seat's chance of winning, 0 to 1, after each play, pass or exchange.

        They are for a seat that goes on choosing by them, against `hard`. Each is played out
        against the same guesses at the hidden tiles, and `effort` scales how many there are.
        """
        check_effort(effort)
        actions = [each if isinstance(each, Action) else Action.play(each) for each in plays]
        actions = [action._spelt_in(self.board.alphabet) for action in actions]
        scores = [self._score_of(action) for action in actions]
        number = Dice(read_seed(seed), f"win chances {self.turn}").below(1 << 32)
        return [
            self.rules._win_chance(self, action, score, number, effort, against_hard=True)
            for action, score in zip(actions, scores, strict=True)
        ]

    def _score_of(self, action: Action) -> int:
        """What a legal play, pass or exchange scores. Any other action is refused."""
        seat, rack = self._seated()
        if action.type not in ("play", "pass", "exchange"):
            raise IllegalAction(f"Only a play, pass or exchange can be rated, not a {action.type}.")
        if action.type not in self.allowed_actions:
            raise IllegalAction(f"This seat cannot {action.type} now.")
        if action.type == "exchange" and (not action.exchanged or lacking(rack, action.exchanged)):
            raise IllegalAction("An exchange takes one or more tiles from your rack.")
        if action.type != "play":
            return 0
        verdict = self.rules._verdict(
            self.board, action.tiles, self.lexicon, seat, rack, "immediate"
        )
        if not verdict.legal:
            raise IllegalPlay(verdict.violations)
        return verdict.score

    def _context(self) -> PlayContext:
        seat, rack = self._seated()
        return PlayContext(self.rules, self.board, rack, self.lexicon, seat)

    def _seated(self) -> tuple[int, Tiles]:
        if self.seat is None or self.rack is None:
            raise IllegalAction("This view has no rack to play from.")
        return self.seat, self.rack
