"""The compiled generators against the slow one, in games and on boards that no game reaches."""

import random
from functools import partial
from itertools import product

import pytest

from tests.engine.alphabets import SHAPES, invented
from tests.engine.slow_generator import all_plays
from tests.engine.table import (
    BRIDGE,
    CELLS,
    CLASSIC,
    HEX,
    KEY_SPACES,
    SPECIAL,
    STEPS,
    bridge_board,
    line,
    small_list,
    tiles,
    words,
)
from tests.engine.wandering import wander
from wordnet_engine import RULES, Malformed, Placement

EVERY_RULE_SET = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
ROUNDS = 40
COMMON = "AAAEEEEIIOOUBCDGHLLMNNPRRSSTTWYX"


def listed(plays):
    return [(" ".join(map(str, play.tiles)), play.score) for play in plays]


def compare(rules, board, rack, lexicon, seat=0):
    """Check the full list, its order, and that the best N and any page are slices of it."""

    def search(**options):
        return rules.plays(board, rack, lexicon, seat=seat, **options)

    expected = all_plays(rules, board, rack, lexicon, seat)
    found = listed(search(limit=None))
    position = f"{board} {rack} seat {seat}"
    assert dict(found) == expected, position
    assert len(found) == len(expected) == search(limit=1, count=True).total, position
    assert [score for _, score in found] == sorted(expected.values(), reverse=True), position
    for limit, offset in [(1, 0), (2, 0), (20, 0), (7, 5), (5, max(0, len(found) - 2)), (0, 0)]:
        page = listed(search(limit=limit, offset=offset))
        assert page == found[offset : offset + limit], position
    return expected


def affordable(rack):
    """Each special tile multiplies the slow search, so such racks are cut short."""
    special = [tile for tile in rack if tile in SPECIAL][:2]
    letters = [tile for tile in rack if tile not in SPECIAL]
    return special + letters[: (8, 3, 1)[len(special)]]


