"""The word list of a match."""

import json
from pathlib import Path

from wordnet_engine import Lexicon, Malformed, TileSet, read_word_list


def find_word_list(
    source: str | Path | Lexicon, language: str | None, tiles: str | Path | TileSet | None
) -> tuple[Lexicon, str]:
    """A word list, and the Python that makes it again."""
    built_in = Lexicon.built_in_facts()
    if not isinstance(source, Lexicon) and source not in built_in:
        tile_set = _read_tiles(Path(tiles)) if isinstance(tiles, str | Path) else tiles
        return _read_words(Path(source), language, tile_set)
    if language or tiles:
        raise Malformed("Only a file of words takes a language or tiles. This list has its own.")
    if isinstance(source, Lexicon):
        if not _is_built_in(source):
            return source, "lexicon  # the one that you gave to run_arena"
        source = source.id
    return Lexicon.built_in(str(source)), f"Lexicon.built_in({source!r})"


def _is_built_in(lexicon: Lexicon) -> bool:
    facts = Lexicon.built_in_facts().get(lexicon.id)
    if facts is None or facts.hash != lexicon.hash:
        return False
    return lexicon.tiles == Lexicon.built_in(lexicon.id).tiles


def _read_words(file: Path, language: str | None, tiles: TileSet | None) -> tuple[Lexicon, str]:
    try:
        found = read_word_list(file.read_bytes(), language=language, tiles=tiles)
    except OSError as error:
        raise Malformed(
            f"{file} is not a built-in word list ({', '.join(Lexicon.built_in_facts())}), "
            f"and cannot be read as a file: {error.strerror}."
        ) from error
    options = f", language={language!r}" if language else ""
    options += f", tiles=TileSet.from_json({tiles.as_json()!r})" if tiles else ""
    read = f"read_word_list(open({str(file)!r}, 'rb').read(){options})"
    code = f"Lexicon({file.stem!r}, (found := {read}).words, tiles=found.tiles)"
    return Lexicon(file.stem, found.words, tiles=found.tiles), code


def _read_tiles(file: Path) -> TileSet:
    try:
        data = json.loads(file.read_bytes())
    except OSError as error:
        raise Malformed(f"Cannot read {file}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise Malformed(f"{file} is not a tile set in JSON.") from error
    return TileSet.from_json(data)
