"""What staff can do to a player, who is named by their id or their username."""

from collections.abc import Callable
from typing import Any

from wordnet_api.games.services.lists import GameLists
from wordnet_api.hosting.admin.choices import Deed
from wordnet_api.hosting.admin.log import StaffLog
from wordnet_api.hosting.admin.staff import Actor, take_charge
from wordnet_api.people.players import store, suspensions
from wordnet_api.people.players.events import PlayerRemoved
from wordnet_api.people.players.player import PlayerKind, Role, Standing, access_topic
from wordnet_api.people.players.service import claiming, give_username
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.clock import DAY, Clock
from wordnet_api.platform.core.problems import Forbidden, InvalidRequest, NotFound
from wordnet_api.platform.database.bus import Bus
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import retrying
from wordnet_api.platform.database.session import Session

_LONGEST_YEARS = 100


class Moderation:
    """Doing a thing again changes nothing, and is not logged again."""

    def __init__(
        self, db: Database, clock: Clock, bus: Bus, log: StaffLog, lists: GameLists
    ) -> None:
        self._db = db
        self._clock = clock
        self._bus = bus
        self._log = log
        self._lists = lists

    async def rename(
        self, actor: Actor, who: str, name: str, username: str | None, reason: str | None = None
    ) -> PlayerRow:
        def rename(session: Session, row: PlayerRow) -> None:
            if username:
                if row.kind is PlayerKind.GUEST:
                    raise Forbidden("A guest has no username.")
                give_username(session, row, username)
            row.name, row.name_locked = name, True

        with claiming(username):
            return await self._change(actor, who, Deed.RENAME, rename, reason=reason)

    async def release_name(self, actor: Actor, who: str, reason: str | None = None) -> PlayerRow:
        def release(_session: Session, row: PlayerRow) -> None:
            row.name_locked = False

        return await self._change(actor, who, Deed.RELEASE_NAME, release, reason=reason)

    async def suspend(
        self, actor: Actor, who: str, reason: str | None = None, until: int | None = None
    ) -> PlayerRow:
        """Their games are given up, as a deleted player's are. Nothing of theirs is erased."""
        if until is not None and not 0 < until - self._clock.now() <= _LONGEST_YEARS * 365 * DAY:
            raise InvalidRequest(("body.until", f"must be in the next {_LONGEST_YEARS} years"))

        def suspend(session: Session, row: PlayerRow) -> None:
            row.standing = Standing.SUSPENDED
            row.suspension_reason, row.suspended_until = reason, until
            session.announce(access_topic(row.id))
            self._bus.publish(session, PlayerRemoved(store.as_player(row)))

        row = await self._change(actor, who, Deed.SUSPEND, suspend, reason=reason, until=until)
        await self._lists.settle_for_player(row.id)
        return row

    async def restore(self, actor: Actor, who: str, reason: str | None = None) -> PlayerRow:
        def restore(_session: Session, row: PlayerRow) -> None:
            suspensions.lift(row)

        return await self._change(actor, who, Deed.RESTORE, restore, reason=reason)

    async def set_role(
        self,
        actor: Actor,
        who: str,
        role: Role | None,
        reason: str | None = None,
        only_from: Role | None = None,
    ) -> PlayerRow:
        def give(_session: Session, row: PlayerRow) -> None:
            if not actor.outranks(role):
                raise Forbidden("Only the command `wordnet players grant` makes an admin.")
            if role and row.kind is PlayerKind.GUEST:
                raise Forbidden("A guest cannot have a role. They must register first.")
            if only_from and row.role not in (only_from, None):
                raise Forbidden(f"Their role is {row.role}, and not {only_from}.")
            row.role = role

        deed = Deed.GRANT if role else Deed.REVOKE
        return await self._change(actor, who, deed, give, reason=reason, role=role)

    async def forget_second_factor(self, actor: Actor, who: str) -> PlayerRow:
        def forget(session: Session) -> PlayerRow:
            row = in_hand(session, actor, who)
            store.forget_second_factor(session, row.id)
            self._log.add(session, actor, Deed.FORGET_SECOND_FACTOR, player_id=row.id)
            return row

        return await self._db.write(forget)

    async def _change(
        self,
        actor: Actor,
        who: str,
        deed: Deed,
        edit: Callable[[Session, PlayerRow], None],
        **facts: Any,
    ) -> PlayerRow:
        def save(session: Session) -> PlayerRow:
            row = in_hand(session, actor, who)
            suspensions.lift_if_over(row, self._clock.now())
            before = row.model_dump()
            edit(session, row)
            if row.model_dump() != before:
                self._log.add(session, actor, deed, player_id=row.id, **facts)
            return row

        return await retrying(lambda: self._db.write(save))


def find(session: Session, who: str) -> PlayerRow:
    """No new username is a player's id, but a stored one may be. `id:` says which is meant."""
    by_id, named = store.by_id(session, who.removeprefix("id:")), store.by_username(session, who)
    if by_id and named and by_id is not named:
        raise Forbidden(
            f"{who} is the id of {by_id.name!r}, and the username of {named.name!r}. Name the "
            f"first as id:{by_id.id}, or the second as id:{named.id}."
        )
    if row := by_id or named:
        return row
    if who.startswith("id:"):
        raise NotFound("No player has this id.")
    raise NotFound(f"No player has the id or the username {who!r}.")


def in_hand(session: Session, actor: Actor, who: str) -> PlayerRow:
    """The player, locked, if the actor may act on them."""
    player_id = find(session, who).id
    row = take_charge(session, actor, [player_id]).get(player_id)
    if row is None or row.standing is Standing.DELETED:
        raise NotFound("That player has just deleted their account.")
    return row
