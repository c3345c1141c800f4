"""Time `wordnet lexicon add` on a large list, and measure its memory.

    python benchmarks/importing.py [--words 5000000]
    python benchmarks/importing.py --file /usr/share/dict/polish --language pl

Without a file, the words are the Spanish and French lists, written in Cyrillic letters in several
ways, and shuffled. They need a derived tile set, so the file is read twice.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, islice
from pathlib import Path
from subprocess import DEVNULL, Popen

from wordnet_engine import Lexicon

VOWELS, CONSONANTS = "AEIOUY", "BCDFGHJKLMNÑPQRSTVWXZ"
CYRILLIC_VOWELS, CYRILLIC_CONSONANTS = "аеиоуы", "бвгджзйклмнпрстфхцчшщ"


def write_words(file: Path, size: int) -> None:
    source = "\n".join({*Lexicon.built_in("spanish-1"), *Lexicon.built_in("french-1")})
    dice = random.Random(1)

    def rewritten() -> list[str]:
        letters = [dice.sample(each, len(each)) for each in (CYRILLIC_VOWELS, CYRILLIC_CONSONANTS)]
        table = str.maketrans(VOWELS + CONSONANTS, "".join(chain(*letters)))
        return sorted(source.translate(table).split())

    words: dict[str, None] = {}
    while len(words) < size:
        words |= dict.fromkeys(rewritten())
    chosen = list(islice(words, size))
    dice.shuffle(chosen)
    file.write_text("\n".join(chosen), "utf-8")


def measure(title: str, arguments: list[str], folder: str) -> None:
    command = [sys.executable, "-m", "wordnet_api", "lexicon", "add", "large", *arguments]
    settings = os.environ | {"WORDNET_DATABASE_URL": f"sqlite:///{folder}/large.db"}
    start = time.perf_counter()
    _, status, usage = os.wait4(Popen(command, env=settings, stdout=DEVNULL).pid, 0)
    if status:
        raise SystemExit("The import failed.")
    seconds, megabytes = time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6
    print(f"{title}: {seconds:.0f} s ({usage.ru_utime:.0f} s of CPU), {megabytes:,.0f} MB at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--words", type=int, default=5_000_000)
    parser.add_argument("--file", type=Path)
    parser.add_argument("--language", default="ru")
    parser.add_argument("--dry-run", action="store_true", help="only read and spell the words")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        file = options.file or Path(folder, "words.txt")
        if not options.file:
            # In another process, or the import would be charged with this one's memory.
            with ProcessPoolExecutor(1) as pool:
                pool.submit(write_words, file, options.words).result()
        arguments = [str(file), "--language", options.language]
        if options.dry_run:
            measure("Reading and spelling", [*arguments, "--dry-run"], folder)
        else:
            measure("The whole import", arguments, folder)


if __name__ == "__main__":
    main()
