"""Adding and removing word lists, as someone's deed."""

from functools import partial

from wordnet_api.hosting.admin.choices import Deed
from wordnet_api.hosting.admin.log import StaffLog
from wordnet_api.hosting.admin.staff import Actor, take_charge
from wordnet_api.lexicons.service import Lexicons
from wordnet_api.lexicons.store import Definitions
from wordnet_api.platform.database.session import Session
from wordnet_engine import Lexicon


class WordLists:
    def __init__(self, lexicons: Lexicons, log: StaffLog) -> None:
        self._lexicons = lexicons
        self._log = log

    async def add(self, actor: Actor, lexicon: Lexicon, definitions: Definitions) -> bool:
        """Returns False if the list was there already."""
        sign = partial(self._sign, actor, Deed.ADD_LEXICON, lexicon.id)
        return await self._lexicons.add(lexicon, definitions, sign)

    async def remove(self, actor: Actor, lexicon_id: str) -> None:
        sign = partial(self._sign, actor, Deed.REMOVE_LEXICON, lexicon_id)
        await self._lexicons.remove(lexicon_id, sign)

    def _sign(self, actor: Actor, deed: Deed, lexicon_id: str, session: Session) -> None:
        take_charge(session, actor)
        self._log.add(session, actor, deed, lexicon_id=lexicon_id)
