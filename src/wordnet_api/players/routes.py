from dataclasses import asdict
from typing import Annotated

from fastapi import Path, Response

from wordnet_api.core.clock import timestamp
from wordnet_api.core.problems import NotFound, RateLimited, UsernameTaken
from wordnet_api.http.openapi import raises
from wordnet_api.http.replies import no_content, reply
from wordnet_api.http.routing import router
from wordnet_api.players import schemas, service, store
from wordnet_api.players.credentials import PlayerCall, VisitorCall

routes = router("players")


def _session(call: VisitorCall, player: store.Player, token: str) -> Response:
    call.set_cookie(token)
    return reply({"player": asdict(player), "token": token}, 201)


def _token(
    token_id: str, name: str | None, created_at: int, used_at: int | None
) -> dict[str, str | None]:
    return {
        "id": token_id,
        "name": name,
        "created_at": timestamp(created_at),
        "last_used_at": timestamp(used_at),
    }


@routes.post(
    "/guests", status_code=201, response_model=schemas.Session, openapi_extra=raises(RateLimited)
)
async def create_guest(call: VisitorCall, body: schemas.NewGuest | None = None) -> Response:
    """Become a player at once, with no sign-up and no body.

    With valid credentials you stay who you are, so a page can call this every time it loads.
    """
    if call.visitor:
        return _session(call, call.visitor.player, call.visitor.token)
    name = body.name if body else None
    return _session(call, *await service.new_guest(call.node, name, call.address))


@routes.post(
    "/accounts",
    status_code=201,
    response_model=schemas.Session,
    openapi_extra=raises(UsernameTaken, RateLimited),
)
async def create_account(call: VisitorCall, body: schemas.NewAccount) -> Response:
    """Register, and sign in. A guest who calls this keeps their id and their games."""
    return _session(call, *await service.register(call.node, body, call.visitor, call.address))


@routes.post(
    "/sessions", status_code=201, response_model=schemas.Session, openapi_extra=raises(RateLimited)
)
async def sign_in(call: VisitorCall, body: schemas.SignIn) -> Response:
    """Start a session for an account.

    If a guest calls this, their games move to the account, except any against that account.
    """
    session = await service.sign_in(
        call.node, body.username, body.password, call.visitor, call.address
    )
    return _session(call, *session)


@routes.delete("/sessions/current", status_code=204)
async def sign_out(call: PlayerCall) -> Response:
    """End the session or token that makes this request. A guest cannot get back in."""
    await service.sign_out(call.node, call.caller)
    call.clear_own_cookie()
    return no_content()


@routes.get("/me", response_model=schemas.Player)
async def get_me(call: PlayerCall) -> Response:
    """The player whom these credentials belong to."""
    return reply(asdict(call.player))


@routes.patch("/me", response_model=schemas.Player, openapi_extra=raises(RateLimited))
async def update_me(call: PlayerCall, body: schemas.PlayerChanges) -> Response:
    """Change your name or your password. A named token cannot change the password."""
    return reply(asdict(await service.change(call.node, call.caller, body, call.address)))


@routes.delete("/me", status_code=204)
async def delete_me(call: PlayerCall) -> Response:
    """Delete this player for good. A named token cannot do this.

    Running games are resigned and waiting ones left. Your name, username, password and tokens
    are erased. Opponents keep their records, in which you are "Deleted player".
    """
    await service.delete(call.node, call.caller)
    call.clear_own_cookie()
    return no_content()


@routes.post(
    "/tokens",
    status_code=201,
    response_model=schemas.IssuedToken,
    openapi_extra=raises(RateLimited),
)
async def create_token(call: PlayerCall, body: schemas.NewToken) -> Response:
    """Make a token for a bot. It plays as you and lasts until it is revoked.

    It cannot change your password, delete you or make more tokens.
    """
    made, secret = await service.new_token(call.node, call.caller, body.name)
    return reply(_token(made.id, made.name, made.created_at, None) | {"token": secret}, 201)


@routes.get("/tokens", response_model=schemas.TokenList)
async def list_tokens(call: PlayerCall) -> Response:
    """Your named tokens, without their secrets."""
    rows = await call.node.db.read(lambda db: store.named_tokens(db, call.player.id))
    tokens = [_token(row["id"], row["name"], row["created_at"], row["used_at"]) for row in rows]
    return reply({"tokens": tokens})


@routes.delete("/tokens/{token_id}", status_code=204, openapi_extra=raises(NotFound))
async def revoke_token(
    call: PlayerCall, token_id: Annotated[str, Path(description="The token's `id`.")]
) -> Response:
    """Revoke a named token, at once and on every server."""
    await service.revoke_token(call.node, call.player, token_id)
    return no_content()
