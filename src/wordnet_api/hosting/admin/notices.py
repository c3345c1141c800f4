"""The line that everyone is shown."""

from sqlmodel import col, delete

from wordnet_api.hosting.admin.choices import Deed
from wordnet_api.hosting.admin.log import StaffLog
from wordnet_api.hosting.admin.schemas.server import Notice
from wordnet_api.hosting.admin.staff import Actor, take_charge
from wordnet_api.hosting.admin.tables import NoticeRow
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.schemas import from_row
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.inserts import upsert
from wordnet_api.platform.database.session import Session

_ID = "everyone"


class Notices:
    def __init__(self, db: Database, clock: Clock, log: StaffLog) -> None:
        self._db = db
        self._clock = clock
        self._log = log

    async def current(self) -> Notice:
        return await self._db.read(_current)

    async def set(self, actor: Actor, text: str) -> Notice:
        def save(session: Session) -> Notice:
            take_charge(session, actor)
            new = {"text": text, "set_at": self._clock.now()}
            insert = upsert(session.dialect, NoticeRow).values(id=_ID, **new)
            change = insert.on_conflict_do_update(
                index_elements=["id"], set_=new, where=col(NoticeRow.text) != text
            )
            if session.exec(change.returning(col(NoticeRow.id))).first():
                self._log.add(session, actor, Deed.SET_NOTICE)
            return _current(session)

        return await self._db.write(save)

    async def clear(self, actor: Actor) -> None:
        def remove(session: Session) -> None:
            take_charge(session, actor)
            if session.exec(delete(NoticeRow).where(col(NoticeRow.id) == _ID)).rowcount:
                self._log.add(session, actor, Deed.CLEAR_NOTICE)

        await self._db.write(remove)


def _current(session: Session) -> Notice:
    row = session.get(NoticeRow, _ID)
    return from_row(Notice, row) if row else Notice(text=None, set_at=None)
