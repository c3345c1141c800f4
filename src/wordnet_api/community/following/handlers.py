"""What becomes of follows when a player blocks, signs in or deletes their account."""

from wordnet_api.community.following import store
from wordnet_api.community.following.tables import FollowRow
from wordnet_api.people.blocks.events import Blocked
from wordnet_api.people.players.events import GuestSignedIn, PlayerRemoved
from wordnet_api.platform.database.bus import Bus, Stage
from wordnet_api.platform.database.inserts import add_unless_there
from wordnet_api.platform.database.session import Session


def keep_follows(bus: Bus) -> None:
    bus.on(Blocked, Stage.RELATIONS, _part)
    bus.on(GuestSignedIn, Stage.RELATIONS, _hand_over)
    bus.on(PlayerRemoved, Stage.RELATIONS, _forget_if_deleted)


def _part(session: Session, block: Blocked) -> None:
    store.remove(session, block.player_id, block.other_id)
    store.remove(session, block.other_id, block.player_id)


def _hand_over(session: Session, event: GuestSignedIn) -> None:
    account_id = event.account.id
    for row in store.of_player(session, event.guest.id):
        if row.followed_id != account_id:
            add_unless_there(
                session, FollowRow.model_validate(row, update={"player_id": account_id})
            )
    store.remove_blocked(session, account_id)  # the guest's blocks have come along too


def _forget_if_deleted(session: Session, event: PlayerRemoved) -> None:
    if event.is_deleted:
        store.remove_all(session, event.player.id)
