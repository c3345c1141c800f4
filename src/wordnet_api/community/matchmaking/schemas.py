from pydantic import Field

from wordnet_api.games.model.choices import Against, WordCheck
from wordnet_api.games.model.options import TimeBank
from wordnet_api.games.schemas.setup import LONGEST_TURN
from wordnet_api.platform.core.schemas import Body
from wordnet_engine import DEFAULT_LEXICON, DEFAULT_RULES


class Seek(Body):
    """The game that you want. What is left out takes a new game's default, and all must match."""

    rules: str = Field(DEFAULT_RULES, max_length=64)
    """An id from `/rules`."""
    lexicon: str = Field(DEFAULT_LEXICON, max_length=64)
    """An id from `/lexicons`."""
    turn_seconds: int | None = Field(None, ge=0, le=LONGEST_TURN)
    """The length of a turn: at least 30, or with a `time_bank` 0 for no limit. The default is 0
    with a bank, and otherwise 60 in Bridge and a day in Hex."""
    time_bank: TimeBank | None = None
    """Each player's time for the whole game."""
    word_check: WordCheck | None = None
    """Hex: `immediate`, the default, or `challenge`."""
    rated: bool = False
    """Whether the game changes ratings."""
    against: Against = Against.ANYONE
    """Whom you will meet."""
