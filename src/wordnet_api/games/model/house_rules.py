"""House rules, as a request gives them and a game shows them. The engine plays by them."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, TypeAdapter

from wordnet_api.platform.core.schemas import Body, is_none
from wordnet_engine import RULES, Rules


class BonusCell(Body):
    """A cell that gives points to the play that covers it."""

    cell: str = Field(max_length=16, examples=["G7"])
    """Its name."""
    points: int = Field(ge=5, le=100, examples=[50])
    """What it gives."""


_Cells = Annotated[list[BonusCell], Field(max_length=40)]
_CELLS = TypeAdapter(_Cells)


def _one_kind(value: object) -> object:
    """Pydantic would report how the value fails each side of the union."""
    if isinstance(value, list):
        return _CELLS.validate_python(value)
    if value not in ("shuffled", None):
        raise ValueError("must be shuffled, or a list of cells with their points")
    return value


class HouseRules(Body):
    """Changes to a rule set. A game with any is unrated, and counts in no mean or best score."""

    handicap: list[Annotated[int, Field(ge=0, le=300)]] | None = Field(
        None, min_length=2, max_length=4, examples=[[0, 100]], exclude_if=is_none
    )
    """Each seat's starting score."""
    target: int | None = Field(None, ge=100, le=2000, examples=[200], exclude_if=is_none)
    """Bridge: the score to reach, which is above every handicap."""
    bonus_cells: Annotated[Literal["shuffled"] | _Cells | None, BeforeValidator(_one_kind)] = Field(
        None, exclude_if=is_none
    )
    """Bridge: the cells that take the place of the usual ones. With `shuffled` the seed draws
    them, alike under a half turn of the board. The game shows them in its `details`."""
    bag_tiles: int | None = Field(None, ge=40, le=1000, exclude_if=is_none)
    """Hex: play with only this many of the set's tiles, racks included. `unseen` still counts the
    whole set."""


def rules_with(rules_id: str, house_rules: HouseRules | None) -> Rules:
    """Raises Malformed if that game cannot have them."""
    rules = RULES[rules_id]
    return rules.with_house_rules(house_rules.model_dump()) if house_rules else rules
