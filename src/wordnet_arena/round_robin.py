"""A round robin: every bot plays every other, on the same deals."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import Unpack

from wordnet_arena.hall import Hall, Table
from wordnet_arena.records import recording
from wordnet_arena.referee import Result
from wordnet_arena.standings import Standings
from wordnet_arena.terms import Terms, jobs_for, referee_for
from wordnet_engine import Bot, Malformed


def run_round_robin(
    *bots: str | Bot,
    games: int = 20,
    records: str | Path | None = None,
    jobs: int | None = None,
    on_game: Callable[[], object] | None = None,
    **terms: Unpack[Terms],
) -> Standings:
    """Play `games` two-seat games between each pair of bots. The rest is as for `run_arena`.

    A bot that cannot be loaded is left out, so that one of them does not hold up a class.
    """
    tables = jobs_for(games, jobs)
    referee = referee_for(terms, 2, records is not None)

    def try_loading(table: Table, index: int) -> str:
        try:
            table[index].load(referee.lexicon)
        except Malformed as error:
            return str(error)
        table[index].stop()
        return ""

    def play(table: Table, pair: tuple[int, int]) -> list[Result]:
        # Only two of a table's bots run at a time, however large the class.
        for index, bot in enumerate(table):
            if index not in pair:
                bot.stop()
        results = []
        for number in range(games):
            results.append(referee.play([table[index] for index in pair], number))
            if on_game:
                on_game()
        return results

    with closing(Hall(bots, tables)) as hall:
        names = [bot.name for bot in hall.tables[0]]
        if twice := [name for name, count in Counter(names).items() if count > 1]:
            raise Malformed(f"A round robin takes each bot once, and {twice[0]} is named again.")
        troubles = list(hall.run(try_loading, range(len(bots))))
        left_out = {name: why for name, why in zip(names, troubles, strict=True) if why}
        pairs = list(combinations([n for n, why in enumerate(troubles) if not why], 2))
        if not pairs:
            raise Malformed(
                "\n".join(["A round robin needs two bots or more.", *left_out.values()])
            )
        played: dict[tuple[str, str], list[Result]] = {}
        with recording(records) as write:
            for (one, other), results in zip(pairs, hall.run(play, pairs), strict=True):
                before = games * len(played)
                played[names[one], names[other]] = [write(_after(before, r)) for r in results]
    return Standings._of(played, left_out, referee.rules, referee.lexicon.id)


def _after(games: int, result: Result) -> Result:
    """Number its faults by the line that the game has among the records."""
    return result._replace(faults=[replace(each, game=games + each.game) for each in result.faults])
