from typing import Annotated

from fastapi import APIRouter, Depends, Path

from wordnet_api.people.players import schemas, store
from wordnet_api.people.players.authentication import Caller
from wordnet_api.people.players.changes import Changes
from wordnet_api.people.players.dependencies import (
    CallerDep,
    Credentials,
    CredentialsDep,
    VisitorDep,
)
from wordnet_api.people.players.service import Players, guest_behind
from wordnet_api.people.players.sessions import Sessions
from wordnet_api.people.players.tables import CredentialRow, PlayerRow
from wordnet_api.people.players.tokens import Tokens
from wordnet_api.platform.core.clock import timestamp
from wordnet_api.platform.core.problems import NotFound, RateLimited, UsernameTaken
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.http.dependencies import AddressDep, provide, service
from wordnet_api.platform.http.openapi import ANONYMOUS_TOO, raises

router = APIRouter(prefix="/v1", tags=["players"])

PlayersDep = Annotated[Players, Depends(provide(Players))]
ChangesDep = Annotated[Changes, Depends(provide(Changes))]
SessionsDep = Annotated[Sessions, Depends(provide(Sessions))]
TokensDep = Annotated[Tokens, Depends(provide(Tokens))]


def _shown(row: PlayerRow, in_session: bool) -> schemas.Player:
    hidden = set() if in_session else {"email", "pending_email"}
    return schemas.Player(
        **row.model_dump(include=schemas.Player.model_fields.keys() - hidden),
        has_password=row.password_hash is not None,
    )


async def _player(credentials: Credentials, caller: Caller) -> schemas.Player:
    """Every request would pay for these details if they were read along with its token."""
    row = await service(credentials.request, Database).read(store.by_id, caller.player.id)
    if row is None:
        raise credentials.refusal()
    return _shown(row, caller.in_session)


def _session(credentials: Credentials, row: PlayerRow, token: str) -> schemas.Session:
    credentials.set_cookie(token)
    return schemas.Session(player=_shown(row, in_session=True), token=token)


def _token(row: CredentialRow) -> schemas.Token:
    return schemas.Token(
        id=row.id,
        name=row.name,
        created_at=timestamp(row.created_at),
        last_used_at=timestamp(row.used_at),
    )


@router.post("/guests", status_code=201, openapi_extra=raises(RateLimited) | ANONYMOUS_TOO)
async def create_guest(
    players: PlayersDep,
    credentials: CredentialsDep,
    visitor: VisitorDep,
    body: schemas.NewGuest | None = None,
) -> schemas.Session:
    """Become a player at once, with no sign-up and no body.

    With valid credentials you stay who you are, so a page can call this every time it loads.
    """
    if visitor:
        credentials.set_cookie(visitor.token)
        return schemas.Session(player=await _player(credentials, visitor), token=visitor.token)
    name = body.name if body else None
    return _session(credentials, *await players.new_guest(name, credentials.address))


@router.post(
    "/accounts", status_code=201, openapi_extra=raises(UsernameTaken, RateLimited) | ANONYMOUS_TOO
)
async def create_account(
    players: PlayersDep, credentials: CredentialsDep, visitor: VisitorDep, body: schemas.NewAccount
) -> schemas.Session:
    """Register, and sign in.

    A guest who calls this keeps their id, their games and any name
    that they chose. Their earlier session goes on, with only the powers of a named token.
    """
    guest = guest_behind(visitor)
    return _session(credentials, *await players.register(body, guest, credentials.address))


@router.post("/sessions", status_code=201, openapi_extra=raises(RateLimited) | ANONYMOUS_TOO)
async def sign_in(
    sessions: SessionsDep, credentials: CredentialsDep, visitor: VisitorDep, body: schemas.SignIn
) -> schemas.Session:
    """Start a session for an account, by its password or a provider's `id_token`.

    If a guest calls this, their games move to the account, except any against that account.
    """
    guest = guest_behind(visitor)
    return _session(credentials, *await sessions.sign_in(body, guest, credentials.address))


@router.delete("/sessions/current", status_code=204)
async def sign_out(sessions: SessionsDep, credentials: CredentialsDep, caller: CallerDep) -> None:
    """End the session or token that makes this request. A guest cannot get back in."""
    await sessions.sign_out(caller)
    credentials.clear_own_cookie()


@router.get("/me")
async def get_me(credentials: CredentialsDep, caller: CallerDep) -> schemas.Player:
    """The player whom these credentials belong to."""
    return await _player(credentials, caller)


@router.patch("/me", openapi_extra=raises(UsernameTaken, RateLimited))
async def update_me(
    changes: ChangesDep, caller: CallerDep, address: AddressDep, body: schemas.PlayerChanges
) -> schemas.Player:
    """Change your name, password, email address or reminders. A named token can change the name.

    The reply is the same whether or not another account has the address.
    """
    return _shown(await changes.make(caller, body, address), caller.in_session)


@router.delete("/me", status_code=204)
async def delete_me(players: PlayersDep, credentials: CredentialsDep, caller: CallerDep) -> None:
    """Delete this player for good. A named token cannot do this.

    Running games are resigned and waiting ones left. Your name, username, password, tokens, email
    address and friends are erased. Opponents keep their records, in which you are "Deleted player".
    """
    await players.delete(caller)
    credentials.clear_own_cookie()


@router.post("/tokens", status_code=201, openapi_extra=raises(RateLimited))
async def create_token(
    tokens: TokensDep, caller: CallerDep, body: schemas.NewToken
) -> schemas.IssuedToken:
    """Make a token for a bot. It plays as you and lasts until it is revoked.

    It cannot change your password, delete you or make more tokens.
    """
    secret, row = await tokens.create(caller, body.name)
    return schemas.IssuedToken(token=secret, **_token(row).model_dump())


@router.get("/tokens")
async def list_tokens(tokens: TokensDep, caller: CallerDep) -> schemas.TokenList:
    """Your named tokens, without their secrets."""
    return schemas.TokenList(
        tokens=[_token(row) for row in await tokens.of_player(caller.player.id)]
    )


@router.delete("/tokens/{token_id}", status_code=204, openapi_extra=raises(NotFound))
async def revoke_token(
    tokens: TokensDep,
    caller: CallerDep,
    token_id: Annotated[str, Path(description="The token's `id`.")],
) -> None:
    """Revoke a named token, at once and on every server."""
    await tokens.revoke(caller.player.id, token_id)
