"""Changing one's name, password or email address."""

from wordnet_api.people.players import names, store
from wordnet_api.people.players.authentication import Caller, hash_of
from wordnet_api.people.players.events import EmailAsked, EmailChanged, PasswordChanged
from wordnet_api.people.players.passwords import Passwords
from wordnet_api.people.players.player import PlayerKind
from wordnet_api.people.players.schemas import PlayerChanges
from wordnet_api.people.players.service import claiming, give_username, locked, need_session
from wordnet_api.people.players.sessions import Sessions
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.problems import Forbidden, InvalidRequest
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.bus import Bus
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import retrying
from wordnet_api.platform.database.session import Session


class Changes:
    def __init__(
        self,
        db: Database,
        limiter: Limiter,
        passwords: Passwords,
        sessions: Sessions,
        bus: Bus,
        settings: Settings,
    ) -> None:
        self._db = db
        self._limiter = limiter
        self._passwords = passwords
        self._sessions = sessions
        self._bus = bus
        self._settings = settings

    async def make(self, caller: Caller, changes: PlayerChanges, address: str) -> PlayerRow:
        """All of them, or none."""
        username = changes.username if changes.username != caller.player.username else None
        if username:
            need_session(caller, "choose a username")
            names.check_name("body.username", username)
        if changes.name and changes.name != caller.player.name:
            names.check_name("body.name", changes.name)
        if changes.reminders is not None:
            need_session(caller, "change what is mailed")
        if changes.email or changes.reminders:
            need_mail(self._settings)
        proven = password_hash = None
        if changes.password is not None or changes.email is not None:
            proven = await self._check_it_is_the_owner(caller, changes, address)
        if changes.email:
            await self._limiter.count("mails", address)
        if changes.password is not None:
            password_hash = await self._passwords.hash(changes.password, address)

        def save(session: Session) -> PlayerRow:
            row = locked(session, caller.player.id)
            if proven and proven.password_hash != row.password_hash:
                raise Forbidden("The password has just been changed.")
            if username and username != row.username:
                _check_may_choose_username(row)
                give_username(session, row, username)
            if changes.name and changes.name != row.name:
                if row.name_locked:
                    raise Forbidden("Staff have set your name, and it stays until they release it.")
                row.name = changes.name
            if password_hash:
                store.end_sessions(session, row.id, except_hash=hash_of(caller.token))
                self._set_password(session, row, password_hash)
            if changes.email is not None:
                self._ask_for_email(session, row, changes.email)
            if changes.reminders is not None:
                if changes.reminders and not (row.email or row.pending_email):
                    raise InvalidRequest(("body.reminders", "needs an `email` to send them to"))
                row.reminders = changes.reminders
            return row

        with claiming(username):
            return await retrying(lambda: self._db.write(save))

    def reset_password(self, session: Session, row: PlayerRow, password_hash: str) -> None:
        """For a player who is locked. Every session and named token of theirs ends."""
        check_has_password(row)
        store.end_all_credentials(session, row.id)
        self._set_password(session, row, password_hash)

    def set_email(self, session: Session, row: PlayerRow, confirmed: str | None) -> None:
        """For a player who is locked. Raises BrokenConstraint if another has the address."""
        old = row.email
        row.email, row.email_key = confirmed, confirmed and confirmed.lower()
        row.pending_email, row.reminders = None, row.reminders and confirmed is not None
        self._bus.publish(session, EmailChanged(row.id, old))

    def _set_password(self, session: Session, row: PlayerRow, password_hash: str) -> None:
        # Whoever knew the old password may have named an address of their own.
        row.password_hash, row.pending_email = password_hash, None
        self._bus.publish(session, PasswordChanged(row.id))

    def _ask_for_email(self, session: Session, row: PlayerRow, address: str) -> None:
        """Nothing here looks at other accounts, so the reply cannot say whose an address is."""
        if not address:
            self.set_email(session, row, None)
        elif address.lower() == row.email_key:
            row.pending_email = None
        else:
            is_repeat = address.lower() == (row.pending_email or "").lower()
            row.pending_email = row.pending_email if is_repeat else address
            self._bus.publish(session, EmailAsked(row.id, row.pending_email or address, is_repeat))

    async def _check_it_is_the_owner(
        self, caller: Caller, changes: PlayerChanges, address: str
    ) -> PlayerRow:
        """A session is not enough, since either change would let its thief keep the account."""
        what = "email address" if changes.password is None else "password"
        need_session(caller, f"change the {what}")
        account = await self._db.read(store.by_id, caller.player.id)
        if account is None or account.kind is PlayerKind.GUEST:
            raise Forbidden(f"A guest has no {what}. POST /v1/accounts to register.")
        if changes.password is not None:
            check_has_password(account)
        if account.password_hash is None:
            if changes.id_token is None:
                raise Forbidden("Send a fresh `id_token` from your sign-in provider as well.")
            await self._sessions.check_id_token(account.id, changes.id_token, address)
        elif changes.current_password is None:
            raise Forbidden("Send `current_password` as well.")
        elif not await self._sessions.check_password(
            account, changes.current_password, address, hash_of(caller.token)
        ):
            raise Forbidden("The current password is wrong.")
        return account


def need_mail(settings: Settings) -> None:
    if not settings.sends_mail:
        raise Forbidden("This server sends no email. GET /v1/server says what it offers.")


def check_has_password(account: PlayerRow) -> None:
    """With a password, the provider could no longer shut its user out."""
    if account.kind is PlayerKind.GUEST:
        raise Forbidden("A guest has no password.")
    if account.password_hash is None:
        raise Forbidden("This account signs in through a provider, and has no password.")


def _check_may_choose_username(row: PlayerRow) -> None:
    if row.kind is PlayerKind.GUEST:
        raise Forbidden("A guest has no username. POST /v1/accounts to register.")
    if row.username:
        raise Forbidden("A username cannot be changed. Your `name` can.")
