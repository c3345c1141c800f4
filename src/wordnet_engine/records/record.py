"""A finished game, written down so that anyone can replay it."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from wordnet_engine.errors import BadRecord, IllegalAction, Malformed, quoted
from wordnet_engine.game.game import Game
from wordnet_engine.lexicon import Lexicon, TileSet
from wordnet_engine.lexicon.alphabet import Alphabet
from wordnet_engine.puzzles.puzzle import Puzzle
from wordnet_engine.records.chances import with_chances
from wordnet_engine.records.missed import missed_plays
from wordnet_engine.records.review import Step, review
from wordnet_engine.registry import RULES
from wordnet_engine.values.actions import Action
from wordnet_engine.values.dice import deal_hash
from wordnet_engine.values.house_rules import HouseRules

FORMAT = 2
"""A record that needs none of the later fields keeps format 1, which any release reads."""

_LATER_FIELDS = {"tiles": dict, "house_rules": dict, "bonus_cells": list}

_FIELDS: dict[str, type | tuple[type, ...]] = {
    "format": int,
    "rules": str,
    "lexicon": str,
    "lexicon_hash": str,
    "seed": str,
    "deal_hash": str,
    "seats": int,
    "computers": list,
    "starter": (int, type(None)),
    "word_check": str,
    "moves": list,
    "scores": list,
    "outcome": dict,
    "checksum": str,
}


@dataclass(frozen=True, slots=True, repr=False)
class Record:
    """Make one with `of` or `from_json`. Nothing in it is to be trusted until `verify` passes."""

    _text: str

    @classmethod
    def of(cls, first: Game, moves: Iterable[tuple[int, Action]]) -> Self:
        """Record a game from its deal and each seat's actions, up to its end."""
        steps = list(_replay(first, moves))
        if not steps or steps[-1].after.outcome is None:
            raise BadRecord("The moves do not reach the end of the game.")
        later: dict[str, Any] = {}
        if first.lexicon.tiles != TileSet.english():
            later["tiles"] = first.lexicon.tiles.as_json()
        if first.rules.house_rules:
            later["house_rules"] = first.rules.house_rules.as_json()
        if (bonus_cells := first.rules.bonus_cells) is not None:
            later["bonus_cells"] = bonus_cells  # so that it can be drawn without the engine
        data = {
            "format": FORMAT if later else 1,
            "rules": first.rules.id,
            "lexicon": first.lexicon.id,
            "lexicon_hash": first.lexicon.hash,
            **later,
            "deal_hash": deal_hash(first.setup.seed),
            **first.setup._asdict(),
            "moves": [_move(step) for step in steps],
            "scores": steps[-1].after.scores,
            "outcome": steps[-1].after.outcome.as_json(),
        }
        checksum = hashlib.sha256(_canonical(data).encode()).hexdigest()
        return cls(json.dumps(data | {"checksum": checksum}))

    @classmethod
    def from_json(cls, data: object) -> Self:
        if not isinstance(data, Mapping):
            raise BadRecord("A record is a JSON object.")
        if type(data.get("format")) is int and data["format"] > FORMAT:
            raise BadRecord("This record is from a newer release. Upgrade to read it.")
        later = _LATER_FIELDS if data.get("format") == FORMAT else {}
        if later and data.keys().isdisjoint(later):
            raise BadRecord("The record has no tiles or house_rules, which its format needs.")
        fields = _FIELDS | {name: kind for name, kind in later.items() if name in data}
        for name, kind in fields.items():
            if name not in data:
                raise BadRecord(f"The record has no {name}.")
            if not isinstance(data[name], kind) or isinstance(data[name], bool):
                raise BadRecord(f"The record's {name} is of the wrong type.")
        try:
            return cls(json.dumps({name: data[name] for name in fields}))
        except (TypeError, ValueError, RecursionError) as error:
            raise BadRecord("The record is not plain JSON.") from error

    def as_json(self) -> dict[str, Any]:
        data: dict[str, Any] = json.loads(self._text)
        return data

    @property
    def lexicon(self) -> str:
        """The id of the word list that `verify` needs."""
        return str(self.as_json()["lexicon"])

    @property
    def tiles(self) -> TileSet:
        """The tile set that the word list must have."""
        data = self.as_json()
        try:
            return TileSet.from_json(data["tiles"]) if "tiles" in data else TileSet.english()
        except Malformed as error:
            raise BadRecord(f"The record's tile set is malformed. {error}") from error

    @property
    def house_rules(self) -> HouseRules:
        """As they were asked for, and empty in a usual game."""
        try:
            return HouseRules.from_json(self.as_json().get("house_rules", {}))
        except Malformed as error:
            raise BadRecord(f"The record's house rules are malformed. {error}") from error

    @property
    def deal_hash(self) -> str:
        return str(self.as_json()["deal_hash"])

    def verify(self, lexicon: Lexicon) -> Game:
        """Replay the record and return the finished game. Any mismatch raises BadRecord."""
        return self._verified(lexicon)[-1].after

    def review(
        self, lexicon: Lexicon, *, budget: int | None = None, effort: float = 1.0
    ) -> dict[str, Any]:
        """Each turn beside the best plays, and a summary for each player, as JSON.

        If its searches together need more than `budget` steps, it raises TooComplex. `effort`
        scales the simulations that then give each turn's chance of winning.
        """
        steps = self._verified(lexicon)
        return with_chances(review(steps, budget), steps, effort)

    def puzzles(self, lexicon: Lexicon, seat: int, *, budget: int | None = None) -> list[Puzzle]:
        """Up to five turns where that seat missed most, the worst first. `budget` is a review's."""
        return missed_plays(self._verified(lexicon), seat, budget)

    def _verified(self, lexicon: Lexicon) -> list[Step]:
        claimed = self.as_json()
        if deal_hash(claimed["seed"]) != claimed["deal_hash"]:
            raise BadRecord("The seed is not the one that deal_hash committed to.")
        if lexicon.hash != claimed["lexicon_hash"]:
            raise BadRecord(f"The game was not played with the words of {quoted(lexicon.id)}.")
        if lexicon._alphabet != Alphabet.of(self.tiles):
            raise BadRecord(f"The game was not played with the tiles of {quoted(lexicon.id)}.")
        first = _deal(claimed, self.house_rules, lexicon)
        _compare("The record", claimed, {"bonus_cells": first.rules.bonus_cells})
        moves = [_read_move(number, move) for number, move in enumerate(claimed["moves"], 1)]
        steps = []
        for number, step in enumerate(_replay(first, moves), 1):
            _compare(f"Move {number}", claimed["moves"][number - 1], _move(step))
            steps.append(step)
        if not steps or steps[-1].after.outcome is None:
            raise BadRecord("The moves do not reach the end of the game.")
        last = steps[-1].after
        result = {"scores": list(last.scores), "outcome": steps[-1].after.outcome.as_json()}
        _compare("The result", claimed, result)
        checksum = claimed.pop("checksum")
        if hashlib.sha256(_canonical(claimed).encode()).hexdigest() != checksum:
            raise BadRecord("The record has been altered: its checksum does not match.")
        return steps


