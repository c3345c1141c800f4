"""What makes a rule set the one that it is: its id, and any house rules."""

from __future__ import annotations

import json
from abc import ABC
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, ClassVar, Self, cast

from wordnet_engine.errors import Malformed
from wordnet_engine.values.grid import Bonuses, Grid
from wordnet_engine.values.house_rules import SHUFFLED, HouseRules, write_bonuses
from wordnet_engine.values.verdicts import listed


class House(ABC):
    """The part of a rule set that makes others with house rules. `Referee` builds on it."""

    title: ClassVar[str]
    house_rule_names: ClassVar[tuple[str, ...]]
    """The fields of HouseRules that this game has."""
    grid: Grid
    _plain: Self

    def __init__(self: Self, id: str) -> None:
        self.id = id
        self.house_rules = HouseRules()
        self._plain = self
        self._awaits_bonuses = False

    def __repr__(self) -> str:
        house_rules = f" {json.dumps(self.house_rules.as_json())}" if self.house_rules else ""
        return f"<Rules {self.id}{house_rules}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, House) and (
            (self.id, self.house_rules, self.grid) == (other.id, other.house_rules, other.grid)
        )

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def bonus_cells(self) -> list[dict[str, Any]] | None:
        """As JSON, if house rules made them other than the usual ones."""
        return None if self.grid == self._plain.grid else write_bonuses(self.grid.bonuses)

    def with_house_rules(self, house_rules: HouseRules | Mapping[str, Any] | None) -> Self:
        """The rule set of this id with those house rules, in place of any that this one has."""
        if house_rules is None:
            return self._plain
        if not isinstance(house_rules, HouseRules):
            house_rules = HouseRules.from_json(house_rules)
        return self._variant(house_rules, None)

    def _variant(self, house_rules: HouseRules, drawn: Bonuses | None) -> Self:
        """`drawn` is where one game's shuffled bonuses fell. Other rule sets ignore it."""
        if not house_rules:
            return self._plain
        drawn = drawn if house_rules.bonus_cells == SHUFFLED else None
        return cast(Self, _variant(self._plain, house_rules, drawn))

    def _stored(self) -> dict[str, Any]:
        """What a stored position needs beside the id, for `_as_stored`. Only add to its form."""
        if not self.house_rules:
            return {}
        stored: dict[str, Any] = {"house_rules": self.house_rules.as_json()}
        if self.house_rules.bonus_cells == SHUFFLED and not self._awaits_bonuses:
            stored["drawn_bonuses"] = dict(self.grid.bonuses)
        return stored

    def _as_stored(self, stored: Mapping[str, Any]) -> Self:
        if "house_rules" not in stored:
            return self._plain
        drawn = stored.get("drawn_bonuses")
        house_rules = HouseRules.from_json(stored["house_rules"])
        return self._variant(house_rules, drawn and tuple(drawn.items()))

    def _head_starts(self) -> Iterator[str]:
        if handicap := self.house_rules.handicap:
            yield f"In the order of the seats, scores start at {listed([*map(str, handicap)])}."


@lru_cache(maxsize=1024)
def _variant(plain: House, house_rules: HouseRules, drawn: Bonuses | None) -> House:
    for name in house_rules.as_json():
        if name not in plain.house_rule_names:
            names = listed(plain.house_rule_names)
            raise Malformed(f"{plain.title} has no house rule {name}: it has {names}.")
    rules = object.__new__(type(plain))
    vars(rules).update(vars(plain), house_rules=house_rules)
    bonuses = house_rules.bonus_cells
    if bonuses == SHUFFLED:
        bonuses, rules._awaits_bonuses = drawn or (), drawn is None
    if bonuses is not None:
        for cell, _ in bonuses:
            if cell not in plain.grid.index:
                raise Malformed(f"bonus_cells names {cell}, which is not on the board.")
        rules.grid = plain.grid.with_bonuses(bonuses)
    return rules
