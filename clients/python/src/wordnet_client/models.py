# Written by clients/python/generate.py. Do not edit.
"""What the server sends, and the parts of what it takes."""

import datetime as dt
from typing import Annotated, Any, Literal

from pydantic import Field

from wordnet_client._model import Model, Tagged


class Health(Model):
    """The process is alive."""

    status: str
    """Always `ok`."""


class Violation(Model):
    """One rule that a play breaks."""

    code: str
    """A stable name for the rule. In both games: `no_tiles`, `not_in_rack`, `off_board`,
    `cell_taken`, `cell_repeated`, `not_in_line`, `gap`, `no_word`, `start_not_covered`,
    `not_connected`, `not_a_word`. Only in Hex: `no_letter`, `through_void`,
    `pivot_not_between`, `pivot_without_turn`, `key_misplaced`, `second_letter`, `three_tile`,
    `offensive_word`. Later releases may add more.
    """
    kind: Literal["placement", "word"] | str
    """Whether the fault is in where the tiles lie or in what they spell."""
    message: str
    """What is wrong, in English. The other fields are enough to say it in any language."""
    cells: list[str]
    """The cells to mark."""
    reason: str | None = None
    """Which case of the rule it is, where there are several. The API guide lists them."""
    tile: str | None = None
    """The tile that the rack lacks, or the letter at fault."""
    cell: str | None = None
    """Where that letter is."""
    other_cells: list[str] | None = None
    """The letters that it touches, or the key spaces that are still free."""
    words: list[str] | None = None
    """What the play spells that is no word."""
    spelling: list[str] | None = None
    """The tiles with which that word would be right."""
    direction: str | None = None
    """The name of the direction in which that word reads."""
    colour: str | None = None
    """The colour that the play must touch."""
    needed: int | None = None
    """How many tiles the play needs."""
    held: int | None = None
    """How many of them the rack holds."""


class FieldError(Model):
    """One fault in a request."""

    field: str
    """Where it is, such as `body.tiles.0.cell` or `query.limit`."""
    message: str
    """What is wrong with it, for a programmer."""
    code: str
    """A stable name for the fault, from which to word it for a player: `missing`, `too_short`,
    `too_long`, `too_small`, `too_large`, `blank`, `offensive`, `unknown`, `your_own`,
    `repeated`, or else `invalid`. Later releases may add more.
    """


class Problem(Model):
    """An error, as RFC 9457 `application/problem+json`."""

    type: str
    """Always `about:blank`. Use `code` to tell errors apart."""
    title: str
    """The name of the HTTP status."""
    status: int
    """The HTTP status."""
    code: str
    """A stable name for the error. Later releases may add more."""
    detail: str
    """The cause, in a sentence."""
    violations: list[Violation] | None = None
    """With `illegal_play`: every rule that the play breaks."""
    errors: list[FieldError] | None = None
    """With `invalid_request`: the fields at fault."""
    reason: str | None = None
    """With `suspended`: why, if staff said."""
    until: dt.datetime | None = None
    """With `suspended`: when the suspension ends, if it does."""


class Readiness(Model):
    """The server can take requests."""

    status: str
    """Always `ok`."""
    version: str
    """The release."""
    engine: Literal["compiled", "interpreted"] | str
    """How the move generator runs."""
    warnings: list[str]
    """Anything that the operator should mend."""


class Player(Model):
    """Someone who plays over HTTP: a person or a bot."""

    id: str
    """Never changes, even when a guest registers."""
    name: str
    """What other players see. It need not be unique, and is to be shown as plain text."""
    kind: Literal["guest", "account", "bot"] | str
    """A `bot` is an account that declared itself one."""
    username: str | None
    """What an account signs in with, and is found by. Null for a guest, and for an account from
    a sign-in provider that has chosen none.
    """
    role: Literal["moderator", "admin"] | str | None = None
    """Your place on this server's staff, if you have one. It works only in a session."""
    name_locked: bool | None = None
    """Whether staff have set your name, which you then cannot change."""
    has_password: bool | None = None
    """False for a guest, and for an account from a sign-in provider."""
    email: str | None = None
    """Your confirmed address. A named token is not shown it."""
    pending_email: str | None = None
    """An address that waits to be confirmed. A named token is not shown it."""
    reminders: bool | None = None
    """Whether you are mailed when it is your turn in a game with turns of an hour or more."""


class Session(Model):
    """A player and the secret that acts as them."""

    player: Player
    """Who you are now."""
    token: str = Field(repr=False)
    """Send it as `Authorization: Bearer <token>`. It lasts a year from its last use."""


class Opponent(Model):
    """Who takes one of the other seats."""

    type: Literal["computer", "invite", "open", "player"] | str
    """The computer, whoever has the game's `invite` code, anyone from the lobby, or one
    `player`, to whom the game is offered.
    """
    level: Literal["easy", "medium", "hard", "expert"] | str | None = None
    """For the computer only. The default is `medium`."""
    username: str | None = None
    """For a `player`, who is named by this or by `player_id`. Replies show them in `seats`."""
    player_id: str | None = None
    """For a `player`."""


class TimeBank(Model):
    """Each player's time for the whole game, as on a chess clock. An empty bank resigns."""

    seconds: int
    """What each player starts with."""
    increment: int | None = None
    """The seconds added after each turn that a player ends in time."""


class BonusCell(Model):
    """A cell that gives points to the play that covers it."""

    cell: str
    """Its name."""
    points: int
    """What it gives."""


class HouseRules(Model):
    """Changes to a rule set. A game with any is unrated, and counts in no mean or best score."""

    handicap: list[int] | None = None
    """Each seat's starting score."""
    target: int | None = None
    """Bridge: the score to reach, which is above every handicap."""
    bonus_cells: str | list[BonusCell] | None = None
    """Bridge: the cells that take the place of the usual ones. With `shuffled` the seed draws
    them, alike under a half turn of the board. The game shows them in its `details`.
    """
    bag_tiles: int | None = None
    """Hex: play with only this many of the set's tiles, racks included. `unseen` still counts
    the whole set.
    """


class Options(Model):
    """How a game was set up, with the defaults filled in."""

    opponents: list[Opponent]
    """What seats 1 and up were created as."""
    turn_seconds: int
    """The length of a turn. 0 is no limit."""
    time_bank: TimeBank | None = None
    """Each player's time for the whole game, if that is limited."""
    word_check: Literal["immediate", "challenge"] | str
    """How words are checked."""
    hints: bool
    """Whether `/plays` answers."""
    starter: int | None
    """The seat chosen to move first, or null if that was left to chance."""
    seeded: bool
    """Whether the creator chose the seed."""
    forfeit_after: int | None = None
    """How many timeouts in a row resign the game, or null if none do."""
    rated: bool | None = None
    """Whether it changes ratings."""
    against: Literal["anyone", "people", "bots"] | str | None = None
    """Who may take an `open` seat."""
    house_rules: HouseRules | None = None
    """Its changes to the rule set, if it has any."""


