"""Games, boards and racks that real play reaches, for the engine's benchmarks."""

import itertools

from wordnet_engine import RULES, computer_action

HEX = RULES["hex-1.0"]
SPECIAL = ("wild", "key", "pivot")
RACKS = {
    "seven letters": lambda letters: letters,
    "a wild and a pivot": lambda letters: [*letters[:5], "wild", "pivot"],
    "four wilds and two pivots": lambda letters: [letters[0], *["wild"] * 4, "pivot", "pivot"],
}


def self_play(rules, lexicon, seed, level="hard", seats=2):
    """Each position of a game between players of one level, with the action taken from it."""
    game = rules.new_game(lexicon, seed, seats=seats)
    while game.outcome is None:
        action = computer_action(game.view(game.to_move), level, seed)
        yield game, action
        game, _ = game.apply(game.to_move, action)


def hex_boards(lexicon, count):
    """Boards from every stage of a game, the empty one first, as each of three levels plays."""
    for number, level in zip(range(count), itertools.cycle(["hard", "medium", "easy"])):
        boards = [game.board for game, _ in self_play(HEX, lexicon, f"board {number}", level)]
        yield boards[len(boards) * number // count]


def hex_racks(fewest_specials):
    """Every mix of at least that many special tiles, filled up with the likeliest letters."""
    counts = [range(HEX.tile_counts[tile] + 1) for tile in SPECIAL]
    for wilds, keys, pivots in itertools.product(*counts):
        rack = ["wild"] * wilds + ["key"] * keys + ["pivot"] * pivots
        if fewest_specials <= len(rack) <= HEX.rack_size:
            yield rack + list("ESARITN")[: HEX.rack_size - len(rack)]


def mid_games(lexicon, count):
    """Boards of 30 to 70 tiles, each with the next seven letters that its game would deal."""
    for number in range(count):
        wanted = 30 + 40 * number // count
        for game, _ in self_play(HEX, lexicon, f"benchmark {number}"):
            if len(game.board) >= wanted:
                tiles = game.racks[game.to_move] + game.bags[0]
                yield game.board, [tile for tile in tiles if tile not in SPECIAL][:7]
                break
