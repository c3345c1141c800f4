"""Named tokens, for bots."""

from collections.abc import Sequence

from wordnet_api.people.players import store
from wordnet_api.people.players.authentication import Caller, issue
from wordnet_api.people.players.service import need_session
from wordnet_api.people.players.tables import CredentialRow
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.problems import NotFound
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session


class Tokens:
    def __init__(self, db: Database, clock: Clock, limiter: Limiter, settings: Settings) -> None:
        self._db = db
        self._clock = clock
        self._limiter = limiter
        self._most = settings.max_tokens

    async def create(self, caller: Caller, name: str) -> tuple[str, CredentialRow]:
        need_session(caller, "make more tokens")

        def add(session: Session) -> tuple[str, CredentialRow]:
            store.lock(session, [caller.player.id])  # so that requests that race count each other
            held = len(store.named_tokens(session, caller.player.id))
            self._limiter.cap("named tokens", held, self._most)
            token, credential = issue(caller.player.id, self._clock.now(), name)
            session.add(credential)
            return token, credential

        return await self._db.write(add)

    async def of_player(self, player_id: str) -> Sequence[CredentialRow]:
        return await self._db.read(store.named_tokens, player_id)

    async def revoke(self, player_id: str, token_id: str) -> None:
        well_formed = token_id.isalnum()
        if not (well_formed and await self._db.write(store.revoke_token, player_id, token_id)):
            raise NotFound("You have no token with this id.")
