"""Doing what a tournament is due: starting, dealing, withdrawals, breaks and pairing.

As with a game, what is due is stored, and whoever finds that its time has come has it done here.
Each step reads afresh and commits alone, so a crash between two loses nothing.
"""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from wordnet_api.community.tournaments import rounds, store
from wordnet_api.community.tournaments.choices import CalledOff, Part
from wordnet_api.community.tournaments.pairing import Contender, Pair
from wordnet_api.community.tournaments.rounds import Rounds
from wordnet_api.community.tournaments.tables import PairingRow, TournamentRow
from wordnet_api.games.model.choices import CancelReason, Status
from wordnet_api.games.model.hosted_game import RESIGN, HostedGame
from wordnet_api.games.services.games import Games
from wordnet_api.games.services.settling import Settler
from wordnet_api.lexicons.service import Lexicons
from wordnet_api.platform.core.clock import SECOND, Clock
from wordnet_api.platform.core.single_flight import SingleFlight
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import retrying
from wordnet_api.platform.database.session import Session
from wordnet_api.timekeeping.service import Timekeeper

_BETWEEN_DEALS_SECONDS = 0.02
_BETWEEN_LOOKS = SECOND // 20
_LATEST_LOOK = 15 * SECOND


@dataclass(slots=True)
class _Agenda:
    """What there is to do that cannot be done while the tournament is locked."""

    tournament: TournamentRow
    boards_to_deal: list[int] = field(default_factory=list)
    overdue_games: list[str] = field(default_factory=list)
    seats_to_resign: dict[str, tuple[int, Part]] = field(default_factory=dict)  # by game
    games_to_call_off: list[str] = field(default_factory=list)
    to_pair: list[Contender] = field(default_factory=list)