class Seat(Model):
    """One place at the table."""

    seat: int
    """Its number, from 0."""
    player_id: str | None
    """Null for the computer and for an empty seat."""
    name: str | None
    """The name to show, as plain text. Null for an empty seat."""
    username: str | None = None
    """An account's. Unlike `name`, it is nobody else's."""
    deleted: bool | None = None
    """True if the player has deleted their account."""
    kind: Literal["guest", "account", "bot", "computer", "empty"] | str
    """Who sits here."""
    level: Literal["easy", "medium", "hard", "expert"] | str | None
    """The computer's level."""
    ready: bool
    """False for an empty seat, and for a player who has yet to accept this offer or rematch."""
    score: int
    """Once the game is over, with its final adjustments."""
    rack_size: int
    """How many tiles it holds."""
    bag_size: int
    """How many tiles are in the bag that it draws from."""
    resigned: bool
    """Whether it has resigned."""
    forfeited: bool | None = None
    """True if it resigned by missing `forfeit_after` turns in a row."""
    rating: int | None = None
    """In a rated game: the player's rating, before this game counts."""
    rating_change: int | None = None
    """Once a rated game is finished: what it added to `rating`."""
    colour: str | None = None
    """Bridge: `blue` or `red`."""
    start: str | None = None
    """Bridge: the cell that its first word must include."""


class Clock(Model):
    """The time left for the turn."""

    state: Literal["off", "waiting", "running"] | str
    """`waiting` lasts until the game starts, while the computer thinks, and, against the
    computer, until a foreground request shows you your rack.
    """
    deadline: dt.datetime | None
    """While `running`: when the turn or the mover's bank runs out, whichever is first. An action
    that arrives at or after this is refused.
    """
    server_time: dt.datetime
    """Count down from `deadline` minus this, since the device's own clock may be wrong."""
    banks: list[float | None] | None = None
    """With a time bank: each seat's seconds as of `server_time`, and null for the computer.
    While the clock is `running`, so is the bank of the seat to move.
    """


class Adjustment(Model):
    """A change to a score at the end of the game."""

    seat: int
    """Whose score."""
    points: int
    """What was added. Negative for the tiles left on a rack."""


class Outcome(Model):
    """How a game ended."""

    reason: str
    """Bridge: `target`, `board_full`, `passes`, `rounds` or `resigned`. Hex: `out`, `no_moves`,
    `stalled` or `resigned`.
    """
    winners: list[int]
    """Seats, ascending. Several in a draw."""
    adjustments: list[Adjustment]
    """Already included in the scores."""


class GameSummary(Model):
    """A game in a list: no board, and nobody's tiles."""

    id: str
    """The game's id."""
    rules: str
    """The rule set. `/rules/{id}` describes its board."""
    lexicon: str
    """The word list."""
    options: Options
    """How it was set up."""
    status: Literal["waiting", "active", "finished", "cancelled"] | str
    """`waiting` for players, `active`, `finished` with a result, or `cancelled` without one."""
    cancel_reason: str | None = None
    """Why it was cancelled, as the `cancelled` event's `reason` has it."""
    turn: int
    """1 at first, and one more after every play, pass, timeout, exchange, challenge, or
    resignation on turn. Send it back with your action.
    """
    to_move: int | None
    """The seat whose turn it is. Null unless the game is `active`."""
    you: int | None
    """Your seat, or null if you have none."""
    seats: list[Seat]
    """Every seat, in order."""
    clock: Clock
    """The turn's clock."""
    outcome: Outcome | None
    """Null until the game is `finished`."""
    last_event: int
    """The `seq` of the last event that this reflects. Follow events after it."""
    tournament_id: str | None = None
    """The tournament that it belongs to, if any."""
    rematch_id: str | None
    """The rematch, once a player has asked for one."""
    rematch_of: str | None
    """The game that this is a rematch of."""
    created_at: dt.datetime
    """When it was created."""
    updated_at: dt.datetime
    """When its last event happened."""


class Job(Model):
    """The import of a word list. Read it again until it is no longer `running`."""

    id: str
    """Its id."""
    lexicon_id: str
    """The list's id."""
    dry_run: bool
    """Whether it stores nothing."""
    status: Literal["running", "done", "failed"] | str
    """A list is stored whole or not at all."""
    report: str
    """Once it has ended: what `wordnet lexicon add` would print, as plain text."""
    error: str | None
    """Why it `failed`. An option such as `--keep-names` is here the field of a like name."""
    created_at: dt.datetime
    """When it began."""


class UploadedFile(Model):
    """One file, as either `text` or `base64`."""

    name: str
    """Its ending, such as `.csv` or `.dic`, helps to tell what it holds."""
    text: str | None = None
    """What it holds."""
    base64: str | None = None
    """Its bytes, for a file that is not known to be Unicode text."""


class LogEntry(Model):
    """One thing that staff did. It holds ids, and no name."""

    id: int
    """Later entries have higher ones."""
    at: dt.datetime
    """When."""
    actor_id: str | None
    """Who did it. Null for a command that was run on the server."""
    action: (
        Literal[
            "rename",
            "release_name",
            "suspend",
            "restore",
            "grant",
            "revoke",
            "reset_link",
            "reset_password",
            "forget_second_factor",
            "close_report",
            "cancel_game",
            "add_lexicon",
            "remove_lexicon",
            "set_notice",
            "clear_notice",
        ]
        | str
    )
    """What they did. Later releases may add more."""
    reason: str | None
    """Why, as plain text, if they said. For `close_report` it is the note."""
    player_id: str | None
    """The player whom it was done to, or whom the report was about."""
    game_id: str | None
    """`cancel_game`: the game."""
    report_id: str | None
    """`close_report`: the report."""
    lexicon_id: str | None
    """`add_lexicon` and `remove_lexicon`: the word list."""
    role: Literal["moderator", "admin"] | str | None
    """`grant`: the role."""
    until: dt.datetime | None
    """`suspend`: when it ends, if it does."""


class LogPage(Model):
    """A page of the log."""

    entries: list[LogEntry]
    """Newest first."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class Notice(Model):
    """What the server's staff want everyone to know."""

    text: str | None
    """Show it as plain text. Null if there is no notice."""
    set_at: dt.datetime | None
    """When it was put up."""


class Overview(Model):
    """How the server is doing. The counts are over all its nodes."""

    players_online: int
    """Those seen in the last minute, guests included."""
    running_games: int
    """Games that have started and not ended."""
    moves_per_minute: int
    """Plays, passes, exchanges and challenges in the last minute, the computer's included. Those
    on other nodes count within five seconds.
    """
    open_reports: int
    """Those that are for you to see."""
    undelivered_webhooks: int
    """Feed entries that the webhook's receiver has yet to accept."""
    undelivered_mail: int
    """Mails that the SMTP server has yet to accept."""
    warnings: list[str]
    """What `/readyz` warns of, on the node that answered."""


