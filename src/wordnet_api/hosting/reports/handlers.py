"""A guest who signs in neither loses their reports nor shakes off those about them."""

from sqlmodel import col, update

from wordnet_api.hosting.reports.tables import ReportRow
from wordnet_api.people.players.events import GuestSignedIn
from wordnet_api.platform.database.bus import Bus, Stage
from wordnet_api.platform.database.session import Session


def keep_reports(bus: Bus) -> None:
    bus.on(GuestSignedIn, Stage.RELATIONS, _hand_over)


def _hand_over(session: Session, event: GuestSignedIn) -> None:
    for side in ("player_id", "reporter_id"):
        theirs = update(ReportRow).where(col(getattr(ReportRow, side)) == event.guest.id)
        session.exec(theirs.values({side: event.account.id}))
