"""What each mail says. None holds text that a player wrote, but for the account's own username."""

from collections.abc import Sequence
from typing import NamedTuple

_MOST_GAMES_LISTED = 10


class Letter(NamedTuple):
    subject: str
    paragraphs: Sequence[str]
    unsubscribe_token: str | None = None


def confirm(username: str | None, link: str) -> Letter:
    return Letter(
        "Confirm your address for Word Net",
        [
            f"Someone has given this address for {_account(username)}.",
            f"If that was you, confirm it within a day:\n{link}",
            "If not, ignore this mail. The address will not be used.",
        ],
    )


def taken(username: str | None) -> Letter:
    return Letter(
        "This address is already in use at Word Net",
        [
            f"Someone has tried to add this address to another account. It already belongs to "
            f"{_account(username)}, so nothing has changed.",
            "If that was you, remove the address from that account first.",
        ],
    )


def reset(username: str | None, link: str, by_staff: bool) -> Letter:
    who, within = ("The server's staff have", "a day") if by_staff else ("Someone has", "an hour")
    return Letter(
        "Choose a new password for Word Net",
        [
            f"{who} asked for a new password for {_account(username)}.",
            f"This link lets you choose one. It works once, within {within}:\n{link}",
            "If you do not want a new password, ignore this mail.",
        ],
    )


def changed(username: str | None, page: str) -> Letter:
    return Letter(
        "Your address at Word Net has changed",
        [
            f"This is no longer the address of {_account(username)}.",
            f"If you did not change it, tell whoever runs {page} at once.",
        ],
    )


def reminder(page: str, game_ids: Sequence[str], link: str, token: str) -> Letter:
    games = "a game" if len(game_ids) == 1 else f"{len(game_ids)} games"
    listed = "\n".join(f"{page}/#/games/{game_id}" for game_id in game_ids[:_MOST_GAMES_LISTED])
    return Letter(
        "It is your turn at Word Net",
        [f"It is your turn in {games}:\n{listed}", f"To stop these reminders:\n{link}"],
        token,
    )


def _account(username: str | None) -> str:
    return f'the Word Net account "{username}"' if username else "a Word Net account"