class ManagedPlayer(Model):
    """Any player, guests included, as staff see them."""

    id: str
    """Their id."""
    name: str
    """Their name, as plain text."""
    username: str | None
    """Null for a guest, and for an account from a sign-in provider that has chosen none."""
    kind: Literal["guest", "account", "bot"] | str
    """A guest, an account or a bot."""
    role: Literal["moderator", "admin"] | str | None
    """Their place on the staff, if they have one."""
    standing: Literal["active", "suspended", "deleted"] | str
    """`active` or `suspended`."""
    suspension_reason: str | None
    """What a suspended player is told."""
    suspended_until: dt.datetime | None
    """When their suspension ends, if it does."""
    name_locked: bool
    """Whether staff have set their name, and not released it."""
    has_password: bool
    """Whether a reset link can be made for them."""
    email: str | None
    """Their confirmed address. It is always null for a moderator."""
    created_at: dt.datetime
    """When they first came."""


class ManagedPlayerList(Model):
    """A page of players."""

    players: list[ManagedPlayer]
    """In order of id."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class QueuedReport(Model):
    """A report, as staff see it."""

    id: str
    """Its id."""
    player_id: str
    """The player whom it is about."""
    game_id: str | None
    """The game, if one was named."""
    reason: Literal["name", "stalling", "cheating", "other"] | str
    """What kind of thing it was."""
    text: str | None
    """The reporter's words, as plain text."""
    created_at: dt.datetime
    """When it was made."""
    player_name: str
    """The present name of the player whom it is about, as plain text."""
    reporter_id: str | None
    """Who made it. Null if that was a guest who has since been removed as idle."""
    reporter_name: str | None
    """Their present name, as plain text."""
    status: Literal["open", "closed"] | str
    """Whether it has been dealt with."""
    note: str | None
    """What was decided. No player is shown it."""
    closed_by: str | None
    """The id of whoever closed it."""
    closed_at: dt.datetime | None
    """When."""


class PlayerFile(Model):
    """A player, with what they have done and what has been done about it."""

    id: str
    """Their id."""
    name: str
    """Their name, as plain text."""
    username: str | None
    """Null for a guest, and for an account from a sign-in provider that has chosen none."""
    kind: Literal["guest", "account", "bot"] | str
    """A guest, an account or a bot."""
    role: Literal["moderator", "admin"] | str | None
    """Their place on the staff, if they have one."""
    standing: Literal["active", "suspended", "deleted"] | str
    """`active` or `suspended`."""
    suspension_reason: str | None
    """What a suspended player is told."""
    suspended_until: dt.datetime | None
    """When their suspension ends, if it does."""
    name_locked: bool
    """Whether staff have set their name, and not released it."""
    has_password: bool
    """Whether a reset link can be made for them."""
    email: str | None
    """Their confirmed address. It is always null for a moderator."""
    created_at: dt.datetime
    """When they first came."""
    last_seen_at: dt.datetime | None
    """Their last request, to within an hour. Null if they have no session or token left."""
    games: list[GameSummary]
    """Their newest 20, without racks."""
    reports: list[QueuedReport]
    """The newest 100 about them, if those are for you to see."""
    sanctions: list[LogEntry]
    """The newest 100 times that they were renamed, suspended, restored or given their name back."""


class ResetLink(Model):
    """A way to set a player's password, once and within a day."""

    mailed: bool
    """Whether it went to their confirmed address. The other fields are then null."""
    link: str | None
    """For you to pass on. Without `WORDNET_PUBLIC_URL`, it lacks the scheme and the host."""
    token: str | None = Field(repr=False)
    """The secret in it, for `POST /password-resets/confirm`."""
    expires_at: dt.datetime | None
    """When it stops working."""


class ReportList(Model):
    """A page of reports."""

    reports: list[QueuedReport]
    """Newest first."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class Placement(Model):
    """A tile on a cell. Requests may use any letter case."""

    cell: str
    """A column letter and a number."""
    tile: str
    """A letter of the word list's tile set, such as `A` or `CH`; or `wild`, `key` or `pivot`."""
    letter: str | None = None
    """What a `wild` or `key` stands for. Other tiles have none."""
    seat: int | None = None
    """On a board, the seat that laid it. In a play it is ignored."""


class Word(Model):
    """A word that counts towards a play's score."""

    text: str
    """The word, in upper case."""
    cells: list[str]
    """The cell of each letter, in reading order."""
    path: list[str]
    """The same with any pivots in their places: the line to draw through a bent word."""
    score: int
    """What this word alone is worth."""


class Play(Model):
    """A legal play."""

    tiles: list[Placement]
    """Send these as they are in a `play` action."""
    score: int
    """What it scores."""
    words: list[Word]
    """The words that count."""


class Plays(Model):
    """A page of legal plays."""

    total: int | None
    """How many there are in all. Null unless you asked with `count`."""
    plays: list[Play]
    """Best first, in an order that is the same every time."""


class ScoreItem(Model):
    """One line of a play's score."""

    kind: str
    """`word`; in Bridge also `tiles`, `bonus` and `bridge`; in classic Hex also `full_rack`."""
    label: str
    """What to show for it."""
    points: int
    """What it adds."""


class Verdict(Model):
    """What the rules say of a play."""

    legal: bool
    """Whether it may be played. In a `challenge` game, its words are not looked up."""
    score: int
    """What it would score, or 0 if it is not legal."""
    words: list[Word]
    """The words that count."""
    breakdown: list[ScoreItem]
    """Items that add up to `score`."""
    violations: list[Violation]
    """Every rule that it breaks."""


class Puzzle(Model):
    """A position and a rack, and how far you have got with finding the best play."""

    id: str
    """The puzzle's id. Anyone may try it, unless it is from a game of yours."""
    rules: str
    """The rule set. `/rules/{id}` describes its board."""
    lexicon: str
    """The word list."""
    board: list[Placement]
    """Every tile on the board, with the seat that laid it."""
    bonus_cells: list[BonusCell] | None = None
    """From a game with house rules that change them: all the bonus cells."""
    seat: int
    """The seat that you play."""
    rack: list[str]
    """Your tiles."""
    rating: int
    """How hard it is, on the scale of players' puzzle ratings."""
    rated: bool
    """Whether it counts for your puzzle rating. A round's and a game's puzzles do not."""
    themes: list[str]
    """What its best play is like: some of the rule set's `puzzle_themes`."""
    status: Literal["open", "solved", "failed"] | str
    """Yours."""
    tries_left: int
    """3 at first, or 1 in a daily round. Each new legal play uses one, and giving up all."""
    attempts: list[Play]
    """Your legal tries so far."""
    hint: list[str] | None = None
    """Once you have asked for it: the cells of a best play."""
    best: list[Play] | None = None
    """Once it is not `open`: the top plays, best first."""
    rating_change: int | None = None
    """Once it is not `open`: what it added to your puzzle rating, or 0 if it is not `rated`."""
    date: dt.date | None = None
    """In a daily round: the round's."""
    score: int | None = None
    """In a daily round, once it is not `open`: your play's score as a percentage of the best."""
    game_id: str | None = None
    """From a game of yours: that game."""
    turn: int | None = None
    """From a game of yours: the turn."""


