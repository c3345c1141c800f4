"""`wordnet arena`: bots play each other."""

import json
from pathlib import Path
from typing import Annotated

import typer

from wordnet_engine import DEFAULT_LEXICON, DEFAULT_RULES, Malformed

_USAGE_ERROR = 2


def arena(
    first: Annotated[
        str,
        typer.Argument(help="The bot to report on: a level, mine.py:choose or module:function."),
    ],
    second: Annotated[str, typer.Argument(help="Its opponent.")],
    more: Annotated[list[str] | None, typer.Argument(help="In Hex, one or two more.")] = None,
    rules: Annotated[str, typer.Option(help="The rule set.")] = DEFAULT_RULES,
    games: Annotated[int, typer.Option(min=1, help="Each deal is played from every seat.")] = 200,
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
        float, typer.Option(help="A bot that takes longer over a move loses the game.")
    ] = 20,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Games at a time. By default, one for each core.")
    ] = None,
) -> None:
    """Play bots or computer levels against each other, and measure the first."""
    from rich.console import Console
    from rich.progress import Progress

    from wordnet_arena import run_arena

    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task("Playing", total=games)
            report = run_arena(
                first,
                second,
                *more or (),
                rules=rules,
                games=games,
                seed=seed,
                seats=seats,
                lexicon=lexicon,
                language=language,
                tiles=tiles,
                sprt=sprt,
                records=records,
                move_seconds=move_seconds,
                jobs=jobs,
                on_game=lambda: progress.advance(task),
            )
    except Malformed as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(_USAGE_ERROR) from error
    typer.echo(json.dumps(report.as_json()) if as_json else str(report))
