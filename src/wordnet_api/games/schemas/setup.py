"""How a game is asked for, joined and left, and the options that it ends up with."""

from typing import Annotated

from pydantic import AfterValidator, Field

from wordnet_api.games.model.choices import (
    Against,
    DeclineReason,
    WordCheck,
)
from wordnet_api.games.model.house_rules import HouseRules
from wordnet_api.games.model.options import Opponent, TimeBank
from wordnet_api.platform.core.schemas import Body, one_line
from wordnet_engine import DEFAULT_LEXICON, DEFAULT_RULES

LONGEST_TURN = 604_800
SHORTEST_OPEN_TURN = 30

Seed = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(one_line)]


class NewGame(Body):
    """A game to create. `{}` is Bridge against the medium computer, with 60-second turns."""

    rules: str = Field(DEFAULT_RULES, max_length=64)
    """An id from `/rules`."""
    lexicon: str = Field(DEFAULT_LEXICON, max_length=64)
    """An id from `/lexicons`."""
    opponents: list[Opponent] | None = Field(None, min_length=1, max_length=3)
    """Seats 1 and up; you have seat 0. Bridge takes one. The default is the medium computer."""
    turn_seconds: int | None = Field(None, ge=0, le=LONGEST_TURN)
    """The length of a turn, which is at least 30 with an `open` seat. 0 is no limit, and needs a
    `time_bank` unless every opponent is the computer. With a bank the default is 0. Without one it
    is 60 in Bridge, and in Hex 0 against the computer or else a day."""
    time_bank: TimeBank | None = None
    """Each player's time for the whole game."""
    word_check: WordCheck | None = None
    """Hex: `immediate`, the default, refuses a false word. With `challenge` it stands unless the
    next player challenges it."""
    hints: bool | None = None
    """Whether `/plays` answers. Never with `challenge`; otherwise on by default only when every
    opponent is the computer."""
    starter: int | None = Field(None, ge=0, le=3)
    """The seat that moves first. Random by default."""
    seed: Seed | None = None
    """Only against the computer: fixes the deal for ever, and its choices within one release."""
    forfeit_after: int | None = Field(None, ge=1, le=10)
    """A player's timeout this many times in a row resigns the game for them. By default it is
    off, or in a rated game 3 in Bridge and 2 in Hex."""
    rated: bool = False
    """Whether it changes ratings. It then has no guest, computer, hints, `starter` or house
    rules, and uses a built-in word list."""
    against: Against = Against.ANYONE
    """Who may take an `open` seat."""
    house_rules: HouseRules | None = None
    """Changes to the rule set, such as a lower target or a head start."""


class Join(Body):
    """How to get a seat."""

    invite: str | None = Field(None, max_length=200)
    """The game's `invite` code. An `open` seat needs none."""


class Leave(Body):
    """Why you decline."""

    reason: DeclineReason | None = None
    """The `cancelled` event gives it as `decline_reason`. `rated` asks for a rated game, and
    `casual` for one that is not."""