class DailyRound(Model):
    """One date's five puzzles, and how you have done."""

    date: dt.date
    """The round's date."""
    puzzles: list[Puzzle]
    """Easiest first. Play each through `/puzzles/{id}`, with one try and no hint."""
    score: int
    """The sum of the puzzles' scores so far, out of 500."""
    finished: bool
    """Whether none of the puzzles is `open`."""
    counts: bool
    """Whether it is still this date anywhere on Earth. A round that is finished later counts for
    no streak or leaderboard.
    """
    streak: int
    """How many dates in a row you have finished this game's round on its day, in any word list.
    It is today's, whichever round you ask for, and 0 once you have missed a date.
    """
    share: str
    """A few lines to post, which give no answer away."""


class RankedPlayer(Model):
    """Who holds a place on a leaderboard."""

    id: str
    """Their id, for `/players/{id}`."""
    name: str
    """Their name, as plain text."""
    username: str | None
    """Null for a player who signs in through a provider and has chosen none."""


class DailyRanking(Model):
    """One place on a round's leaderboard."""

    rank: int
    """From 1. Equal scores share a rank."""
    player: RankedPlayer
    """Who."""
    score: int
    """Out of 500."""


class DailyLeaderboard(Model):
    """A page of a round's leaderboard."""

    players: list[DailyRanking]
    """Best first."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class TileCount(Model):
    """So many of one tile."""

    tile: str
    """The tile."""
    count: int
    """How many."""


class BridgeDetails(Tagged):
    """What only Bridge has."""

    game: Literal["bridge"] = "bridge"
    """Tells the kinds of details apart."""
    round: int
    """The round, from 1."""
    passes: int
    """Passes in a row, by both sides together. The sixth ends the game."""
    bridged_by: int | None
    """The seat that made the bridge, or null before it."""
    bonus_cells: list[BonusCell] | None = None
    """With house rules that change them: all the bonus cells, in place of the rule set's."""


class HexDetails(Tagged):
    """What only Hex has."""

    game: Literal["hex"] = "hex"
    """Tells the kinds of details apart."""
    free_key_spaces: list[str]
    """The key spaces that are still empty."""
    challengeable: int | None
    """The `seq` of the play that may be challenged now, if there is one."""
    challengeable_tiles: list[Placement]
    """That play's tiles."""
    idle_turns: int
    """Turns in a row that left no tile on the board. Two for each player stall the game."""


class Game(Model):
    """A game, as you may see it."""

    id: str
    """The game's id."""
    rules: str
    """The rule set. `/rules/{id}` describes its board."""
    lexicon: str
    """The word list."""
    options: Options
    """How it was set up."""
    status: Literal["waiting", "active", "finished", "cancelled"] | str
    """`waiting` for players, `active`, `finished` with a result, or `cancelled` without one."""
    cancel_reason: str | None = None
    """Why it was cancelled, as the `cancelled` event's `reason` has it."""
    turn: int
    """1 at first, and one more after every play, pass, timeout, exchange, challenge, or
    resignation on turn. Send it back with your action.
    """
    to_move: int | None
    """The seat whose turn it is. Null unless the game is `active`."""
    you: int | None
    """Your seat, or null if you have none."""
    seats: list[Seat]
    """Every seat, in order."""
    clock: Clock
    """The turn's clock."""
    outcome: Outcome | None
    """Null until the game is `finished`."""
    last_event: int
    """The `seq` of the last event that this reflects. Follow events after it."""
    tournament_id: str | None = None
    """The tournament that it belongs to, if any."""
    rematch_id: str | None
    """The rematch, once a player has asked for one."""
    rematch_of: str | None
    """The game that this is a rematch of."""
    created_at: dt.datetime
    """When it was created."""
    updated_at: dt.datetime
    """When its last event happened."""
    board: list[Placement]
    """Every tile on the board, with the seat that laid it."""
    rack: list[str] | None
    """Your tiles, in a stable order. Null for a watcher, before the game starts, and while your
    clock against the computer is `waiting`.
    """
    unseen: list[TileCount] | None
    """What you may still draw, from public facts and your rack alone. Null when `rack` is."""
    allowed_actions: list[Literal["play", "pass", "exchange", "challenge", "resign"] | str]
    """What you may do now."""
    details: Annotated[BridgeDetails | HexDetails | Model, Field(union_mode="left_to_right")]
    """What only one of the games has."""
    invite: str | None
    """For players of a game with an `invite` seat: the code that `join` takes. Those who came
    through the lobby do not get it.
    """
    watch_key: str | None
    """For players: the `key` with which anyone may watch."""
    leftovers: list[list[str]] | None
    """Once the game is finished, the tiles that each seat was left with."""
    deal_hash: str
    """The SHA-256 of the secret seed. The record reveals the seed, to prove a fair deal."""


class GameList(Model):
    """A page of games, newest first."""

    games: list[GameSummary]
    """The games."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class Event(Model):
    """Something that happened. It holds only public facts, and is the same for every viewer."""

    seq: int
    """Its place in the game: from 1, with no gaps."""
    type: (
        Literal[
            "joined",
            "left",
            "started",
            "play",
            "pass",
            "timeout",
            "exchange",
            "challenge",
            "resign",
            "finished",
            "cancelled",
            "clock",
        ]
        | str
    )
    """What happened. `clock` gives a new `deadline`, after an outage. Later releases may add
    more types.
    """
    at: dt.datetime
    """When. A timeout happens at its deadline, however late the server gets to it."""
    scores: list[int]
    """Each seat's score after it."""
    to_move: int | None
    """Whose turn it is after it."""
    deadline: dt.datetime | None
    """That turn's deadline, if its clock is running by then."""
    banks: list[float | None] | None = None
    """With a time bank: each seat's seconds as of `at`, and null for the computer."""
    seat: int | None = None
    """The seat that it is about."""
    turn: int | None = None
    """The turn that it happened on."""
    player_id: str | None = None
    """`joined` and `left`: who."""
    tiles: list[Placement] | None = None
    """`play`: the tiles laid. `challenge`: the tiles taken off the board."""
    score: int | None = None
    """`play`: what it scored."""
    words: list[Word] | None = None
    """`play`: the words that count."""
    breakdown: list[ScoreItem] | None = None
    """`play`: items that add up to `score`."""
    count: int | None = None
    """`exchange`: how many tiles."""
    upheld: bool | None = None
    """`challenge`: true if the play was faulty, and has been taken back."""
    forfeit: bool | None = None
    """`resign`: true if the server resigned for a player who let their time run out."""
    out_of_time: bool | None = None
    """`resign`: true if that was because their time bank was empty."""
    no_show: bool | None = None
    """`resign`: true if that was because they never came to a tournament's game."""
    removed: bool | None = None
    """`resign`: true if the server resigned for a player whom a tournament's organiser removed."""
    outcome: Outcome | None = None
    """`finished`: the result."""
    reason: str | None = None
    """`cancelled`: `left` (the creator left, or an offer was declined), `unanswered` (nobody
    came), `first_turn_timeout`, `offline` (the player who asked for a match has gone),
    `no_show` (neither player came to a tournament's game), `tournament_cancelled` or `staff`.
    """
    decline_reason: str | None = None
    """`cancelled`: the `reason` that the player who left gave, if any."""


