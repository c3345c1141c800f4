"""What each table gives of a player. A test fails for a table that this file does not name."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sqlmodel import SQLModel, col, select, tuple_

from wordnet_api.community.feed.tables import FeedEntryRow
from wordnet_api.community.following.tables import FollowRow
from wordnet_api.community.greetings.tables import MessageRow
from wordnet_api.community.matchmaking.tables import SeekRow
from wordnet_api.community.ratings.tables import RatingChangeRow, RatingRow
from wordnet_api.community.stats.tables import ResultRow, TotalRow
from wordnet_api.community.tournaments.tables import MemberRow, TournamentRow
from wordnet_api.games.store.tables import SeatRow
from wordnet_api.hosting.admin.choices import Deed
from wordnet_api.hosting.admin.tables import LogRow
from wordnet_api.hosting.mail.tables import LinkRow, MailRow
from wordnet_api.hosting.reports.tables import ReportRow
from wordnet_api.people.blocks.tables import BlockRow
from wordnet_api.people.players.tables import CredentialRow, IdentityRow, KnownAddressRow
from wordnet_api.people.presence.tables import PresenceRow
from wordnet_api.study.daily.tables import DailyResultRow
from wordnet_api.study.puzzles.tables import ProgressRow, SolverRow


class Section(NamedTuple):
    """Only the columns that it names are given, so a new one stays private until it is added."""

    table: type[SQLModel]
    columns: str
    whose: str | Callable[[str], Any] = "player_id"  # a column, or a condition on the player's id


def _said_by(player_id: str) -> Any:
    seats = select(SeatRow.game_id, SeatRow.seat).where(SeatRow.player_id == player_id)
    return tuple_(col(MessageRow.game_id), col(MessageRow.seat)).in_(seats)


def _done_to(player_id: str) -> Any:
    return (col(LogRow.player_id) == player_id) & (col(LogRow.action) != Deed.CLOSE_REPORT)


PLAYER_COLUMNS = """
    id kind standing name name_locked username role created_at suspension_reason suspended_until
    email pending_email reminders reminded_at
"""
SECTIONS = {
    "credentials": Section(CredentialRow, "id name limited created_at used_at expires_at"),
    "identities": Section(IdentityRow, "issuer subject has_second_factor"),
    "known_addresses": Section(KnownAddressRow, "used_at"),
    "presence": Section(PresenceRow, "seen_at"),
    "blocks": Section(BlockRow, "blocked_id created_at"),
    "following": Section(FollowRow, "followed_id created_at"),
    "feed": Section(FeedEntryRow, "seq body"),
    "messages": Section(MessageRow, "game_id phrase at", _said_by),
    "seeks": Section(SeekRow, "game_id against rating"),
    "ratings": Section(RatingRow, "pool mu sigma games rated_at"),
    "rating_history": Section(RatingChangeRow, "pool number game_id at rating"),
    "results": Section(ResultRow, "game_id pool result score levels best_score best_words"),
    "totals": Section(TotalRow, "pool against won drawn lost score"),
    "puzzles": Section(ProgressRow, "puzzle_id status attempts hinted rating_change round points"),
    "puzzle_ratings": Section(SolverRow, "game mu sigma played won"),
    "daily_rounds": Section(DailyResultRow, "round score"),
    "tournaments": Section(
        MemberRow, "tournament_id part half_points spread played wins draws byes walkovers forfeits"
    ),
    "tournaments_organised": Section(TournamentRow, "id name status created_at", "organiser_id"),
    "reports_made": Section(
        ReportRow, "id player_id game_id reason text created_at", "reporter_id"
    ),
    "staff_actions": Section(LogRow, "at action role until", _done_to),
    "actions_as_staff": Section(LogRow, "id at action", "actor_id"),
    "unsent_mail": Section(MailRow, "topic address created_at"),
    "links": Section(LinkRow, "topic expires_at"),
}
GIVEN_OTHERWISE = {
    "players": "as `player`",
    **dict.fromkeys(
        ("games", "seats", "events"), "as `games`, with no secret of an unfinished one"
    ),
}
LEFT_OUT = {
    "deliveries": "copies of feed entries",
    "feeds": "the last seq of each feed",
    "puzzles": "positions and their answers",
    "reviews": "worked out from a game's record",
    **dict.fromkeys(("match_requests", "mail_quotas"), "hashes"),
    **dict.fromkeys(("pairings", "tournament_games"), "a tournament's, by the entrants' numbers"),
    **dict.fromkeys(
        (
            *("announcements", "heartbeat", "outages", "match_queues", "notices", "move_counts"),
            *("lexicons", "lexicon_parts", "used_lexicons", "definitions", "import_jobs"),
            "daily_secret",
        ),
        "about no player",
    ),
}
