"""Becoming a player, signing in and out, and leaving."""

import re
import secrets
import unicodedata
from dataclasses import replace

from pwdlib import PasswordHash

from wordnet_api.core.clock import DAY, MINUTE
from wordnet_api.core.problems import Forbidden, NotFound, Unauthenticated, UsernameTaken
from wordnet_api.database.base import Conflict, Connection, Row
from wordnet_api.games import seating
from wordnet_api.games import store as game_store
from wordnet_api.node import Node
from wordnet_api.players import store
from wordnet_api.players.credentials import Caller, hash_of, issue
from wordnet_api.players.schemas import USERNAME, NewAccount, PlayerChanges
from wordnet_api.players.store import Credential, Player

_ARGON2 = PasswordHash.recommended()
_RECENT_SIGN_IN = 10 * MINUTE
_SWEEP_BATCH = 200


async def new_guest(node: Node, name: str | None, address: str) -> tuple[Player, str]:
    await node.limiter.count("new players", address)
    now = node.clock.now()
    guest = Player(_new_id(), name or f"Guest {secrets.randbelow(9000) + 1000}", "guest")
    token, session = issue(guest.id, now)

    async def add(db: Connection) -> None:
        await store.add_player(db, guest, None, now, review_at=now + _guest_patience(node))
        await store.add_credential(db, session)

    await node.db.write(add)
    return guest, token


async def register(
    node: Node, details: NewAccount, caller: Caller | None, address: str
) -> tuple[Player, str]:
    """A guest becomes the account, id and all, which is how their games are kept."""
    await node.limiter.count("new players", address)
    password_hash = await _hash(node, details.password, address)
    guest, now = _guest(caller), node.clock.now()
    kind = "bot" if details.bot else "account"
    account = Player(guest.id if guest else _new_id(), details.username, kind, details.username)
    token, session = issue(account.id, now)

    async def add(db: Connection) -> None:
        if not guest:
            await store.add_player(db, account, password_hash, now, review_at=None)
        elif not await store.register_guest(db, account, password_hash):
            raise Forbidden("This guest has just registered under another username.")
        await store.add_credential(db, session)

    try:
        await node.db.write(add)
    except Conflict:
        raise UsernameTaken(f"The username {details.username} is taken.") from None
    return account, token


async def sign_in(
    node: Node, username: str, password: str, caller: Caller | None, address: str
) -> tuple[Player, str]:
    refusal = Unauthenticated("The username or the password is wrong.")
    row = await _check_password(node, username, password, address)
    if row is None:
        raise refusal
    account, guest = Player.of(row), _guest(caller)
    token, session = issue(account.id, node.clock.now())

    async def add(db: Connection) -> None:
        if not await store.hold_password(db, account.id, row["password_hash"]):
            raise refusal
        await store.add_credential(db, session)
        if guest:
            await game_store.hand_over(db, guest.id, account.id)

    await node.db.write(add)
    return account, token


async def sign_out(node: Node, caller: Caller) -> None:
    await node.db.write(lambda db: store.end_credential(db, hash_of(caller.token)))


async def change(node: Node, caller: Caller, changes: PlayerChanges, address: str) -> Player:
    player, password_hash = caller.player, None
    if changes.password is not None:
        await _may_change_password(node, caller, changes.current_password, address)
        password_hash = await _hash(node, changes.password, address)

    async def save(db: Connection) -> None:
        if changes.name:
            await store.rename(db, player.id, changes.name)
        if password_hash:
            await store.set_password(db, player.id, password_hash, keep=hash_of(caller.token))

    await node.db.write(save)
    return replace(player, name=changes.name or player.name)


async def reset_password(node: Node, username: str, password: str) -> None:
    """For the operator. Every session of the account ends."""
    row = await _find_account(node, username)
    if row is None:
        raise NotFound(f"No account has the username {username}.")
    password_hash = await _hash(node, password, "operator")
    await node.db.write(lambda db: store.set_password(db, row["id"], password_hash))