class ActionResult(Model):
    """What an action led to."""

    events: list[Event]
    """The action's own events, then those of the computer turns that followed."""
    game: Game
    """The game now."""


class PlayAction(Tagged):
    """Lay tiles."""

    type: Literal["play"] = "play"
    """The kind of action."""
    turn: int
    """The game's `turn` as you saw it. This is what makes a retry safe."""
    tiles: list[Placement]
    """The tiles to lay, in any order."""


class PassAction(Tagged):
    """Score nothing. In Bridge you also get a new rack, while your bag holds enough."""

    type: Literal["pass"] = "pass"
    """The kind of action."""
    turn: int
    """The game's `turn` as you saw it. This is what makes a retry safe."""


class ExchangeAction(Tagged):
    """Hex: spend the turn swapping tiles with the bag."""

    type: Literal["exchange"] = "exchange"
    """The kind of action."""
    turn: int
    """The game's `turn` as you saw it. This is what makes a retry safe."""
    tiles: list[str]
    """The tiles to give back."""


class ChallengeAction(Tagged):
    """Hex, in a `challenge` game: have the last play's words looked up. You still move next."""

    type: Literal["challenge"] = "challenge"
    """The kind of action."""
    turn: int
    """The game's `turn` as you saw it. This is what makes a retry safe."""


class ResignAction(Tagged):
    """Give up the game, on your turn or not."""

    type: Literal["resign"] = "resign"
    """The kind of action."""
    turn: int | None = None
    """Ignored, so that a client may send it with every action."""


Action = PlayAction | PassAction | ExchangeAction | ChallengeAction | ResignAction


class EventList(Model):
    """Events, in order."""

    events: list[Event]
    """At most 1,000. Empty if there was nothing new."""


class Invitation(Model):
    """What joining a game would mean."""

    host: str
    """The name of the player who created it, as plain text."""
    host_id: str
    """Their id."""
    host_username: str | None
    """Their username, if they have one. Unlike their name, it is nobody else's."""
    rules: str
    """The rule set."""
    lexicon: str
    """The word list."""
    options: Options
    """How it was set up."""
    status: Literal["waiting", "active", "finished", "cancelled"] | str
    """Only a `waiting` game can be joined."""
    free_seats: int
    """How many seats can still be taken."""


class Message(Model):
    """Something that you said."""

    phrase: (
        Literal["hello", "good_luck", "nice_play", "oops", "thanks", "good_game", "one_more"] | str
    )
    """What it was."""
    at: dt.datetime
    """When."""
    left: int
    """How many more you could then send in this game."""


class PuzzleList(Model):
    """The puzzles from one of your games."""

    puzzles: list[Puzzle]
    """Up to five, with the greatest miss first."""


class Letter(Model):
    """One letter of a tile set."""

    letter: str
    """One to three characters, in upper case and NFC."""
    count: int
    """How many tiles have it. With none, only a wild or key can play it."""
    value: int
    """What it is worth."""
    vowel: bool
    """Whether it counts as a vowel in Bridge's opening rack."""


class TileSet(Model):
    """An alphabet, with counts and values."""

    id: str
    """Its name."""
    language: str
    """A BCP 47 tag."""
    letters: list[Letter]
    """Its letters, in order."""
    spellings: dict[str, str]
    """What to lay for written characters that are not its letters."""


class RecordedAction(Model):
    """An action, or a timeout."""

    type: Literal["play", "pass", "timeout", "exchange", "challenge", "resign"] | str
    """What was done."""
    tiles: list[Placement | str] | None = None
    """The placements of a `play`, or the tiles of an `exchange`."""


class RecordedMove(Model):
    """One step of a record."""

    turn: int
    """The turn that it happened on."""
    seat: int
    """Who acted."""
    rack: list[str]
    """Their rack before it."""
    action: RecordedAction
    """What they did."""
    score: int
    """What it scored."""


class Record(Model):
    """All that it takes to replay a game. Save it to a file and run `wordnet verify` on it."""

    format: int
    """The version of this layout."""
    rules: str
    """The rule set."""
    lexicon: str
    """The word list."""
    lexicon_hash: str
    """The word list's `hash`."""
    tiles: TileSet | None = None
    """In format 2: the word list's tile set, unless it is the English one."""
    house_rules: HouseRules | None = None
    """In format 2: the game's house rules, if it had any."""
    bonus_cells: list[BonusCell] | None = None
    """In format 2: the bonus cells, if house rules made them other than the usual ones."""
    seed: str
    """The secret from which every draw followed."""
    deal_hash: str
    """The SHA-256 of `seed`, which the game showed from its start."""
    seats: int
    """How many seats there were."""
    computers: list[int]
    """The seats that the computer played."""
    starter: int | None
    """The seat chosen to move first, or null if the seed decided."""
    word_check: Literal["immediate", "challenge"] | str
    """How words were checked."""
    moves: list[RecordedMove]
    """Every action and timeout, in order."""
    scores: list[int]
    """The final scores."""
    outcome: Outcome
    """The result."""
    checksum: str
    """A SHA-256 of the other fields."""


class StrongerMove(Model):
    """A move with a better chance of winning than the one made."""

    type: Literal["play", "pass", "timeout", "exchange", "challenge", "resign"] | str
    """A `play`, a `pass` or an `exchange`."""
    tiles: list[Placement]
    """The tiles that a play lays."""
    exchanged: list[str]
    """The tiles that an exchange gives back."""
    words: list[Word]
    """The words that a play forms."""
    score: int
    """What it scores."""


class ReviewTurn(Model):
    """One move, beside the best that its rack could have done."""

    turn: int
    """The turn that it happened on."""
    seat: int
    """Who acted."""
    rack: list[str]
    """Their rack before it."""
    type: Literal["play", "pass", "timeout", "exchange", "challenge", "resign"] | str
    """What they did."""
    tiles: list[Placement]
    """The tiles that a play laid."""
    exchanged: list[str]
    """The tiles that an exchange gave back."""
    words: list[Word]
    """The words that a play formed."""
    score: int
    """What it scored."""
    withdrawn: bool
    """Whether the next move challenged this play off the board."""
    scores: list[int]
    """Each seat's score after it."""
    best: list[Play]
    """The highest-scoring legal plays, best first."""
    missed: int
    """How many more points the best play scores."""
    win_chance: float | None
    """The seat's chance of winning after it, from 0 to 1, by what the seat could know and among
    equally strong players. Null for a challenge, a resignation, or a turn with no play
    allowed.
    """
    chance_lost: float
    """How much higher that chance is after `strongest`."""
    strongest: StrongerMove | None
    """The likelier winner of the highest-scoring play and the expert's choice. Null if neither
    is better than what was done.
    """


class ReviewPlayer(Model):
    """How one seat did."""

    seat: int
    """The seat."""
    score: int
    """Its final score."""
    plays: int
    """How many of its plays stood."""
    best_plays: int
    """How many of those scored as much as any could have."""
    missed: int
    """The points missed over all its turns."""
    accuracy: float
    """The share of the possible points that it took, from 0 to 1."""
    highest_turn: int | None
    """The turn of its highest-scoring play."""
    win_accuracy: float
    """The share of its chances of winning that it kept, from 0 to 1: the sum of its turns'
    `win_chance`, over that sum with their `chance_lost` added.
    """
    worst_turn: int | None
    """Its turn with the most `chance_lost`, or null if it lost none."""


