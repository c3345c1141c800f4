"""A round's result is written in the transaction that closes its last puzzle."""

from wordnet_api.people.players.events import GuestSignedIn, PlayerRemoved
from wordnet_api.people.players.player import PlayerKind
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.database.bus import Bus, Stage
from wordnet_api.platform.database.session import Session
from wordnet_api.study.daily import store
from wordnet_api.study.daily.tables import DailyResultRow
from wordnet_api.study.puzzles import store as puzzle_store
from wordnet_api.study.puzzles.events import PuzzleClosed
from wordnet_api.study.puzzles.rounds import Round


def keep_daily_results(bus: Bus, clock: Clock) -> None:
    def count(session: Session, closed: PuzzleClosed) -> None:
        key, player = closed.puzzle.round, closed.player
        if not (key and Round.from_key(key).counts(clock.now())):
            return
        puzzles = puzzle_store.of_round(session, key, player.id)
        done = [progress for _, progress in puzzles if progress and not progress.is_open]
        if len(done) == len(puzzles):
            listed = player.kind is PlayerKind.ACCOUNT and not any(each.as_guest for each in done)
            score = sum(each.points or 0 for each in done)
            board = key if listed else None
            session.add(DailyResultRow(player_id=player.id, round=key, score=score, board=board))

    bus.on(PuzzleClosed, Stage.STATISTICS, count)
    bus.on(GuestSignedIn, Stage.STATISTICS, _hand_over)
    bus.on(PlayerRemoved, Stage.STATISTICS, _forget_if_deleted)


def _hand_over(session: Session, event: GuestSignedIn) -> None:
    store.hand_over(session, event.guest.id, event.account.id)


def _forget_if_deleted(session: Session, event: PlayerRemoved) -> None:
    if event.is_deleted:
        store.forget(session, event.player.id)
