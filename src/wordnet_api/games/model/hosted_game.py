"""A game as the server hosts it: the engine's state, with players, a clock and a log of events.

Nothing here does I/O or reads the time. Each method changes this copy and notes its events.
`GameCommit` then stores them all, unless someone else has changed the game first.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

from wordnet_api.games.model.absence import Penalty, no_show, penalty
from wordnet_api.games.model.choices import CancelReason, DeclineReason, EventType, SeatType, Status
from wordnet_api.games.model.clock import TurnClock
from wordnet_api.games.model.events import Event
from wordnet_api.games.model.options import Options
from wordnet_api.games.model.seat import Contact, Seat
from wordnet_api.people.players.player import Player
from wordnet_api.platform.core.clock import timestamp
from wordnet_api.timekeeping.outage import Outage
from wordnet_engine import Action, Game, Lexicon, Rules, TileSet

TIMEOUT = Action("timeout")
RESIGN = Action("resign")


@lru_cache(maxsize=64)
def no_words(tiles: TileSet | None = None) -> Lexicon:
    """Stands in for a game's word list, which is slow to load and needed only for moves."""
    return Lexicon("", (), tiles=tiles)


class NewEvent(NamedTuple):
    event: Event
    action: Action | None  # on the first event of an action, and secret until the game is over


class Stored(NamedTuple):
    """What the database holds of a game, for telling what a commit changes."""

    version: int
    status: Status
    occupants: tuple[tuple[int, str, bool], ...]  # seat number, player id, ready
    due_at: int | None