class Review(Model):
    """A finished game, turn by turn."""

    turns: list[ReviewTurn]
    """Every move, in order."""
    players: list[ReviewPlayer]
    """A summary for each seat."""


class Ranking(Model):
    """One place on a leaderboard."""

    rank: int
    """From 1. Equal ratings are told apart by their unrounded values."""
    player: RankedPlayer
    """Who."""
    rating: int
    """Their rating."""
    games: int
    """How many rated games it rests on."""


class Leaderboard(Model):
    """A page of a leaderboard."""

    players: list[Ranking]
    """Best first."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class Lexicon(Model):
    """A word list."""

    id: str
    """Once a game has used it, its words never change."""
    size: int
    """How many words it has."""
    hash: str
    """The SHA-256 of its `/words`."""
    credits: str
    """Its source and permission notice, as plain text. Show this to your users."""
    language: str
    """A BCP 47 tag."""
    letters: list[Letter]
    """The letters of its tile set. `/rules/{id}?lexicon=` gives the tiles of a game on it."""
    spellings: dict[str, str]
    """What to lay for written characters that are not its letters. A word is put in upper case
    and respelled by these, and then split by taking the longest letter from the left.
    """
    recommended: bool | None = None
    """True of the server's default list, which is the one to offer a new player."""
    built_in: bool | None = None
    """Whether it comes with the server. The languages of such lists have ratings."""
    definition_credits: str | None = None
    """The permission notice of the built-in English definitions. Show it if you show those."""


class LexiconList(Model):
    """Every word list."""

    lexicons: list[Lexicon]
    """The word lists, the default first."""


class Definition(Model):
    """One sense of a word."""

    lemma: str
    """The form that a dictionary lists: mouse, for MICE."""
    part_of_speech: str | None
    """Such as `noun`, `verb` or `adjective`. Null if an imported list gave none."""
    text: str
    """The meaning, as plain text."""


class WordLookup(Model):
    """Whether a word may be played, and what it means."""

    word: str
    """The word as the list's tiles spell it, or as it was sent if they cannot."""
    valid: bool
    """Whether the list has it."""
    definitions: list[Definition] | None = None
    """One or two senses. Empty if the word is not valid, or no sense is known."""


class Block(Model):
    """A player whom you will not meet."""

    player_id: str
    """Their id."""
    name: str
    """Their name, as plain text."""
    created_at: dt.datetime
    """When you blocked them."""


class BlockList(Model):
    """A page of the players whom you have blocked."""

    blocks: list[Block]
    """In order of id."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class StoredGame(Model):
    """A game in which you have a seat."""

    game: GameSummary
    """How it stands."""
    record: Record | None
    """Its deal and every move. Null unless it is finished."""


class StoredData(Model):
    """What this server stores about you."""

    player: dict[str, Any]
    """Who you are, with your address and any suspension."""
    games: list[StoredGame]
    """Newest first."""
    stored: dict[str, list[dict[str, Any]]]
    """All else, by kind: `credentials`, `blocks`, `following`, `feed`, `ratings`, `reports_made`
    and more. These follow what is stored, so their fields may change in any release.
    """


class FeedEntry(Model):
    """Something that concerns you. It holds no rack: read the game that it names."""

    seq: int
    """Its place in your feed. Each is above the one before."""
    type: (
        Literal[
            "offer",
            "game_started",
            "your_turn",
            "game_ended",
            "tournament_round",
            "tournament_ended",
            "tournament_removed",
            "message",
            "reset_link",
        ]
        | str
    )
    """What happened. Later releases may add more types."""
    at: dt.datetime
    """When."""
    game_id: str | None = None
    """The game, if it is about one."""
    tournament_id: str | None = None
    """The tournament, if it is about one or one of its games."""
    turn: int | None = None
    """`your_turn`: the turn."""
    deadline: dt.datetime | None = None
    """`your_turn`: when it runs out."""
    status: Literal["waiting", "active", "finished", "cancelled"] | str | None = None
    """`game_ended` and `tournament_ended`: `finished` or `cancelled`."""
    outcome: Outcome | None = None
    """`game_ended`: the result of a finished game."""
    rating_change: int | None = None
    """`game_ended`: what a rated game added to your rating."""
    round: int | None = None
    """`tournament_round`: the round that has been paired."""
    phrase: (
        Literal["hello", "good_luck", "nice_play", "oops", "thanks", "good_game", "one_more"]
        | str
        | None
    ) = None
    """`message`: what was said. Show it in your own words."""
    seat: int | None = None
    """`message`: the seat of the player who said it."""
    mailed: bool | None = None
    """`reset_link`: an admin has made a link that sets your password. True if it went to your
    address, and false if the admin holds it.
    """


class FeedPage(Model):
    """Entries of your feed, in order."""

    events: list[FeedEntry]
    """Empty if there was nothing new."""
    last_event: int
    """Send this as `after` to carry on."""


class Rating(Model):
    """A player's rating in one game."""

    pool: str
    """`bridge` or `hex`."""
    rating: int
    """1500 at first, on about Elo's scale."""
    deviation: int
    """How unsure the rating is: 250 at first, and less with every game."""
    games: int
    """How many rated games it rests on."""
    provisional: bool
    """True until ten games, against at least three different opponents."""


class Profile(Model):
    """An account or a bot, as any player may see them."""

    id: str
    """Their id."""
    name: str
    """Their name, as plain text."""
    username: str | None
    """Null for a player who signs in through a provider and has chosen none."""
    kind: Literal["guest", "account", "bot"] | str
    """`account` or `bot`. A guest has no profile."""
    online: bool
    """Whether they are following their feed, their inbox or a game of their own, or made a
    request in the last minute.
    """
    ratings: list[Rating]
    """One for each pool in which they have finished a rated game."""


class ProfileList(Model):
    """A page of players."""

    players: list[Profile]
    """In order of id."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class BestPlay(Model):
    """Your highest-scoring play that stood."""

    game_id: str
    """The game that it was in."""
    score: int
    """What it scored."""
    words: list[str]
    """The words that counted."""


class LevelStats(Model):
    """Your results in games that had the computer at one level."""

    played: int
    """Finished games. A cancelled one does not count."""
    won: int
    """Those that you won alone."""
    drawn: int
    """Those in which you shared first place."""
    lost: int
    """The rest."""
    level: Literal["easy", "medium", "hard", "expert"] | str
    """The level."""


class PoolStats(Model):
    """Your results in one game and language, rated or not."""

    played: int
    """Finished games. A cancelled one does not count."""
    won: int
    """Those that you won alone."""
    drawn: int
    """Those in which you shared first place."""
    lost: int
    """The rest."""
    pool: str
    """`bridge` or `hex` in English, or with a language, as in `bridge-es`."""
    scored: int
    """The games that `mean_score` and `best_play` come from: those with no house rules."""
    mean_score: float
    """Your final score, on average. It is 0 while `scored` is."""
    best_play: BestPlay | None
    """Null if you have never scored with a play."""
    levels: list[LevelStats]
    """Against each level of the computer that you have met, easiest first."""


class PuzzleStats(Model):
    """Your rating for one game's puzzles, in any language."""

    pool: str
    """`puzzles-bridge` or `puzzles-hex`."""
    rating: int
    """1500 at first."""
    deviation: int
    """How unsure the rating is: 250 at first, and less as you go on."""
    played: int
    """The rated puzzles that it rests on."""
    won: int
    """Those that you solved at the first try, with no hint."""


