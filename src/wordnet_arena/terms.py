"""The terms that games are played on, in a match or a round robin."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypedDict

from wordnet_arena.referee import Referee, TimeBank
from wordnet_arena.word_lists import find_word_list
from wordnet_engine import (
    DEFAULT_LEXICON,
    DEFAULT_RULES,
    RULES,
    HouseRules,
    Lexicon,
    Malformed,
    TileSet,
)

_USUAL_MOVE_SECONDS = 20
_LONGEST_MOVE = 24 * 60 * 60
_LARGEST_BANK = 30 * _LONGEST_MOVE


class Terms(TypedDict, total=False):
    rules: str
    house_rules: HouseRules | Mapping[str, Any] | None
    seed: str
    lexicon: str | Path | Lexicon
    """A file of words is English, unless it is given a `language`, or `tiles` or a file of them."""
    language: str | None
    tiles: str | Path | TileSet | None
    move_seconds: float | None
    """20, unless there is a bank."""
    time_bank: float | tuple[float, float] | None
    """Seconds, or seconds and an increment."""


def referee_for(terms: Terms, seats: int, keeps_records: bool) -> Referee:
    if unknown := terms.keys() - Terms.__annotations__.keys():
        raise TypeError(f"The arena has no option {min(unknown)!r}.")
    name, seed = terms.get("rules", DEFAULT_RULES), terms.get("seed", "arena")
    if name not in RULES:
        raise Malformed(f"Expected a rule set ({', '.join(RULES)}), got {name!r}.")
    bank, move_seconds = _read_bank(terms.get("time_bank")), terms.get("move_seconds")
    if move_seconds is None:
        move_seconds = _LONGEST_MOVE if bank else _USUAL_MOVE_SECONDS
    if not 0 < move_seconds <= _LONGEST_MOVE:
        raise Malformed(f"The time for a move must be above 0 and at most {_LONGEST_MOVE} seconds.")
    words, lexicon_code = find_word_list(
        terms.get("lexicon", DEFAULT_LEXICON), terms.get("language"), terms.get("tiles")
    )
    rules = RULES[name].with_house_rules(terms.get("house_rules"))
    # Only a deal can tell whether the rules fit the seats and the tiles.
    rules.new_game(words, seed, seats=seats)
    return Referee(rules, words, lexicon_code, seed, keeps_records, move_seconds, bank)


def jobs_for(games: int, jobs: int | None) -> int:
    if games < 1 or (jobs is not None and jobs < 1):
        raise Malformed("A match needs at least one game and one job.")
    if jobs:
        return jobs
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _read_bank(time_bank: float | tuple[float, float] | None) -> TimeBank | None:
    if time_bank is None:
        return None
    bank = TimeBank(time_bank) if isinstance(time_bank, int | float) else TimeBank(*time_bank)
    if not (0 < bank.seconds <= _LARGEST_BANK and 0 <= bank.increment <= _LONGEST_MOVE):
        raise Malformed(
            f"A time bank must be above 0 and at most {_LARGEST_BANK} seconds, "
            f"with an increment of 0 to {_LONGEST_MOVE}."
        )
    return bank
