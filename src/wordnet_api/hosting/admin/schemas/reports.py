from pydantic import Field

from wordnet_api.hosting.reports.schemas import Report, ReportStatus
from wordnet_api.platform.core.schemas import Body, Line, Reply, Timestamp


class QueuedReport(Report):
    """A report, as staff see it."""

    player_name: str
    """The present name of the player whom it is about, as plain text."""
    reporter_id: str | None
    """Who made it. Null if that was a guest who has since been removed as idle."""
    reporter_name: str | None
    """Their present name, as plain text."""
    status: ReportStatus
    """Whether it has been dealt with."""
    note: str | None
    """What was decided. No player is shown it."""
    closed_by: str | None
    """The id of whoever closed it."""
    closed_at: Timestamp | None
    """When."""


class ReportList(Reply):
    """A page of reports."""

    reports: list[QueuedReport]
    """Newest first."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class Closing(Body):
    """What came of a report."""

    note: Line | None = Field(None, examples=["Renamed."])
    """For other staff, and the log."""