class Director:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        steps: Rounds,
        games: Games,
        settler: Settler,
        lexicons: Lexicons,
        timekeeper: Timekeeper,
    ) -> None:
        self._db = db
        self._clock = clock
        self._steps = steps
        self._games = games
        self._settler = settler
        self._lexicons = lexicons
        self._timekeeper = timekeeper
        self._tasks: SingleFlight[None] = SingleFlight()
        self._last_look = 0

    async def close(self) -> None:
        await self._tasks.close()

    def nudge(self, tournament_id: str) -> None:
        """Something has just made it due. See to that in the background."""
        self._tasks.start_afresh(tournament_id, partial(self._settle, tournament_id))

    async def settle(self, tournament_id: str) -> None:
        if tournament_id in self._tasks:  # and may have read the tournament before it was due
            await self._tasks.join(tournament_id, partial(self._settle, tournament_id))
        await self._tasks.join(tournament_id, partial(self._settle, tournament_id))

    async def settle_all_due(self) -> None:
        """A tournament with a fault must not hold up the others. Its fault has been logged."""
        due = await self._db.read(store.due, self._clock.now())
        await asyncio.gather(*map(self.settle, due), return_exceptions=True)

    async def watch(self, player_id: str) -> int | None:
        """Start on any of a player's tournaments that are due. Returns when to call this again."""
        now, moments = self._clock.now(), []
        for tournament_id, due_at in (await self._db.read(store.due_for_player, player_id)).items():
            if due_at <= now:
                self._tasks.start(tournament_id, partial(self._settle, tournament_id))
            moments.append(due_at if due_at > now else self._next_look(now))
        return min(moments, default=None)

    def _next_look(self, now: int) -> int:
        """Watchers take turns. Hundreds that looked every second would starve the dealing."""
        spaced = max(now + SECOND, self._last_look + _BETWEEN_LOOKS)
        self._last_look = min(spaced, now + _LATEST_LOOK)
        return self._last_look

    async def settle_for_player(self, player_id: str) -> None:
        """Wait only if the player is between games, so that no list holds up a running clock."""
        due = await self._db.read(store.due_for_player, player_id)
        for tournament_id in [each for each, due_at in due.items() if due_at <= self._clock.now()]:
            task = self._tasks.start(tournament_id, partial(self._settle, tournament_id))
            if not await self._db.read(store.is_at_a_board, tournament_id, player_id):
                await asyncio.wait([task])

    async def _settle(self, tournament_id: str) -> None:
        while await retrying(partial(self._take_steps, tournament_id)):
            pass

    async def _take_steps(self, tournament_id: str) -> bool:
        """Returns whether anything was done, which may have made more due."""
        row = await self._db.read(store.by_id, tournament_id)
        if row is None or row.due_at is None or row.due_at > self._clock.now():
            return False
        horizon = self._clock.now()
        if row.status is Status.WAITING:
            horizon = await self._timekeeper.clear_until(horizon)
        agenda = await self._db.write(self._review, tournament_id, horizon)
        if agenda.boards_to_deal:
            await self._deal_round(agenda.tournament, agenda.boards_to_deal)
        if agenda.to_pair:
            pairs = await asyncio.to_thread(rounds.next_pairs, agenda.tournament, agenda.to_pair)
            await self._db.write(self._open_round, agenda, pairs)
        if not all(await asyncio.gather(*map(self._settler.settle, agenda.overdue_games))):
            return False  # a command, in an outage
        for game_id, (seat, part) in agenda.seats_to_resign.items():
            await self._resign(game_id, seat, part, agenda.tournament.lexicon)
        for game_id in agenda.games_to_call_off:
            await self._games.change(game_id, None, _call_off)
        return agenda.tournament.status is not Status.WAITING

    def _review(self, session: Session, tournament_id: str, horizon: int) -> _Agenda:
        """Take the steps that need nothing else, and set when the tournament is next due."""
        row, now = store.lock(session, tournament_id), self._clock.now()
        if row.status is Status.WAITING:
            if row.expires_at <= horizon:
                self._steps.end(session, row, CalledOff.NEVER_STARTED)
            elif row.starts_at is not None and row.starts_at <= now:
                self._steps.start(session, row)
            else:
                row.due_at = row.starts_at or row.expires_at
                return _Agenda(row)
        agenda, unfinished = _Agenda(row), store.unfinished_pairings(session, row)
        running = {paired.running_game: paired for paired in unfinished if paired.running_game}
        if row.status.is_over:
            # Rated games play on, or an organiser could cancel their way out of a loss.
            agenda.games_to_call_off = [] if row.game_options.rated else list(running)
            row.due_at = now if agenda.games_to_call_off else None
        elif unfinished:
            due = store.games_due(session, running)
            gone = store.members_out(session, row.id)
            agenda.boards_to_deal = [p.board for p in unfinished if not p.running_game]
            agenda.overdue_games = [game_id for game_id, due_at in due.items() if due_at <= now]
            agenda.seats_to_resign = {
                game_id: (seat, gone[number])
                for game_id, paired in running.items()
                for seat, number in ((1, paired.second), (0, paired.first))
                if number in gone
            }
            at_once = agenda.boards_to_deal or agenda.seats_to_resign
            # Looking again at the first deadline ends the games that nobody is attending.
            row.due_at = now if at_once else min(due.values(), default=now + SECOND)
        else:
            self._steps.close_round(session, row)
            if row.next_round_at is not None and row.next_round_at <= self._clock.now():
                agenda.to_pair = rounds.contenders(session, row)
        return agenda

    async def _deal_round(self, tournament: TournamentRow, boards: list[int]) -> None:
        """Each deal brings its players' requests, and all at once they would hold up others."""
        tiles = await self._lexicons.tiles(tournament.lexicon)

        def deal(session: Session, board: int) -> None:
            row = store.lock(session, tournament.id)
            paired = session.get_one(PairingRow, (tournament.id, tournament.round, board))
            if row.status is Status.ACTIVE and paired.games_left and not paired.running_game:
                self._steps.deal(session, row, paired, tiles)

        for board in boards:
            pause = _BETWEEN_DEALS_SECONDS if board != boards[-1] else 0
            await asyncio.gather(self._db.write(deal, board), asyncio.sleep(pause))

    def _open_round(self, session: Session, agenda: _Agenda, pairs: list[Pair]) -> None:
        """Unless another node has, or someone has withdrawn, since the pairs were worked out."""
        row = store.lock(session, agenda.tournament.id)
        still_due = row.status is Status.ACTIVE and row.round == agenda.tournament.round
        if still_due and len(rounds.contenders(session, row)) == len(agenda.to_pair):
            self._steps.open_round(session, row, pairs)

    async def _resign(self, game_id: str, seat: int, part: Part, lexicon_id: str) -> None:
        lexicon = await self._lexicons.get(lexicon_id)

        def resign(game: HostedGame, now: int) -> None:
            if game.status is Status.ACTIVE:
                game.use_words(lexicon)
                if part is Part.REMOVED:
                    game.remove(game.seats[seat], now)
                else:
                    game.act(game.seats[seat], RESIGN, now)

        await self._games.change(game_id, None, resign)


def _call_off(game: HostedGame, now: int) -> None:
    if game.status is Status.ACTIVE:
        game.call_off(CancelReason.TOURNAMENT_CANCELLED, now)
