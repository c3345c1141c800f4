from pydantic import Field

from wordnet_api.community.tournaments.choices import CalledOff, Entry, Format, Resignation
from wordnet_api.games.model.choices import Against, Status, WordCheck
from wordnet_api.games.model.house_rules import HouseRules
from wordnet_api.games.model.options import TimeBank
from wordnet_api.games.model.outcome import Outcome
from wordnet_api.games.schemas.setup import LONGEST_TURN
from wordnet_api.platform.core.schemas import Body, Moment, Name, Reply, Timestamp, is_none
from wordnet_engine import DEFAULT_LEXICON, DEFAULT_RULES


class GameSettings(Body):
    """How each of a tournament's games is set up. A reply has the defaults filled in."""

    rules: str = Field(DEFAULT_RULES, max_length=64)
    """An id from `/rules`."""
    lexicon: str = Field(DEFAULT_LEXICON, max_length=64)
    """An id from `/lexicons`."""
    turn_seconds: int | None = Field(None, ge=0, le=LONGEST_TURN)
    """The length of a turn, or with a `time_bank` 0 for no limit. The default is 0 with a bank,
    and otherwise 60 in Bridge and a day in Hex."""
    time_bank: TimeBank | None = Field(None, exclude_if=is_none)
    """Each player's time for a whole game."""
    word_check: WordCheck | None = None
    """Hex: `immediate`, the default, or `challenge`."""
    hints: bool | None = None
    """Whether `/plays` answers. Off by default."""
    rated: bool = False
    """Whether the games change ratings. Guests cannot then enter."""
    forfeit_after: int | None = Field(None, ge=1, le=10)
    """How many timeouts in a row resign a game. The default is 3 in Bridge and 2 in Hex."""
    house_rules: HouseRules | None = Field(None, exclude_if=is_none)
    """Changes to the rule set, other than `handicap`."""


class NewTournament(Body):
    """A tournament to organise."""

    name: Name = Field(examples=["Friday club"])
    """What its players see."""
    format: Format = Field(examples=["swiss"])
    """`swiss` takes 256 players, and pairs like scores. `round_robin` takes 32, who all meet."""
    rounds: int | None = Field(None, ge=1, le=255)
    """Swiss only. The default is log2 of the players, rounded up. It never has more than a round
    robin would."""
    games_per_pairing: int = Field(1, ge=1, le=100)
    """They are played one after another, each with a fresh deal, and starts alternate."""
    entry: Entry = Entry.INVITE
    """`invite` needs the code. `open` lists it for everyone."""
    against: Against = Against.ANYONE
    """Who may enter."""
    break_seconds: int = Field(60, ge=0, le=LONGEST_TURN)
    """From the end of a round's last game to the next round."""
    starts_at: Moment | None = None
    """When it starts by itself, within a year. The organiser can always start it sooner."""
    game: GameSettings = Field(default_factory=GameSettings)
    """How its games are set up."""


class Entering(Body):
    """How to get into a tournament."""

    invite: str | None = Field(None, max_length=200)
    """The tournament's `invite` code. An `open` one needs none."""


class Organiser(Reply):
    """Who made a tournament."""

    id: str
    """Their player id."""
    name: str = Field(examples=["blue_fox"])
    """Their name, as plain text."""
    username: str | None = Field(examples=["blue_fox"])
    """An account's. Unlike `name`, it is nobody else's."""


class Standing(Reply):
    """One entrant's place."""

    rank: int = Field(examples=[1])
    """From 1, by `points` and then `spread`. Those level share one. Removed players go last."""
    player_id: str
    """Who."""
    name: str = Field(examples=["blue_fox"])
    """Their name, as plain text."""
    points: float = Field(examples=[2.5])
    """1 for a game won, and a half for a draw. A Swiss bye wins each of its games."""
    spread: int = Field(examples=[140])
    """The sum of their score differences. A bye, a resignation or a forfeit counts 50, or the
    real gap if the loser trailed by more."""
    played: int
    """Their finished games. Byes, and games forfeited unplayed, are not among them."""
    withdrawn: bool
    """Whether they have left, been removed, or missed two rounds running."""
    removed: bool
    """Whether the organiser removed them."""
    username: str | None = Field(examples=["blue_fox"])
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


class TournamentSummary(Reply):
    """A tournament in a list."""

    id: str = Field(examples=["019b76daa8003f9c1e7b52d4"])
    """Its id."""
    name: str = Field(examples=["Friday club"])
    """Its name, as plain text."""
    status: Status
    """`waiting` for entrants, `active`, `finished` or `cancelled`."""
    cancel_reason: CalledOff | None
    """Why it was cancelled, if that is known. `organiser_gone` means that it had no `starts_at`,
    and its organiser was deleted or suspended before starting it."""
    format: Format
    """How players are paired."""
    rounds: int | None
    """How many it has. Until it starts, null unless the organiser chose."""
    games_per_pairing: int
    """The games that two players play when they meet."""
    entry: Entry
    """Whether it takes an invite."""
    against: Against
    """Who may enter."""
    break_seconds: int
    """The pause between rounds."""
    starts_at: Timestamp | None
    """When it starts, or was to start, by itself."""
    game: GameSettings
    """How its games are set up."""
    organiser: Organiser
    """Who runs it."""
    round: int
    """The latest round to be paired, from 1. 0 before the start."""
    next_round_at: Timestamp | None
    """During a break, when it ends."""
    entrants: int
    """How many have entered, counting those who have withdrawn since the start."""
    entered: bool
    """Whether you are one of them."""
    created_at: Timestamp
    """When it was made."""


class Tournament(TournamentSummary):
    """A tournament, as you may see it."""

    standings: list[Standing]
    """Every entrant, best first."""
    watch_key: str
    """The `key` with which anyone may follow it."""
    invite: str | None
    """For the organiser of an `invite` tournament: the code that `join` takes."""
    code: str | None = Field(examples=["KQ7M-4TXB"])
    """Until the start: a short code that does in place of its link, at `/tournaments/by-code`.
    An `invite` tournament shows it only to the organiser."""
    removed: bool
    """Whether the organiser has removed you. You cannot then enter again."""


class TournamentLink(Reply):
    """What it takes to read a tournament, and to enter it."""

    id: str = Field(examples=["019b76daa8003f9c1e7b52d4"])
    """Its id."""
    invite: str | None
    """The code that `join` takes. Null for an `open` tournament."""


class TournamentList(Reply):
    """A page of tournaments, newest first."""

    tournaments: list[TournamentSummary]
    """The tournaments."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class PairedGame(Reply):
    """One game of a pairing."""

    id: str
    """The game's id."""
    status: Status
    """`active`, `finished`, or `cancelled` without a result."""
    watch_key: str
    """The `key` with which anyone may watch it."""
    scores: list[int] = Field(examples=[[412, 388]])
    """In the order of the pairing's `players`."""
    outcome: Outcome | None
    """Once it is `finished`. Its `winners` are places in `players`, whatever the scores."""
    resignation: Resignation | None
    """If it ended by one."""


class Pairing(Reply):
    """Two players who meet in a round, or one who has a bye."""

    round: int
    """From 1."""
    players: list[str]
    """Their ids, in seat order. The first starts the first game."""
    games: list[PairedGame]
    """Those that have begun, in order."""


class PairingList(Reply):
    """A page of a tournament's pairings."""

    pairings: list[Pairing]
    """By round, and within it the leaders first."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""
