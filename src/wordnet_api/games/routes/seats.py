from typing import Annotated

from fastapi import APIRouter, Query

from wordnet_api.games.routes.dependencies import (
    REFUSED_A_SEAT,
    Background,
    GameId,
    ListsDep,
    PageSize,
    SeatingDep,
)
from wordnet_api.games.schemas.games import Game, GameList, Invitation
from wordnet_api.games.schemas.setup import Join, Leave
from wordnet_api.games.services import present
from wordnet_api.lexicons.routes import LexiconsDep
from wordnet_api.people.players.dependencies import CallerDep
from wordnet_api.platform.core import problems
from wordnet_api.platform.http.dependencies import ClockDep, Cursor
from wordnet_api.platform.http.openapi import raises

router = APIRouter(prefix="/v1", tags=["seats"])


@router.get("/lobby")
async def list_lobby(
    lists: ListsDep,
    lexicons: LexiconsDep,
    caller: CallerDep,
    rules: Annotated[str | None, Query(description="Only games with this rule set.")] = None,
    rated: Annotated[bool | None, Query(description="Only rated games, or only others.")] = None,
    language: Annotated[
        str | None, Query(description="Only games in this language. `pt` takes in `pt-BR`.")
    ] = None,
    cursor: Cursor = None,
    limit: PageSize = 20,
) -> GameList:
    """Games with an `open` seat that you may join, newest first. `you` marks your own."""
    lexicon_ids = None if language is None else await lexicons.in_language(language)
    return await lists.lobby(caller.player, rules, rated, lexicon_ids, cursor, limit)


@router.get("/games/{game_id}/invitation", openapi_extra=raises(problems.NotFound))
async def get_invitation(
    seating: SeatingDep,
    game_id: GameId,
    invite: Annotated[str | None, Query(description="The game's `invite` code.")] = None,
) -> Invitation:
    """What joining would mean. It needs no credentials, and a wrong `invite` is a 404.

    A game needs no `invite` while it is in the lobby.
    """
    return present.invitation(await seating.invitation(game_id, invite))


@router.post(
    "/games/{game_id}/join",
    openapi_extra=raises(problems.NotFound, problems.GameFull, problems.GameOver, *REFUSED_A_SEAT),
)
async def join_game(
    seating: SeatingDep,
    clock: ClockDep,
    caller: CallerDep,
    game_id: GameId,
    body: Join | None = None,
) -> Game:
    """Take a seat, or accept an offer. The game starts when the last seat is taken.

    Joining again changes nothing. A wrong `invite` is answered as if there were no such game.
    """
    game = await seating.join(game_id, caller.player, body.invite if body else None)
    return present.game(game, caller.player.id, clock.now())


@router.post(
    "/games/{game_id}/leave",
    status_code=204,
    openapi_extra=raises(problems.NotFound, problems.GameStarted, problems.GameOver),
)
async def leave_game(
    seating: SeatingDep, caller: CallerDep, game_id: GameId, body: Leave | None = None
) -> None:
    """Give up your seat before the game starts. Leaving again changes nothing.

    If the creator leaves, or anyone declines an offer or a rematch in this way,
    the game is cancelled.
    """
    await seating.leave(game_id, caller.player.id, body.reason if body else None)


@router.post(
    "/games/{game_id}/rematch",
    openapi_extra=raises(problems.NotFound, problems.GameNotFinished, *REFUSED_A_SEAT),
)
async def request_rematch(
    seating: SeatingDep,
    clock: ClockDep,
    caller: CallerDep,
    game_id: GameId,
    background: Background = False,
) -> Game:
    """Ask for a new game with the same players, seats and options, and a fresh deal.

    Everyone who asks gets the same game, which is `waiting` until all have asked. The finished
    game shows it as `rematch_id`. To decline, leave the new game. Once that is cancelled, asking
    again makes another. A game cancelled by `first_turn_timeout` has a rematch too.
    """
    game = await seating.rematch(game_id, caller.player, not background)
    return present.game(game, caller.player.id, clock.now())