@dataclass(slots=True, kw_only=True, repr=False)
class HostedGame:
    id: str
    state: Game
    lexicon_id: str
    options: Options
    seats: list[Seat]
    clock: TurnClock
    creator_id: str | None  # they need not have a seat
    seed: str
    invite: str | None
    watch_key: str
    created_at: int
    updated_at: int  # the moment of the last event
    expires_at: int | None  # while it waits for players
    status: Status = Status.WAITING
    cancel_reason: CancelReason | None = None
    needs_host_online: bool = False  # while it waits, as a short game from matchmaking does
    tournament_id: str | None = None
    rating_waived: bool = False  # a tournament's organiser has ended it, by removing a player
    rematch_of: str | None = None
    rematch_id: str | None = None
    request_key: str | None = None
    request_hash: str | None = None
    last_event: int = 0
    last_play: int | None = None

    stored: Stored | None = None
    changed: bool = False
    new_events: list[NewEvent] = field(default_factory=list)

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def occupants(self) -> tuple[tuple[int, str, bool], ...]:
        return tuple([(s.number, s.player.id, s.ready) for s in self.seats if s.player])

    @property
    def to_move(self) -> int | None:
        return self.state.to_move if self.status is Status.ACTIVE else None

    @property
    def mover(self) -> Seat | None:
        return None if (number := self.to_move) is None else self.seats[number]

    @property
    def computer_to_move(self) -> bool:
        return (seat := self.mover) is not None and seat.is_computer

    @property
    def wants_the_server(self) -> bool:
        """Whether the server has to act at once: for the computer, or a player who has gone."""
        return self.computer_to_move or bool(self._abandoned_seat() or self._no_show())

    @property
    def counts_for_rating(self) -> bool:
        """Whether it is over and rated. A tournament's game that a player never came to is not."""
        never_played = self.tournament_id and any(seat.never_came for seat in self.seats)
        is_void = never_played or self.rating_waived
        return self.status is Status.FINISHED and self.options.rated and not is_void

    @property
    def offered_to(self) -> list[Player]:
        """Those whose answer it waits for."""
        waits = self.status is Status.WAITING
        return [seat.player for seat in self.seats if waits and seat.player and not seat.ready]

    @property
    def hides_rack(self) -> bool:
        """Whether a lone player's rack is being held back until their clock starts."""
        return self.status is Status.ACTIVE and self.clock.waits

    @property
    def due_at(self) -> int | None:
        """When the server next has something to do here without being asked."""
        if self.status.is_over:
            return None
        return self.updated_at if self.wants_the_server else self.deadline

    @property
    def deadline(self) -> int | None:
        """When the turn runs out, or the wait for players does."""
        return self.expires_at if self.status is Status.WAITING else self.clock.deadline

    def is_due(self, now: int) -> bool:
        if self.wants_the_server:
            return True  # whatever `now` is, which may be from before the last event
        return (due_at := self.due_at) is not None and due_at <= now

    def needs_settling(self, now: int) -> bool:
        """Whether it is due, or was marked so by something that it does not know of yet."""
        return self.is_due(now) or (self.stored is not None and self.stored.due_at != self.due_at)

    def seat_of(self, player_id: str | None) -> Seat | None:
        for seat in self.seats:
            if seat.player and seat.player.id == player_id:
                return seat
        return None

    def has_seat_type(self, seat_type: SeatType) -> bool:
        return any(seat.type is seat_type for seat in self.seats)

    def free_seats(self, seat_type: SeatType) -> list[Seat]:
        if self.status is not Status.WAITING:
            return []
        return [seat for seat in self.seats if seat.type is seat_type and seat.is_free]

    def use_words(self, lexicon: Lexicon) -> None:
        if self.state.lexicon is not lexicon:
            self.state = replace(self.state, lexicon=lexicon)

    def sit(self, seat: Seat, player: Player, now: int) -> None:
        seat.player, seat.ready = player, True
        self._note(EventType.JOINED, now, seat=seat.number, player_id=player.id)
        self.start_if_ready(now)

    def start_if_ready(self, now: int) -> None:
        if all(seat.ready for seat in self.seats):
            self._become(Status.ACTIVE, now)
            self._begin_turn(now)
            self._note(EventType.STARTED, now)

    def leave(self, seat: Seat, now: int, reason: DeclineReason | None = None) -> None:
        """Give up a seat before the start. If nobody else could take it, the game is off."""
        assert seat.player
        if seat.player.id == self.creator_id or seat.type is SeatType.PLAYER or self.rematch_of:
            self._cancel(CancelReason.LEFT, now, seat=seat.number, decline_reason=reason)
        else:
            player_id = seat.player.id
            seat.player, seat.ready, seat.rating = None, False, None
            self._note(EventType.LEFT, now, seat=seat.number, player_id=player_id)

    def call_off(self, reason: CancelReason, now: int) -> None:
        self._cancel(reason, max(now, self.updated_at))

    def remove(self, seat: Seat, now: int) -> None:
        """Someone else ends a player's game for them, so nobody's rating may gain by it."""
        self.rating_waived = True
        self.act(seat, RESIGN, now, removed=True)

    def hand_over(self, seat: Seat, account: Player) -> None:
        """A guest has signed in, and the account carries on in their seat."""
        if seat.player and self.creator_id == seat.player.id:
            self.creator_id = account.id
        seat.player, self.changed = account, True

    def wait_until(self, moment: int) -> None:
        """Put off the expiry of a game that waits for players."""
        if self.expires_at is not None and moment > self.expires_at:
            self.expires_at, self.changed = moment, True

    def link_rematch(self, rematch_id: str) -> None:
        self.rematch_id, self.changed = rematch_id, True

    def note_contact(self, player_id: str | None, contact: Contact) -> None:
        """A player has made a request about the game. That decides what a first timeout costs."""
        if self.status is Status.ACTIVE and self.options.shared:
            seat = self.seat_of(player_id)
            if seat and seat.contact < contact and not seat.had_a_turn:
                seat.contact, self.changed = contact, True

    def start_clock(self, now: int) -> None:
        if self.hides_rack and (seat := self.mover) and not seat.is_computer:
            self.clock, self.changed = self.clock.start(seat.number, now), True

    def act(self, seat: Seat, action: Action, now: int, **facts: object) -> None:
        """Raises IllegalAction, and changes nothing, if the rules refuse."""
        backdated_to = self.clock.timed_from if seat.is_computer else None
        earns_time = seat is self.mover and not seat.is_computer
        self._apply(seat, action, backdated_to or max(now, self.updated_at), earns_time, **facts)
        seat.has_acted, seat.timeouts = True, 0
        if not seat.is_computer:
            self.clock = self.clock.after_action()

    def catch_up(self, now: int, horizon: int, outages: Sequence[Outage] = ()) -> None:
        """Settle what is due, in order, up to a turn of the computer's.

        A deadline counts as passed only if it is no later than `horizon`.
        """
        while not self.status.is_over:
            if absent := self._no_show():
                self._apply(absent, RESIGN, self.updated_at, forfeit=True, no_show=True)
            elif outage := self._next_outage(outages):
                self.clock = self.clock.give_back(outage)
                self._note(EventType.CLOCK, outage.ended_at)
            elif self.expires_at is not None and self.expires_at <= horizon:
                reason = CancelReason.OFFLINE if self.needs_host_online else CancelReason.UNANSWERED
                self._cancel(reason, self.expires_at)
            elif self.clock.has_run_out(horizon):
                self._time_out()
            elif (seat := self._abandoned_seat()) is None:
                return
            elif self.status is Status.WAITING:
                self.leave(seat, now)
            else:
                self.act(seat, RESIGN, min(now, self.clock.deadline or now))

    def _next_outage(self, outages: Sequence[Outage]) -> Outage | None:
        """The first that the clock ran into. Its `clock` event keeps it from counting again."""
        for outage in outages:
            if outage.ended_at > self.updated_at and self.clock.is_owed_for(outage):
                return Outage(max(outage.began_at, self.updated_at), outage.ended_at)
        return None

    def _abandoned_seat(self) -> Seat | None:
        """A seat that is still in the game, though its player may no longer play."""
        for seat in self.seats:
            if seat.player and not seat.player.may_play and not self.state.resigned[seat.number]:
                return None if self.status.is_over else seat
        return None

    def _no_show(self) -> Seat | None:
        return no_show(self.seats) if self.tournament_id and self.status is Status.ACTIVE else None

    def _time_out(self) -> None:
        seat, deadline = self.mover, self.clock.deadline
        assert seat and deadline is not None
        cost = penalty(seat, self.options, self.seats if self.tournament_id else ())
        seat.timeouts += 1
        self.clock = self.clock.after_timeout()
        if cost is Penalty.CANCEL:
            reason = CancelReason.NO_SHOW if self.tournament_id else CancelReason.FIRST_TURN_TIMEOUT
            self._cancel(reason, deadline, TIMEOUT, seat=seat.number, turn=self.state.turn)
        elif cost is Penalty.NO_SHOW:
            emptied = self.clock.empties_bank or None
            self._apply(seat, RESIGN, deadline, forfeit=True, no_show=True, out_of_time=emptied)
        elif self.clock.empties_bank:
            self._apply(seat, RESIGN, deadline, forfeit=True, out_of_time=True)
        elif cost is Penalty.FORFEIT:
            self._apply(seat, RESIGN, deadline, forfeit=True)
        else:
            self._apply(seat, TIMEOUT, deadline)

    def _apply(
        self, seat: Seat, action: Action, at: int, earns_time: bool = False, **facts: object
    ) -> None:
        assert self.state.lexicon.id, "call use_words first"
        self.state, events = self.state.apply(seat.number, action)
        if self.state.outcome or events[0].restarts_clock:
            self.clock = self.clock.stop(at)
            if earns_time:
                self.clock = self.clock.add_increment(seat.number)
        if self.state.outcome:
            self._become(Status.FINISHED, at)
        elif events[0].restarts_clock:
            self._begin_turn(at)
        if action.type == "play":
            self.last_play = self.last_event + 1
        self._log(events[0].as_json() | facts, at, action)
        for event in events[1:]:
            self._log(event.as_json(), at, None)

    def _begin_turn(self, at: int) -> None:
        if (seat := self.mover) and not seat.is_computer:
            self.clock = self.clock.begin_turn(seat.number, at, is_first=not seat.had_a_turn)

    def _cancel(
        self, reason: CancelReason, at: int, action: Action | None = None, **facts: object
    ) -> None:
        self._become(Status.CANCELLED, at)
        self.cancel_reason = reason
        self._note(EventType.CANCELLED, at, action, reason=reason, **facts)

    def _become(self, status: Status, at: int) -> None:
        self.status, self.clock, self.expires_at = status, self.clock.stop(at), None

    def _note(
        self, kind: EventType, at: int, action: Action | None = None, **facts: object
    ) -> None:
        """Log an event of the server's own, which the engine knows nothing of."""
        standing = {"scores": self.state.scores, "to_move": self.to_move}
        self._log({"type": kind, **standing, **facts}, at, action)

    def _log(self, facts: dict[str, Any], at: int, action: Action | None) -> None:
        self.last_event += 1
        self.updated_at, self.changed = at, True
        deadline, banks = timestamp(self.clock.deadline), self.clock.bank_seconds(at)
        times = {"at": timestamp(at), "deadline": deadline, "banks": banks}
        event = Event.model_validate({"seq": self.last_event, **facts, **times})
        self.new_events.append(NewEvent(event, action))
