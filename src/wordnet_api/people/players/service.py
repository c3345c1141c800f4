"""Becoming a player, changing one's details, and leaving."""

from collections.abc import Iterator
from contextlib import contextmanager

from wordnet_api.people.players import addresses, names, store
from wordnet_api.people.players.authentication import Caller, hash_of
from wordnet_api.people.players.events import PlayerRemoved
from wordnet_api.people.players.passwords import Passwords
from wordnet_api.people.players.player import Player, PlayerKind, Standing, new_player_id
from wordnet_api.people.players.schemas import NewAccount, PlayerChanges
from wordnet_api.people.players.sessions import Sessions
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.clock import DAY, Clock
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.problems import Forbidden, NotFound, Unauthenticated, UsernameTaken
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

    async def new_guest(self, name: str | None, address: str) -> tuple[Player, str]:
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
    ) -> tuple[Player, str]:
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
            elif (row := _locked(session, guest.id)).kind is not PlayerKind.GUEST:
                raise Forbidden("This guest has just registered under another username.")
            else:
                store.limit_sessions(session, row.id)
            row.kind, row.review_at, row.password_hash = kind, None, password_hash
            give_username(session, row, details.username)
            return row

        with claiming(details.username):
            return await self._sessions.start(account, address)

    async def change(self, caller: Caller, changes: PlayerChanges, address: str) -> Player:
        username = changes.username if changes.username != caller.player.username else None
        if username:
            need_session(caller, "choose a username")
            names.check_name("body.username", username)
        if changes.name and changes.name != caller.player.name:
            names.check_name("body.name", changes.name)
        password_hash = None
        if changes.password is not None:
            await self._check_may_change_password(caller, changes.current_password, address)
            password_hash = await self._passwords.hash(changes.password, address)

        def save(session: Session) -> Player:
            row = _locked(session, caller.player.id)
            if username and username != row.username:
                _check_may_choose_username(row)
                give_username(session, row, username)
            row.name = changes.name or row.name
            if password_hash:
                row.password_hash = password_hash
                store.end_sessions(session, row.id, except_hash=hash_of(caller.token))
            return store.as_player(row)

        with claiming(username):
            return await self._db.write(save)

    async def reset_password(self, username: str, password: str) -> None:
        """For the operator. Every session and named token of the account ends."""
        account = await self._db.read(store.by_username, username)
        if account is None:
            raise NotFound(f"No account has the username {username}.")
        _check_has_password(account)
        password_hash = await self._passwords.hash(password, "operator")

        def save(session: Session) -> None:
            _locked(session, account.id).password_hash = password_hash
            store.end_all_credentials(session, account.id)

        await self._db.write(save)

    async def delete(self, caller: Caller) -> None:
        need_session(caller, "delete its player")

        def erase(session: Session) -> None:
            row = _locked(session, caller.player.id)
            row.standing, row.kind, row.name = Standing.DELETED, PlayerKind.GUEST, "Deleted player"
            row.username = row.username_key = row.password_hash = None
            store.end_all_credentials(session, row.id)
            store.forget_identity(session, row.id)
            addresses.forget_all(session, row.id)
            self._bus.publish(session, PlayerRemoved(store.as_player(row)))

        await retrying(lambda: self._db.write(erase))

    async def _check_may_change_password(
        self, caller: Caller, current: str | None, address: str
    ) -> None:
        need_session(caller, "change the password")
        if caller.player.kind is PlayerKind.GUEST:
            raise Forbidden("A guest has no password. POST /v1/accounts to register.")
        account = await self._db.read(store.by_id, caller.player.id)
        if account:
            _check_has_password(account)
        if current is None:
            raise Forbidden("Send `current_password` as well.")
        if not await self._sessions.check_password(
            account, current, address, hash_of(caller.token)
        ):
            raise Forbidden("The current password is wrong.")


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
    """It is their name as well, unless they have chosen one."""
    if store.has_existed(session, username.lower()):  # wherever either names a player, both would
        raise UsernameTaken(f"The username {username} is a player's id.")
    if row.name in ("", row.username) or names.is_made_up(row.name):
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


def _check_has_password(account: PlayerRow) -> None:
    """With a password, the provider could no longer shut its user out."""
    if account.password_hash is None:
        raise Forbidden("This account signs in through a provider, and has no password.")


def _check_may_choose_username(row: PlayerRow) -> None:
    if row.kind is PlayerKind.GUEST:
        raise Forbidden("A guest has no username. POST /v1/accounts to register.")
    if row.username:
        raise Forbidden("A username cannot be changed. Your `name` can.")


def _locked(session: Session, player_id: str) -> PlayerRow:
    """A request that was under way during a deletion must not bring anything back."""
    if row := store.lock_unless_deleted(session, player_id):
        return row
    raise Unauthenticated("This player has just been deleted.")
