"""`wordnet arena`: two computer levels play each other."""

import json
import math
import multiprocessing
import os
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Annotated, NamedTuple

import typer
from rich.console import Console
from rich.progress import track

from wordnet_engine import DEFAULT_RULES, LEVELS, RULES, Lexicon, computer_action

_Z = statistics.NormalDist().inv_cdf(0.975)


class Result(NamedTuple):
    """One game, from the first level's side."""

    won: float
    lead: int
    move_seconds: list[float]


def play(rules: str, levels: tuple[str, str], seed: str, number: int) -> Result:
    """Games 2n and 2n + 1 share a deal and swap seats, so that luck cancels."""
    deal, seat = divmod(number, 2)
    seed = f"{seed} {deal}"
    game = RULES[rules].new_game(Lexicon.family(), seed, computers=(0, 1))
    game.lexicon.prepare()
    seconds = []
    while game.outcome is None and game.to_move is not None:
        mover, start = game.to_move, time.thread_time()
        action = computer_action(game.view(mover), levels[mover != seat], seed)
        if mover == seat:
            seconds.append(time.thread_time() - start)
        game, _ = game.apply(mover, action)
    winners = game.outcome.winners if game.outcome else ()
    won = (seat in winners) / len(winners)
    return Result(won, game.scores[seat] - game.scores[1 - seat], seconds)


def interval(wins: list[float]) -> tuple[float, float]:
    """Wilson's 95% interval, over as many independent games as the pairs are worth."""
    rate, games = statistics.fmean(wins), float(len(wins))
    pairs = [statistics.fmean(wins[index : index + 2]) for index in range(0, len(wins) - 1, 2)]
    # A few pairs say too little about their own spread.
    if len(pairs) >= 30 and (spread := statistics.variance(pairs)):
        games = rate * (1 - rate) * len(pairs) / spread
    centre = rate + _Z**2 / (2 * games)
    reach = _Z * math.sqrt(rate * (1 - rate) / games + _Z**2 / (4 * games**2))
    scale = 1 + _Z**2 / games
    return max(0.0, (centre - reach) / scale), min(1.0, (centre + reach) / scale)


def _level(name: str) -> str:
    if name.lower() not in LEVELS:
        raise typer.BadParameter(f"choose from {', '.join(LEVELS)}")
    return name.lower()


def _rules(name: str) -> str:
    if name not in RULES:
        raise typer.BadParameter(f"choose from {', '.join(RULES)}")
    return name


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def arena(
    first: Annotated[str, typer.Argument(callback=_level, help="The level to report on.")],
    second: Annotated[str, typer.Argument(callback=_level, help="Its opponent.")],
    rules: Annotated[str, typer.Option(callback=_rules, help="The rule set.")] = DEFAULT_RULES,
    games: Annotated[int, typer.Option(min=1, help="Each deal is played from both seats.")] = 200,
    seed: Annotated[str, typer.Option(help="The same seed gives the same games.")] = "arena",
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play two computer levels against each other, on every core."""
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(min(_cores(), games), context)
    try:
        finished = pool.map(partial(play, rules, (first, second), seed), range(games))
        title = f"{first} against {second}"
        results = list(track(finished, title, total=games, console=Console(stderr=True)))
    finally:
        pool.shutdown(cancel_futures=True)

    wins = [result.won for result in results]
    rate, (low, high) = statistics.fmean(wins), interval(wins)
    lead = statistics.fmean(result.lead for result in results)
    seconds = [each for result in results for each in result.move_seconds]
    median, longest = statistics.median(seconds), max(seconds)
    if as_json:
        report = {
            "rules": rules,
            "levels": [first, second],
            "games": games,
            "win_rate": round(rate, 4),
            "interval": [round(low, 4), round(high, 4)],
            "mean_lead": round(lead, 1),
            "median_move_seconds": round(median, 4),
            "longest_move_seconds": round(longest, 4),
        }
        typer.echo(json.dumps(report))
        return
    typer.echo(
        f"{first} won {rate:.1%} of {games} games of {rules} against {second} "
        f"(95% interval {low:.1%} to {high:.1%}), with a mean lead of {lead:+.0f}.\n"
        f"Its moves took {median:.3f} s of CPU at the median, and {longest:.3f} s at most."
    )
