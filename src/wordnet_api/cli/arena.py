"""`wordnet arena`: bots play each other."""

import json
import math
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from wordnet_engine import DEFAULT_LEXICON, DEFAULT_RULES, RULES, HouseRules, Malformed

_USAGE_ERROR = 2
_MOST_SEATS = max(seats for rules in RULES.values() for seats in rules.seat_counts)


def arena(
    first: Annotated[
        str,
        typer.Argument(help='A level, mine.py:choose, module:function or "node mine.mjs".'),
    ],
    second: Annotated[str, typer.Argument(help="Its opponent.")],
    more: Annotated[
        list[str] | None, typer.Argument(help="In Hex, one or two more. In a round robin, any.")
    ] = None,
    round_robin: Annotated[
        bool, typer.Option("--round-robin", help="Play every pair of the bots, and rank them all.")
    ] = False,
    rules: Annotated[str, typer.Option(help="The rule set.")] = DEFAULT_RULES,
    games: Annotated[
        int | None, typer.Option(min=1, help="200, or in a round robin 20 for each pair.")
    ] = None,
    seed: Annotated[str, typer.Option(help="The same seed gives the same deals.")] = "arena",
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    seats: Annotated[int | None, typer.Option(help="The last bot fills any more seats.")] = None,
    lexicon: Annotated[
        str, typer.Option(help="A built-in word list, or a file.")
    ] = DEFAULT_LEXICON,
    language: Annotated[
        str | None, typer.Option(metavar="TAG", help="The language of that file, if not English.")
    ] = None,
    tiles: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A tile set for that file, as JSON.")
    ] = None,
    sprt: Annotated[
        tuple[float, float] | None,
        typer.Option(
            metavar="ELO0 ELO1",
            help="Stop once the games decide between two Elo differences. --games is the most.",
        ),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write each game's record on a line.")
    ] = None,
    move_seconds: Annotated[
        float | None,
        typer.Option(help="A bot that takes longer over a move loses. 20, unless there is a bank."),
    ] = None,
    time_bank: Annotated[
        str | None,
        typer.Option(metavar="SECONDS[+INCREMENT]", help="Each bot's time for a whole game."),
    ] = None,
    house_rules: Annotated[
        str, typer.Option(metavar="JSON", help='Such as {"target": 200}.', show_default=False)
    ] = "{}",
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Games at a time. By default, one for each core.")
    ] = None,
) -> None:
    """Play bots or computer levels against each other, and measure the first or rank them all."""
    from rich.console import Console
    from rich.progress import Progress

    from wordnet_arena import run_arena, run_round_robin

    bots, console = [first, second, *(more or ())], Console(stderr=True)
    games = games or (20 if round_robin else 200)
    run = run_round_robin if round_robin else partial(run_arena, seats=seats, sprt=sprt)
    try:
        if round_robin and (sprt or seats not in (None, 2)):
            raise Malformed("A round robin has two seats to a game, and no --sprt.")
        if len(bots) > _MOST_SEATS and not round_robin:
            raise Malformed(f"No game seats {len(bots)}. To rank them, add --round-robin.")
        pairs = math.comb(len(bots), 2) if round_robin else 1
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task("Playing", total=games * pairs)
            report = run(
                *bots,
                rules=rules,
                house_rules=_house_rules(house_rules),
                games=games,
                seed=seed,
                lexicon=lexicon,
                language=language,
                tiles=tiles,
                records=records,
                move_seconds=move_seconds,
                time_bank=None if time_bank is None else _time_bank(time_bank),
                jobs=jobs,
                on_game=lambda: progress.advance(task),
            )
    except Malformed as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(_USAGE_ERROR) from error
    typer.echo(json.dumps(report.as_json()) if as_json else str(report))


def _house_rules(text: str) -> HouseRules:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Malformed(f"--house-rules is not JSON: {error}") from error
    return HouseRules.from_json(data)


def _time_bank(text: str) -> tuple[float, float]:
    seconds, plus, increment = text.partition("+")
    try:
        return float(seconds), float(increment if plus else 0)
    except ValueError:
        raise Malformed(f"Expected a --time-bank such as 300 or 300+5, got {text!r}.") from None
