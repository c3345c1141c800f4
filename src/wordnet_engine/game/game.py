"""A game in progress, secrets included, and the rule set that deals it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self, TypeVar

from wordnet_engine.errors import IllegalAction, IllegalPlay, Malformed
from wordnet_engine.game.views import Adviser, Details, View
from wordnet_engine.lexicon import Lexicon, TileSet
from wordnet_engine.lexicon.alphabet import ENGLISH, Alphabet
from wordnet_engine.rules.referee import check_seat
from wordnet_engine.values.actions import Action
from wordnet_engine.values.board import Board
from wordnet_engine.values.dice import Dice, read_seed
from wordnet_engine.values.events import Event, Outcome
from wordnet_engine.values.grid import Bonuses
from wordnet_engine.values.house_rules import SHUFFLED
from wordnet_engine.values.placements import Placements
from wordnet_engine.values.tiles import Tiles, without
from wordnet_engine.values.verdicts import Verdict

T = TypeVar("T")

Facts = dict[str, Any]
"""The fields of an Event that depend on the kind of action, such as a play's tiles."""


class Setup(NamedTuple):
    """With the rules and the word list, everything that is fixed before the first action."""

    seed: str
    seats: int
    computers: tuple[int, ...]
    starter: int | None
    word_check: str


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    """An immutable game. The secret fields stay out of its repr, and so out of logs."""

    rules: Rules
    lexicon: Lexicon
    setup: Setup = field(repr=False)
    board: Board
    racks: tuple[Tiles, ...] = field(repr=False)
    bags: tuple[Tiles, ...] = field(repr=False)
    scores: tuple[int, ...]
    resigned: tuple[bool, ...]
    to_move: int | None
    turn: int = 1
    outcome: Outcome | None = None

    @property
    def tile_set(self) -> TileSet:
        """That of its word list. A game restored without its list still knows the letters."""
        alphabet = self.board.alphabet
        return self.lexicon.tiles if alphabet == self.lexicon._alphabet else alphabet.tile_set

    def apply(self, seat: int, action: Action) -> tuple[Self, tuple[Event, ...]]:
        """The next game and its events. A refusal is an IllegalAction, or an IllegalPlay."""
        self._check_allowed(seat, "pass" if action.type == "timeout" else action.type)
        on_turn = seat == self.to_move
        if action.type == "resign":
            game, facts = self._with(resigned=with_item(self.resigned, seat, True)), Facts()
        else:
            game, facts = self._act(seat, action._spelt_in(self.board.alphabet))
        moves_on = on_turn and action.type != "challenge"
        to_move = game._seat_after(seat) if moves_on else self.to_move
        game = game._with(turn=self.turn + on_turn, to_move=to_move)
        outcome = game._ending()
        event = Event(
            type=action.type,
            seat=seat,
            turn=self.turn,
            scores=game.scores,
            to_move=None if outcome else to_move,
            restarts_clock=moves_on and not outcome,
            **facts,
        )
        if outcome is None:
            return game, (event,)
        points = dict(outcome.adjustments)
        scores = tuple(score + points.get(each, 0) for each, score in enumerate(game.scores))
        finished = Event(type="finished", scores=scores, to_move=None, outcome=outcome)
        return game._with(scores=scores, to_move=None, outcome=outcome), (event, finished)

    def view(self, seat: int | None = None) -> View:
        """The one way from the secret state to what a seat, or a watcher, may know."""
        seats = range(self.setup.seats)
        if seat is not None and seat not in seats:
            raise IllegalAction(f"This game has no seat {seat}.")
        return View(
            rules=self.rules,
            lexicon=self.lexicon,
            word_check=self.setup.word_check,
            seat=seat,
            rack=None if seat is None else self._rack(seat),
            board=self.board,
            turn=self.turn,
            to_move=self.to_move,
            scores=self.scores,
            rack_sizes=tuple(map(len, map(self._rack, seats))),
            # One shared bag counts for every seat.
            bag_sizes=tuple(map(len, self.bags)) * (len(seats) // len(self.bags)),
            resigned=self.resigned,
            allowed_actions=() if seat is None else self._allowed_actions(seat),
            details=self._details(),
            outcome=self.outcome,
        )

    def snapshot(self) -> dict[str, Any]:
        """The whole secret state as JSON, for `Rules.restore`. Its form is stored, so only add."""
        alphabet = self.board.alphabet
        return {
            **({} if alphabet == ENGLISH else {"alphabet": alphabet.text}),
            **self.rules._stored(),
            "setup": self.setup._asdict() | {"computers": list(self.setup.computers)},
            "board": [self.board.letters, self.board.specials, self.board.seats],
            "racks": [" ".join(rack) for rack in self.racks],
            "bags": [" ".join(bag) for bag in self.bags],
            "scores": list(self.scores),
            "resigned": list(self.resigned),
            "to_move": self.to_move,
            "turn": self.turn,
            "outcome": self.outcome and self.outcome.as_json(),
            **self._own_snapshot(),
        }

    @classmethod
    def restored(cls, rules: Rules, lexicon: Lexicon, data: Mapping[str, Any]) -> Self:
        setup = data["setup"]
        alphabet = Alphabet.from_text(data["alphabet"]) if "alphabet" in data else ENGLISH
        return cls(
            rules=rules,
            lexicon=lexicon,
            setup=Setup(**setup | {"computers": tuple(setup["computers"])}),
            board=Board(rules.grid, alphabet, *data["board"]),
            racks=tuple([tuple(rack.split()) for rack in data["racks"]]),
            bags=tuple([tuple(bag.split()) for bag in data["bags"]]),
            scores=tuple(data["scores"]),
            resigned=tuple(data["resigned"]),
            to_move=data["to_move"],
            turn=data["turn"],
            outcome=data["outcome"] and Outcome.from_json(data["outcome"]),
            **cls._own_fields(data),
        )

    def _with(self, **changes: Any) -> Self:
        """A copy with some fields changed. dataclasses.replace does the same, far more slowly."""
        game = object.__new__(type(self))
        object.__setattr__(game, "__dict__", self.__dict__ | changes)
        return game

    def _allowed_actions(self, seat: int) -> tuple[str, ...]:
        if self.outcome or self.resigned[seat]:
            return ()
        return (*self._turn_actions(), "resign") if seat == self.to_move else ("resign",)

    def _check_allowed(self, seat: int, action_type: str) -> None:
        if seat not in range(self.setup.seats):
            raise IllegalAction(f"This game has no seat {seat}.")
        if action_type in self._allowed_actions(seat):
            return
        if self.outcome:
            raise IllegalAction("The game is over.")
        if self.resigned[seat]:
            raise IllegalAction("You have resigned from this game.")
        if action_type not in self.rules.action_types:
            raise IllegalAction(f"{self.rules.title} has no {action_type}.")
        if seat != self.to_move:
            raise IllegalAction(f"It is the turn of seat {self.to_move}.")
        raise IllegalAction(self._why_not(action_type))

    def _still_in(self) -> list[int]:
        return [seat for seat, resigned in enumerate(self.resigned) if not resigned]

    def _seat_after(self, seat: int) -> int:
        seat = (seat + 1) % len(self.resigned)
        return self._seat_after(seat) if self.resigned[seat] else seat

    def _rack(self, seat: int) -> Tiles:
        return () if self.resigned[seat] else self.racks[seat]

    def _bag_of(self, seat: int) -> int:
        return seat if len(self.bags) > 1 else 0

    def _legal(self, seat: int, tiles: Placements) -> Verdict:
        verdict = self.rules._verdict(
            self.board, tiles, self.lexicon, seat, self.racks[seat], self.setup.word_check
        )
        if not verdict.legal:
            raise IllegalPlay(verdict.violations)
        return verdict

    def _after_play(self, seat: int, tiles: Placements, score: int, **changes: Any) -> Self:
        """Lay the tiles, score them, and refill the rack while the bag lasts."""
        number = self._bag_of(seat)
        bag, wanted = self.bags[number], len(tiles)
        rack = without(self.racks[seat], [tile.tile for tile in tiles]) + bag[:wanted]
        return self._with(
            board=self.board.with_tiles(tiles, seat),
            racks=with_item(self.racks, seat, rack),
            bags=with_item(self.bags, number, bag[wanted:]),
            scores=with_item(self.scores, seat, self.scores[seat] + score),
            **changes,
        )

    def _after_swap(self, seat: int, tiles: Tiles) -> Self:
        """Draw first, and only then shuffle the old tiles into the bag."""
        number = self._bag_of(seat)
        bag, wanted = self.bags[number], len(tiles)
        return self._with(
            racks=with_item(self.racks, seat, without(self.racks[seat], tiles) + bag[:wanted]),
            bags=with_item(self.bags, number, self._shuffled(bag[wanted:] + tiles)),
        )

    def _shuffled(self, bag: Tiles) -> Tiles:
        return Dice(self.setup.seed, f"turn {self.turn}").shuffled(bag)

    def _why_not(self, action_type: str) -> str:
        """Why the mover may not take an action that the game does have."""
        return f"You cannot {action_type} now."

    @abstractmethod
    def _turn_actions(self) -> tuple[str, ...]:
        """What the mover may do, apart from resigning."""

    @abstractmethod
    def _act(self, seat: int, action: Action) -> tuple[Self, Facts]:
        """Take one of the turn's actions, or a timeout, leaving `turn` and `to_move` alone."""

    @abstractmethod
    def _ending(self) -> Outcome | None:
        """The outcome, if the action just taken ends the game."""

    @abstractmethod
    def _details(self) -> Details:
        """The public facts that only this game has."""

    @abstractmethod
    def _own_snapshot(self) -> dict[str, Any]:
        """The fields that only this game has, as JSON."""

    @classmethod
    @abstractmethod
    def _own_fields(cls, snapshot: Mapping[str, Any]) -> dict[str, Any]:
        """Those same fields, read back from a snapshot."""


class Rules(Adviser):
    """One version of one game."""

    _game_type: type[Game]

    def new_game(
        self,
        lexicon: Lexicon,
        seed: str | int,
        *,
        seats: int = 2,
        computers: Iterable[int] = (),
        starter: int | None = None,
        word_check: str = "immediate",
    ) -> Game:
        """Deal a game. Without a `starter`, the seed decides who starts."""
        seed = read_seed(seed)
        setup = Setup(seed, seats, tuple(sorted(set(computers))), starter, word_check)
        if seats not in self.seat_counts:
            choices = " or ".join(map(str, self.seat_counts))
            raise Malformed(f"{self.id} is for {choices} seats, not {seats}.")
        for seat in (*setup.computers, starter or 0):
            check_seat(seat, seats)
        self._check_word_check(word_check)
        scores = self.house_rules.handicap or (0,) * seats
        if len(scores) != seats:
            raise Malformed(f"The handicap needs {seats} scores, one a seat, not {len(scores)}.")
        rules = self
        if self.house_rules.bonus_cells == SHUFFLED:
            rules = self._variant(self.house_rules, self._shuffled_bonuses(seed))
        racks, bags = self._deal(setup, lexicon._alphabet)
        return self._game_type(
            rules=rules,
            lexicon=lexicon,
            setup=setup,
            board=Board.empty(rules.grid, lexicon._alphabet),
            racks=racks,
            bags=bags,
            scores=scores,
            resigned=(False,) * seats,
            to_move=Dice(seed, "starter").below(seats) if starter is None else starter,
        )

    def restore(self, snapshot: Mapping[str, Any], lexicon: Lexicon) -> Game:
        """The game that `Game.snapshot` was taken of, with its house rules."""
        return self._game_type.restored(self._as_stored(snapshot), lexicon, snapshot)

    def _shuffled_bonuses(self, seed: str) -> Bonuses:
        """Where that seed puts the bonus cells, in a game that has them."""
        return ()

    def _sample(self, view: View, seed: str) -> Game:
        return self._game_type(
            rules=self,
            lexicon=view.lexicon,
            setup=Setup(seed, len(view.scores), (), None, view.word_check),
            board=view.board,
            scores=view.scores,
            resigned=view.resigned,
            to_move=view.to_move,
            turn=view.turn,
            **self._guess(view, Dice(seed, "sample")),
        )

    @abstractmethod
    def _deal(
        self, setup: Setup, alphabet: Alphabet
    ) -> tuple[tuple[Tiles, ...], tuple[Tiles, ...]]:
        """The racks, and the bags: one for each seat, or one for all."""

    @abstractmethod
    def _guess(self, view: View, dice: Dice) -> dict[str, Any]:
        """Racks and bags that fit the view, and the fields that only this game has."""
