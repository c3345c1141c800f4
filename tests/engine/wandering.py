"""Seeded games of arbitrary legal actions, false words and resignations included."""

import random
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tests.engine.table import CHALLENGE, PASS, RESIGN, SPECIAL, TIMEOUT, small_list
from wordnet_engine import RULES, Action, Record
from wordnet_engine.lexicon.packaged import offensive_words

# Every registered rule set, with each number of seats and each way of checking words.
TABLES = [
    (rules.id, seats, word_check)
    for rules in RULES.values()
    for seats in rules.seat_counts
    for word_check in rules.word_checks
]


class History(NamedTuple):
    """`games` has the deal and then the game after each of the `moves`."""

    games: list
    moves: list
    events: list

    def record(self):
        return Record.of(self.games[0], self.moves)


def false_play(view, play, rng):
    """The play with its letters in another order, if the table lets it be laid."""
    letters = [tile for tile in play.tiles if tile.tile not in SPECIAL]
    others = [tile for tile in play.tiles if tile.tile in SPECIAL]
    cells = rng.sample([tile.cell for tile in letters], len(letters))
    tiles = others + [tile._replace(cell=c) for tile, c in zip(letters, cells, strict=True)]
    words = {word.text for word in view.preview(tiles).words}
    return tiles if words and words.isdisjoint(offensive_words()) else play.tiles


def any_move(game, rng):
    view, chance = game.view(game.to_move), rng.random()
    if chance < 0.008:
        return rng.choice([seat for seat, out in enumerate(view.resigned) if not out]), RESIGN
    if "challenge" in view.allowed_actions and rng.random() < 0.4:
        return view.seat, CHALLENGE
    if "play" in view.allowed_actions and chance > 0.15 and (plays := view.plays(10)):
        play = plays[rng.randrange(len(plays))]
        tiles = false_play(view, play, rng) if chance > 0.8 else play.tiles
        return view.seat, Action.play(tiles)
    if "exchange" in view.allowed_actions and rng.random() < 0.6:
        return view.seat, Action.exchange(rng.sample(view.rack, rng.randint(1, len(view.rack))))
    return view.seat, rng.choice([PASS, TIMEOUT])


@cache
def wander(rules, seats, word_check, seed, lexicon=None):
    """`rules` is a rule set, or its id."""
    rng = random.Random(f"{rules} {seats} {word_check} {seed}")
    first = RULES.get(rules, rules).new_game(
        lexicon or small_list(), f"secret {rng.random()}", seats=seats, word_check=word_check
    )
    history = History([first], [], [])
    while history.games[-1].outcome is None:
        assert len(history.moves) < 2000, "the game does not end"
        history.moves.append(any_move(history.games[-1], rng))
        game, events = history.games[-1].apply(*history.moves[-1])
        history.games.append(game)
        history.events.append(events)
    return history


def with_other_secrets(game, seat, rng):
    """The same game as that seat knows it: another seed, and the hidden tiles dealt afresh."""
    racks, bags = list(game.racks), []
    for number, bag in enumerate(game.bags):
        drawers = [number] if len(game.bags) > 1 else range(len(racks))
        others = [each for each in drawers if each != seat]
        pool = [tile for pile in (bag, *(racks[each] for each in others)) for tile in pile]
        rng.shuffle(pool)
        for each in others:
            racks[each], pool = tuple(pool[: len(racks[each])]), pool[len(racks[each]) :]
        bags.append(tuple(pool))
    setup = game.setup._replace(seed="another secret")
    return replace(game, racks=tuple(racks), bags=tuple(bags), setup=setup)
