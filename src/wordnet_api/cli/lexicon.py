from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from wordnet_api.cli.common import fail, missing_database, read_file, with_services
from wordnet_engine import Lexicon, Malformed, WordList, read_text, read_word_list

if TYPE_CHECKING:
    from wordnet_api.wiring import Services

app = typer.Typer(help="Manage word lists.", no_args_is_help=True)

T = TypeVar("T")

_MOST_MEGABYTES = 200
_MOST_SHOWN = 10


class Accents(StrEnum):
    FOLD = "fold"
    SKIP = "skip"
    EXPAND = "expand"


@app.command()
def add(
    lexicon_id: Annotated[str, typer.Argument(metavar="ID", help="The name that games will use.")],
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="A word on each line, a table, or JSON."),
    ],
    column: Annotated[
        list[str] | None,
        typer.Option(help="A table's column of words, by heading or number. May be repeated."),
    ] = None,
    encoding: Annotated[
        str | None,
        typer.Option(help="For files that are not Unicode, such as windows-1252 or mac-roman."),
    ] = None,
    credits: Annotated[
        Path | None, typer.Option(help="A text file with the list's source and permission notice.")
    ] = None,
    accents: Annotated[
        Accents | None,
        typer.Option(help="Read Mädchen as MADCHEN, skip it, or read it as MAEDCHEN."),
    ] = None,
    drop_names: Annotated[
        bool | None,
        typer.Option(
            "--drop-names/--keep-names",
            help="Leave out every word with a capital, or none. By default, an English list that "
            "is mostly in lower case loses names such as Paris.",
            show_default=False,
        ),
    ] = None,
    family: Annotated[bool, typer.Option("--family", help="Leave out offensive words.")] = False,
    show_all: Annotated[
        bool, typer.Option("--show-all", help="Show every word skipped or changed, not a sample.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would be imported, and store nothing.")
    ] = False,
) -> None:
    """Import a word list. Running servers see it at once, and a stored list never changes."""
    from wordnet_api.lexicons.service import check_new_id

    try:
        check_new_id(lexicon_id)
        notice = _read_credits(credits, encoding) if credits else ""
        found = read_word_list(
            _read_lists(files),
            columns=column or (),
            encoding=encoding,
            accents=accents.value if accents else None,
            drop_names=drop_names,
            drop_offensive=family,
            limit=Lexicon.IMPORT_LIMIT,
        )
    except Malformed as error:
        fail(str(error))
    _report(found, show_all)
    fate = ", left out." if family else ". --family leaves them out."
    offensive = len(found.offensive_words)
    typer.echo(f"Offensive words: {offensive:,}{fate if offensive else '.'}")

    lexicon = Lexicon(lexicon_id, found.words, notice)
    if dry_run:
        had = not missing_database() and with_services(lambda each: each.lexicons.has(lexicon))
    else:
        had = not with_services(
            lambda services: services.lexicons.add(lexicon, found.definitions), may_create=True
        )
    outcome = "Already had" if had else "Would add" if dry_run else "Added"
    defined = f" With a definition: {len(found.definitions):,}." if found.definitions else ""
    typer.echo(
        f"{outcome} {lexicon_id}: {len(lexicon):,} words. "
        f"Lines skipped: {len(found.skipped):,}. Duplicates: {found.duplicates:,}."
        + (" It is unchanged, with the credits and definitions that it had." if had else defined)
    )


@app.command("list")
def list_lexicons() -> None:
    """Show every word list, and which of them can still be removed."""

    async def rows(services: "Services") -> list[tuple[str, str, str]]:
        lexicons, found = services.lexicons, []
        for each in await lexicons.describe_all():
            if lexicons.is_built_in(each.id):
                notes = ["built in"]
            else:
                notes = ["used by games" if await lexicons.is_permanent(each.id) else "unused"]
            if each.id == lexicons.default:
                notes.append("default")
            found.append((each.id, f"{each.size:,}", ", ".join(notes)))
        return found

    table = [("ID", "WORDS", "STATUS"), *with_services(rows)]
    width = max(len(lexicon_id) for lexicon_id, _, _ in table)
    for lexicon_id, size, notes in table:
        typer.echo(f"{lexicon_id:{width}}  {size:>9}  {notes}")


@app.command()
def remove(
    lexicon_id: Annotated[str, typer.Argument(metavar="ID", help="An imported list.")],
) -> None:
    """Remove a word list that no game has used. Its id is then free again."""
    with_services(lambda services: services.lexicons.remove(lexicon_id))
    typer.echo(f"Removed {lexicon_id}.")


def _read_credits(file: Path, encoding: str | None) -> str:
    try:
        return read_text(read_file(file), encoding)
    except Malformed as error:
        fail(f"{file}: {error}")


def _read_lists(files: list[Path]) -> dict[str, bytes]:
    """No more than the limit is read, even from a pipe."""
    room, lists = _MOST_MEGABYTES * 1_000_000, {}
    for file in dict.fromkeys(files):
        name = str(file) if str(file).isprintable() else repr(str(file))
        try:
            with file.open("rb") as opened:
                lists[name] = opened.read(room + 1)
        except OSError as error:
            fail(f"Cannot read {name}: {error.strerror}.")
        if (room := room - len(lists[name])) < 0:
            fail(f"The word list is too large: the limit is {_MOST_MEGABYTES} MB.")
    return lists


def _report(found: WordList, show_all: bool) -> None:
    def shown(items: Sequence[T]) -> Sequence[T]:
        return items if show_all else _sample(items)

    def listed(title: str, count: int, texts: Sequence[str]) -> None:
        if count:
            more = f" and {count - len(texts):,} more" if count > len(texts) else ""
            typer.echo(f"{title}: {', '.join(texts)}{more}.")

    for file, columns in found.columns.items():
        typer.echo(f"Read {file}: {' and '.join(map(str, columns)) or 'JSON'}.")
    for cause, lines in found.skipped_by_cause.items():
        many = "1 line that is" if len(lines) == 1 else f"{len(lines):,} lines, each of which is"
        hint = " --keep-names keeps them." if cause == "a name" else ""
        typer.echo(f"Skipped {many} {cause}.{hint}")
        examples = shown(lines) if show_all or cause != "an offensive word" else ()
        for line, text, _, file in examples:
            where = f"{file}, " if len(found.columns) > 1 else ""
            typer.echo(f"  {where}line {line}: {text[:60]!r}")
        if 0 < len(examples) < len(lines):
            typer.echo(f"  and {len(lines) - len(examples):,} more, which --show-all lists")
    changes = [f"{written} as {word}" for written, word in shown(found.respelled)]
    listed("Respelled", len(found.respelled), changes)
    names = found.possible_names
    listed("Kept, as a capital marks no name in this list", len(names), shown(names))
    polite = [word for word in found.words if word not in found.offensive_words]
    listed("Words kept", len(polite) and len(found.words), _sample(polite))


def _sample(items: Sequence[T]) -> Sequence[T]:
    """All of a few, or some from all through many: a sorted file's start is seldom typical."""
    if len(items) <= _MOST_SHOWN:
        return items
    count = _MOST_SHOWN // 2
    return [items[(2 * n + 1) * len(items) // (2 * count)] for n in range(count)]