@EVERY_RULE_SET
def test_plays_in_a_random_game(rules):
    games = wander(rules.id, 2, "immediate", 0).games[:-1]
    total = 0
    for game in games[:2] + games[2 :: len(games) // 5 + 1]:
        rack = affordable(game.racks[game.to_move])
        total += len(compare(rules, game.board, rack, game.lexicon, game.to_move))
    assert total > 50


@pytest.mark.parametrize("rules", [BRIDGE, CLASSIC], ids=lambda rules: rules.game)
@pytest.mark.parametrize("shape", SHAPES)
def test_plays_in_an_invented_language(rules, shape):
    lexicon, rng, found = invented(shape), random.Random(shape), []
    # Plays that were never challenged leave runs on the board that are no words.
    games = wander(rules.id, 2, rules.word_checks[-1], 0, lexicon).games[:-1]
    bag = [each.letter for each in lexicon.tiles.letters for _ in range(each.count)]
    extras = ["", "wild", "pivot", "key", "wild pivot"] if rules is CLASSIC else [""] * 5
    for number, special in enumerate(extras):
        game = games[len(games) * number // len(extras)]
        rack = affordable([*special.split(), *rng.sample(bag, rules.rack_size)])
        found += compare(rules, game.board, rack, lexicon, game.to_move)
    assert len(found) > 30
    for letter in (lexicon.tiles.letters[0].letter, lexicon.tiles.letters[-1].letter):
        assert any(f"={letter} " in play for play in found)


def random_board(rules, rng):
    """Words and stray tiles anywhere: on the edges, over start cells, wild, or void."""
    cells, laid = CELLS[rules.game], {}
    vocabulary = list(small_list())
    for _ in range(rng.choice([1, 3, 8, 25])):
        (q, r), (dq, dr) = rng.choice(list(cells)), rng.choice(list(STEPS[rules.game].values()))
        seat = rng.randrange(2)
        for n, letter in enumerate(rng.choice([rng.choice(vocabulary), rng.choice(COMMON)])):
            if cell := cells.get((q + n * dq, r + n * dr)):
                laid[cell] = Placement(cell, letter, None, seat)
    if rules.game == "hex":
        for cell in rng.sample(KEY_SPACES, rng.choice([0, 4, 5, 6])):
            laid[cell] = Placement(cell, "key", rng.choice(COMMON))
        for cell in rng.sample(list(laid), len(laid) // 6):
            laid[cell] = rng.choice([Placement(cell, "pivot"), Placement(cell, "wild", "E")])
    return rules.board(laid.values())


@pytest.mark.parametrize("rules", [BRIDGE, RULES["bridge-1.0"]], ids=lambda rules: rules.id)
def test_bridge_plays_on_random_boards(rules):
    rng, total = random.Random(rules.id), 0
    for _ in range(20):
        rack = rng.choices(COMMON, k=rng.choice([1, 3, 5, 8]))
        total += len(compare(rules, random_board(rules, rng), rack, small_list(), rng.randrange(2)))
    assert total > 500


@pytest.mark.parametrize(
    ("special", "letters"),
    [
        ("", 6),
        ("wild", 2),
        ("key", 2),
        ("pivot", 4),
        ("pivot pivot", 3),
        ("key key", 0),
        ("wild pivot", 1),
        ("key pivot", 1),
    ],
)
def test_hex_plays_on_random_boards(special, letters):
    rng, used = random.Random(special), ""
    for rules in (HEX, CLASSIC):
        rack = special.split() + rng.choices(COMMON, k=letters)
        used += "".join(compare(rules, random_board(rules, rng), rack, small_list()))
    assert used
    assert all(tile in used for tile in special.split())


@pytest.mark.parametrize("rules", [HEX, CLASSIC], ids=lambda rules: rules.id)
@pytest.mark.parametrize(
    "rack", ["AAB pivot pivot pivot pivot", "AAABBB pivot", "A wild key pivot pivot"]
)
def test_hex_plays_with_many_readings(rules, rack):
    """With two letters nearly everything is a word, so plays can be read in several ways."""
    rng = random.Random(rules.id + rack)
    lexicon = words("AA AB BA AAB ABA BAB BBA ABAB BAAB ABBAA AABABB")
    middle = [name for (q, r), name in CELLS["hex"].items() if abs(q - 2) + abs(r - 2) < 4]
    board = rules.board(" ".join(f"{cell}={rng.choice('AB')}" for cell in rng.sample(middle, 9)))
    assert any("pivot" in play for play in compare(rules, board, tiles(rack), lexicon))


@EVERY_RULE_SET
@pytest.mark.parametrize("vocabulary", ["English", "two letters"])
def test_bounds_never_skip_a_play_that_would_rank(rules, vocabulary):
    """Counting turns the bounds off. With two dear letters, side runs are many and score well."""
    rng, found = random.Random(rules.id), 0
    lexicon, letters = small_list(), COMMON
    if vocabulary == "two letters":
        spellings = ["".join(each) for n in range(2, 7) for each in product("AZ", repeat=n)]
        lexicon, letters = words(" ".join(rng.sample(spellings, 70))), "AZ"
    specials = [
        tile for tile in tiles("wild key key pivot pivot pivot") if tile in rules.tile_counts
    ]
    for _ in range(ROUNDS):
        board = rules.board(
            tile
            if vocabulary == "English" or len(tile.tile) > 1
            else tile._replace(tile=rng.choice(letters))
            for tile in random_board(rules, rng)
        )
        rack = rng.sample(specials, rng.randint(0, len(specials) // 2))
        rack += rng.choices(letters, k=rng.randint(3, rules.rack_size) - len(rack))
        search = partial(rules.plays, board, rack, lexicon, seat=rng.randrange(2))
        expected = listed(search(limit=40, count=True))
        for limit in (1, 5, 40):
            assert listed(search(limit=limit)) == expected[:limit], f"{board!r} {rack}"
        found += len(expected)
    assert found > 10 * ROUNDS


def test_a_hex_word_may_be_17_letters_long():
    word = "CHARACTERIZATIONS"
    board = HEX.board(line("hex", "I1", "down", ".HARAC.ERIZA.ION."))
    assert compare(HEX, board, tiles("CTTS"), words(word)).keys() == {"I1=C I7=T I13=T I17=S"}


@pytest.mark.parametrize("rules", [BRIDGE, RULES["bridge-1.0"]], ids=lambda rules: rules.id)
@pytest.mark.parametrize("seat", [0, 1])
def test_a_bridge_opening_through_a_start_cell_that_the_other_side_covered(rules, seat):
    theirs = f"{rules.side(seat)['start']}=T"
    board = bridge_board(**{"red" if seat == 0 else "blue": theirs})
    assert compare(rules, board, tiles("AEIOST"), small_list(), seat)


@EVERY_RULE_SET
def test_nothing_is_found_with_no_tiles_no_room_or_no_words(rules):
    full = rules.board(Placement(cell, "A", None, 0) for cell in CELLS[rules.game].values())
    assert not compare(rules, rules.board(), (), small_list())
    assert not compare(rules, full, tiles("AT"), small_list())
    assert not compare(rules, rules.board(), tiles("AT"), words(""))


@EVERY_RULE_SET
def test_the_order_of_plays_does_not_depend_on_the_order_of_the_rack(rules):
    forward, backward = (
        listed(rules.plays(rules.board(), tiles(rack), small_list(), limit=None))
        for rack in ("AEINRST", "TSRNIEA")
    )
    assert forward == backward != []


def test_the_worst_hex_rack_gives_legal_plays_in_order():
    board, rack = HEX.board("I9=A I10=T"), tiles("E wild wild wild wild pivot pivot")
    plays = listed(HEX.plays(board, rack, small_list(), limit=50))
    assert plays[:10] == listed(HEX.plays(board, rack, small_list(), limit=10))
    assert len(dict(plays)) == 50
    for play, score in plays:
        assert HEX.judge(board, play, small_list(), rack=rack).score == score


@pytest.mark.parametrize(
    ("rules", "rack", "cause"),
    [
        (BRIDGE, "AAAAAAAAA", "8 tiles at most"),
        (BRIDGE, "wild", "no wild"),
        (HEX, "AAAAAAAA", "7 tiles at most"),
        (HEX, "key key key", "2 key"),
    ],
)
def test_an_impossible_rack_is_refused(rules, rack, cause):
    with pytest.raises(Malformed, match=cause):
        rules.plays(rules.board(), tiles(rack), small_list())
