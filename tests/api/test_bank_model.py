"""Time banks beside a model that counts every second, among four seats.

The server stores deadlines and settles them whenever it is asked. The model has no deadlines: it
takes a second off the mover's bank and turn for each second that the server is up.
"""

import asyncio
import shutil
from dataclasses import dataclass, field

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.support.in_process import Api, moment
from tests.support.playing import choose, ok, refused, start
from wordnet_api.platform.core.clock import SECOND

SEATS = 4
OUTAGE_SECONDS = 10


@dataclass
class Model:
    bank: int
    increment: int
    turn_seconds: int
    now: int = 0
    mover: int = 0
    turn: int = 1
    is_over: bool = False
    out: set = field(default_factory=set)
    had_a_turn: set = field(default_factory=set)
    log: list = field(default_factory=list)

    def __post_init__(self):
        self.banks = [self.bank] * SEATS
        self.begin_turn()

    def begin_turn(self):
        limits = [self.turn_seconds or float("inf")]
        if self.mover not in self.had_a_turn:
            limits.append(max(self.bank // 10, 30))
        self.turn_left, self.bank_at_start = min(limits), self.banks[self.mover]

    def end_turn(self, kind):
        seat = self.mover
        self.had_a_turn.add(seat)
        while (seat := (seat + 1) % SEATS) in self.out:
            pass
        self.note(kind, self.mover)
        self.mover, self.turn = seat, self.turn + 1
        self.begin_turn()

    def note(self, kind, seat):
        self.log.append((kind, seat, self.now, list(self.banks)))
        self.is_over = len(self.out) == SEATS - 1

    def tick(self):
        self.now += 1
        if self.is_over:
            return
        self.banks[self.mover] -= 1
        self.turn_left -= 1
        if not self.banks[self.mover]:
            self.out.add(self.mover)
            self.end_turn("out of time")
        elif not self.turn_left:
            self.end_turn("timeout")

    def outage(self, seconds):
        self.now += seconds
        if not self.is_over:
            self.banks[self.mover] = max(self.banks[self.mover], min(10, self.bank_at_start))
            self.turn_left = max(self.turn_left, min(10, self.turn_seconds or 10))
            self.note("clock", None)

    def act(self, kind, seat):
        if kind == "resign":
            self.out.add(seat)
        if kind == "challenge" or seat != self.mover:
            self.turn += kind == "challenge"
            self.note(kind, seat)
        else:
            self.banks[seat] += self.increment
            self.end_turn(kind)


class Table:
    """The real game and the model, side by side."""

    def __init__(self, api, players, game, model):
        self.api, self.players, self.game, self.model = api, players, game, model
        self.began, self.last_action = api.clock.now(), None

    async def wait(self, seconds):
        for _ in range(seconds):
            self.model.tick()
        await self.api.idle(seconds)
        self.api.clock.advance(seconds % 5 * SECOND)
        await self.api.beat()

    async def outage(self, seconds):
        """Whoever comes first after it, a beat or an action, must find it."""
        self.model.outage(seconds)
        self.api.clock.advance(seconds * SECOND)
        if seconds % 2 or not await self.move("resign" if seconds % 4 else "pass"):
            await self.api.beat()

    async def sweep(self, _):
        await self.api.sweep()

    async def move(self, kind, seat=None):
        """Returns whether it was made."""
        seat = self.model.mover if seat is None else seat
        if self.model.is_over or seat in self.model.out:
            return False
        action = {"type": kind, "turn": self.model.turn}
        if kind in ("play", "challenge"):
            game = await self.players[seat].read(self.game)
            if kind not in game["allowed_actions"]:
                return False
            if kind == "play":
                action = choose(game | {"allowed_actions": ["play", "pass"]}, "easy")
        reply = await self.players[seat].act(self.game, action)
        if (
            reply.status_code == 409
        ):  # the board has ended the game, which the model knows nothing of
            refused(reply, "game_over")
            return True
        self.last_action = seat, action, ok(reply)["events"]
        self.model.act(action["type"], seat)
        return True

    async def resign(self, seat):
        await self.move("resign", seat)

    async def retry(self, _):
        if self.last_action:
            seat, action, events = self.last_action
            assert ok(await self.players[seat].act(self.game, action))["events"] == events

    async def compare(self):
        events = await self.players[0].events(self.game, after=self.game["last_event"])
        log = [
            (
                "out of time" if event.get("out_of_time") else event["type"],
                event.get("seat"),
                (moment(event["at"]) - self.began) / SECOND,
                event["banks"],
            )
            for event in events
            if event["type"] != "finished"
        ]
        game = await self.players[0].read(self.game)
        if game["status"] == "finished" and game["outcome"]["reason"] != "resigned":
            self.compare_to_the_end(log)
            return
        assert log == self.model.log
        assert (game["status"] == "finished") == self.model.is_over
        assert game["clock"]["banks"] == self.model.banks
        if not self.model.is_over:
            left = min(self.model.turn_left, self.model.banks[self.model.mover])
            assert moment(game["clock"]["deadline"]) == self.api.clock.now() + left * SECOND

    def compare_to_the_end(self, log):
        """The players have stalled, and the model has played on."""
        if log[-1][0] == "challenge":
            log = log[:-1]
        assert log == self.model.log[: len(log)]


STEPS = st.one_of(
    st.tuples(st.just("wait"), st.integers(0, 70)),
    st.tuples(st.just("wait"), st.integers(0, 9)),
    st.tuples(st.just("move"), st.sampled_from(["play", "play", "pass", "challenge"])),
    st.tuples(st.just("move"), st.sampled_from(["play", "challenge"])),
    st.tuples(st.just("outage"), st.integers(OUTAGE_SECONDS + 1, 200)),
    st.tuples(st.sampled_from(["retry", "sweep", "resign"]), st.integers(0, SEATS - 1)),
)


async def play(database_url, bank, increment, turn_seconds, steps):
    api = await Api(database_url).start(outage_seconds=OUTAGE_SECONDS, rate_limits="off")
    try:
        players = await api.guests(SEATS)
        game = await start(
            players,
            rules="hex-1.0",
            word_check="challenge",
            turn_seconds=turn_seconds,
            time_bank={"seconds": bank, "increment": increment},
        )
        for player in players:  # so that no first turn cancels the game
            await player.read(game)
        table = Table(api, players, game, Model(bank, increment, turn_seconds))
        for name, argument in steps:
            await getattr(table, name)(argument)
        await table.compare()
    finally:
        await api.stop()


# Each example starts a server, so shrinking one would take minutes.
@settings(
    max_examples=40,
    phases=[Phase.reuse, Phase.generate],
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(
    bank=st.sampled_from([30, 45, 90, 400]),
    increment=st.sampled_from([0, 3, 20]),
    turn_seconds=st.sampled_from([0, 0, 7, 45]),
    steps=st.lists(STEPS, min_size=8, max_size=30),
)
def test_banks_agree_with_a_model(
    tmp_path_factory, migrated_sqlite, bank, increment, turn_seconds, steps
):
    file = shutil.copy(migrated_sqlite, tmp_path_factory.mktemp("banks"))
    asyncio.run(play(f"sqlite:///{file}", bank, increment, turn_seconds, steps))
