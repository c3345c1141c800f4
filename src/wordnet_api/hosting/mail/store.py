"""The queries for the queue of mail, and for how much each recipient has had."""

import json
from typing import Any

from sqlalchemy import ClauseElement, Dialect, Text, bindparam, case, cast, func, literal
from sqlmodel import col, delete, select, update

from wordnet_api.hosting.mail.tables import MailRow, QuotaRow, Topic
from wordnet_api.people.players.authentication import hash_of
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.clock import DAY
from wordnet_api.platform.core.ids import sortable_id
from wordnet_api.platform.database.inserts import upsert
from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.session import Session
from wordnet_api.platform.database.tables import Moment

MAILS_A_DAY = 5


def _add_reminder(dialect: Dialect) -> ClauseElement:
    """Its id changes only when a reminder is sent, so any number of turns queue one."""
    last, now = func.coalesce(PlayerRow.reminded_at, 0), cast(bindparam("now"), Moment)
    due_at = case((last + DAY > now, last + DAY), else_=now)
    columns = {
        "id": col(PlayerRow.id) + "-" + cast(last, Text),
        "topic": literal(Topic.REMINDER.value),
        "player_id": col(PlayerRow.id),
        "address": col(PlayerRow.email),
        "tries": literal(0),
        "created_at": due_at.label("created_at"),
        "due_at": due_at.label("due_at"),
    }
    wanted = col(PlayerRow.reminders) & col(PlayerRow.email).is_not(None)
    theirs = select(*columns.values()).where(col(PlayerRow.id) == bindparam("player"), wanted)
    return upsert(dialect, MailRow).from_select(list(columns), theirs).on_conflict_do_nothing()


_ADD_REMINDER = Prebuilt(_add_reminder)


def add(
    session: Session,
    topic: Topic,
    address: str,
    due_at: int,
    player_id: str | None = None,
    staff_id: str | None = None,
) -> None:
    about: dict[str, Any] = {
        "topic": topic,
        "address": address,
        "player_id": player_id,
        "staff_id": staff_id,
    }
    session.add(MailRow(id=sortable_id(due_at), created_at=due_at, due_at=due_at, **about))


def add_reminder(session: Session, player_id: str, now: int) -> None:
    """If the player wants them. A move does not wait to be told whether they do."""
    session.send(_ADD_REMINDER, player=player_id, now=now)


def assign(session: Session, mail_id: str, player_id: str) -> None:
    session.exec(update(MailRow).where(col(MailRow.id) == mail_id).values(player_id=player_id))


def remove(session: Session, mail_id: str) -> None:
    session.exec(delete(MailRow).where(col(MailRow.id) == mail_id))


def remove_all(session: Session, player_id: str, topic: Topic | None = None) -> None:
    theirs = delete(MailRow).where(col(MailRow.player_id) == player_id)
    session.exec(theirs.where(col(MailRow.topic) == topic) if topic else theirs)


def full_until(session: Session, address: str, now: int) -> int | None:
    """When an address that has had its mail for the day can have more."""
    sent = _recent(session.get(QuotaRow, hash_of(address.lower())), now)
    return min(sent.values()) + DAY if len(sent) >= MAILS_A_DAY else None


def take_turn(session: Session, recipient: str, most: int, mail_id: str, now: int) -> int | None:
    """Count a mail, once however often it is tried. If it is one too many, say when it is not."""
    key = {"recipient_hash": hash_of(recipient.lower())}
    insert = upsert(session.dialect, QuotaRow).values(**key, sent="{}", kept_until=now + DAY)
    session.exec(
        insert.on_conflict_do_update(index_elements=list(key), set_={"sent": QuotaRow.sent})
    )
    row = session.get_one(QuotaRow, key)
    others = {other: at for other, at in _recent(row, now).items() if other != mail_id}
    if len(others) >= most:
        return min(others.values()) + DAY
    row.sent, row.kept_until = json.dumps(others | {mail_id: now}), now + DAY
    return None


def _recent(row: QuotaRow | None, now: int) -> dict[str, int]:
    sent: dict[str, int] = json.loads(row.sent) if row else {}
    return {mail_id: at for mail_id, at in sent.items() if at + DAY > now}
