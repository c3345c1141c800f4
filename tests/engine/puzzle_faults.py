"""What is wrong with a puzzle, worked out with the plain validator and none of the maker's code."""

import statistics
from functools import cache
from itertools import pairwise

from tests.engine.slow_generator import all_plays
from tests.engine.table import CELLS, SPECIAL, STEPS
from wordnet_engine import Action
from wordnet_engine.lexicon.packaged import all_offensive_words
from wordnet_engine.lexicon.vocabulary import MEDIUM


def as_text(tiles):
    return " ".join(map(str, Action.play(tiles).tiles))


def legal_plays(puzzle, lexicon, slowly):
    """The verdict on each play that the slow generator lists, or else the compiled one."""
    position = puzzle.board, puzzle.rack, lexicon
    if slowly:
        plays = all_plays(puzzle.rules, *position, puzzle.seat)
    else:
        plays = map(as_text, puzzle.rules.plays(*position, seat=puzzle.seat, limit=None))
    verdicts = {play: puzzle.judge(play, lexicon) for play in plays}
    return {play: verdict for play, verdict in verdicts.items() if verdict.legal}


@cache
def everyday_words(lexicon):
    """Each as the engine's symbols, from the list that `medium`'s graph is built of."""
    polite = lexicon._inoffensive()
    return set(MEDIUM.select(polite._words, polite._alphabet).split(lexicon._alphabet.encode("\n")))


def lines(game, letters):
    """The places of each unbroken line of two or more letters."""
    for dq, dr in STEPS[game].values():
        for q, r in letters:
            if (q - dq, r - dr) not in letters:
                line = [(q, r)]
                while (ahead := (line[-1][0] + dq, line[-1][1] + dr)) in letters:
                    line.append(ahead)
                if len(line) > 1:
                    yield line


def by_place(game, tiles):
    places = {name: place for place, name in CELLS[game].items()}
    return {places[tile.cell]: tile for tile in tiles if tile.tile != "pivot"}


def spelt(letters, line):
    return "".join(letters[place].letter or letters[place].tile for place in line)


def true_themes(puzzle, lexicon):
    """From the board's geometry. The validator says only which word is the main one."""
    game, tiles = puzzle.rules.game, Action.play(puzzle.best[0]["tiles"]).tiles
    old, new = by_place(game, puzzle.board), by_place(game, tiles)
    letters, place_of = old | new, {name: place for place, name in CELLS[game].items()}
    path = [place_of[cell] for cell in puzzle.judge(tiles, lexicon).words[0].path]
    formed = [
        line
        for line in lines(game, letters)
        if not new.keys().isdisjoint(line) and spelt(letters, line) in lexicon
    ]
    across = [line for line in formed if not set(line) <= set(path)]
    crossed = {place for line in across for place in line if place in new}
    old_words = [line for line in lines(game, old) if spelt(old, line) in lexicon]
    cells = {cell["name"]: cell for cell in puzzle.rules.as_json()["cells"]}
    values = {each["tile"]: each["value"] for each in puzzle.rules.tiles(lexicon.tiles)}

    def touch(seats):
        pairs = (p for line in lines(game, seats) for p in pairwise(line))
        return any(seats[one] != seats[other] for one, other in pairs)

    seats = {place: tile.seat for place, tile in old.items()}
    found = {
        "bridge": game == "bridge"
        and not touch(seats)
        and touch(seats | dict.fromkeys(new, puzzle.seat)),
        "bonus": any(
            cells[tile.cell]["bonus"]
            or cells[tile.cell]["word_multiplier"] > 1
            or (cells[tile.cell]["letter_multiplier"] > 1 and values[tile.tile])
            for tile in new.values()
        ),
        "hook": any(
            line[1:] in old_words or line[:-1] in old_words
            for line in ([*across, path] if across and len(tiles) == 1 else across)
        ),
        "parallel": any({*path[n : n + 2]} <= crossed for n in range(len(path) - 1)),
        "long_word": sum(place in letters for place in path) >= 7,
        **{special: any(tile.tile == special for tile in tiles) for special in SPECIAL},
    }
    return tuple(theme for theme, holds in found.items() if holds)


def answer_faults(puzzle, lexicon, verdicts):
    """What holds for any puzzle, one from a record included."""
    scores = sorted((verdict.score for verdict in verdicts.values()), reverse=True)
    if [play["score"] for play in puzzle.best] != scores[:5] or puzzle.best_score != scores[0]:
        yield "its plays are not the best"
    for play in puzzle.best:
        verdict = puzzle.judge(play["tiles"], lexicon).as_json()
        if (verdict["score"], verdict["words"]) != (play["score"], play["words"]):
            yield "a play is not as the validator has it"
        game, tiles = puzzle.rules.game, Action.play(play["tiles"]).tiles
        letters = by_place(game, [*puzzle.board, *tiles])
        shown = [spelt(letters, line) for line in lines(game, letters)]
        shown += [word["text"] for word in play["words"]]
        if lexicon.tiles.language == "en" and not all_offensive_words().isdisjoint(shown):
            yield "it shows an offensive word"
    if puzzle.themes != true_themes(puzzle, lexicon):
        yield f"its themes are {true_themes(puzzle, lexicon)}"


def faults(puzzle, lexicon, slowly):
    """Of a made puzzle, which must also be worth solving."""
    verdicts = legal_plays(puzzle, lexicon, slowly)
    yield from answer_faults(puzzle, lexicon, verdicts)
    words, top = sorted(word["text"] for word in puzzle.best[0]["words"]), puzzle.best_score
    others = [each for each in verdicts.values() if sorted(w.text for w in each.words) != words]
    if any(100 * top < 115 * other.score for other in others):
        yield "a play of other words comes within 15%"
    if top < 1.5 * statistics.median(verdict.score for verdict in verdicts.values()):
        yield "it is not above the median by half"
    if not everyday_words(lexicon).issuperset(map(lexicon._alphabet.encode, words)):
        yield "medium does not know its words"
