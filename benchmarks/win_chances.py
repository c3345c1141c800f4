"""Measure how well `View.win_chances` predicts who wins.

    python benchmarks/win_chances.py hex-1.0

One seat lays the likeliest winner among its highest-scoring plays, and the others play as `hard`.
Each chance that it was given is then set beside the result of that game. With `--equals` every
seat chooses in that way, and the chances are those that a review gives.
"""

import argparse
import statistics
import time

from wordnet_engine import RULES, Action, Lexicon, computer_action

CHOICES = 4
BANDS = 5
REVIEW_EFFORT = 0.5


def forecasts(rules, seats, number, equals, seconds):
    """The chance at each play of a seat that chooses by them, with that seat's share of the win."""
    game, chances = rules.new_game(Lexicon.family(), f"forecast {number}", seats=seats), []
    while game.outcome is None:
        view = game.view(game.to_move)
        if (equals or view.seat == number % seats) and (plays := view.plays(CHOICES)):
            rough = view.win_chances(plays, "choosing", effort=0.1)
            play, start = plays[rough.index(max(rough))], time.thread_time()
            action = Action.play(play)
            if equals:
                chance = rules._win_chance(
                    view, action, play.score, view.turn, REVIEW_EFFORT, against_hard=False
                )
            else:
                [chance] = view.win_chances([action], "forecasting")
            chances.append((view.seat, chance))
            seconds.append(time.thread_time() - start)
        else:
            action = computer_action(view, "hard", "any")
        game, _ = game.apply(view.seat, action)
    winners = game.outcome.winners
    return [(chance, (seat in winners) / len(winners)) for seat, chance in chances]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("rules", choices=RULES)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--equals", action="store_true", help="the review's chances")
    args = parser.parse_args()
    rules, seconds = RULES[args.rules], []
    games = [forecasts(rules, args.seats, n, args.equals, seconds) for n in range(args.games)]
    pairs = [pair for game in games for pair in game]

    for band in range(BANDS):
        if inside := [pair for pair in pairs if min(int(pair[0] * BANDS), BANDS - 1) == band]:
            said, won = map(statistics.fmean, zip(*inside, strict=True))
            print(f"{len(inside):6} plays: said {said:.0%}, won {won:.0%}")
    brier = statistics.fmean((chance - won) ** 2 for chance, won in pairs)
    blind = statistics.pvariance([won for _, won in pairs])
    print(f"Brier score {brier:.3f}, against {blind:.3f} for always saying the mean.")
    said, won = map(statistics.fmean, zip(*pairs, strict=True))
    print(f"In all it said {said:.1%}, and won {won:.1%}.")
    print(f"CPU for a play at the median: {statistics.median(seconds) * 1e3:.0f} ms")


if __name__ == "__main__":
    main()