def _canonical(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def _deal(data: Mapping[str, Any], house_rules: HouseRules, lexicon: Lexicon) -> Game:
    if data["rules"] not in RULES:
        raise BadRecord(f"This release has no rule set {quoted(data['rules'])}.")
    if any(type(seat) is not int for seat in data["computers"]):
        raise BadRecord("The record's computers are not seat numbers.")
    options = {name: data[name] for name in ("seats", "computers", "starter", "word_check")}
    try:
        rules = RULES[data["rules"]].with_house_rules(house_rules)
        return rules.new_game(lexicon, data["seed"], **options)
    except Malformed as error:
        raise BadRecord(str(error)) from error


def _read_move(number: int, move: object) -> tuple[int, Action]:
    if not (
        isinstance(move, dict)
        and type(move.get("seat")) is int
        and isinstance(move.get("action"), dict)
    ):
        raise BadRecord(f"Move {number} needs a seat and an action.")
    try:
        return move["seat"], Action.from_json(move["action"])
    except Malformed as error:
        raise BadRecord(f"Move {number} is malformed. {error}") from error


def _replay(game: Game, moves: Iterable[tuple[int, Action]]) -> Iterator[Step]:
    for number, (seat, action) in enumerate(moves, 1):
        try:
            after, events = game.apply(seat, action)
        except IllegalAction as error:
            raise BadRecord(f"Move {number} is illegal. {error}") from error
        yield Step(game, seat, action._spelt_in(game.board.alphabet), events[0], after)
        game = after


def _move(step: Step) -> dict[str, Any]:
    return {
        "turn": step.before.turn,
        "seat": step.seat,
        "rack": list(step.before.racks[step.seat]),
        "action": step.action.as_json(),
        "score": step.score,
    }


def _compare(subject: str, claimed: Mapping[str, Any], replayed: Mapping[str, Any]) -> None:
    for name, value in replayed.items():
        if claimed.get(name) != value:
            raise BadRecord(f"{subject} has the wrong {name}: a replay gives {json.dumps(value)}.")
