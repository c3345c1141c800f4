"""A game, as a viewer may see it."""

from typing import Literal

from pydantic import Field

from wordnet_api.games.model.choices import (
    ActionType,
    ClockState,
    Level,
    SeatKind,
    Status,
)
from wordnet_api.games.model.house_rules import BonusCell
from wordnet_api.games.model.options import Options
from wordnet_api.games.model.outcome import Outcome
from wordnet_api.games.model.plays import Placement
from wordnet_api.platform.core.schemas import Reply, Timestamp, is_none
from wordnet_engine import DEFAULT_LEXICON, DEFAULT_RULES


class Seat(Reply):
    """One place at the table."""

    seat: int
    """Its number, from 0."""
    player_id: str | None
    """Null for the computer and for an empty seat."""
    name: str | None = Field(examples=["blue_fox"])
    """The name to show, as plain text. Null for an empty seat."""
    username: str | None = Field(None, examples=["blue_fox"], exclude_if=is_none)
    """An account's. Unlike `name`, it is nobody else's."""
    deleted: bool | None = Field(None, exclude_if=is_none)
    """True if the player has deleted their account."""
    kind: SeatKind
    """Who sits here."""
    level: Level | None
    """The computer's level."""
    ready: bool
    """False for an empty seat, and for a player who has yet to accept this offer or rematch."""
    score: int
    """Once the game is over, with its final adjustments."""
    rack_size: int = Field(examples=[8])
    """How many tiles it holds."""
    bag_size: int = Field(examples=[90])
    """How many tiles are in the bag that it draws from."""
    resigned: bool
    """Whether it has resigned."""
    forfeited: bool | None = Field(None, exclude_if=is_none)
    """True if it resigned by missing `forfeit_after` turns in a row."""
    rating: int | None = Field(None, examples=[1500], exclude_if=is_none)
    """In a rated game: the player's rating, before this game counts."""
    rating_change: int | None = Field(None, examples=[79], exclude_if=is_none)
    """Once a rated game is finished: what it added to `rating`."""
    colour: str | None = Field(None, examples=["blue"], exclude_if=is_none)
    """Bridge: `blue` or `red`."""
    start: str | None = Field(None, examples=["A1"], exclude_if=is_none)
    """Bridge: the cell that its first word must include."""


class Clock(Reply):
    """The time left for the turn."""

    state: ClockState
    """`waiting` lasts until the game starts, while the computer thinks, and, against the
    computer, until a foreground request shows you your rack."""
    deadline: Timestamp | None
    """While `running`: when the turn or the mover's bank runs out, whichever is first. An action
    that arrives at or after this is refused."""
    server_time: Timestamp
    """Count down from `deadline` minus this, since the device's own clock may be wrong."""
    banks: list[float | None] | None = Field(None, examples=[[271.5, None]], exclude_if=is_none)
    """With a time bank: each seat's seconds as of `server_time`, and null for the computer. While
    the clock is `running`, so is the bank of the seat to move."""


class TileCount(Reply):
    """So many of one tile."""

    tile: str = Field(examples=["E"])
    """The tile."""
    count: int = Field(examples=[11])
    """How many."""


class BridgeDetails(Reply):
    """What only Bridge has."""

    game: Literal["bridge"]
    """Tells the kinds of details apart."""
    round: int
    """The round, from 1."""
    passes: int
    """Passes in a row, by both sides together. The sixth ends the game."""
    bridged_by: int | None
    """The seat that made the bridge, or null before it."""
    bonus_cells: list[BonusCell] | None = Field(None, exclude_if=is_none)
    """With house rules that change them: all the bonus cells, in place of the rule set's."""


class HexDetails(Reply):
    """What only Hex has."""

    game: Literal["hex"]
    """Tells the kinds of details apart."""
    free_key_spaces: list[str]
    """The key spaces that are still empty."""
    challengeable: int | None
    """The `seq` of the play that may be challenged now, if there is one."""
    challengeable_tiles: list[Placement]
    """That play's tiles."""
    idle_turns: int
    """Turns in a row that left no tile on the board. Two for each player stall the game."""


class GameSummary(Reply):
    """A game in a list: no board, and nobody's tiles."""

    id: str = Field(examples=["019b76daa8003f9c1e7b52d4"])
    """The game's id."""
    rules: str = Field(examples=[DEFAULT_RULES])
    """The rule set. `/rules/{id}` describes its board."""
    lexicon: str = Field(examples=[DEFAULT_LEXICON])
    """The word list."""
    options: Options
    """How it was set up."""
    status: Status
    """`waiting` for players, `active`, `finished` with a result, or `cancelled` without one."""
    cancel_reason: str | None = None
    """Why it was cancelled, as the `cancelled` event's `reason` has it."""
    turn: int = Field(examples=[1])
    """1 at first, and one more after every play, pass, timeout, exchange, challenge, or
    resignation on turn. Send it back with your action."""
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
    created_at: Timestamp
    """When it was created."""
    updated_at: Timestamp
    """When its last event happened."""


class Game(GameSummary):
    """A game, as you may see it."""

    board: list[Placement]
    """Every tile on the board, with the seat that laid it."""
    rack: list[str] | None = Field(examples=[list("CATRENSO")])
    """Your tiles, in a stable order. Null for a watcher, before the game starts, and while your
    clock against the computer is `waiting`."""
    unseen: list[TileCount] | None
    """What you may still draw, from public facts and your rack alone. Null when `rack` is."""
    allowed_actions: list[ActionType]
    """What you may do now."""
    details: BridgeDetails | HexDetails = Field(discriminator="game")
    """What only one of the games has."""
    invite: str | None
    """For players of a game with an `invite` seat: the code that `join` takes. Those who came
    through the lobby do not get it."""
    watch_key: str | None
    """For players: the `key` with which anyone may watch."""
    leftovers: list[list[str]] | None
    """Once the game is finished, the tiles that each seat was left with."""
    deal_hash: str
    """The SHA-256 of the secret seed. The record reveals the seed, to prove a fair deal."""


class Invitation(Reply):
    """What joining a game would mean."""

    host: str = Field(examples=["blue_fox"])
    """The name of the player who created it, as plain text."""
    host_id: str
    """Their id."""
    host_username: str | None = Field(examples=["blue_fox"])
    """Their username, if they have one. Unlike their name, it is nobody else's."""
    rules: str = Field(examples=[DEFAULT_RULES])
    """The rule set."""
    lexicon: str = Field(examples=[DEFAULT_LEXICON])
    """The word list."""
    options: Options
    """How it was set up."""
    status: Status
    """Only a `waiting` game can be joined."""
    free_seats: int
    """How many seats can still be taken."""


class GameList(Reply):
    """A page of games, newest first."""

    games: list[GameSummary]
    """The games."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""
