from pydantic import Field

from wordnet_api.games.model.choices import ActionType, Level, WordCheck
from wordnet_api.platform.core.schemas import Reply


class Point(Reply):
    """A point, in cell widths. `y` grows downward."""

    x: float
    """Across."""
    y: float
    """Down."""


class Direction(Reply):
    """A direction in which words read."""

    name: str = Field(examples=["down"])
    """Its name, as messages use it."""
    q: int
    """What one step adds to a cell's `q`."""
    r: int
    """What one step adds to a cell's `r`."""


class Cell(Reply):
    """One cell of the board."""

    name: str = Field(examples=["C3"])
    """What placements call it."""
    q: int
    """Its column: from 0 on a square board, and axial on a hexagonal one."""
    r: int
    """Its row, likewise."""
    x: float
    """Its centre, in cell widths from the left of the board."""
    y: float
    """Its centre, in cell widths from the top."""
    kind: str = Field(examples=["bonus"])
    """`plain`; in Bridge `bonus`; in Hex `start`, `key_space`, `double_letter`, `triple_letter`,
    `double_word` and `triple_word`."""
    label: str = Field(examples=["+25"])
    """What to print on it."""
    bonus: int = Field(examples=[25])
    """Points for covering it."""
    letter_multiplier: int = Field(examples=[1])
    """What a new letter here is multiplied by."""
    word_multiplier: int = Field(examples=[1])
    """What a word with a new letter here is multiplied by."""
    next: list[str | None] = Field(examples=[["D3", "C4"]])
    """The cell one step on in each of `directions`, or null at the edge."""
    previous: list[str | None] = Field(examples=[["B3", "C2"]])
    """The cell one step back in each of `directions`, or null at the edge."""


class Start(Reply):
    """A cell where play begins."""

    cell: str = Field(examples=["A1"])
    """The cell."""
    seat: int | None
    """Whose it is, or null if it is everyone's."""
    colour: str | None = Field(examples=["blue"])
    """That seat's colour."""


class TileKind(Reply):
    """One kind of tile in the set."""

    tile: str = Field(examples=["Q"])
    """A letter, `wild`, `key` or `pivot`."""
    count: int = Field(examples=[1])
    """How many a full bag holds."""
    value: int = Field(examples=[10])
    """What it is worth."""


class Limits(Reply):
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


class Rules(Reply):
    """All that it takes to draw and explain a game."""

    id: str = Field(examples=["bridge-1.1"])
    """A version of a game, whose rules never change."""
    game: str = Field(examples=["bridge"])
    """`bridge` or `hex`."""
    title: str = Field(examples=["Bridge"])
    """The game's name."""
    summary: str
    """What it is, in a line."""
    default: bool
    """Whether a new game uses it unless told otherwise."""
    how_to_play: list[str]
    """The rules, as short paragraphs of plain text."""
    shape: str = Field(examples=["square"])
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
    rack_size: int = Field(examples=[8])
    """How many tiles a rack holds."""
    seat_counts: list[int] = Field(examples=[[2]])
    """How many may play."""
    word_checks: list[WordCheck]
    """The values that `word_check` may take."""
    action_types: list[ActionType]
    """The actions that this game has."""
    numbers: dict[str, int] = Field(examples=[{"target": 500, "bridge_points": 75}])
    """The figures in the rules, by name."""
    levels: list[Level]
    """The computer's levels, weakest first."""
    puzzle_themes: list[str] = Field(examples=[["bridge", "bonus", "hook"]])
    """The themes that its puzzles can have."""
    limits: Limits
    """Bounds and defaults."""


class RulesList(Reply):
    """Every rule set."""

    rules: list[Rules]
    """The rule sets, the default first."""
