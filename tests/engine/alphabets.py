"""Invented languages, whose tile sets lie at the limits of what one may be."""

import random
from functools import cache
from string import ascii_uppercase

from wordnet_engine import Letter, Lexicon, TileSet

CYRILLIC = [chr(code) for code in range(0x410, 0x430)]
WITHOUT_CASE = [chr(code) for code in range(0x30A2, 0x30C2)]
LONG = ["CH", "LL", "L·L", "SCH", "C'H", "AC"]

# The letters, how many tiles there are, and the highest value.
SHAPES = {
    "2 letters": (["Ñ", "Ж"], 60, 10),
    "long letters": ([*"ACHLSE", *LONG], 100, 10),
    # A GADDAG's node has room for the set of 30 letters, and no more.
    "30 letters": (CYRILLIC[:30], 98, 10),
    "31 letters": (CYRILLIC[:31], 98, 10),
    "58 letters": ([*ascii_uppercase[:20], *LONG, *WITHOUT_CASE], 150, 100),
}


@cache
def invented(shape):
    """Most words use a few letters, the first and last among them, so that plays are many."""
    rng, (names, total, dearest) = random.Random(shape), SHAPES[shape]
    names = rng.sample(names, len(names))
    common = [names[0], names[-1], *rng.sample(names, min(4, len(names)))]
    # The second letter is in words, and has no tile.
    stocked = [name for name in names if name != names[1] or len(names) == 2]
    bag = stocked + rng.choices([each for each in common if each in stocked], k=total)
    letters = tuple(
        Letter(name, bag[:total].count(name), rng.randint(0, dearest), name in "AEИ")
        for name in names
    )
    likely = names + common * (len(names) // 3)
    words = [rng.choices(likely, k=rng.choice([2, 3, 3, 4, 4, 5, 7])) for _ in range(700)]
    tiles = TileSet("invented", "und", letters)
    spelt = sorted({"".join(word) for word in words if len(tiles.split("".join(word)) or "") > 1})
    return Lexicon(shape, rng.sample(spelt, min(len(spelt), 12 * len(names) + 20)), tiles=tiles)


def language(letters, words, tag="und", vowels=""):
    """A list with as many of each letter, each worth 1 more than the one before."""
    names = letters.split()
    count = -(-60 // len(names))
    tiles = tuple(Letter(name, count, n, name in vowels) for n, name in enumerate(names, 1))
    return Lexicon("test", words, tiles=TileSet("test", tag, tiles))


def renamed(lexicon, names):
    """An English list, with other letters for A to Z."""
    table = str.maketrans(dict(zip(ascii_uppercase, names, strict=False)))
    letters = [each._replace(letter=each.letter.translate(table)) for each in lexicon.tiles.letters]
    tiles = TileSet("renamed", "ru", tuple(letters))
    return Lexicon(lexicon.id, " ".join(lexicon).translate(table), tiles=tiles), table
