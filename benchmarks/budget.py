"""Count the steps that real play needs at worst, to set SEARCH_BUDGET and REVIEW_BUDGET.

python benchmarks/budget.py --lexicon family-80
"""

import argparse
import time
from dataclasses import replace

from positions import HEX, SPECIAL, hex_boards, hex_racks, self_play

from wordnet_engine import REVIEW_BUDGET, RULES, SEARCH_BUDGET, Action, Lexicon, computer_action
from wordnet_engine.records.review import ALTERNATIVES
from wordnet_engine.rules.results import PlayContext
from wordnet_engine.values.budget import NO_LIMIT, Budget

DEEPEST_PAGE = {"limit": 1000, "offset": 9000, "count": True}
REVIEW_PAGE = {"limit": ALTERNATIVES, "offset": 0, "count": False}
SCATTERED = "C3=E C8=A E2=S E7=R E11=I G4=T G9=E G13=N K4=A K9=S K13=E M3=R M8=I O5=E"


def cost(rules, board, rack, lexicon, seat=0, page=DEEPEST_PAGE):
    """The steps and the CPU seconds of one search."""
    budget, start = Budget(None), time.thread_time()
    rules._plays(PlayContext(rules, board, tuple(rack), lexicon, seat), **page, budget=budget)
    return NO_LIMIT - budget.left, time.thread_time() - start


def review_cost(games):
    costs = [
        cost(game.rules, game.board, game.racks[game.to_move], game.lexicon, 0, REVIEW_PAGE)
        for game in games
    ]
    return *map(sum, zip(*costs, strict=True)), f"{len(costs)} turns"


def hoarding(lexicon, seed, most):
    """A game of two beginners, each of whom never lays the first `most` special tiles drawn."""
    game = HEX.new_game(lexicon, seed)
    while game.outcome is None:
        yield game
        view = game.view(game.to_move)
        letters = [tile for tile in view.rack if tile not in SPECIAL]
        spare = [tile for tile in view.rack if tile in SPECIAL][most:]
        rack = (*letters, *spare)
        action = computer_action(replace(view, rack=rack), "easy", seed) if rack else Action("pass")
        game, _ = game.apply(game.to_move, action)


def show(label, budget, steps, seconds, note=""):
    print(f"{label:38}{steps:15,} steps {steps / budget:7.1%} of budget {seconds:7.3f} s  {note}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--lexicon", choices=Lexicon.built_in_facts(), default="family-1")
    parser.add_argument("--boards", type=int, default=15)
    parser.add_argument("--games", type=int, default=8)
    args = parser.parse_args()
    lexicon = Lexicon.built_in(args.lexicon)
    lexicon.prepare()
    seeds = [f"budget {number}" for number in range(args.games)]

    bridge = RULES["bridge-1.1"]
    games = [game for seed in seeds for game, _ in self_play(bridge, lexicon, seed)]
    costs = [cost(bridge, game.board, "AEINRSTL", lexicon, game.to_move) for game in games]
    show("Bridge, deepest page", SEARCH_BUDGET, *max(costs))

    boards = list(hex_boards(lexicon, args.boards))
    racks = sorted(
        hex_racks(6), key=lambda rack: cost(HEX, boards[len(boards) // 3], rack, lexicon)
    )
    costs = [
        (*cost(HEX, board, rack, lexicon), f"{len(board)} tiles; {' '.join(rack)}")
        for board in boards
        for rack in racks[-2:]
    ]
    show("Hex, deepest page", SEARCH_BUDGET, *max(costs))
    scattered = cost(HEX, HEX.board(SCATTERED, lexicon.tiles), racks[-1], lexicon)
    show("The same on 14 scattered tiles", SEARCH_BUDGET, *scattered)

    turns = [cost(HEX, board, racks[-1], lexicon, 0, REVIEW_PAGE) for board in boards]
    show("Hex review, one turn with that rack", REVIEW_BUDGET, *max(turns))
    for level in ("easy", "hard"):
        played = [[game for game, _ in self_play(HEX, lexicon, seed, level)] for seed in seeds]
        show(f"Hex review, {level}", REVIEW_BUDGET, *max(map(review_cost, played)))
    for most in (3, 5):
        played = [hoarding(lexicon, seed, most) for seed in seeds[:3]]
        show(f"Hex review, {most} specials hoarded", REVIEW_BUDGET, *max(map(review_cost, played)))


if __name__ == "__main__":
    main()
