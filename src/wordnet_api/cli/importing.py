"""Importing a word list, whether it came as files or was uploaded."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import typer

from wordnet_api.cli.common import fail, missing_database, with_services
from wordnet_api.cli.import_report import report
from wordnet_api.cli.progress import progress
from wordnet_engine import Lexicon, Malformed, TileSet, read_word_list

if TYPE_CHECKING:
    from wordnet_api.hosting.admin.staff import Actor


def import_list(
    actor: "Actor",
    lexicon_id: str,
    read_files: Callable[[], dict[str, bytes]],
    *,
    credits: str,
    family: bool,
    show_all: bool,
    dry_run: bool,
    **options: Any,
) -> None:
    """`options` are those of `read_word_list`. The files are let go of once they have been read."""
    try:
        with progress("Reading the words") as tell:
            found = read_word_list(
                read_files(),
                **options,
                drop_offensive=family,
                limit=Lexicon.IMPORT_LIMIT,
                progress=tell,
            )
    except Malformed as error:
        fail(str(error))
    report(found, show_all=show_all, drops_offensive=family)
    lexicon = Lexicon(lexicon_id, found.words, credits, tiles=found.tiles)
    definitions = found.definitions
    losses = f"Lines skipped: {len(found.skipped):,}. Duplicates: {found.duplicates:,}."
    del found  # A large list's graph needs the memory.

    had = not missing_database() and with_services(lambda each: each.lexicons.has(lexicon))
    if not had and not dry_run:
        with progress("Indexing the words") as tell:
            lexicon.save_graphs(tell)
        had = not with_services(
            lambda each: each.word_lists.add(actor, lexicon, definitions), may_create=True
        )
    outcome = "Already had" if had else "Would add" if dry_run else "Added"
    defined = f" With a definition: {len(definitions):,}." if definitions else ""
    typer.echo(
        f"{outcome} {lexicon_id}: {len(lexicon):,} words. {losses}"
        + (" It is unchanged, with the credits and definitions that it had." if had else defined)
    )


def tiles_in(text: str, source: object) -> TileSet:
    try:
        return TileSet.from_json(json.loads(text))
    except Malformed as error:
        fail(f"{source}: {error}")
    except (ValueError, RecursionError) as error:
        fail(
            f"{source} is not valid JSON: {error}. `wordnet lexicon tiles spanish-1` prints a tile "
            "set to start from."
        )
