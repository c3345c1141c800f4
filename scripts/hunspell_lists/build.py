"""Build a built-in word list from one of Debian 12's Hunspell dictionaries.

    python scripts/hunspell_lists/build.py ID [--dictionaries FOLDER] [--output FILE]

spanish-1 needs hunspell-es 7.5.0, and french-1 needs hunspell-fr-classical 7.0. The choices for
each are in the folder of its name.
"""

import argparse
import lzma
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from spylls.hunspell.data.aff import Affix
from spylls.hunspell.data.dic import Word

from wordnet_engine import TileSet
from wordnet_engine.lexicon import packaged
from wordnet_engine.lexicon.importing.hunspell import Dictionary
from wordnet_engine.lexicon.spelling import LONGEST, SHORTEST

HERE = Path(__file__).resolve().parent
DATA = HERE.parents[1] / "src" / "wordnet_engine" / "lexicon" / "data"

SPANISH_PRONOUNS = [
    first + second
    for first in ("", "me", "te", "se", "nos", "os")
    for second in ("", "lo", "la", "los", "las", "le", "les", "me")
    if first + second
]
# Flags for unit symbols, and for numerals and other scraps that a spelling checker never suggests.
FRENCH_SCRAPS = {"||", "--"}
FRENCH_PIECES = {"pfx", "sfx", "err"}
RARE_UNIT_PREFIXES = {"yotta", "zetta", "exa", "peta", "femto", "atto", "zepto", "yocto"}

Forms = list[tuple[Word, list[str]]]


def spanish_affix(affix: Affix) -> bool:
    """The flags beyond ASCII join pronouns to verbs, as in dámelo, which word games refuse."""
    return affix.flag.isascii() and not re.search("(r|ndo)se$", affix.add) and affix.add != "se"


def spanish_stems(stems: Forms, tiles: TileSet) -> Forms:
    """An irregular verb has each form as a stem without flags, those with pronouns too."""
    verb_forms = {
        tiles.respell(form)
        for stem, forms in stems
        if not stem.flags or re.search("[aeií]r$", stem.stem)
        for form in forms
    }

    def has_pronoun(word: str) -> bool:
        for pronoun in filter(word.endswith, SPANISH_PRONOUNS):
            verb = tiles.respell(word.removesuffix(pronoun))
            # Vamos and nos make vámonos, and andad and os make andaos.
            lost = "S" if pronoun.startswith(("nos", "se")) and verb.endswith("MO") else ""
            lost = "D" if pronoun.startswith("os") else lost
            is_past = word.endswith(("iste", "aste", "nte")) and not re.search("[áéíóú]", word)
            if not is_past and not verb_forms.isdisjoint((verb, verb + lost)):
                return True
        return bool(re.search("[aeií]rse$", word))

    return [(stem, forms) for stem, forms in stems if stem.flags or not has_pronoun(stem.stem)]


def french_affix(affix: Affix) -> bool:
    """An elision, as in l'eau, makes two words."""
    return "'" not in affix.add and affix.add not in RARE_UNIT_PREFIXES


def french_stems(stems: Forms, tiles: TileSet) -> Forms:
    return [
        (stem, forms)
        for stem, forms in stems
        if FRENCH_SCRAPS.isdisjoint(stem.flags) and FRENCH_PIECES.isdisjoint(stem.data["po"])
    ]


class Source(NamedTuple):
    name: str
    wanted_affix: Callable[[Affix], bool]
    wanted_stems: Callable[[Forms, TileSet], Forms]


SOURCES = {
    "spanish-1": Source("es_ES", spanish_affix, spanish_stems),
    "french-1": Source("fr", french_affix, french_stems),
}


def listed(list_id: str, name: str) -> set[str]:
    text = (HERE / list_id / f"{name}.txt").read_text("utf-8")
    return set(re.sub("#.*", "", text).split())


def build(list_id: str, folder: Path) -> list[str]:
    source, tiles = SOURCES[list_id], packaged.tiles(list_id)
    pair = [folder / f"{source.name}.{suffix}" for suffix in ("dic", "aff")]
    if not all(map(Path.exists, pair)):
        raise SystemExit(f"{folder} lacks {source.name}.dic or {source.name}.aff.\n\n{__doc__}")
    dictionary = Dictionary(pair[0].read_bytes(), pair[1].read_bytes(), source.wanted_affix)
    # A capital marks a name, an acronym or a Roman numeral.
    lower = [stem for stem in dictionary.stems.values() if stem.stem.islower()]
    stems = [(stem, dictionary.forms(stem)) for stem in lower]
    unwanted = listed(list_id, "dropped") | listed(list_id, "offensive")
    if unknown := unwanted.difference(*([stem.stem, *forms] for stem, forms in stems)):
        raise SystemExit(f"The dictionary does not have: {' '.join(sorted(unknown))}")
    words = {
        form
        for stem, forms in source.wanted_stems(stems, tiles)
        if stem.stem not in unwanted
        for form in forms
        if form.islower()
    }
    spelt = map(tiles.spell, words - unwanted | listed(list_id, "added"))
    return sorted({"".join(each) for each in spelt if each and SHORTEST <= len(each) <= LONGEST})


def main() -> None:
    parser = argparse.ArgumentParser(description="Build a word list from a Hunspell dictionary.")
    parser.add_argument("id", choices=SOURCES)
    parser.add_argument("--dictionaries", type=Path, default=Path("/usr/share/hunspell"))
    parser.add_argument("--output", type=Path)
    options = parser.parse_args()

    words = build(options.id, options.dictionaries)
    output = options.output or DATA / f"{options.id}.txt.xz"
    output.write_bytes(lzma.compress("".join(f"{word}\n" for word in words).encode()))
    print(f"Wrote {len(words):,} words to {output}")


if __name__ == "__main__":
    main()
