"""A match is the engine's game with what the engine leaves out: players, a clock and a log.

Nothing here does I/O or reads the time. Each method changes this copy and notes its events, and
the store then commits them all, unless someone else has changed the match first.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypedDict

from pydantic_core import to_json

from wordnet_api.core.clock import SECOND, timestamp
from wordnet_engine import Action, Game

TIMEOUT = Action("timeout")


class Opponent(TypedDict):
    type: str
    level: str | None


class Options(TypedDict):
    opponents: list[Opponent]
    turn_seconds: int
    word_check: str
    hints: bool
    starter: int | None
    seeded: bool


class Sitter(NamedTuple):
    """A person or an HTTP bot in a seat."""

    player_id: str
    name: str
    kind: str
    ready: bool = True


class NewEvent(NamedTuple):
    seq: int
    type: str
    body: str
    seat: int | None
    turn: int | None
    action: Action | None


@dataclass(slots=True, kw_only=True, repr=False)
class Match:
    id: str
    game: Game
    options: Options
    sitters: dict[int, Sitter]
    seed: str
    invite: str | None
    watch_key: str
    created_at: int
    updated_at: int
    version: int = 0  # 0 until it is stored
    status: str = "waiting"
    rematch_of: str | None = None
    rematch_id: str | None = None
    request_key: str | None = None
    request_hash: str | None = None
    last_event: int = 0
    last_play: int | None = None
    seats_seen: int = 0  # a bit for each seat that has acted
    deadline: int | None = None
    # After a timeout, the moment that the next turns count from, however late they are settled.
    timed_from: int | None = None
    due_at: int | None = None

    new_events: list[NewEvent] = field(default_factory=list)
    changed: bool = False
    reseated: bool = False  # the seats or the status have changed

    @property
    def seat_count(self) -> int:
        return len(self.options["opponents"]) + 1

    @property
    def shared(self) -> bool:
        return any(opponent["type"] != "computer" for opponent in self.options["opponents"])

    @property
    def over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def to_move(self) -> int | None:
        return self.game.to_move if self.status == "active" else None

    @property
    def computer_to_move(self) -> bool:
        return self.to_move is not None and self.level(self.to_move) is not None

    @property
    def clock_waits(self) -> bool:
        """Whether a lone player's rack is being held back until their clock starts."""
        timed = self.status == "active" and self.options["turn_seconds"] > 0
        return timed and self.deadline is None and not self.shared

    def level(self, seat: int) -> str | None:
        return self.options["opponents"][seat - 1]["level"] if seat else None

    def seat_of(self, player_id: str | None) -> int | None:
        for seat, sitter in self.sitters.items():
            if sitter.player_id == player_id:
                return seat
        return None

    def seats_of_type(self, kind: str) -> list[int]:
        opponents = enumerate(self.options["opponents"], 1)
        return [seat for seat, opponent in opponents if opponent["type"] == kind]

    def free_seats(self, kind: str) -> list[int]:
        if self.status != "waiting":
            return []
        return [seat for seat in self.seats_of_type(kind) if seat not in self.sitters]

    def is_due(self, now: int) -> bool:
        """Whether the server owes this match a computer's turn, a timeout or an expiry."""
        return self.computer_to_move or (self.due_at is not None and self.due_at <= now)

    def sit(self, seat: int, sitter: Sitter, now: int) -> None:
        self.sitters[seat] = sitter
        self.reseated = True
        self._note("joined", now, seat=seat, player_id=sitter.player_id)
        self.start_if_ready(now)

    def start_if_ready(self, now: int) -> None:
        ready = sum(sitter.ready for sitter in self.sitters.values())
        if ready + len(self.seats_of_type("computer")) == self.seat_count:
            self._become("active")
            self._begin_turn(now)
            self._note("started", now)

    def leave(self, seat: int, now: int) -> None:
        if seat == 0 or self.rematch_of:
            self._cancel("left", now, seat=seat)
        else:
            self.reseated = True
            self._note("left", now, seat=seat, player_id=self.sitters.pop(seat).player_id)

    def link_rematch(self, rematch_id: str) -> None:
        self.rematch_id, self.changed = rematch_id, True

    def start_clock(self, now: int) -> None:
        if self.clock_waits and not self.computer_to_move:
            self.deadline = self.due_at = now + self.options["turn_seconds"] * SECOND
            self.changed = True

    def act(self, seat: int, action: Action, now: int) -> None:
        """Raises IllegalAction, and changes nothing, if the rules refuse."""
        on_the_timeouts_time = self.level(seat) and self.timed_from
        self._apply(seat, action, on_the_timeouts_time or max(now, self.updated_at))
        self.seats_seen |= 1 << seat
        if seat in self.sitters:
            self.timed_from = None

    def catch_up(self, now: int) -> None:
        """Settle every deadline that has passed, in order, up to a turn of the computer's."""
        while not self.computer_to_move and (due := self.due_at) is not None and due <= now:
            seat = self.to_move
            if seat is None:
                self._cancel("unanswered", due)
            elif self.seats_of_type("open") and not self.seats_seen >> seat & 1:
                # Someone who waited in the lobby may never have seen the game begin.
                self._cancel("first_turn_timeout", due, TIMEOUT, seat=seat, turn=self.game.turn)
            else:
                self._apply(seat, TIMEOUT, due)
                self.timed_from = due if self.shared else None

    def _apply(self, seat: int, action: Action, at: int) -> None:
        self.game, events = self.game.apply(seat, action)
        if self.game.outcome:
            self._become("finished")
        elif events[0].restarts_clock:
            self._begin_turn(at)
        for event in events:
            self._log(event.as_json(), at, action if event is events[0] else None)
        if action.type == "play":
            self.last_play = self.last_event - len(events) + 1

    def _begin_turn(self, at: int) -> None:
        if self.computer_to_move:
            self.deadline, self.due_at = None, at
        elif self.shared:
            self.deadline = self.due_at = at + self.options["turn_seconds"] * SECOND
        else:
            self.deadline = self.due_at = None

    def _cancel(self, reason: str, at: int, action: Action | None = None, **facts: int) -> None:
        self._become("cancelled")
        self._note("cancelled", at, action, reason=reason, **facts)

    def _become(self, status: str) -> None:
        self.status, self.reseated = status, True
        self.deadline = self.due_at = None

    def _note(self, kind: str, at: int, action: Action | None = None, **facts: object) -> None:
        standing = {"scores": self.game.scores, "to_move": self.to_move}
        self._log({"type": kind, **standing, **facts}, at, action)

    def _log(self, facts: dict[str, Any], at: int, action: Action | None) -> None:
        self.last_event += 1
        self.updated_at, self.changed = at, True
        times = {"at": timestamp(at), "deadline": timestamp(self.deadline)}
        body = to_json({"seq": self.last_event, **facts, **times}).decode()
        seat, turn = facts.get("seat"), facts.get("turn")
        self.new_events.append(NewEvent(self.last_event, facts["type"], body, seat, turn, action))
