"""Following and unfollowing."""

from wordnet_api.community.following import store
from wordnet_api.community.following.tables import FollowRow
from wordnet_api.community.profiles.schemas import ProfileList
from wordnet_api.community.profiles.service import account, profiles_of
from wordnet_api.community.profiles.store import Viewpoint
from wordnet_api.people.blocks import store as blocks
from wordnet_api.people.players import store as player_store
from wordnet_api.people.players.service import locked
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.paging import cut_page
from wordnet_api.platform.core.problems import Fault, InvalidRequest, NotAccepting, NotFound
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import retrying
from wordnet_api.platform.database.inserts import add_unless_there
from wordnet_api.platform.database.session import Session

_MOST_FOLLOWED = 1000


class Follows:
    def __init__(self, db: Database, clock: Clock, limiter: Limiter) -> None:
        self._db = db
        self._clock = clock
        self._limiter = limiter

    async def follow(self, player_id: str, other_id: str) -> None:
        if other_id == player_id:
            raise InvalidRequest(Fault("path.player_id", "is your own", "your_own"))

        def add(session: Session) -> None:
            # A block or a deletion takes these locks too, so it is seen here or undoes this.
            player_store.hold(session, [player_id, other_id])
            locked(session, player_id)
            account(session, other_id)
            if blocks.any_between(session, player_id, [other_id]):
                raise NotAccepting("A block keeps you and this player apart.")
            others = {row.followed_id for row in store.of_player(session, player_id)} - {other_id}
            self._limiter.cap("players followed", len(others), _MOST_FOLLOWED)
            now = self._clock.now()
            add_unless_there(
                session, FollowRow(player_id=player_id, followed_id=other_id, created_at=now)
            )

        await self._db.read(account, other_id)  # any text may have been sent
        await retrying(lambda: self._db.write(add))

    async def unfollow(self, player_id: str, other_id: str) -> None:
        if not await self._db.read(player_store.has_existed, other_id):
            raise NotFound("No player has this id. GET /v1/me/following gives those you follow.")
        await self._db.write(store.remove, player_id, other_id)

    async def of_player(self, player_id: str, cursor: str | None, limit: int) -> ProfileList:
        def read(session: Session) -> ProfileList:
            found = store.page(session, player_id, cursor or "", limit + 1)
            rows, next_cursor = cut_page(found, limit, lambda row: row.id)
            shown = profiles_of(session, rows, Viewpoint(player_id, self._clock.now()))
            return ProfileList(players=shown, next_cursor=next_cursor)

        return await self._db.read(read)
