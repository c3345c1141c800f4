"""A program for the tests of the protocol. Its argument is the code that it runs for each turn."""

import json
import sys


def say(**message):
    print(json.dumps(message), flush=True)


def ask(**question):
    say(**question)
    return json.loads(input())


def greedy(turn):
    if turn["plays"]:
        return {"type": "play", "tiles": turn["plays"][0]["tiles"]}
    return {"type": "pass"}


if __name__ == "__main__":
    say(type="ready", plays=3)
    for line in sys.stdin:
        turn = json.loads(line)
        exec(sys.argv[1])
