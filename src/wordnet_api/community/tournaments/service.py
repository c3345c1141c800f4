"""Finding a tournament for someone, and what its entrants and organiser can do to it."""

from collections.abc import Callable
from typing import NamedTuple

from wordnet_api.community.tournaments import codes, present, schemas, store
from wordnet_api.community.tournaments.choices import CalledOff, Entry, Part
from wordnet_api.community.tournaments.director import Director
from wordnet_api.community.tournaments.rounds import Rounds
from wordnet_api.community.tournaments.tables import MemberRow, TournamentRow
from wordnet_api.games.model.choices import Status
from wordnet_api.people.players import store as player_store
from wordnet_api.people.players.player import Player, PlayerKind, Standing
from wordnet_api.platform.core import problems
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.ids import is_sortable_id, same_secret
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.paging import cut_page
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import retrying
from wordnet_api.platform.database.session import Session


class Visitor(NamedTuple):
    """Who wants to see a tournament, and the secrets that they bring."""

    player_id: str | None
    key: str | None = None
    invite: str | None = None
    is_returning: bool = False


class Tournaments:
    def __init__(
        self, db: Database, clock: Clock, steps: Rounds, director: Director, limiter: Limiter
    ) -> None:
        self._db = db
        self._clock = clock
        self._steps = steps
        self._director = director
        self._limiter = limiter

    async def current(self, tournament_id: str, visitor: Visitor) -> TournamentRow:
        """The tournament after whatever is due. It is 404 to those who may not see it."""
        row = await self._db.read(_visible, tournament_id, visitor)
        if not self._is_due(row):
            return row
        await self._director.settle(tournament_id)
        return await self._db.read(_visible, tournament_id, visitor)

    async def show(self, tournament_id: str, visitor: Visitor) -> schemas.Tournament:
        await self.current(tournament_id, visitor)

        def read(session: Session) -> schemas.Tournament:
            # The status first: if that says it is over, the standings read after it are final.
            row = session.get_one(TournamentRow, tournament_id)
            return present.tournament(session, row, visitor.player_id)

        return await self._db.read(read)

    async def page(
        self, player_id: str, mine: bool, status: Status | None, cursor: str | None, limit: int
    ) -> schemas.TournamentList:
        await self._director.settle_all_due()

        def read(session: Session) -> schemas.TournamentList:
            found = store.page(session, player_id if mine else None, status, cursor, limit + 1)
            rows, next_cursor = cut_page(found, limit, lambda row: row.id)
            listed = present.summaries(session, rows, player_id)
            return schemas.TournamentList(tournaments=listed, next_cursor=next_cursor)

        return await self._db.read(read)

    async def by_code(self, typed: str, address: str) -> schemas.TournamentLink:
        await self._limiter.count("tournament codes", address)
        if row := await self._db.read(store.by_code, codes.as_stored(typed)):
            row = await self.current(row.id, Visitor(None, row.watch_key))
        if row is None or row.status is not Status.WAITING:
            raise problems.NotFound("No tournament that is still to start has this code.")
        return schemas.TournamentLink(id=row.id, invite=row.invite)

    async def enter(self, tournament_id: str, player: Player, invite: str | None) -> None:
        # Whoever has left was invited once, and may since have lost the link.
        is_known = invite is None and await self._db.read(_is_member, tournament_id, player.id)
        row = await self.current(tournament_id, Visitor(player.id, None, invite, is_known))
        if invite is not None and not same_secret(invite, row.invite):
            raise _no_such_tournament()
        await self._db.write(_enter, tournament_id, player.id)

    async def leave(self, tournament_id: str, player_id: str) -> None:
        # Someone who has left can no longer see the tournament, but may ask again.
        if await self._db.read(_is_member, tournament_id, player_id):
            await self._withdraw(tournament_id, player_id, is_removal=False)
        else:
            await self.current(tournament_id, Visitor(player_id))

    async def remove(self, tournament_id: str, organiser_id: str, player_id: str) -> None:
        await self._check_organiser(tournament_id, organiser_id)
        if not await self._db.read(_is_member, tournament_id, player_id):
            raise problems.NotFound("No player with this id has entered the tournament.")
        # Removing oneself is leaving, or an organiser could escape a rated loss in that way.
        await self._withdraw(tournament_id, player_id, is_removal=player_id != organiser_id)

    async def start(self, tournament_id: str, organiser_id: str) -> None:
        def begin(session: Session, row: TournamentRow) -> None:
            if row.status is Status.WAITING:
                self._steps.start(session, row)

        await self._check_organiser(tournament_id, organiser_id)
        await self._change(tournament_id, begin)

    async def cancel(self, tournament_id: str, organiser_id: str) -> None:
        def call_off(session: Session, row: TournamentRow) -> None:
            if row.status is Status.FINISHED:
                raise problems.TournamentOver("The tournament is finished.")
            if row.status is not Status.CANCELLED:
                self._steps.end(session, row, CalledOff.BY_ORGANISER)

        await self._check_organiser(tournament_id, organiser_id)
        await self._change(tournament_id, call_off)

    async def _withdraw(self, tournament_id: str, player_id: str, is_removal: bool) -> None:
        def withdraw(session: Session, row: TournamentRow) -> None:
            member = store.member(session, tournament_id, player_id)
            if member and is_removal:
                self._steps.remove(session, row, member)
            elif member:
                self._steps.withdraw(row, member)

        await self._director.settle(tournament_id)
        await self._change(tournament_id, withdraw)

    async def _change(
        self, tournament_id: str, edit: Callable[[Session, TournamentRow], None]
    ) -> None:
        """Commit an edit, and then all that it makes due."""

        def save(session: Session) -> None:
            edit(session, store.lock(session, tournament_id))

        await retrying(lambda: self._db.write(save))
        await self._director.settle(tournament_id)

    async def _check_organiser(self, tournament_id: str, player_id: str) -> None:
        if (await self.current(tournament_id, Visitor(player_id))).organiser_id != player_id:
            raise problems.Forbidden("Only the organiser may do this.")

    def _is_due(self, row: TournamentRow) -> bool:
        return row.due_at is not None and row.due_at <= self._clock.now()


