"""Each step of a tournament's life, as a part of one transaction.

The caller has locked the tournament's row, so two nodes never take the same step.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from wordnet_api.community.feed.schemas import EntryType
from wordnet_api.community.feed.writer import FeedWriter
from wordnet_api.community.tournaments import pairing, scoring, store
from wordnet_api.community.tournaments.choices import CalledOff, Format, Part, Resignation
from wordnet_api.community.tournaments.pairing import Contender, Pair
from wordnet_api.community.tournaments.tables import (
    MemberRow,
    PairingRow,
    TournamentGameRow,
    TournamentRow,
)
from wordnet_api.games.model.change import GameChanged
from wordnet_api.games.model.choices import CancelReason, EventType, Status
from wordnet_api.games.model.new_game import new_game
from wordnet_api.games.services.commit import GameCommit
from wordnet_api.people.players import store as player_store
from wordnet_api.platform.core.clock import SECOND, Clock
from wordnet_api.platform.database.session import Session
from wordnet_engine import TileSet

_MISSED_ROUNDS_TO_WITHDRAW = 2


class Rounds:
    def __init__(self, clock: Clock, commit: GameCommit, feed: FeedWriter) -> None:
        self._clock = clock
        self._commit = commit
        self._feed = feed

    def start(self, session: Session, tournament: TournamentRow) -> None:
        players = len(_playing(store.members(session, tournament.id)))
        if players < 2:
            self.end(session, tournament, CalledOff.TOO_FEW_ENTRANTS)
            return
        most = pairing.most_rounds(players)
        usual = pairing.usual_swiss_rounds(players) if tournament.format is Format.SWISS else most
        tournament.status, tournament.rounds = Status.ACTIVE, min(tournament.rounds or usual, most)
        tournament.next_round_at = tournament.due_at = self._clock.now()
        tournament.code = None

    def end(
        self, session: Session, tournament: TournamentRow, why: CalledOff | None = None
    ) -> None:
        """It is cancelled, or with no reason finished. It is due once more, for running games."""
        status = Status.CANCELLED if why else Status.FINISHED
        tournament.status, tournament.cancel_reason = status, why
        tournament.next_round_at = tournament.code = None
        tournament.due_at = self._clock.now()
        told = [m for m in store.members(session, tournament.id) if m.part.is_entrant]
        self._tell(session, tournament, told, EntryType.TOURNAMENT_ENDED, status=status)
        store.mark_members_over(session, tournament.id)

    def withdraw(self, tournament: TournamentRow, member: MemberRow) -> None:
        """The director then resigns their running game."""
        if member.part is Part.PLAYING and tournament.status is Status.WAITING:
            member.part = Part.NONE
        elif member.part is Part.PLAYING and tournament.status is Status.ACTIVE:
            member.part, tournament.due_at = Part.WITHDRAWN, self._clock.now()

    def remove(self, session: Session, tournament: TournamentRow, member: MemberRow) -> None:
        """Also one who has withdrawn, or leaving first would be a way to come back, or to win."""
        if member.part.is_removed or tournament.status.is_over:
            return
        now = self._clock.now()
        if tournament.status is Status.WAITING:
            member.part = Part.BARRED
        elif member.part.is_entrant:
            member.part, tournament.due_at = Part.REMOVED, now
        else:
            return
        for player_id in player_store.not_deleted(session, [member.player_id]):
            kind = EntryType.TOURNAMENT_REMOVED
            self._feed.add(session, player_id, kind, now, tournament_id=tournament.id)

    def open_round(self, session: Session, tournament: TournamentRow, pairs: list[Pair]) -> None:
        """Its games are dealt afterwards, one to a transaction, so that no move has to wait."""
        tournament.round, tournament.next_round_at = tournament.round + 1, None
        tournament.due_at = self._clock.now()
        members = {member.number: member for member in store.members(session, tournament.id)}
        for board, (first, second) in enumerate(pairs, 1):
            members[first].byes += second is None
            if second is None and tournament.format is Format.SWISS:
                members[first].credit(scoring.WALKOVER, tournament.games_per_pairing)
            session.add(
                PairingRow(
                    tournament_id=tournament.id,
                    round=tournament.round,
                    board=board,
                    first=first,
                    second=second,
                    games_left=0 if second is None else tournament.games_per_pairing,
                )
            )
        if len(playing := _playing(members.values())) > 1:
            kind = EntryType.TOURNAMENT_ROUND
            self._tell(session, tournament, playing, kind, round=tournament.round)

    def deal(
        self, session: Session, tournament: TournamentRow, paired: PairingRow, tiles: TileSet
    ) -> None:
        """Start a pairing's next game, or forfeit what is left if a player has withdrawn."""
        members = store.numbered(session, paired)
        withdrawn = [member.part.is_out for member in members]
        if any(withdrawn):
            for member, score in zip(members, scoring.of_unplayed_game(withdrawn), strict=True):
                member.credit(score, paired.games_left)
                if member.part.is_out:
                    member.forfeits += paired.games_left
                else:
                    member.walkovers += paired.games_left
            paired.games_left = 0
            return
        players = [player_store.player(session, member.player_id) for member in members]
        game = new_game(
            tournament.rules,
            tournament.lexicon,
            tiles,
            tournament.game_options.model_copy(update={"starter": paired.games_dealt % 2}),
            dict(enumerate(players)),
            ready=[player.id for player in players],
            creator_id=None,
            now=self._clock.now(),
        )
        game.tournament_id = tournament.id
        paired.running_game, paired.games_dealt = game.id, paired.games_dealt + 1
        session.add(
            TournamentGameRow(
                tournament_id=tournament.id,
                game_id=game.id,
                round=paired.round,
                board=paired.board,
                number=paired.games_dealt,
                watch_key=game.watch_key,
            )
        )
        self._commit.write(session, game)

    def count_game(self, session: Session, tournament: TournamentRow, change: GameChanged) -> None:
        """One of its games has just finished, or been cancelled."""
        game = change.game
        listed = session.get_one(TournamentGameRow, (tournament.id, game.id))
        listed.status, (listed.first_score, listed.second_score) = game.status, game.state.scores
        paired = session.get_one(PairingRow, (tournament.id, listed.round, listed.board))
        paired.running_game, paired.games_left = None, paired.games_left - 1
        by_staff = game.cancel_reason is CancelReason.STAFF  # which is nobody's missed round
        paired.seats_came |= sum((by_staff or not s.never_came) << s.number for s in game.seats)
        tournament.due_at = self._clock.now()
        members = store.numbered(session, paired)
        _count_result(change, listed, members)
        if not paired.games_left:
            for seat, member in enumerate(members):
                came = paired.seats_came >> seat & 1
                member.rounds_missed = 0 if came else member.rounds_missed + 1
                if member.rounds_missed >= _MISSED_ROUNDS_TO_WITHDRAW:
                    self.withdraw(tournament, member)

    def close_round(self, session: Session, tournament: TournamentRow) -> None:
        """No game is left in this round. The break begins or goes on, or the tournament ends."""
        now = self._clock.now()
        members = store.members(session, tournament.id)
        alone = len(_playing(members)) < 2
        if tournament.round == tournament.rounds or (alone and tournament.format is Format.SWISS):
            self.end(session, tournament)
        elif alone:  # the rounds that are left hold only forfeits
            tournament.next_round_at = now
        elif tournament.next_round_at is None:
            tournament.next_round_at = now + tournament.break_seconds * SECOND
            # Whoever is waiting then knows when to look, even with no sweeper.
            session.announce(*[member.player_id for member in members])
        tournament.due_at = tournament.next_round_at

    def _tell(
        self,
        session: Session,
        tournament: TournamentRow,
        members: Iterable[MemberRow],
        kind: EntryType,
        **facts: Any,
    ) -> None:
        told = {tournament.organiser_id, *[member.player_id for member in members]}
        for player_id in player_store.not_deleted(session, told):
            now = self._clock.now()
            self._feed.add(session, player_id, kind, now, tournament_id=tournament.id, **facts)


