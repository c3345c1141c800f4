"""Profiles, and the directory of players who can be met."""

from collections.abc import Sequence

from wordnet_api.community.profiles import store
from wordnet_api.community.profiles.schemas import Profile, ProfileList
from wordnet_api.community.profiles.store import Viewpoint
from wordnet_api.community.ratings import service as ratings
from wordnet_api.community.ratings import store as rating_store
from wordnet_api.people.players import store as player_store
from wordnet_api.people.players.player import PlayerKind
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.paging import cut_page
from wordnet_api.platform.core.problems import NotFound
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session


class Profiles:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock

    async def check_exists(self, player_id: str) -> None:
        await self._db.read(account, player_id)

    async def get(self, player_id: str, viewer_id: str) -> Profile:
        seen_from = Viewpoint(viewer_id, self._clock.now())

        def read(session: Session) -> Profile:
            return profiles_of(session, [account(session, player_id)], seen_from)[0]

        return await self._db.read(read)

    async def find(
        self,
        viewer_id: str,
        username: str | None,
        kind: PlayerKind | None,
        online: bool | None,
        cursor: str | None,
        limit: int,
    ) -> ProfileList:
        seen_from, after = Viewpoint(viewer_id, self._clock.now()), cursor or ""
        kinds = [each for each in (PlayerKind.ACCOUNT, PlayerKind.BOT) if kind in (each, None)]

        def read(session: Session) -> ProfileList:
            if username is not None:
                named = player_store.by_username(session, username)
                found = [named] if named and named.kind in kinds and named.id > after else []
            else:
                lists = [
                    store.listed(session, seen_from, k, online, after, limit + 1) for k in kinds
                ]
                found = sorted((row for rows in lists for row in rows), key=lambda row: row.id)
            rows, next_cursor = cut_page(found, limit, lambda row: row.id)
            shown = [p for p in profiles_of(session, rows, seen_from) if online in (p.online, None)]
            return ProfileList(players=shown, next_cursor=next_cursor)

        return await self._db.read(read)


def account(session: Session, player_id: str) -> PlayerRow:
    row = player_store.by_id(session, player_id)
    if row is None or row.kind is PlayerKind.GUEST:
        raise NotFound("No account or bot has this id. A guest has no profile.")
    return row


def profiles_of(session: Session, rows: Sequence[PlayerRow], seen_from: Viewpoint) -> list[Profile]:
    if not (ids := [row.id for row in rows]):
        return []
    online = store.online_among(session, ids, seen_from)
    rated = rating_store.of_players(session, ids)
    return [
        Profile(
            id=row.id,
            name=row.name,
            username=row.username,
            kind=row.kind,
            online=row.id in online,
            ratings=[ratings.shown(rating) for rating in rated if rating.player_id == row.id],
        )
        for row in rows
    ]
