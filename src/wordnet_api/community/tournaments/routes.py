from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request, Response

from wordnet_api.community.tournaments import present, store
from wordnet_api.community.tournaments.organising import Organising
from wordnet_api.community.tournaments.schemas import (
    Entering,
    NewTournament,
    PairingList,
    Tournament,
    TournamentLink,
    TournamentList,
)
from wordnet_api.community.tournaments.service import Tournaments, Visitor
from wordnet_api.games.model.choices import Status
from wordnet_api.games.routes.export import GAME_LINES, ExportsDep, stream_lines
from wordnet_api.people.players.dependencies import CallerDep, CredentialsDep, PlayerId
from wordnet_api.platform.core import problems
from wordnet_api.platform.core.schemas import shaped
from wordnet_api.platform.http.dependencies import (
    AddressDep,
    Cursor,
    DatabaseDep,
    IdempotencyKey,
    provide,
)
from wordnet_api.platform.http.openapi import ANONYMOUS_TOO, raises
from wordnet_api.platform.http.paging import A_CURSOR, CURSOR, Limit

router = APIRouter(prefix="/v1/tournaments", tags=["tournaments"])

_MOST_PAIRINGS = 2000
_TO_READ = raises(problems.NotFound) | ANONYMOUS_TOO


async def get_visitor(
    credentials: CredentialsDep,
    key: Annotated[
        str | None, Query(description="The tournament's `watch_key`, in place of credentials.")
    ] = None,
    invite: Annotated[str | None, Query(description="Its `invite`, which does as well.")] = None,
) -> Visitor:
    caller = await credentials.identify()
    if caller is None and key is None and invite is None:
        raise credentials.refusal()
    return Visitor(caller.player.id if caller else None, key, invite)


TournamentsDep = Annotated[Tournaments, Depends(provide(Tournaments))]
VisitorDep = Annotated[Visitor, Depends(get_visitor)]
TournamentId = Annotated[str, Path(description="The tournament's `id`.")]


@router.post(
    "", status_code=201, openapi_extra=raises(problems.AccountRequired, problems.RateLimited)
)
async def create_tournament(
    organising: Annotated[Organising, Depends(provide(Organising))],
    tournaments: TournamentsDep,
    caller: CallerDep,
    body: NewTournament,
    idempotency_key: IdempotencyKey = None,
) -> Tournament:
    """Organise a tournament. Any account may. To play in it as well, join it.

    If it has not started seven days after it was made, or was to start, it is cancelled.
    """
    tournament_id = await organising.create(caller.player, body, idempotency_key)
    return await tournaments.show(tournament_id, Visitor(caller.player.id))


@router.get("")
async def list_tournaments(
    tournaments: TournamentsDep,
    caller: CallerDep,
    status: Annotated[Status | None, Query(description="Only those with this status.")] = None,
    mine: Annotated[bool, Query(description="Those that you play in or organise.")] = False,
    cursor: Cursor = None,
    limit: Limit = 20,
) -> TournamentList:
    """The `open` tournaments, or your own, newest first."""
    return await tournaments.page(caller.player.id, mine, status, cursor, limit)


@router.get("/by-code", openapi_extra=raises(problems.NotFound, problems.RateLimited))
async def find_tournament(
    tournaments: TournamentsDep,
    address: AddressDep,
    code: Annotated[
        str,
        Query(max_length=32, description="Its `code`, in any letter case.", examples=["KQ7M-4TXB"]),
    ],
) -> TournamentLink:
    """The id and invite of a tournament that has not started, from its short code."""
    return await tournaments.by_code(code, address)


@router.get("/{tournament_id}", openapi_extra=_TO_READ)
async def get_tournament(
    tournaments: TournamentsDep, visitor: VisitorDep, tournament_id: TournamentId
) -> Tournament:
    """A tournament, with its standings as they are now."""
    return await tournaments.show(tournament_id, visitor)


@router.get("/{tournament_id}/pairings", openapi_extra=_TO_READ)
async def list_pairings(
    tournaments: TournamentsDep,
    db: DatabaseDep,
    visitor: VisitorDep,
    tournament_id: TournamentId,
    round: Annotated[int | None, Query(ge=1, le=255, description="Only this round's.")] = None,
    cursor: Annotated[
        Annotated[str, shaped(r"^[0-9]{1,3}-[0-9]{1,3}$", A_CURSOR)] | None, CURSOR
    ] = None,
    limit: Annotated[
        int, Query(ge=1, le=_MOST_PAIRINGS, description="The most pairings on a page.")
    ] = _MOST_PAIRINGS,
) -> PairingList:
    """Who has met whom, with their games and the scores so far."""
    await tournaments.current(tournament_id, visitor)
    return await db.read(present.pairings, tournament_id, round, cursor, limit)


