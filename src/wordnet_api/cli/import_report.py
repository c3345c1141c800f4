"""What `wordnet lexicon add` says that it read."""

import io
import json
import sys
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

import typer

from wordnet_engine import TileSet, WordList

T = TypeVar("T")

_MOST_SHOWN = 10


def report(found: WordList, *, show_all: bool, drops_offensive: bool) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected on Windows, it has a code page that may lack the list's letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    for file, columns in found.columns.items():
        typer.echo(f"Read {file}: {' and '.join(map(str, columns)) or found.kinds[file]}.")
    _report_tiles(found)
    _report_skipped(found, show_all)
    respelled = found.respelled if show_all else _sample(found.respelled)
    _listed("Respelled", len(found.respelled), [f"{one} as {other}" for one, other in respelled])
    names = found.possible_names if show_all else _sample(found.possible_names)
    _listed("Kept, as a capital marks no name in this list", len(found.possible_names), names)
    polite = [word for word in found.words if word not in found.offensive_words]
    _listed("Words kept", len(polite) and len(found.words), _sample(polite))
    if found.tiles.is_english:
        fate = ", left out." if drops_offensive else ". --family leaves them out."
        offensive = len(found.offensive_words)
        typer.echo(f"Offensive words: {offensive:,}{fate if offensive else '.'}")


def tiles_as_json(tiles: TileSet) -> str:
    """With a letter on each line, to be easy to edit."""
    dump = partial(json.dumps, ensure_ascii=False)
    fields = {name: dump(value) for name, value in tiles.as_json().items()}
    letters = ",\n".join(f"    {dump(letter)}" for letter in tiles.as_json()["letters"])
    fields["letters"] = f"[\n{letters}\n  ]"
    return "{\n" + ",\n".join(f'  "{name}": {text}' for name, text in fields.items()) + "\n}"


def _report_tiles(found: WordList) -> None:
    tiles = found.tiles
    if tiles == TileSet.english():
        return
    size = f"{sum(each.count for each in tiles.letters)} tiles of {len(tiles.letters)} letters"
    if found.is_derived:
        typer.echo(f"No tiles are built in for {tiles.language}. Derived from the words, {size}:")
        typer.echo(tiles_as_json(tiles))
        return
    typer.echo(f"Tiles: {tiles.id} ({tiles.language}), {size}.")
    spellings = [f"{written} as {spelt or 'nothing'}" for written, spelt in tiles.spellings.items()]
    _listed("They spell", len(spellings), spellings[: 3 * _MOST_SHOWN])


def _report_skipped(found: WordList, show_all: bool) -> None:
    for cause, lines in found.skipped_by_cause.items():
        many = "1 line that is" if len(lines) == 1 else f"{len(lines):,} lines, each of which is"
        hint = " --keep-names keeps them." if cause == "a name" else ""
        typer.echo(f"Skipped {many} {cause}.{hint}")
        examples = lines if show_all else () if cause == "an offensive word" else _sample(lines)
        for line, text, _, file in examples:
            where = f"{file}, " if len(found.columns) > 1 else ""
            typer.echo(f"  {where}line {line}: {text[:60]!r}")
        if 0 < len(examples) < len(lines):
            typer.echo(f"  and {len(lines) - len(examples):,} more, which --show-all lists")


def _listed(title: str, count: int, texts: Sequence[str]) -> None:
    if count:
        more = f" and {count - len(texts):,} more" if count > len(texts) else ""
        typer.echo(f"{title}: {', '.join(texts)}{more}.")


def _sample(items: Sequence[T]) -> Sequence[T]:
    """All of a few, or some from all through many: a sorted file's start is seldom typical."""
    if len(items) <= _MOST_SHOWN:
        return items
    count = _MOST_SHOWN // 2
    return [items[(2 * n + 1) * len(items) // (2 * count)] for n in range(count)]
