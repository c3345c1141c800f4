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
SPELLINGS = ("english", "american", "variant_1", "variant_2")
LARGEST_SIZE = 60
# Lower case only: a capital marks a name or a symbol, and an apostrophe a possessive.
PLAYABLE = re.compile("[a-z]{2,17}")


def fold_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def listed(path: Path) -> set[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def scowl_sizes(scowl: Path) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for spelling in SPELLINGS:
        files = list(scowl.glob(f"{spelling}-words.*"))
        if not files:
            raise SystemExit(f"{scowl} has no {spelling}-words files. Install Debian's scowl.")
        for file in files:
            size = int(file.suffix.lstrip("."))
            if size > LARGEST_SIZE:
                continue
            for entry in file.read_text(encoding="utf-8").split():
                if PLAYABLE.fullmatch(word := fold_accents(entry)):
                    sizes[word.upper()] = min(size, sizes.get(word.upper(), size))
    return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the family word list from SCOWL.")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--output", type=Path, default=DATA / "family-1.txt")
    options = parser.parse_args()

    sizes = scowl_sizes(options.scowl)
    words = sorted(sizes.keys() - listed(DATA / "offensive-1.txt") - listed(HERE / "excluded.txt"))
    options.output.write_bytes("".join(f"{word} {sizes[word]}\n" for word in words).encode())
    print(f"Wrote {len(words):,} words to {options.output}")


if __name__ == "__main__":
    main()
