"""A match: many games, several at a time, counted in their order."""

import json
import os
import statistics
from collections import deque
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TextIO

from wordnet_arena.estimates import Sprt
from wordnet_arena.processes import BotProcess, name_of
from wordnet_arena.referee import Referee, Result, TimeBank
from wordnet_arena.report import Report
from wordnet_arena.word_lists import find_word_list
from wordnet_engine import (
    DEFAULT_LEXICON,
    DEFAULT_RULES,
    LEVELS,
    RULES,
    Bot,
    HouseRules,
    Lexicon,
    Malformed,
    Rules,
    TileSet,
)

_MOST_ELO = 2000
_USUAL_MOVE_SECONDS = 20
_RECORD_BEGINS = b'{"format": '
_LONGEST_MOVE = 24 * 60 * 60
_LARGEST_BANK = 30 * _LONGEST_MOVE
# Games begun ahead of the one being waited for, at each table.
_LOOK_AHEAD = 8


def run_arena(
    *bots: str | Bot,
    rules: str = DEFAULT_RULES,
    house_rules: HouseRules | Mapping[str, Any] | None = None,
    games: int = 200,
    seed: str = "arena",
    seats: int | None = None,
    lexicon: str | Path | Lexicon = DEFAULT_LEXICON,
    language: str | None = None,
    tiles: str | Path | TileSet | None = None,
    sprt: tuple[float, float] | None = None,
    records: str | Path | None = None,
    move_seconds: float | None = None,
    time_bank: float | tuple[float, float] | None = None,
    jobs: int | None = None,
    on_game: Callable[[], object] | None = None,
) -> Report:
    """Play bots against each other, and report on the first. Bad arguments raise Malformed.

    A bot is a level, a name that `load_bot` takes, or a function that another process can import.
    The last one fills any further `seats`. `on_game` is called as each game is counted.
    A file of words is English, unless it is given a `language`, or `tiles` or a file of them.
    `time_bank` is seconds, or seconds and an increment. Without one, `move_seconds` defaults to 20.
    """
    if rules not in RULES:
        raise Malformed(f"Expected a rule set ({', '.join(RULES)}), got {rules!r}.")
    seated = _seated(bots, seats, RULES[rules])
    bank = None if time_bank is None else _read_bank(time_bank)
    if move_seconds is None:
        move_seconds = _LONGEST_MOVE if bank else _USUAL_MOVE_SECONDS
    _check_numbers(games, sprt, move_seconds, jobs)
    words, lexicon_code = find_word_list(lexicon, language, tiles)
    rule_set = RULES[rules].with_house_rules(house_rules)
    # Only a deal can tell whether the house rules fit the seats and the tiles.
    rule_set.new_game(words, seed, seats=len(seated))
    referee = Referee(rule_set, words, lexicon_code, seed, records is not None, bank)
    test = Sprt(*sprt) if sprt else None
    tables = [
        [BotProcess(bot, words, move_seconds) for bot in seated]
        for _ in range(min(jobs or _cores(), games))
    ]
    results: list[Result] = []
    with ExitStack() as stack:
        pool = stack.enter_context(ThreadPoolExecutor(len(tables)))
        processes = [stack.enter_context(closing(bot)) for table in tables for bot in table]
        # A bot that cannot load ends the match before an older file of records is replaced.
        list(pool.map(BotProcess.start, processes))
        file = None if records is None else stack.enter_context(_create(Path(records)))
        for result in stack.enter_context(closing(_play(referee, tables, games, pool))):
            if file and result.record:
                print(json.dumps(result.record.as_json()), file=file, flush=True)
            results.append(result._replace(record=None))
            if on_game:
                on_game()
            if test and len(results) % len(seated) == 0:
                test.add(statistics.fmean(each.score for each in results[-len(seated) :]))
                if test.accepted:
                    break
    return Report._of(
        results,
        tuple(map(name_of, seated)),
        rules=rules,
        house_rules=rule_set.house_rules,
        lexicon=words.id,
        sprt=sprt,
        accepted=test.accepted if test else None,
    )


def _play(
    referee: Referee, tables: list[list[BotProcess]], games: int, pool: ThreadPoolExecutor
) -> Generator[Result, None, None]:
    """Results come in the games' order. Taking the quickest first would bias a test."""
    free: SimpleQueue[list[BotProcess]] = SimpleQueue()
    for table in tables:
        free.put(table)

    def play(number: int) -> Result:
        table = free.get()
        try:
            return referee.play(table, number)
        finally:
            free.put(table)

    waiting: deque[Future[Result]] = deque()
    try:
        for number in range(games):
            waiting.append(pool.submit(play, number))
            if len(waiting) > _LOOK_AHEAD * len(tables):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def _seated(bots: Sequence[str | Bot], seats: int | None, rules: Rules) -> list[str | Bot]:
    seats = len(bots) if seats is None else seats
    if not 2 <= len(bots) <= seats:
        raise Malformed(
            f"Name at least two bots, and no more than there are seats, not {len(bots)}."
        )
    if seats not in rules.seat_counts:
        choices = " or ".join(map(str, rules.seat_counts))
        raise Malformed(f"{rules.id} is for {choices} seats, not {seats}.")
    named = [_level(bot) if isinstance(bot, str) and ":" not in bot else bot for bot in bots]
    return named + named[-1:] * (seats - len(named))


def _level(name: str) -> str:
    if name.lower() not in LEVELS:
        raise Malformed(
            f"There is no bot {name!r}: choose from {', '.join(LEVELS)}, "
            "or name a function as mine.py:choose or package.module:function."
        )
    return name.lower()


def _check_numbers(
    games: int, sprt: tuple[float, float] | None, move_seconds: float, jobs: int | None
) -> None:
    if games < 1 or (jobs is not None and jobs < 1):
        raise Malformed("A match needs at least one game and one job.")
    if sprt and not -_MOST_ELO <= sprt[0] < sprt[1] <= _MOST_ELO:
        raise Malformed(f"The SPRT needs two Elo differences within ±{_MOST_ELO}, the lower first.")
    if not 0 < move_seconds <= _LONGEST_MOVE:
        raise Malformed(f"The time for a move must be above 0 and at most {_LONGEST_MOVE} seconds.")


def _read_bank(time_bank: float | tuple[float, float]) -> TimeBank:
    bank = TimeBank(time_bank) if isinstance(time_bank, int | float) else TimeBank(*time_bank)
    if not (0 < bank.seconds <= _LARGEST_BANK and 0 <= bank.increment <= _LONGEST_MOVE):
        raise Malformed(
            f"A time bank must be above 0 and at most {_LARGEST_BANK} seconds, "
            f"with an increment of 0 to {_LONGEST_MOVE}."
        )
    return bank


def _create(file: Path) -> TextIO:
    try:
        if file.is_file():
            with file.open("rb") as older:
                if older.read(len(_RECORD_BEGINS)) not in (b"", _RECORD_BEGINS):
                    raise Malformed(f"{file} exists and holds no records. Choose another name.")
        return file.open("w", encoding="utf-8")
    except OSError as error:
        raise Malformed(f"Cannot write {file}: {error.strerror}.") from error


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
