"""What becomes of a player's puzzles when they sign in, go idle or delete their account."""

from wordnet_api.people.players.events import GuestIdle, GuestSignedIn, PlayerRemoved
from wordnet_api.platform.database.bus import Bus, Stage
from wordnet_api.platform.database.session import Session
from wordnet_api.study.puzzles import store


def keep_puzzles(bus: Bus) -> None:
    bus.on(GuestSignedIn, Stage.RATINGS, _hand_over)
    bus.on(GuestIdle, Stage.RATINGS, _keep_a_solver)
    bus.on(PlayerRemoved, Stage.RATINGS, _forget_if_deleted)


def _hand_over(session: Session, event: GuestSignedIn) -> None:
    store.hand_over(session, event.guest.id, event.account.id)


def _keep_a_solver(session: Session, idle: GuestIdle) -> None:
    idle.is_needed |= store.has_finished_any(session, idle.guest_id)


def _forget_if_deleted(session: Session, event: PlayerRemoved) -> None:
    if event.is_deleted:
        store.forget(session, event.player.id)
