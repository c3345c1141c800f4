"""What becomes of blocks when a player signs in or deletes their account."""

from wordnet_api.people.blocks import store
from wordnet_api.people.players.events import GuestSignedIn, PlayerRemoved
from wordnet_api.platform.database.bus import Bus, Stage
from wordnet_api.platform.database.session import Session


def keep_blocks(bus: Bus) -> None:
    bus.on(GuestSignedIn, Stage.PLAYERS, _hand_over)
    bus.on(PlayerRemoved, Stage.PLAYERS, _forget_if_deleted)


def _hand_over(session: Session, event: GuestSignedIn) -> None:
    store.hand_over(session, event.guest, event.account)


def _forget_if_deleted(session: Session, event: PlayerRemoved) -> None:
    if event.is_deleted:
        store.remove_all(session, event.player.id)
