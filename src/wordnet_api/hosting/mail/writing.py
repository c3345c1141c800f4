"""Turning a queued mail into a letter, from how things stand as it is about to be sent."""

from wordnet_api.games.store import inbox, loading
from wordnet_api.hosting.mail import letters, links, store
from wordnet_api.hosting.mail.letters import Letter
from wordnet_api.hosting.mail.tables import MailRow, Topic
from wordnet_api.people.players import store as player_store
from wordnet_api.people.players.player import Standing
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.session import Session

_MOST_GAMES_READ = 200


class Writer:
    def __init__(self, clock: Clock, settings: Settings) -> None:
        self._clock = clock
        self._settings = settings
        self._page = settings.public_url or ""

    def write(self, session: Session, mail: MailRow) -> tuple[str, Letter] | None:
        """The address and what to send it. None if the mail has lost its point, or is too many."""
        owner = player_store.by_email(session, mail.address)
        if player_id := mail.player_id or (owner and owner.id):
            session.expire_all()  # or the lock would give back what was read before it
            player = player_store.lock_unless_deleted(session, player_id)
            if player and (address := _address_for(mail, player)):
                is_reminder = mail.topic is Topic.REMINDER
                write = self._reminder if is_reminder else self._about_the_account
                if letter := write(session, mail, player):
                    return address, letter
        return None

    def _about_the_account(
        self, session: Session, mail: MailRow, player: PlayerRow
    ) -> Letter | None:
        now = self._clock.now()
        if later := store.take_turn(session, mail.address, store.MAILS_A_DAY, mail.id, now):
            if mail.topic is Topic.CHANGED or mail.staff_id:
                # Put off and not dropped, or a thief could use up the five to hide a change.
                store.add(session, mail.topic, mail.address, later, player.id, mail.staff_id)
            return None
        if mail.topic is Topic.CHANGED:
            return letters.changed(player.username, self._page)
        if mail.topic is Topic.CONFIRM and (owner := player_store.by_email(session, mail.address)):
            return letters.taken(owner.username)
        if mail.player_id is None:  # so that deleting the account erases one that awaits a retry
            store.assign(session, mail.id, player.id)
        url = links.make(session, mail.topic, player.id, now, mail.staff_id).url(self._settings)
        if mail.topic is Topic.CONFIRM:
            return letters.confirm(player.username, url)
        return letters.reset(player.username, url, by_staff=mail.staff_id is not None)

    def _reminder(self, session: Session, mail: MailRow, player: PlayerRow) -> Letter | None:
        now, on_turn = self._clock.now(), inbox.on_turn(session, player.id, None, _MOST_GAMES_READ)
        waiting = [
            game.id
            for game in loading.by_ids(session, on_turn)
            if game.options.shared and not game.options.is_live and not game.is_due(now)
        ]
        if not waiting:
            store.remove(session, mail.id)  # at once, so that their next turn can queue another
            return None
        if store.take_turn(session, player.id, 1, mail.id, now):
            store.add_reminder(session, player.id, now)
            return None
        player.reminded_at, link = now, links.make(session, mail.topic, player.id, now)
        return letters.reminder(self._page, waiting, link.url(self._settings), link.token)


def _address_for(mail: MailRow, player: PlayerRow) -> str | None:
    """As its owner spelt it, if the mail should still go there."""
    match mail.topic:
        case Topic.CHANGED:
            return mail.address
        case Topic.REMINDER:
            is_wanted = player.reminders and player.standing is Standing.ACTIVE
            return player.email if is_wanted else None
        case Topic.CONFIRM:
            address = player.pending_email
        case Topic.RESET:
            address = player.email if player.password_hash else None
    return address if address and address.lower() == mail.address.lower() else None
