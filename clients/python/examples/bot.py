"""Play one game, always taking the highest score, and print the result.

It plays as a new guest, or as the player whose token is in WORDNET_TOKEN.
"""

import argparse
import os
import sys
from functools import partial
from pathlib import Path

# So that it runs from a clone, where the client need not be installed.
sys.path.append(str(Path(__file__).resolve().parents[1] / "src"))

from wordnet_client import Client, WordNetError


def highest_score(client, game):
    # Unlike hints, analysis is open in every game that is not rated.
    plays = client.find_plays(
        game.rules, game.board, game.rack, lexicon=game.lexicon, seat=game.you, limit=1
    ).plays
    if plays and "play" in game.allowed_actions:
        return {"type": "play", "tiles": plays[0].tiles}
    return {"type": "pass"}


def describe(game):
    if game.outcome is None:
        return "The game was cancelled."
    winners = game.outcome.winners
    result = "Lost" if game.you not in winners else "Drew" if len(winners) > 1 else "Won"
    scores = ", ".join(f"{seat.name} {seat.score}" for seat in game.seats)
    return f"{result} ({game.outcome.reason}): {scores}"


def main(strategy, description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("url", help="the server, such as http://127.0.0.1:8000")
    parser.add_argument("rules", nargs="?", help="a rule set, such as bridge-1.1 or hex-1.0")
    parser.add_argument("--join", metavar="GAME_ID", help="play this game, not the computer")
    parser.add_argument("--invite", metavar="CODE", help="that game's invite code")
    options = parser.parse_args()
    if options.invite and not options.join:
        parser.error("--invite needs --join")
    try:
        with Client(options.url, os.environ.get("WORDNET_TOKEN")) as client:
            if not client.token:
                client.create_guest(name="Python bot")
            if options.join:
                game = client.join_game(options.join, invite=options.invite)
            else:
                game = client.create_game(rules=options.rules)
            print(describe(client.play_game(game.id, partial(strategy, client))))
    except (WordNetError, ValueError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(highest_score, __doc__)
