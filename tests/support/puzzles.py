"""Playing puzzles as a client who has an engine of their own."""

from tests.support.playing import ok
from wordnet_engine import RULES, Lexicon


def plays(puzzle, limit=200):
    """Its legal plays, best first, found from what a player is shown."""
    rules, words = RULES[puzzle["rules"]], Lexicon.built_in(puzzle["lexicon"])
    if "bonus_cells" in puzzle:
        rules = rules.with_house_rules({"bonus_cells": puzzle["bonus_cells"]})
    board = rules.board(puzzle["board"], words.tiles)
    found = rules.plays(board, puzzle["rack"], words, seat=puzzle["seat"], limit=limit)
    return found.as_json()["plays"]


def lesser_plays(puzzle):
    best, *others = plays(puzzle)
    return [play for play in others if play["score"] < best["score"]]


async def next_puzzle(player, **options):
    return ok(await player.post("/v1/puzzles/next", json=options))


async def do(player, puzzle, step):
    return ok(await player.post(f"/v1/puzzles/{puzzle['id']}/{step}"))


async def attempt(player, puzzle, play):
    """The puzzle afterwards."""
    path = f"/v1/puzzles/{puzzle['id']}/attempts"
    return ok(await player.post(path, json={"tiles": play["tiles"]}))["puzzle"]


async def solve(player, puzzle):
    return await attempt(player, puzzle, plays(puzzle, 1)[0])
