"""Build the family word list from SCOWL 2020.12.07 (Debian's `scowl` package).

    python scripts/family_list/build.py [--scowl FOLDER] [--output FILE]

Each line of the result is a word and the smallest SCOWL size that holds it.
"""

import argparse
import re
import unicodedata
from pathlib import Path

HERE = Path(__file__).resolve().parent
DATA = HERE.parents[1] / "src" / "wordnet_engine" / "lexicon" / "data"
WHOLE_SPELLINGS = ("english", "american", "variant_1")
LARGEST_SIZE = 60
# Lower case only: a capital marks a name or a symbol, and an apostrophe a possessive.
PLAYABLE = re.compile("[a-z]{2,17}")


def fold_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def listed(path: Path) -> set[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def entries(scowl: Path, spelling: str) -> list[tuple[str, int]]:
    """The playable words of one SCOWL spelling category, each with its file's size."""
    files = {int(file.suffix[1:]): file for file in scowl.glob(f"{spelling}-words.*")}
    if not files:
        raise SystemExit(f"{scowl} has no {spelling}-words files. Install Debian's scowl.")
    return [
        (word.upper(), size)
        for size, file in files.items()
        if size <= LARGEST_SIZE
        for word in fold_accents(file.read_text(encoding="utf-8")).split()
        if PLAYABLE.fullmatch(word)
    ]


def family_list(scowl: Path) -> dict[str, int]:
    variants = listed(HERE / "variants.txt")
    left_out = listed(DATA / "offensive-1.txt") | listed(HERE / "excluded.txt")
    found = [entry for spelling in WHOLE_SPELLINGS for entry in entries(scowl, spelling)]
    found += [(word, size) for word, size in entries(scowl, "variant_2") if word in variants]
    sizes: dict[str, int] = {}
    for word, size in sorted(found):
        if word not in left_out:
            sizes.setdefault(word, size)
    return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the family word list from SCOWL.")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--output", type=Path, default=DATA / "family-1.txt")
    options = parser.parse_args()

    sizes = family_list(options.scowl)
    options.output.write_bytes("".join(f"{w} {size}\n" for w, size in sizes.items()).encode())
    print(f"Wrote {len(sizes):,} words to {options.output}")


if __name__ == "__main__":
    main()