def _no_such_tournament() -> problems.NotFound:
    return problems.NotFound(
        "There is no such tournament, or you are not in it and have neither its key nor its invite."
    )


def _is_member(session: Session, tournament_id: str, player_id: str) -> bool:
    well_formed = is_sortable_id(tournament_id) and player_id.isalnum()
    return bool(well_formed) and store.member(session, tournament_id, player_id) is not None


def _visible(session: Session, tournament_id: str, visitor: Visitor) -> TournamentRow:
    row = store.by_id(session, tournament_id) if is_sortable_id(tournament_id) else None
    if row is None:
        raise _no_such_tournament()
    if same_secret(visitor.key, row.watch_key) or same_secret(visitor.invite, row.invite):
        return row
    if player_id := visitor.player_id:
        if row.entry is Entry.OPEN or player_id == row.organiser_id or visitor.is_returning:
            return row
        if (member := store.member(session, row.id, player_id)) and member.part is not Part.NONE:
            return row
    raise _no_such_tournament()


def _enter(session: Session, tournament_id: str, player_id: str) -> None:
    player = player_store.lock(session, [player_id]).get(player_id)
    if player is None or player.standing is not Standing.ACTIVE:
        raise problems.Forbidden("This player has just been deleted or suspended.")
    row, member = (
        store.lock(session, tournament_id),
        store.member(session, tournament_id, player_id),
    )
    if member and member.part is Part.PLAYING:
        return
    if member and member.part.is_removed:
        raise problems.Forbidden("The organiser has removed you from this tournament.")
    if row.status.is_over:
        raise problems.TournamentOver(f"The tournament is {row.status}.")
    if row.status is Status.ACTIVE:
        raise problems.TournamentStarted
    if row.game_options.rated and player.kind is PlayerKind.GUEST:
        raise problems.AccountRequired("A rated tournament is for accounts and bots, not guests.")
    if not row.against.admits(player.kind):
        raise problems.NotAccepting(f"This tournament is open only to {row.against}.")
    if store.count_entrants(session, [row.id]).get(row.id, 0) >= row.format.most_entrants:
        raise problems.TournamentFull(f"It has {row.format.most_entrants} entrants, its most.")
    session.announce(player_id)  # an open feed now has this tournament's start to watch for
    if member:
        member.part = Part.PLAYING
    else:
        number = store.next_number(session, row.id)
        session.add(
            MemberRow(tournament_id=row.id, number=number, player_id=player_id, part=Part.PLAYING)
        )