@router.get(
    "/{tournament_id}/standings.csv",
    response_class=Response,
    responses={
        200: {
            "description": "A header, and then a row for each Standing.",
            "content": {"text/csv": {"schema": {"type": "string"}}},
        }
    },
    openapi_extra=_TO_READ,
)
async def export_standings(
    tournaments: TournamentsDep,
    visitor: VisitorDep,
    response: Response,
    tournament_id: TournamentId,
) -> Response:
    """The standings, for a spreadsheet.

    A name that one would read as a formula or a number has an apostrophe put before it.
    """
    table = (await tournaments.show(tournament_id, visitor)).standings
    response.headers["Content-Disposition"] = 'attachment; filename="standings.csv"'
    return Response(present.spreadsheet(table), headers=response.headers, media_type="text/csv")


@router.get(
    "/{tournament_id}/records",
    response_class=Response,
    responses=GAME_LINES,
    openapi_extra=raises(problems.NotFound, problems.RateLimited) | ANONYMOUS_TOO,
)
async def export_tournament_games(
    tournaments: TournamentsDep,
    exports: ExportsDep,
    visitor: VisitorDep,
    address: AddressDep,
    request: Request,
    response: Response,
    tournament_id: TournamentId,
) -> Response:
    """Every finished game of the tournament, as `/me/export` gives it."""
    await tournaments.current(tournament_id, visitor)
    finished, player_id = store.finished_games(tournament_id), visitor.player_id
    lines = await exports.open(finished, player_id, player_id or address)
    return stream_lines(lines, request, response)


@router.post(
    "/{tournament_id}/join",
    openapi_extra=raises(
        problems.NotFound,
        problems.AccountRequired,
        problems.NotAccepting,
        problems.TournamentFull,
        problems.TournamentStarted,
        problems.TournamentOver,
    ),
)
async def join_tournament(
    tournaments: TournamentsDep,
    caller: CallerDep,
    tournament_id: TournamentId,
    body: Entering | None = None,
) -> Tournament:
    """Enter, until it starts. Your games then arrive in your feed and inbox, like any other."""
    invite = body.invite if body else None
    await tournaments.enter(tournament_id, caller.player, invite)
    return await tournaments.show(tournament_id, Visitor(caller.player.id, invite=invite))


@router.post("/{tournament_id}/leave", status_code=204, openapi_extra=raises(problems.NotFound))
async def leave_tournament(
    tournaments: TournamentsDep, caller: CallerDep, tournament_id: TournamentId
) -> None:
    """Withdraw, at any time. It resigns a running game, and forfeits the rest of that pairing."""
    await tournaments.leave(tournament_id, caller.player.id)


@router.post("/{tournament_id}/start", openapi_extra=raises(problems.NotFound))
async def start_tournament(
    tournaments: TournamentsDep, caller: CallerDep, tournament_id: TournamentId
) -> Tournament:
    """For the organiser: pair the first round now. With fewer than two entrants it is cancelled."""
    await tournaments.start(tournament_id, caller.player.id)
    return await tournaments.show(tournament_id, Visitor(caller.player.id))


@router.post(
    "/{tournament_id}/cancel", openapi_extra=raises(problems.NotFound, problems.TournamentOver)
)
async def cancel_tournament(
    tournaments: TournamentsDep, caller: CallerDep, tournament_id: TournamentId
) -> Tournament:
    """For the organiser: call it off. Running games are cancelled too, unless they are rated."""
    await tournaments.cancel(tournament_id, caller.player.id)
    return await tournaments.show(tournament_id, Visitor(caller.player.id))


@router.delete(
    "/{tournament_id}/players/{player_id}", status_code=204, openapi_extra=raises(problems.NotFound)
)
async def remove_entrant(
    tournaments: TournamentsDep, caller: CallerDep, tournament_id: TournamentId, player_id: PlayerId
) -> None:
    """For the organiser: withdraw a player. A game that this ends is not rated."""
    await tournaments.remove(tournament_id, caller.player.id, player_id)