class Stats(Model):
    """Your statistics."""

    pools: list[PoolStats]
    """One for each game that you have finished at least once."""
    puzzles: list[PuzzleStats]
    """One for each game in which you have a puzzle rating."""


class RatingPoint(Model):
    """A rating, just after one game."""

    game_id: str
    """The game."""
    at: dt.datetime
    """When it counted. Sorting games by this gives the order that they were rated in."""
    rating: int
    """The rating after it."""


class RatingHistory(Model):
    """A page of a player's ratings over time."""

    history: list[RatingPoint]
    """Oldest first."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class AttemptResult(Model):
    """What came of a try."""

    verdict: Verdict
    """What the rules say of the play. An illegal one has used no try."""
    puzzle: Puzzle
    """The puzzle, after it."""


class Report(Model):
    """A report, as the player who made it sees it."""

    id: str
    """Its id."""
    player_id: str
    """The player whom it is about."""
    game_id: str | None
    """The game, if one was named."""
    reason: Literal["name", "stalling", "cheating", "other"] | str
    """What kind of thing it was."""
    text: str | None
    """The reporter's words, as plain text."""
    created_at: dt.datetime
    """When it was made."""


class Point(Model):
    """A point, in cell widths. `y` grows downward."""

    x: float
    """Across."""
    y: float
    """Down."""


class Direction(Model):
    """A direction in which words read."""

    name: str
    """Its name, as messages use it."""
    q: int
    """What one step adds to a cell's `q`."""
    r: int
    """What one step adds to a cell's `r`."""


class Cell(Model):
    """One cell of the board."""

    name: str
    """What placements call it."""
    q: int
    """Its column: from 0 on a square board, and axial on a hexagonal one."""
    r: int
    """Its row, likewise."""
    x: float
    """Its centre, in cell widths from the left of the board."""
    y: float
    """Its centre, in cell widths from the top."""
    kind: str
    """`plain`; in Bridge `bonus`; in Hex `start`, `key_space`, `double_letter`, `triple_letter`,
    `double_word` and `triple_word`.
    """
    label: str
    """What to print on it."""
    bonus: int
    """Points for covering it."""
    letter_multiplier: int
    """What a new letter here is multiplied by."""
    word_multiplier: int
    """What a word with a new letter here is multiplied by."""
    next: list[str | None]
    """The cell one step on in each of `directions`, or null at the edge."""
    previous: list[str | None]
    """The cell one step back in each of `directions`, or null at the edge."""


class Start(Model):
    """A cell where play begins."""

    cell: str
    """The cell."""
    seat: int | None
    """Whose it is, or null if it is everyone's."""
    colour: str | None
    """That seat's colour."""


class TileKind(Model):
    """One kind of tile in the set."""

    tile: str
    """A letter, `wild`, `key` or `pivot`."""
    count: int
    """How many a full bag holds."""
    value: int
    """What it is worth."""


class Limits(Model):
    """The bounds and defaults of requests about this rule set."""

    default_turn_seconds: int
    """The length of a turn against the computer. 0 is no clock."""
    default_shared_turn_seconds: int
    """The length of a turn when other players take part."""
    min_open_turn_seconds: int
    """The shortest turn in a game with an `open` seat."""
    max_turn_seconds: int
    """The longest turn."""
    min_bank_seconds: int
    """The smallest time bank."""
    max_bank_seconds: int
    """The largest time bank."""
    max_increment_seconds: int
    """The largest increment of a time bank."""
    max_plays: int
    """The largest `limit` when listing plays."""
    max_plays_depth: int
    """The largest `offset` + `limit` when listing plays."""


class Rules(Model):
    """All that it takes to draw and explain a game."""

    id: str
    """A version of a game, whose rules never change."""
    game: str
    """`bridge` or `hex`."""
    title: str
    """The game's name."""
    summary: str
    """What it is, in a line."""
    default: bool
    """Whether a new game uses it unless told otherwise."""
    how_to_play: list[str]
    """The rules, as short paragraphs of plain text."""
    shape: str
    """The shape of a cell: `square` or `hexagon`."""
    width: float
    """The board's width, in cell widths."""
    height: float
    """The board's height, in cell widths."""
    outline: list[Point]
    """The corners of a cell, measured from its centre."""
    directions: list[Direction]
    """The directions in which words read."""
    cells: list[Cell]
    """Every cell, in reading order."""
    starts: list[Start]
    """Where play begins."""
    tiles: list[TileKind]
    """The tiles of one bag."""
    rack_size: int
    """How many tiles a rack holds."""
    seat_counts: list[int]
    """How many may play."""
    word_checks: list[Literal["immediate", "challenge"] | str]
    """The values that `word_check` may take."""
    action_types: list[Literal["play", "pass", "exchange", "challenge", "resign"] | str]
    """The actions that this game has."""
    numbers: dict[str, int]
    """The figures in the rules, by name."""
    levels: list[Literal["easy", "medium", "hard", "expert"] | str]
    """The computer's levels, weakest first."""
    puzzle_themes: list[str]
    """The themes that its puzzles can have."""
    limits: Limits
    """Bounds and defaults."""


class RulesList(Model):
    """Every rule set."""

    rules: list[Rules]
    """The rule sets, the default first."""


class Server(Model):
    """What this server offers."""

    version: str
    """The release."""
    email: bool
    """Whether it sends mail, and so takes addresses and resets passwords."""
    outside_sign_in: bool
    """Whether `POST /sessions` takes a provider's `id_token`."""
    analysis: bool
    """Whether `/analysis` is open."""


class Token(Model):
    """A named token, without its secret."""

    id: str
    """What to revoke it by."""
    name: str
    """Your label for it."""
    created_at: dt.datetime
    """When it was made."""
    last_used_at: dt.datetime | None
    """When it was last used, to within an hour. Null if never."""


class TokenList(Model):
    """Your named tokens."""

    tokens: list[Token]
    """Oldest first."""


class IssuedToken(Model):
    """A new named token, with its secret."""

    id: str
    """What to revoke it by."""
    name: str
    """Your label for it."""
    created_at: dt.datetime
    """When it was made."""
    last_used_at: dt.datetime | None
    """When it was last used, to within an hour. Null if never."""
    token: str = Field(repr=False)
    """Send it as `Authorization: Bearer <token>`. It is shown only this once."""


