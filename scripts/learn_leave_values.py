"""Learn the value of each leave, and write the table that the expert uses.

    python scripts/learn_leave_values.py hex-1.0

On boards from self-play, a random rack's value is the best that it can do: the score, plus the
value of the leave. Least squares fits that value as a sum over the rack's pairs of tiles, after
taking out each board's own mean. A leave's value is how far holding its tiles lifts the expected
value of the rack. Each pass uses the table from the pass before.

It then fits the weights that estimate such a table for other tile sets. `--passes 0` keeps the
table, and does only that.
"""

import argparse
import importlib
import itertools
import random
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np

from wordnet_engine import RULES, Lexicon, computer_action
from wordnet_engine.bridge.expert import WEIGHTS
from wordnet_engine.bridge.setup import USUAL_TARGET
from wordnet_engine.bridge.simulation import BridgeSimulation
from wordnet_engine.bridge.word_odds import WordOdds
from wordnet_engine.hex.simulation import HexSimulation
from wordnet_engine.hex.tempo import Tempo
from wordnet_engine.lexicon.alphabet import ENGLISH
from wordnet_engine.search.leave_model import LeaveFeatures, read_rows
from wordnet_engine.search.leaves import LeaveTable
from wordnet_engine.search.symbols import symbols_of

ENGINE = Path(__file__).resolve().parent.parent / "src" / "wordnet_engine"
RACKS_A_BOARD = 20
RIDGE = 30.0
# The share of a leave's value that the game lasts long enough to collect.
DISCOUNTS = {"bridge": 0.9, "hex": 1.0}
# What keeping any tile is worth besides, in tenths of a point, as played-out games show.
KEPT_TILE = {"bridge": -8, "hex": -3}
TWO_SEATS = Tempo(2)
word_odds = cache(WordOdds)


def positions(rules, lexicon, label):
    for number in itertools.count():
        seed = f"learning {label} {number}"
        game = rules.new_game(lexicon, seed)
        while game.outcome is None:
            view = game.view(game.to_move)
            if view.turn > 2:
                yield view
            game, _ = game.apply(game.to_move, computer_action(view, "hard", seed))


def rack_value(view, rack, leaves):
    """The highest equity among the expert's candidates, before any simulation."""
    words, symbols = view.lexicon._graph(), symbols_of(rack, ENGLISH)
    if view.rules.game == "hex":
        simulation = HexSimulation(view.board, words, 0, leaves, TWO_SEATS, 1, 0, 1, 0)
        simulation.begin(symbols, bytes(107), (0, 0), (7, 7), 100)
        simulation.find_candidates(True)
    else:
        odds = word_odds(words, ENGLISH)
        simulation = BridgeSimulation(view.board, USUAL_TARGET, odds, leaves, WEIGHTS, 0, 1, 0)
        start = view.rules.grid.index[view.rules.side(view.seat)["start"]]
        simulation.seat(0, start, 0, symbols, b"")
        simulation.begin(view.seat, view.turn, 0)
        simulation.find_candidates()
    return max(map(simulation.candidates.equity, range(simulation.candidates.size)))


def fit(rules, lexicon, table, boards, label):
    """The value of each pair of tiles in a full rack, as a symmetric matrix."""
    tiles = list(rules.tile_counts)
    pairs = list(itertools.combinations_with_replacement(range(len(tiles)), 2))
    columns = {pair: column for column, pair in enumerate(pairs)}
    bag = [tiles.index(tile) for tile in Counter(rules.tile_counts).elements()]
    chance, leaves = random.Random(label), LeaveTable(read_rows(table), ENGLISH)
    squares, products = RIDGE * np.eye(len(pairs)), np.zeros(len(pairs))
    for view in itertools.islice(positions(rules, lexicon, label), boards):
        rows, values = np.zeros((RACKS_A_BOARD, len(pairs))), []
        for row in rows:
            rack = sorted(chance.sample(bag, rules.rack_size))
            for pair in itertools.combinations(rack, 2):
                row[columns[pair]] += 1
            values.append(rack_value(view, [tiles[index] for index in rack], leaves))
        rows -= rows.mean(axis=0)
        squares += rows.T @ rows
        products += rows.T @ np.array(values)
    matrix = np.zeros((len(tiles), len(tiles)))
    for (first, second), value in zip(pairs, np.linalg.solve(squares, products), strict=True):
        matrix[first, second] = matrix[second, first] = value
    return matrix


def as_table(rules, matrix):
    """Split each pair's value into what each tile adds to any partner, and what is left."""
    shares = np.array(list(rules.tile_counts.values())) / sum(rules.tile_counts.values())
    mean = shares @ matrix @ shares
    alone = matrix @ shares - mean
    together = matrix - mean - alone[:, None] - alone[None, :]
    tenths = 10 * DISCOUNTS[rules.game]
    return "\n".join(
        " ".join(
            [
                tile,
                str(round(tenths * (rules.rack_size - 1) * alone[row] + KEPT_TILE[rules.game])),
                *(str(round(tenths * value)) for value in together[row, : row + 1]),
            ]
        )
        for row, tile in enumerate(rules.tile_counts)
    )


def least_squares(cases):
    """Each case has its features, the value to fit, and how much it counts."""
    features, values, counts = map(np.array, zip(*cases, strict=True))
    scale = np.sqrt(counts)
    weights = np.linalg.lstsq(features * scale[:, None], values * scale)[0]
    errors, spread = values - features @ weights, values - np.average(values, weights=counts)
    print(f"The weights explain {1 - (counts @ errors**2) / (counts @ spread**2):.0%}.")
    return tuple(round(float(weight), 1) for weight in weights)


def model_weights(table):
    """For letters and for pairs, each counting as often as it is drawn."""
    features, rows, counts = LeaveFeatures(Lexicon.family()), read_rows(table), ENGLISH.counts
    letters = [(features.of_letter(tile), rows[tile][0], counts[tile]) for tile in counts]
    pairs = [
        (
            features.of_pair(tile, other),
            value,
            counts[tile] * (2 * counts[other] if other != tile else counts[tile] - 1),
        )
        for tile in counts
        for other, value in zip(counts, rows[tile][1:], strict=False)
    ]
    return least_squares(letters), least_squares(pairs)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("rules", choices=["bridge-1.1", "hex-1.0"])
    parser.add_argument("--boards", type=int, default=3000, help="in the last pass")
    parser.add_argument("--passes", type=int, default=8)
    args = parser.parse_args()
    rules, table = RULES[args.rules], ""
    if not args.passes:
        table = importlib.import_module(f"wordnet_engine.{rules.game}.leave_values").TABLE.strip()
    for number in range(1, args.passes + 1):
        boards = args.boards if number == args.passes else args.boards // 4
        table = as_table(rules, fit(rules, Lexicon.family(), table, boards, str(number)))
        singles = (line.split()[:2] for line in table.splitlines())
        print(f"Pass {number}:", *(f"{tile} {int(value) / 10}" for tile, value in singles))
    letter_weights, pair_weights = model_weights(table)
    (ENGINE / rules.game / "leave_values.py").write_text(
        f'"""The values of leaves, written by `scripts/learn_leave_values.py {rules.id}`."""\n\n'
        f'TABLE = """\n{table}\n"""{"  # noqa: E501" * (max(map(len, table.splitlines())) > 100)}\n'
        f"LETTER_WEIGHTS = {letter_weights}\nPAIR_WEIGHTS = {pair_weights}\n"
    )


if __name__ == "__main__":
    main()
