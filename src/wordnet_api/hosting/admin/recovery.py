"""Getting a player back into their account."""

from wordnet_api.community.feed.schemas import EntryType
from wordnet_api.community.feed.writer import FeedWriter
from wordnet_api.hosting.admin.choices import Deed
from wordnet_api.hosting.admin.log import StaffLog
from wordnet_api.hosting.admin.moderation import in_hand
from wordnet_api.hosting.admin.schemas.players import ResetLink
from wordnet_api.hosting.admin.staff import OPERATOR, Actor
from wordnet_api.hosting.mail import links
from wordnet_api.hosting.mail import store as mail
from wordnet_api.hosting.mail.tables import Topic
from wordnet_api.people.players import store as player_store
from wordnet_api.people.players.changes import Changes, check_has_password
from wordnet_api.people.players.passwords import Passwords
from wordnet_api.platform.core.clock import SECOND, Clock, timestamp
from wordnet_api.platform.core.problems import NotFound, RateLimited
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import retrying
from wordnet_api.platform.database.session import Session


class Recovery:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        log: StaffLog,
        passwords: Passwords,
        changes: Changes,
        feed: FeedWriter,
        settings: Settings,
    ) -> None:
        self._db = db
        self._clock = clock
        self._log = log
        self._passwords = passwords
        self._changes = changes
        self._feed = feed
        self._settings = settings

    async def make_link(self, actor: Actor, who: str, reason: str | None) -> ResetLink:
        """The admin sees the link only if there is no other way to reach the player."""

        def make(session: Session) -> ResetLink:
            row, now = in_hand(session, actor, who), self._clock.now()
            check_has_password(row)
            if row.email and self._settings.sends_mail:
                if until := mail.full_until(session, row.email, now):
                    detail = f"Their address has had its {mail.MAILS_A_DAY} mails for the day."
                    raise RateLimited(detail, retry_after=(until - now) // SECOND + 1)
                mail.add(session, Topic.RESET, row.email, now, row.id, actor.id)
                made = ResetLink(mailed=True, link=None, token=None, expires_at=None)
            else:
                link = links.make(session, Topic.RESET, row.id, now, actor.id)
                url, ends = link.url(self._settings), timestamp(now + links.STAFF_RESET_LASTS)
                made = ResetLink(mailed=False, link=url, token=link.token, expires_at=ends)
            self._log.add(session, actor, Deed.RESET_LINK, player_id=row.id, reason=reason)
            self._feed.add(session, row.id, EntryType.RESET_LINK, now, mailed=made.mailed)
            return made

        return await retrying(lambda: self._db.write(make))

    async def set_password(self, username: str, password: str) -> None:
        """For the operator. Every session, named token and link of the account ends."""
        account = await self._db.read(player_store.by_username, username)
        if account is None:
            raise NotFound(f"No account has the username {username}.")
        password_hash = await self._passwords.hash(password, "operator")

        def save(session: Session) -> None:
            row = in_hand(session, OPERATOR, f"id:{account.id}")
            self._changes.reset_password(session, row, password_hash)
            self._log.add(session, OPERATOR, Deed.RESET_PASSWORD, player_id=row.id)

        await retrying(lambda: self._db.write(save))
