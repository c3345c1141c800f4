"""Time the same searches with English tiles, with other tile sets, and in another release.

    python benchmarks/tile_sets.py --beside OTHER/.venv/bin/python

The other sets are English with its letters renamed, so every search finds the same plays. Each
contender has a process of its own. They take turns, and a ratio is the median over the turns.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from string import ascii_uppercase

from positions import RACKS, mid_games, self_play

import wordnet_engine
from wordnet_engine import RULES, Lexicon

CYRILLIC = "".join(map(chr, range(0x410, 0x430)))
GREEK = "".join(map(chr, range(0x391, 0x3A1)))
# The 26 letters that stand for A to Z, and those that are in no word.
SETS = {"26 Cyrillic letters": (CYRILLIC[:26], ""), "42 letters": (CYRILLIC[:26], GREEK)}
BRIDGE, HEX = "bridge-1.1", "hex-1.0"


def workloads():
    """By name: the rule set, the limit, and each position's board, rack and seat."""
    lexicon = Lexicon.built_in("family-1")
    games = [game for n in range(40) for game, _ in self_play(RULES[BRIDGE], lexicon, str(n))]
    bridge = [
        (game.board.as_json(), game.racks[game.to_move], game.to_move)
        for game in games
        if game.turn > 4
    ]
    found = {"Bridge, all plays": (BRIDGE, None, bridge), "Bridge, the best": (BRIDGE, 1, bridge)}
    boards = list(mid_games(lexicon, 30))
    for (name, rack_from), count in zip(RACKS.items(), (30, 10, 3), strict=True):
        positions = [(board.as_json(), rack_from(rack), 0) for board, rack in boards]
        found[f"Hex, {name}"] = HEX, 20, positions[:: 30 // count]
    return found


def renamed(lexicon, letters, unused):
    english, names = lexicon.tiles.letters, str.maketrans(ascii_uppercase, letters)
    tiles = [wordnet_engine.Letter(letter, 0, 1) for letter in unused]
    tiles += [each._replace(letter=each.letter.translate(names)) for each in english]
    tile_set = wordnet_engine.TileSet("renamed", "ru", tuple(tiles))
    return Lexicon("renamed", " ".join(lexicon).translate(names), tiles=tile_set)


def contend(name):
    """Read the workloads, and then answer each one's name with its CPU seconds and best scores."""
    lexicon, names, options = Lexicon.built_in("family-1"), {}, {}
    if name in SETS:
        lexicon = renamed(lexicon, *SETS[name])
        names = dict(zip(ascii_uppercase, SETS[name][0], strict=True))
        options = {"tile_set": lexicon.tiles}

    def board_of(rules, tiles):
        laid = [{key: names.get(value, value) for key, value in tile.items()} for tile in tiles]
        return rules.board(laid, **options)

    searches = {
        title: [
            (RULES[id], board_of(RULES[id], board), [names.get(t, t) for t in rack], seat, limit)
            for board, rack, seat in positions
        ]
        for title, (id, limit, positions) in json.loads(input()).items()
    }
    for title in sys.stdin:
        # The first pass warms the caches.
        for _ in range(2):
            start = time.thread_time()
            found = [
                rules.plays(board, rack, lexicon, seat=seat, limit=limit)
                for rules, board, rack, seat, limit in searches[title.strip()]
            ]
            seconds = (time.thread_time() - start) / len(found)
        print(json.dumps([seconds, [plays[0].score for plays in found if plays]]), flush=True)


def ask(process, title):
    print(title, file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--beside", metavar="PYTHON", help="another release's Python")
    parser.add_argument("--turns", type=int, default=21)
    parser.add_argument("--contend", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.contend:
        return contend(args.contend)
    pythons = {"the other release": args.beside} if args.beside else {}
    pythons |= dict.fromkeys(["English", *SETS], sys.executable)
    work, processes = workloads(), {}
    for name, python in pythons.items():
        command, pipe = [python, __file__, "--contend", name], subprocess.PIPE
        processes[name] = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        print(json.dumps(work), file=processes[name].stdin, flush=True)
    print(f"CPU µs a search, and speed beside {next(iter(pythons))} (quartiles)")
    for title in work:
        turns = [[ask(each, title) for each in processes.values()] for _ in range(args.turns)]
        if any(scores != turns[0][0][1] for _, scores in turns[0]):
            sys.exit(f"{title}: the contenders found different plays.")
        print(title)
        for number, name in enumerate(processes):
            low, middle, high = statistics.quantiles(turn[0][0] / turn[number][0] for turn in turns)
            micros = statistics.median(turn[number][0] for turn in turns) * 1e6
            print(f"  {name:22}{micros:9.1f}{middle:8.1%} ({low:.1%} to {high:.1%})")
    for process in processes.values():
        process.communicate()
    return None


if __name__ == "__main__":
    main()
