from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordnet_api.cli.common import fail, missing_database, read_file, with_services
from wordnet_api.cli.import_report import tiles_as_json
from wordnet_api.cli.importing import import_list, tiles_in
from wordnet_api.cli.upload import add_upload
from wordnet_engine import Lexicon, Malformed, read_text

if TYPE_CHECKING:
    from wordnet_api.wiring import Services

app = typer.Typer(help="Manage word lists.", no_args_is_help=True)

_MOST_MEGABYTES = 200


class Accents(StrEnum):
    FOLD = "fold"
    SKIP = "skip"
    EXPAND = "expand"


@app.command()
def add(
    lexicon_id: Annotated[str, typer.Argument(metavar="ID", help="The name that games will use.")],
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...",
            help="A word on each line, a table, JSON, or a Hunspell .dic with its .aff beside it.",
        ),
    ],
    language: Annotated[
        str | None,
        typer.Option(
            metavar="TAG",
            help="The list's language, such as es or pt-BR. Its tiles are built in, or are derived "
            "from the words. By default, a list is English.",
        ),
    ] = None,
    tiles: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A tile set, as `wordnet lexicon tiles` prints one."),
    ] = None,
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
        typer.Option(
            help="With the English tiles, read Mädchen as MADCHEN or MAEDCHEN, or skip it."
        ),
    ] = None,
    drop_names: Annotated[
        bool | None,
        typer.Option(
            "--drop-names/--keep-names",
            help="Leave out every word with a capital, or none. By default, a list that "
            "is mostly in lower case loses names such as Paris.",
            show_default=False,
        ),
    ] = None,
    family: Annotated[
        bool, typer.Option("--family", help="Leave out offensive English words.")
    ] = False,
    show_all: Annotated[
        bool, typer.Option("--show-all", help="Show every word skipped or changed, not a sample.")
    ] = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what would be imported, and store nothing.")
    ] = False,
) -> None:
    """Import a word list. Running servers see it at once, and a stored list never changes."""
    from wordnet_api.hosting.admin.staff import OPERATOR
    from wordnet_api.lexicons.service import check_new_id

    try:
        check_new_id(lexicon_id)
    except Malformed as error:
        fail(str(error))
    import_list(
        OPERATOR,
        lexicon_id,
        lambda: _read_lists(files),
        credits=_read_text(credits, encoding) if credits else "",
        language=language,
        tiles=tiles_in(_read_text(tiles, encoding), tiles) if tiles else None,
        columns=column or (),
        encoding=encoding,
        accents=accents.value if accents else None,
        drop_names=drop_names,
        family=family,
        show_all=show_all,
        dry_run=dry_run,
    )


app.command(hidden=True)(add_upload)


@app.command("tiles")
def show_tiles(
    lexicon_id: Annotated[str, typer.Argument(metavar="ID", help="A built-in or imported list.")],
) -> None:
    """Print a list's tile set as JSON, to edit and give to `add --tiles`."""
    if missing_database() and lexicon_id in Lexicon.built_in_facts():
        tiles = Lexicon.built_in_facts()[lexicon_id].tiles
    else:
        tiles = with_services(lambda services: services.lexicons.tiles(lexicon_id))
    # As bytes, or a redirect on Windows would save it in a code page.
    typer.echo(tiles_as_json(tiles).encode())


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
    """Remove a word list that no game or puzzle has used. Its id is then free again."""
    from wordnet_api.hosting.admin.staff import OPERATOR

    with_services(lambda services: services.word_lists.remove(OPERATOR, lexicon_id))
    typer.echo(f"Removed {lexicon_id}.")


def _read_text(file: Path, encoding: str | None) -> str:
    try:
        return read_text(read_file(file), encoding)
    except Malformed as error:
        fail(f"{file}: {error}")


def _with_other_half(file: Path) -> list[Path]:
    """A Hunspell dictionary is two files, and either stands for both."""
    other = {".dic": ".aff", ".aff": ".dic", ".DIC": ".AFF", ".AFF": ".DIC"}.get(file.suffix)
    return [file, file.with_suffix(other)] if other and file.with_suffix(other).exists() else [file]


def _read_lists(files: list[Path]) -> dict[str, bytes]:
    """No more than the limit is read, even from a pipe."""
    room, lists = _MOST_MEGABYTES * 1_000_000, {}
    for file in dict.fromkeys(half for each in files for half in _with_other_half(each)):
        name = str(file) if str(file).isprintable() else repr(str(file))
        try:
            with file.open("rb") as opened:
                lists[name] = opened.read(room + 1)
        except OSError as error:
            fail(f"Cannot read {name}: {error.strerror}.")
        if (room := room - len(lists[name])) < 0:
            fail(f"The word list is too large: the limit is {_MOST_MEGABYTES} MB.")
    return lists
