"""Signing in and out."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wordnet_api.people.oidc.claims import FRESH_FOR_MINUTES, Identity
from wordnet_api.people.players import addresses, names, store, suspensions
from wordnet_api.people.players.authentication import Caller, hash_of, issue
from wordnet_api.people.players.events import GuestSignedIn
from wordnet_api.people.players.passwords import Passwords
from wordnet_api.people.players.player import Player, PlayerKind, Standing, new_player_id
from wordnet_api.people.players.schemas import SignIn
from wordnet_api.people.players.tables import IdentityRow, PlayerRow
from wordnet_api.people.presence.service import Presence
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.problems import Fault, Forbidden, InvalidRequest, Unauthenticated
from wordnet_api.platform.database.bus import Bus
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import BrokenConstraint, retrying
from wordnet_api.platform.database.session import Session

if TYPE_CHECKING:
    from wordnet_api.people.oidc.provider import Provider


class Sessions:
    """Methods that start a session return the player and its token."""

    def __init__(
        self,
        db: Database,
        clock: Clock,
        limiter: Limiter,
        passwords: Passwords,
        provider: "Provider | None",
        bus: Bus,
        presence: Presence,
    ) -> None:
        self._db = db
        self._clock = clock
        self._limiter = limiter
        self._passwords = passwords
        self._provider = provider
        self._bus = bus
        self._presence = presence

    async def start(
        self, find: Callable[[Session], PlayerRow], address: str
    ) -> tuple[PlayerRow, str]:
        """Start a session for the player whom `find` makes or finds, in the same transaction."""

        def add(session: Session) -> tuple[PlayerRow, str]:
            session.add(row := find(session))
            session.flush()  # before the credential that refers to it
            token, credential = issue(row.id, self._clock.now())
            session.add(credential)
            if row.password_hash:
                addresses.remember(session, row.id, address, self._clock.now())
            return row, token

        player, token = await retrying(lambda: self._db.write(add))
        if player.kind is not PlayerKind.GUEST:  # who has no profile to show it on
            await self._presence.note(player.id, self._clock.now())
        return player, token

    async def sign_in(
        self, given: SignIn, guest: Player | None, address: str
    ) -> tuple[PlayerRow, str]:
        typed = {"username": given.username, "password": given.password}
        if given.id_token is None:
            if given.username is None or given.password is None:
                missing = [name for name, value in typed.items() if value is None]
                raise InvalidRequest(
                    *[Fault(f"body.{name}", "Field required", "missing") for name in missing]
                )
            return await self._by_password(given.username, given.password, guest, address)
        if any(value is not None for value in typed.values()):
            raise InvalidRequest(("body.id_token", "goes in place of a username and password"))
        identity = await self._identify(given.id_token, address)

        def find(session: Session) -> PlayerRow:
            known = store.by_identity(session, identity.issuer, identity.subject)
            known = known or self._add(session, identity, guest)
            if known.has_second_factor and not identity.used_second_factor:
                raise Unauthenticated(
                    "The id_token is refused: this account has a second factor, which was not used."
                )
            account = self._enter(session, known.player_id, guest)
            known.has_second_factor = identity.used_second_factor
            return account

        try:
            return await self.start(find, address)
        except BrokenConstraint:  # two first sign-ins at once, and the other has made the account
            return await self.start(find, address)

    async def sign_out(self, caller: Caller) -> None:
        await self._db.write(store.end_credential, hash_of(caller.token))

    async def check_password(
        self, row: PlayerRow | None, password: str, address: str, guesser: str | None
    ) -> bool:
        """Wrong tries count against `guesser`, if there is one, whatever their address."""
        await self._limiter.count("sign-ins", address)
        if guesser:  # beforehand, or tries that are sent together would all be made
            await self._limiter.count("wrong passwords", guesser)
        is_right = await self._passwords.matches(
            password, row.password_hash if row else None, address
        )
        if is_right and guesser:
            await self._limiter.forget("wrong passwords", guesser)
        return is_right

    async def check_id_token(self, player_id: str, id_token: str, address: str) -> None:
        """Raise Forbidden unless the provider has just vouched for this player."""
        try:
            identity = await self._identify(id_token, address)
        except Unauthenticated as error:  # a client would take a 401 for the end of its session
            raise Forbidden(error.detail) from None
        known = await self._db.read(store.by_identity, identity.issuer, identity.subject)
        if known is None or known.player_id != player_id:
            raise Forbidden("The id_token is not this account's.")
        if known.has_second_factor and not identity.used_second_factor:
            raise Forbidden("This account has a second factor, which the id_token did not use.")
        if not identity.is_fresh:
            raise Forbidden(f"The id_token needs an `iat` in the last {FRESH_FOR_MINUTES} minutes.")

    async def _identify(self, id_token: str, address: str) -> Identity:
        if self._provider is None:
            raise InvalidRequest(("body.id_token", "this server has no sign-in provider"))
        await self._limiter.count("sign-ins", address)
        return await self._provider.identify(id_token)

    async def _by_password(
        self, username: str, password: str, guest: Player | None, address: str
    ) -> tuple[PlayerRow, str]:
        refusal = Unauthenticated("The username or the password is wrong.")
        checked = await self._db.read(store.by_username, username)
        # All strangers share one allowance, and using it up does not touch the owner's addresses.
        is_known = checked is not None and await self._db.read(
            addresses.is_known, checked.id, address
        )
        guesser = None if is_known else hash_of(username.strip().lower())
        if not await self.check_password(checked, password, address, guesser) or not checked:
            raise refusal

        def find(session: Session) -> PlayerRow:
            account = self._enter(session, checked.id, guest)
            if account.password_hash != checked.password_hash:  # changed while it was checked
                raise refusal
            return account

        return await self.start(find, address)

    def _add(self, session: Session, identity: Identity, guest: Player | None) -> IdentityRow:
        """The provider's name for them is not used: it is often a real name, or an address."""
        chosen = guest.name if guest and not names.is_made_up(guest.name) else None
        row = PlayerRow(
            id=new_player_id(),
            kind=PlayerKind.ACCOUNT,
            name=chosen or names.made_up_name("Player"),
            created_at=self._clock.now(),
        )
        session.add(row)
        session.flush()  # before the identity that refers to it
        known = IdentityRow(issuer=identity.issuer, subject=identity.subject, player_id=row.id)
        session.add(known)
        return known

    def _enter(self, session: Session, account_id: str, guest: Player | None) -> PlayerRow:
        """The account, which takes over what was the guest's."""
        rows = store.lock(session, [account_id, guest.id] if guest else [account_id])
        account = rows.pop(account_id)
        if account.standing is Standing.DELETED:
            raise Unauthenticated("This player has just been deleted.")
        suspensions.refuse_if_in_force(account, self._clock.now())
        suspensions.lift_if_over(account, self._clock.now())
        for row in rows.values():
            if row.kind is PlayerKind.GUEST and row.standing is Standing.ACTIVE:
                signed_in = GuestSignedIn(store.as_player(row), store.as_player(account))
                self._bus.publish(session, signed_in)
        return account
