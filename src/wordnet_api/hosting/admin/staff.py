"""Who may do what, and to whom."""

from collections.abc import Collection
from typing import NamedTuple

from wordnet_api.people.players import store as player_store
from wordnet_api.people.players.player import Role, Standing
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.problems import Forbidden
from wordnet_api.platform.database.session import Session

_RANKS = {None: 0, Role.MODERATOR: 1, Role.ADMIN: 2}


class Actor(NamedTuple):
    id: str | None
    role: Role

    def outranks(self, role: Role | None) -> bool:
        return self.id is None or _RANKS[self.role] > _RANKS[role]


OPERATOR = Actor(None, Role.ADMIN)
"""Whoever runs a command. They outrank everyone."""


def as_actor(row: PlayerRow | None, needed: Role) -> Actor:
    """Raises Forbidden unless this player has that role, or a higher one."""
    if row and row.role and row.standing is Standing.ACTIVE and _RANKS[row.role] >= _RANKS[needed]:
        return Actor(row.id, row.role)
    who = "admins" if needed is Role.ADMIN else "moderators and admins"
    raise Forbidden(f"This is for the server's {who}.")


def take_charge(
    session: Session, actor: Actor, player_ids: Collection[str] = ()
) -> dict[str, PlayerRow]:
    """Lock the actor and those they act on, so that no role changes before the deed is done."""
    session.expire_all()  # or the lock would give back what was read before it
    rows = player_store.lock(session, [*player_ids, actor.id] if actor.id else player_ids)
    if actor.id:
        as_actor(rows.get(actor.id), actor.role)
    theirs = {player_id: rows[player_id] for player_id in player_ids if player_id in rows}
    if not all(actor.outranks(row.role) for row in theirs.values()):
        raise Forbidden("Nobody can act on staff of their own rank or above, themselves included.")
    return theirs