async def delete(node: Node, caller: Caller) -> None:
    _need_session(caller, "delete its player")
    # Games first, so that a failure leaves an account that can try again.
    await seating.withdraw(node, caller.player.id)
    await node.db.write(lambda db: store.anonymise(db, caller.player.id))
    await seating.withdraw(node, caller.player.id)  # any that another tab began meanwhile


async def new_token(node: Node, caller: Caller, name: str) -> tuple[Credential, str]:
    _need_session(caller, "make more tokens")
    token, credential = issue(caller.player.id, node.clock.now(), name)

    async def add(db: Connection) -> None:
        held = len(await store.named_tokens(db, caller.player.id))
        node.limiter.cap("named tokens", held, node.settings.max_tokens)
        await store.add_credential(db, credential)

    await node.db.write(add)
    return credential, token


async def revoke_token(node: Node, player: Player, token_id: str) -> None:
    well_formed = token_id.isalnum()
    if not (
        well_formed and await node.db.write(lambda db: store.revoke_token(db, player.id, token_id))
    ):
        raise NotFound("You have no token with this id.")


async def remove_expired_sessions(node: Node) -> int:
    now, total = node.clock.now(), 0
    while ended := await node.db.write(
        lambda db: store.end_expired_sessions(db, now, _SWEEP_BATCH)
    ):
        total += ended
    return total


async def remove_idle_guests(node: Node) -> int:
    """Remove guests who hold no seat and have not been seen for a long while."""
    now, patience, removed = node.clock.now(), _guest_patience(node), 0

    async def review(db: Connection, guest: Row) -> int:
        idle_at = (guest["used_at"] or 0) + patience
        if not guest["played"] and idle_at <= now:
            return await store.delete_guest(db, guest["id"])
        await store.review_again(db, guest["id"], None if guest["played"] else idle_at)
        return 0

    async def review_batch(db: Connection) -> list[int]:
        return [
            await review(db, row) for row in await store.guests_to_review(db, now, _SWEEP_BATCH)
        ]

    while batch := await node.db.write(review_batch):
        removed += sum(batch)
    return removed


def _new_id() -> str:
    return secrets.token_hex(8)


def _guest(caller: Caller | None) -> Player | None:
    """A named token cannot turn its guest into an account, or take its games to one."""
    return caller.player if caller and caller.in_session and caller.player.kind == "guest" else None


def _guest_patience(node: Node) -> int:
    return round(node.settings.idle_guest_days * DAY)


def _need_session(caller: Caller, deed: str) -> None:
    if not caller.in_session:
        raise Forbidden(f"A named token cannot {deed}. Sign in first.")


async def _may_change_password(
    node: Node, caller: Caller, current: str | None, address: str
) -> None:
    _need_session(caller, "change the password")
    if caller.player.username is None:
        raise Forbidden("A guest has no password. POST /v1/accounts to register.")
    if current is not None:
        if not await _check_password(node, caller.player.username, current, address):
            raise Forbidden("The current password is wrong.")
    elif node.clock.now() - caller.since > _RECENT_SIGN_IN:
        raise Forbidden("Send `current_password` as well, or sign in again first.")
    else:
        await node.limiter.count("sign-ins", address)


async def _find_account(node: Node, username: str) -> Row | None:
    if not re.fullmatch(USERNAME, username):
        return None
    return await node.db.read(lambda db: store.by_username(db, username))


async def _check_password(node: Node, username: str, password: str, address: str) -> Row | None:
    await node.limiter.count("sign-ins", address)
    row = await _find_account(node, username)
    if row is None:
        await _hash(node, password, address)  # so that the time taken gives nothing away
        return None
    typed, stored = _normal(password), row["password_hash"]
    return row if await node.passwords.run(address, lambda: _ARGON2.verify(typed, stored)) else None


async def _hash(node: Node, password: str, address: str) -> str:
    return await node.passwords.run(address, lambda: _ARGON2.hash(_normal(password)))


def _normal(password: str) -> str:
    """Keyboards differ in how they send an accented letter."""
    return unicodedata.normalize("NFKC", password)
