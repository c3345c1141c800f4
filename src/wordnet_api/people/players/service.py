"""Becoming a player, and leaving."""

from collections.abc import Iterator
from contextlib import contextmanager

from wordnet_api.people.players import addresses, names, store
from wordnet_api.people.players.authentication import Caller
from wordnet_api.people.players.events import PlayerRemoved
from wordnet_api.people.players.passwords import Passwords
from wordnet_api.people.players.player import Player, PlayerKind, Standing, new_player_id
from wordnet_api.people.players.schemas import NewAccount
from wordnet_api.people.players.sessions import Sessions
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.clock import DAY, Clock
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.problems import Forbidden, Unauthenticated, UsernameTaken
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.bus import Bus
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import BrokenConstraint, retrying
from wordnet_api.platform.database.session import Session


class Players:
    """Methods that start a session return the player and its token."""

    def __init__(
        self,
        db: Database,
        clock: Clock,
        limiter: Limiter,
        passwords: Passwords,
        sessions: Sessions,
        bus: Bus,
        settings: Settings,
    ) -> None:
        self._db = db
        self._clock = clock
        self._limiter = limiter
        self._passwords = passwords
        self._sessions = sessions
        self._bus = bus
        self._guest_patience = round(settings.idle_guest_days * DAY)

    async def new_guest(self, name: str | None, address: str) -> tuple[PlayerRow, str]:
        if name:
            names.check_name("body.name", name)
        await self._limiter.count("new players", address)
        now = self._clock.now()
        return await self._sessions.start(
            lambda _: PlayerRow(
                id=new_player_id(),
                kind=PlayerKind.GUEST,
                name=name or names.made_up_name("Guest"),
                created_at=now,
                review_at=now + self._guest_patience,
            ),
            address,
        )

    async def register(
        self, details: NewAccount, guest: Player | None, address: str
    ) -> tuple[PlayerRow, str]:
        """A guest becomes the account, id and all, which is how their games are kept."""
        names.check_name("body.username", details.username)
        await self._limiter.count("new players", address)
        password_hash = await self._passwords.hash(details.password, address)
        kind = PlayerKind.BOT if details.bot else PlayerKind.ACCOUNT

        def account(session: Session) -> PlayerRow:
            if guest is None:
                row = PlayerRow(
                    id=new_player_id(), kind=kind, name="", created_at=self._clock.now()
                )
            elif (row := locked(session, guest.id)).kind is not PlayerKind.GUEST:
                raise Forbidden("This guest has just registered under another username.")
            else:
                store.limit_sessions(session, row.id)
            row.kind, row.review_at, row.password_hash = kind, None, password_hash
            give_username(session, row, details.username)
            return row

        with claiming(details.username):
            return await self._sessions.start(account, address)

    async def delete(self, caller: Caller) -> None:
        need_session(caller, "delete its player")

        def erase(session: Session) -> None:
            row = locked(session, caller.player.id)
            row.standing, row.kind, row.name = Standing.DELETED, PlayerKind.GUEST, "Deleted player"
            row.username = row.username_key = row.password_hash = row.role = None
            row.email = row.email_key = row.pending_email = row.reminded_at = None
            row.suspension_reason, row.suspended_until, row.reminders = None, None, False
            store.end_all_credentials(session, row.id)
            store.forget_identity(session, row.id)
            addresses.forget_all(session, row.id)
            self._bus.publish(session, PlayerRemoved(store.as_player(row)))

        await retrying(lambda: self._db.write(erase))


def need_session(caller: Caller, deed: str) -> None:
    if not caller.in_session:
        raise Forbidden(
            f"A named token, or a session from before registering, cannot {deed}. Sign in first."
        )


def guest_behind(caller: Caller | None) -> Player | None:
    """A named token cannot turn its guest into an account, or take its games to one."""
    is_guest = caller and caller.in_session and caller.player.kind is PlayerKind.GUEST
    return caller.player if caller and is_guest else None


def give_username(session: Session, row: PlayerRow, username: str) -> None:
    """It is their name as well, unless they or staff have chosen one."""
    if store.has_existed(session, username.lower()):  # wherever either names a player, both would
        raise UsernameTaken(f"The username {username} is a player's id.")
    if not row.name_locked and (row.name in ("", row.username) or names.is_made_up(row.name)):
        row.name = username
    row.username, row.username_key = username, username.lower()


@contextmanager
def claiming(username: str | None) -> Iterator[None]:
    try:
        yield
    except BrokenConstraint as error:
        if error.involves("username_key"):
            raise UsernameTaken(f"The username {username} is taken.") from None
        raise


def locked(session: Session, player_id: str) -> PlayerRow:
    """A request that was under way during a deletion must not bring anything back."""
    if row := store.lock_unless_deleted(session, player_id):
        return row
    raise Unauthenticated("This player has just been deleted.")
