"""The queries for deliveries."""

from sqlalchemy import bindparam
from sqlmodel import insert

from wordnet_api.community.feed.store import NEWEST_ENTRY
from wordnet_api.hosting.webhooks.tables import DeliveryRow
from wordnet_api.platform.core.ids import sortable_id
from wordnet_api.platform.database.prebuilt import Prebuilt, parameters
from wordnet_api.platform.database.session import Session

_INSERT = Prebuilt(
    insert(DeliveryRow).values(
        player_id=bindparam("player"),
        entry=NEWEST_ENTRY,
        tries=0,
        **parameters("id", "created_at", "due_at"),
    )
)


def add_newest_entry(session: Session, player_id: str, now: int) -> None:
    """Every move of a shared game runs this, so it is prebuilt."""
    delivery_id = f"msg_{sortable_id(now)}"
    session.send(_INSERT, id=delivery_id, player=player_id, created_at=now, due_at=now)
