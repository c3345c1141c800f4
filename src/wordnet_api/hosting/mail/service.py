"""Asking for a link, and using one."""

from wordnet_api.hosting.mail import links, store
from wordnet_api.hosting.mail.links import Link
from wordnet_api.hosting.mail.tables import LinkRow, QuotaRow, Topic
from wordnet_api.people.players import addresses
from wordnet_api.people.players import store as player_store
from wordnet_api.people.players.changes import Changes, need_mail
from wordnet_api.people.players.passwords import Passwords
from wordnet_api.people.players.player import Role, Standing
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.problems import EmailTaken
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import BrokenConstraint, retrying
from wordnet_api.platform.database.expiry import drop_expired
from wordnet_api.platform.database.session import Session


class Links:
    """`client` is the address that a request came from."""

    def __init__(
        self,
        db: Database,
        clock: Clock,
        limiter: Limiter,
        passwords: Passwords,
        changes: Changes,
        settings: Settings,
    ) -> None:
        self._db = db
        self._clock = clock
        self._limiter = limiter
        self._passwords = passwords
        self._changes = changes
        self._settings = settings

    async def ask_for_reset(self, email: str, client: str) -> None:
        """Every address is queued alike. Only the sender looks for whose it is."""
        need_mail(self._settings)
        await self._limiter.count("mails", client)
        await self._db.write(store.add, Topic.RESET, email, self._clock.now())

    async def reset_password(self, token: str, password: str, client: str) -> None:
        link = Link(Topic.RESET, token)
        await self._limiter.count("sign-ins", client)
        await self._db.read(links.find, link, self._clock.now())  # before the cost of a hash
        password_hash = await self._passwords.hash(password, client)

        def reset(session: Session) -> None:
            player = self._holder(session, link)
            self._changes.reset_password(session, player, password_hash)
            # So that they can sign in, even if their wrong guesses have used up the allowance.
            addresses.remember(session, player.id, client, self._clock.now())

        await retrying(lambda: self._db.write(reset))

    async def confirm_email(self, token: str, client: str) -> None:
        def confirm(session: Session) -> None:
            player = self._holder(session, Link(Topic.CONFIRM, token))
            if player.pending_email is None:
                raise links.dead_link()
            self._changes.set_email(session, player, player.pending_email)

        await self._limiter.count("sign-ins", client)
        try:
            await retrying(lambda: self._db.write(confirm))
        except BrokenConstraint as error:
            raise EmailTaken from error

    async def unsubscribe(self, token: str) -> None:
        """At no rate, since one mail provider calls for all its users."""
        link = Link(Topic.REMINDER, token)

        def stop(session: Session) -> None:
            self._holder(session, link).reminders = False

        await self._db.read(links.find, link, self._clock.now())  # so that a guess writes nothing
        await self._db.write(stop)

    async def drop_expired(self) -> None:
        for moment in (LinkRow.expires_at, QuotaRow.kept_until):
            await drop_expired(self._db, moment, self._clock.now())

    def _holder(self, session: Session, link: Link) -> PlayerRow:
        """The player whose link it is, locked."""
        found = links.find(session, link, self._clock.now())
        rows = player_store.lock(session, {found.player_id, found.staff_id or found.player_id})
        links.find(session, link, self._clock.now())  # which another request may just have used
        player = rows[found.player_id]
        if found.staff_id and not _could_still_make(rows[found.staff_id], player):
            raise links.dead_link()
        return player


def _could_still_make(staff: PlayerRow, player: PlayerRow) -> bool:
    """A link must not outlast its maker's role, nor open an account that has since got as much."""
    is_admin = staff.role is Role.ADMIN and staff.standing is Standing.ACTIVE
    return is_admin and player.role is not Role.ADMIN
