"""What a change to an account or a game does to links, and what mail it queues."""

from collections.abc import Callable

from wordnet_api.games.model.change import GameChanged
from wordnet_api.hosting.mail import links, store
from wordnet_api.hosting.mail.tables import Topic
from wordnet_api.people.players.events import (
    EmailAsked,
    EmailChanged,
    PasswordChanged,
    PlayerRemoved,
)
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.database.bus import Bus, Stage
from wordnet_api.platform.database.session import Session


def keep_links(bus: Bus) -> None:
    """Whether or not mail is on: an admin can make a link without it."""
    bus.on(PasswordChanged, Stage.PLAYERS, _void_for_password)
    bus.on(EmailAsked, Stage.PLAYERS, _void_unless_repeat)
    bus.on(EmailChanged, Stage.PLAYERS, _void_for_address)
    bus.on(PlayerRemoved, Stage.DELIVERIES, _erase_if_deleted)


def queue_mail(bus: Bus, clock: Clock, wake: Callable[[], None]) -> None:
    def ask_to_confirm(session: Session, event: EmailAsked) -> None:
        store.add(session, Topic.CONFIRM, event.address, clock.now(), event.player_id)
        session.after_commit(wake)

    def tell_old_address(session: Session, event: EmailChanged) -> None:
        if event.old_address:
            store.add(session, Topic.CHANGED, event.old_address, clock.now(), event.player_id)
            session.after_commit(wake)

    def remind(session: Session, change: GameChanged) -> None:
        options, seat = change.game.options, change.game.mover
        if not options.is_live and options.shared and seat and seat.player and change.events:
            store.add_reminder(session, seat.player.id, clock.now())

    bus.on(EmailAsked, Stage.DELIVERIES, ask_to_confirm)
    bus.on(EmailChanged, Stage.DELIVERIES, tell_old_address)
    bus.on(GameChanged, Stage.DELIVERIES, remind)


def _void_for_password(session: Session, event: PasswordChanged) -> None:
    links.void(session, event.player_id)
    store.remove_all(session, event.player_id, Topic.RESET)


def _void_unless_repeat(session: Session, event: EmailAsked) -> None:
    """Or whoever has an address that was given by mistake could still confirm."""
    if not event.is_repeat:
        links.void(session, event.player_id)


def _void_for_address(session: Session, event: EmailChanged) -> None:
    links.void(session, event.player_id, unsubscribing_too=True)


def _erase_if_deleted(session: Session, event: PlayerRemoved) -> None:
    if event.is_deleted:
        links.void(session, event.player.id, unsubscribing_too=True)
        store.remove_all(session, event.player.id)
