"""Time what comes before a first move: reading a list's words, and building or loading its graphs.

    python benchmarks/graphs.py                      each built-in list, in a new process
    python benchmarks/graphs.py WORDS --language pl  a file with a word on each line

A *pause* is the longest time for which another thread, which wakes every millisecond, was held up.
"""

import argparse
import resource
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from wordnet_engine import LEVELS, RULES, Lexicon, TileSet, computer_action


@contextmanager
def timed(label):
    pauses, done = [0], threading.Event()

    def watch():
        while not done.is_set():
            before = time.perf_counter()
            time.sleep(0.001)
            pauses.append(time.perf_counter() - before)

    watcher = threading.Thread(target=watch)
    watcher.start()
    start = time.perf_counter()
    yield
    seconds = time.perf_counter() - start
    done.set()
    watcher.join()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{label:44}{seconds:7.2f} s, pause {max(pauses) * 1e3:4.0f} ms, peak {peak:5.0f} MB")


def first_move(lexicon, rules, level):
    game = RULES[rules].new_game(lexicon, "first move")
    computer_action(game.view(game.to_move), level, "any")


def playable(path, tiles):
    """The file's words as one text, sorted and spelt, as a server stores them."""
    spelt = map(tiles.respell, path.read_text("utf-8").split())
    return "\n".join(sorted({word for word in spelt if 2 <= len(tiles.encode(word) or "") <= 17}))


def imported(text, tiles):
    with timed("Reading the words"):
        lexicon = Lexicon("large", text, tiles=tiles)
    with timed(f"Building the graphs of {len(lexicon):,} words"):
        saved = lexicon.save_graphs()
    with timed(f"Reading the words, and loading {len(saved) / 1e6:.0f} MB"):
        lexicon = Lexicon("large", text, tiles=tiles)
        lexicon.load_graphs(saved)
    for rules in ("bridge-1.1", "hex-1.0"):
        for level in LEVELS:
            with timed(f"The first move of {level} in {rules}"):
                first_move(lexicon, rules, level)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("words", type=Path, nargs="?")
    parser.add_argument("--language", default="en", help="one with a built-in tile set")
    parser.add_argument("--move", nargs=3, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.words:
        tiles = TileSet.built_in(args.language)
        imported(playable(args.words, tiles), tiles)
    elif args.move:
        with timed(", ".join(args.move)):
            first_move(Lexicon.built_in(args.move[0]), *args.move[1:])
    else:
        for id in Lexicon.built_in_facts():
            for move in (("bridge-1.1", "easy"), ("bridge-1.1", "expert"), ("hex-1.0", "expert")):
                subprocess.run([sys.executable, __file__, "--move", id, *move], check=True)


if __name__ == "__main__":
    main()
