"""The secrets in links. Make, use and void them only while their player is locked."""

import secrets
from typing import Any, NamedTuple

from sqlmodel import col, delete

from wordnet_api.hosting.mail.tables import LinkRow, Topic
from wordnet_api.people.players.authentication import hash_of
from wordnet_api.platform.core.clock import DAY, HOUR
from wordnet_api.platform.core.problems import NotFound
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.session import Session

STAFF_RESET_LASTS = DAY
_LASTS = {Topic.CONFIRM: DAY, Topic.RESET: HOUR, Topic.REMINDER: 60 * DAY}
_SCREENS = {
    Topic.CONFIRM: "confirm-email",
    Topic.RESET: "reset-password",
    Topic.REMINDER: "unsubscribe",
}


class Link(NamedTuple):
    topic: Topic
    token: str

    def url(self, settings: Settings) -> str:
        """A browser sends no server what follows the #. A request's Host could be anyone's."""
        page = settings.public_url or settings.root_path
        return f"{page}/#/{_SCREENS[self.topic]}?token={self.token}"


def make(
    session: Session, topic: Topic, player_id: str, now: int, staff_id: str | None = None
) -> Link:
    token = secrets.token_hex(24)  # with no punctuation for a mail reader to leave off
    expires_at = now + (STAFF_RESET_LASTS if staff_id else _LASTS[topic])
    about: dict[str, Any] = {"topic": topic, "player_id": player_id, "staff_id": staff_id}
    session.add(LinkRow(token_hash=hash_of(token), expires_at=expires_at, **about))
    return Link(topic, token)


def find(session: Session, link: Link, now: int) -> LinkRow:
    row = session.get(LinkRow, hash_of(link.token), populate_existing=True)
    if row is None or row.topic is not link.topic or row.expires_at <= now:
        raise dead_link()
    return row


def void(session: Session, player_id: str, *, unsubscribing_too: bool = False) -> None:
    """A link that only stops reminders gives no way in, and should work while they come."""
    theirs = delete(LinkRow).where(col(LinkRow.player_id) == player_id)
    session.exec(
        theirs if unsubscribing_too else theirs.where(col(LinkRow.topic) != Topic.REMINDER)
    )


def dead_link() -> NotFound:
    return NotFound("This link is wrong, has expired, or has been used or replaced.")