class GameSettings(Model):
    """How each of a tournament's games is set up. A reply has the defaults filled in."""

    rules: str | None = None
    """An id from `/rules`."""
    lexicon: str | None = None
    """An id from `/lexicons`."""
    turn_seconds: int | None = None
    """The length of a turn, or with a `time_bank` 0 for no limit. The default is 0 with a bank,
    and otherwise 60 in Bridge and a day in Hex.
    """
    time_bank: TimeBank | None = None
    """Each player's time for a whole game."""
    word_check: Literal["immediate", "challenge"] | str | None = None
    """Hex: `immediate`, the default, or `challenge`."""
    hints: bool | None = None
    """Whether `/plays` answers. Off by default."""
    rated: bool | None = None
    """Whether the games change ratings. Guests cannot then enter."""
    forfeit_after: int | None = None
    """How many timeouts in a row resign a game. The default is 3 in Bridge and 2 in Hex."""
    house_rules: HouseRules | None = None
    """Changes to the rule set, other than `handicap`."""


class Organiser(Model):
    """Who made a tournament."""

    id: str
    """Their player id."""
    name: str
    """Their name, as plain text."""
    username: str | None
    """An account's. Unlike `name`, it is nobody else's."""


class Standing(Model):
    """One entrant's place."""

    rank: int
    """From 1, by `points` and then `spread`. Those level share one. Removed players go last."""
    player_id: str
    """Who."""
    name: str
    """Their name, as plain text."""
    points: float
    """1 for a game won, and a half for a draw. A Swiss bye wins each of its games."""
    spread: int
    """The sum of their score differences. A bye, a resignation or a forfeit counts 50, or the
    real gap if the loser trailed by more.
    """
    played: int
    """Their finished games. Byes, and games forfeited unplayed, are not among them."""
    withdrawn: bool
    """Whether they have left, been removed, or missed two rounds running."""
    removed: bool
    """Whether the organiser removed them."""
    username: str | None
    """An account's. Unlike `name`, it is nobody else's."""
    wins: int
    """Of the games that they `played`."""
    draws: int
    """Of the games that they `played`."""
    losses: int
    """Of the games that they `played`."""
    byes: int
    """Rounds in which they had no opponent."""
    walkovers: int
    """Games that they won unplayed, because the opponent had withdrawn."""
    forfeits: int
    """Games that they lost by not coming, on time, by removal, or unplayed after withdrawing."""


class Tournament(Model):
    """A tournament, as you may see it."""

    id: str
    """Its id."""
    name: str
    """Its name, as plain text."""
    status: Literal["waiting", "active", "finished", "cancelled"] | str
    """`waiting` for entrants, `active`, `finished` or `cancelled`."""
    cancel_reason: (
        Literal["by_organiser", "too_few_entrants", "never_started", "organiser_gone"] | str | None
    )
    """Why it was cancelled, if that is known. `organiser_gone` means that it had no `starts_at`,
    and its organiser was deleted or suspended before starting it.
    """
    format: Literal["swiss", "round_robin"] | str
    """How players are paired."""
    rounds: int | None
    """How many it has. Until it starts, null unless the organiser chose."""
    games_per_pairing: int
    """The games that two players play when they meet."""
    entry: Literal["invite", "open"] | str
    """Whether it takes an invite."""
    against: Literal["anyone", "people", "bots"] | str
    """Who may enter."""
    break_seconds: int
    """The pause between rounds."""
    starts_at: dt.datetime | None
    """When it starts, or was to start, by itself."""
    game: GameSettings
    """How its games are set up."""
    organiser: Organiser
    """Who runs it."""
    round: int
    """The latest round to be paired, from 1. 0 before the start."""
    next_round_at: dt.datetime | None
    """During a break, when it ends."""
    entrants: int
    """How many have entered, counting those who have withdrawn since the start."""
    entered: bool
    """Whether you are one of them."""
    created_at: dt.datetime
    """When it was made."""
    standings: list[Standing]
    """Every entrant, best first."""
    watch_key: str
    """The `key` with which anyone may follow it."""
    invite: str | None
    """For the organiser of an `invite` tournament: the code that `join` takes."""
    code: str | None
    """Until the start: a short code that does in place of its link, at `/tournaments/by-code`.
    An `invite` tournament shows it only to the organiser.
    """
    removed: bool
    """Whether the organiser has removed you. You cannot then enter again."""


class TournamentSummary(Model):
    """A tournament in a list."""

    id: str
    """Its id."""
    name: str
    """Its name, as plain text."""
    status: Literal["waiting", "active", "finished", "cancelled"] | str
    """`waiting` for entrants, `active`, `finished` or `cancelled`."""
    cancel_reason: (
        Literal["by_organiser", "too_few_entrants", "never_started", "organiser_gone"] | str | None
    )
    """Why it was cancelled, if that is known. `organiser_gone` means that it had no `starts_at`,
    and its organiser was deleted or suspended before starting it.
    """
    format: Literal["swiss", "round_robin"] | str
    """How players are paired."""
    rounds: int | None
    """How many it has. Until it starts, null unless the organiser chose."""
    games_per_pairing: int
    """The games that two players play when they meet."""
    entry: Literal["invite", "open"] | str
    """Whether it takes an invite."""
    against: Literal["anyone", "people", "bots"] | str
    """Who may enter."""
    break_seconds: int
    """The pause between rounds."""
    starts_at: dt.datetime | None
    """When it starts, or was to start, by itself."""
    game: GameSettings
    """How its games are set up."""
    organiser: Organiser
    """Who runs it."""
    round: int
    """The latest round to be paired, from 1. 0 before the start."""
    next_round_at: dt.datetime | None
    """During a break, when it ends."""
    entrants: int
    """How many have entered, counting those who have withdrawn since the start."""
    entered: bool
    """Whether you are one of them."""
    created_at: dt.datetime
    """When it was made."""


class TournamentList(Model):
    """A page of tournaments, newest first."""

    tournaments: list[TournamentSummary]
    """The tournaments."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class TournamentLink(Model):
    """What it takes to read a tournament, and to enter it."""

    id: str
    """Its id."""
    invite: str | None
    """The code that `join` takes. Null for an `open` tournament."""


class PairedGame(Model):
    """One game of a pairing."""

    id: str
    """The game's id."""
    status: Literal["waiting", "active", "finished", "cancelled"] | str
    """`active`, `finished`, or `cancelled` without a result."""
    watch_key: str
    """The `key` with which anyone may watch it."""
    scores: list[int]
    """In the order of the pairing's `players`."""
    outcome: Outcome | None
    """Once it is `finished`. Its `winners` are places in `players`, whatever the scores."""
    resignation: Literal["chosen", "no_show", "timeouts", "out_of_time", "removed"] | str | None
    """If it ended by one."""


class Pairing(Model):
    """Two players who meet in a round, or one who has a bye."""

    round: int
    """From 1."""
    players: list[str]
    """Their ids, in seat order. The first starts the first game."""
    games: list[PairedGame]
    """Those that have begun, in order."""


class PairingList(Model):
    """A page of a tournament's pairings."""

    pairings: list[Pairing]
    """By round, and within it the leaders first."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class ExportedGame(Model):
    """One line of an export."""

    game: GameSummary
    record: Record
