"""What a finished game leaves: its record and its review."""

from pydantic import Field

from wordnet_api.games.model.choices import MoveType, WordCheck
from wordnet_api.games.model.house_rules import BonusCell, HouseRules
from wordnet_api.games.model.outcome import Outcome
from wordnet_api.games.model.plays import Placement, Word
from wordnet_api.games.schemas.plays import Play
from wordnet_api.lexicons.schemas import TileSet
from wordnet_api.platform.core.schemas import Reply, is_none


class RecordedAction(Reply):
    """An action, or a timeout."""

    type: MoveType
    """What was done."""
    tiles: list[Placement | str] | None = Field(None, exclude_if=is_none)
    """The placements of a `play`, or the tiles of an `exchange`."""


class RecordedMove(Reply):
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


class Record(Reply):
    """All that it takes to replay a game. Save it to a file and run `wordnet verify` on it."""

    format: int = Field(examples=[1])
    """The version of this layout."""
    rules: str
    """The rule set."""
    lexicon: str
    """The word list."""
    lexicon_hash: str
    """The word list's `hash`."""
    tiles: TileSet | None = Field(None, exclude_if=is_none)
    """In format 2: the word list's tile set, unless it is the English one."""
    house_rules: HouseRules | None = Field(None, exclude_if=is_none)
    """In format 2: the game's house rules, if it had any."""
    bonus_cells: list[BonusCell] | None = Field(None, exclude_if=is_none)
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
    word_check: WordCheck
    """How words were checked."""
    moves: list[RecordedMove]
    """Every action and timeout, in order."""
    scores: list[int]
    """The final scores."""
    outcome: Outcome
    """The result."""
    checksum: str
    """A SHA-256 of the other fields."""


class StrongerMove(Reply):
    """A move with a better chance of winning than the one made."""

    type: MoveType
    """A `play`, a `pass` or an `exchange`."""
    tiles: list[Placement]
    """The tiles that a play lays."""
    exchanged: list[str]
    """The tiles that an exchange gives back."""
    words: list[Word]
    """The words that a play forms."""
    score: int
    """What it scores."""


class ReviewTurn(Reply):
    """One move, beside the best that its rack could have done."""

    turn: int
    """The turn that it happened on."""
    seat: int
    """Who acted."""
    rack: list[str]
    """Their rack before it."""
    type: MoveType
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
    win_chance: float | None = Field(examples=[0.46])
    """The seat's chance of winning after it, from 0 to 1, by what the seat could know and among
    equally strong players. Null for a challenge, a resignation, or a turn with no play allowed."""
    chance_lost: float = Field(examples=[0.08])
    """How much higher that chance is after `strongest`."""
    strongest: StrongerMove | None
    """The likelier winner of the highest-scoring play and the expert's choice. Null if neither is
    better than what was done."""


class ReviewPlayer(Reply):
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
    accuracy: float = Field(examples=[0.82])
    """The share of the possible points that it took, from 0 to 1."""
    highest_turn: int | None
    """The turn of its highest-scoring play."""
    win_accuracy: float = Field(examples=[0.91])
    """The share of its chances of winning that it kept, from 0 to 1: the sum of its turns'
    `win_chance`, over that sum with their `chance_lost` added."""
    worst_turn: int | None
    """Its turn with the most `chance_lost`, or null if it lost none."""


class Review(Reply):
    """A finished game, turn by turn."""

    turns: list[ReviewTurn]
    """Every move, in order."""
    players: list[ReviewPlayer]
    """A summary for each seat."""
