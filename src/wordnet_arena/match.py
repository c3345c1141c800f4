"""A match: many games among the same bots, to measure the first."""

import statistics
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Unpack

from wordnet_arena.estimates import Sprt
from wordnet_arena.hall import Hall, Table
from wordnet_arena.records import recording
from wordnet_arena.referee import Result
from wordnet_arena.report import Report
from wordnet_arena.terms import Terms, jobs_for, referee_for
from wordnet_engine import Bot, Malformed

_MOST_ELO = 2000


def run_arena(
    *bots: str | Bot,
    games: int = 200,
    seats: int | None = None,
    sprt: tuple[float, float] | None = None,
    records: str | Path | None = None,
    jobs: int | None = None,
    on_game: Callable[[], object] | None = None,
    **terms: Unpack[Terms],
) -> Report:
    """Play bots against each other, and report on the first. Bad arguments raise Malformed.

    A bot is a level, a program's command, a name that `load_bot` takes, or a function that another
    process can import. The last one fills any further `seats`. `on_game` is called as each game is
    counted. The terms are `rules`, `house_rules`, `seed`, `lexicon`, `language`, `tiles`,
    `move_seconds` and `time_bank`.
    """
    seats = len(bots) if seats is None else seats
    if not 2 <= len(bots) <= seats:
        raise Malformed(
            f"Name at least two bots, and no more than there are seats, not {len(bots)}."
        )
    if sprt and not -_MOST_ELO <= sprt[0] < sprt[1] <= _MOST_ELO:
        raise Malformed(f"The SPRT needs two Elo differences within ±{_MOST_ELO}, the lower first.")
    tables = min(jobs_for(games, jobs), games)
    referee = referee_for(terms, seats, records is not None)
    test = Sprt(*sprt) if sprt else None
    results: list[Result] = []

    def load(table: Table, _: int) -> None:
        for bot in table:
            bot.load(referee.lexicon)

    with closing(Hall(bots + bots[-1:] * (seats - len(bots)), tables)) as hall:
        # A bot that cannot load ends the match before an older file of records is replaced.
        list(hall.run(load, range(tables)))
        with recording(records) as write:
            for result in hall.run(referee.play, range(games)):
                results.append(write(result))
                if on_game:
                    on_game()
                if test and len(results) % seats == 0:
                    test.add(statistics.fmean(each.showings[0].score for each in results[-seats:]))
                    if test.accepted:
                        break
    return Report._of(
        results,
        tuple(bot.name for bot in hall.tables[0]),
        rules=referee.rules.id,
        house_rules=referee.rules.house_rules,
        lexicon=referee.lexicon.id,
        sprt=sprt,
        accepted=test.accepted if test else None,
    )