def _count_result(change: GameChanged, listed: TournamentGameRow, members: list[MemberRow]) -> None:
    state = change.game.state
    if state.outcome is None:
        return
    winners, listed.outcome = state.outcome.winners, json.dumps(state.outcome.as_json())
    scores = scoring.of_game(state.scores, winners, state.resigned)
    for seat, (member, score) in enumerate(zip(members, scores, strict=True)):
        member.credit(score)
        member.played += 1
        member.wins += winners == (seat,)
        member.draws += len(winners) > 1
    for event in change.events:
        if event.type is EventType.RESIGN and event.seat is not None:
            listed.resignation = Resignation.of(event)
            members[event.seat].forfeits += listed.resignation is not Resignation.CHOSEN


def contenders(session: Session, tournament: TournamentRow) -> list[Contender]:
    """Who is to be paired. A round robin keeps those who have withdrawn, for their forfeits."""
    met: dict[int | None, Counter[int | None]] = defaultdict(Counter)
    balance: Counter[int | None] = Counter()
    for paired in store.pairings(session, tournament.id):
        met[paired.first][paired.second] += 1
        met[paired.second][paired.first] += 1
        balance[paired.first] += paired.games_dealt % 2
        balance[paired.second] -= paired.games_dealt % 2
    is_swiss = tournament.format is Format.SWISS
    return [
        Contender(member.number, *member.score, met[member.number], balance[member.number])
        for member in store.members(session, tournament.id)
        if member.part is Part.PLAYING or (member.part.is_out and not is_swiss)
    ]


def next_pairs(tournament: TournamentRow, field: Sequence[Contender]) -> list[Pair]:
    round_number = tournament.round + 1
    if tournament.format is Format.ROUND_ROBIN:
        return pairing.round_robin([contender.number for contender in field], round_number)
    return pairing.swiss(field, is_last_round=round_number == tournament.rounds)


def _playing(members: Iterable[MemberRow]) -> list[MemberRow]:
    return [member for member in members if member.part is Part.PLAYING]
