"""What the operator can do to a player, who is named by their id or their username."""

from wordnet_api.people.players import store
from wordnet_api.people.players.events import PlayerRemoved
from wordnet_api.people.players.player import PlayerKind, Standing, access_topic
from wordnet_api.people.players.service import claiming, give_username
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.problems import Forbidden, NotFound
from wordnet_api.platform.database.bus import Bus
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import retrying
from wordnet_api.platform.database.session import Session


class Moderation:
    def __init__(self, db: Database, bus: Bus) -> None:
        self._db = db
        self._bus = bus

    async def find(self, who: str) -> PlayerRow:
        return await self._db.read(_find, who)

    async def rename(self, who: str, name: str, username: str | None) -> PlayerRow:
        def save(session: Session) -> PlayerRow:
            row = _locked(session, who)
            if username:
                if row.kind is PlayerKind.GUEST:
                    raise Forbidden("A guest has no username.")
                give_username(session, row, username)
            row.name = name
            return row

        with claiming(username):
            return await self._db.write(save)

    async def suspend(self, who: str) -> PlayerRow:
        """Their games are given up, as a deleted player's are. Nothing of theirs is erased."""

        def save(session: Session) -> PlayerRow:
            row = _locked(session, who)
            row.standing = Standing.SUSPENDED
            session.announce(access_topic(row.id))
            self._bus.publish(session, PlayerRemoved(store.as_player(row)))
            return row

        return await retrying(lambda: self._db.write(save))

    async def forget_second_factor(self, who: str) -> PlayerRow:
        row = await self.find(who)
        await self._db.write(store.forget_second_factor, row.id)
        return row

    async def restore(self, who: str) -> PlayerRow:
        def save(session: Session) -> PlayerRow:
            row = _locked(session, who)
            row.standing = Standing.ACTIVE
            return row

        return await self._db.write(save)


def _find(session: Session, who: str) -> PlayerRow:
    """No new username is a player's id, but a stored one may be. `id:` says which is meant."""
    by_id, named = store.by_id(session, who.removeprefix("id:")), store.by_username(session, who)
    if by_id and named and by_id is not named:
        raise Forbidden(
            f"{who} is the id of {by_id.name!r}, and the username of {named.name!r}. Name the "
            f"first as id:{by_id.id}, or the second as id:{named.id}."
        )
    if row := by_id or named:
        return row
    raise NotFound(f"No player has the id or the username {who!r}.")


def _locked(session: Session, who: str) -> PlayerRow:
    session.refresh(row := _find(session, who), with_for_update={"key_share": True})
    if row.standing is Standing.DELETED:
        raise NotFound("That player has just deleted their account.")
    return row
