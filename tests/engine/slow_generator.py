"""The slow, obvious generator: spell every word from every cell, and ask the validator."""

from functools import cache

from tests.engine.table import CELLS, KEY_SPACES, STEPS


@cache
def next_letters(lexicon):
    """For each beginning of a word, the letters that can follow it, and None if it is whole."""
    following = {}
    for word in map(lexicon.tiles.split, lexicon):
        following.setdefault(word, set()).add(None)
        for length, letter in enumerate(word):
            following.setdefault(word[:length], set()).add(letter)
    return following


def faces(rack, letter):
    """Each tile of the rack that can show the letter, and how it is written."""
    ways = [(letter, letter), ("wild", f"wild:{letter}"), ("key", f"key:{letter}")]
    return [(tile, face) for tile, face in ways if tile in rack]


def less(rack, tile):
    index = rack.index(tile)
    return rack[:index] + rack[index + 1 :]


def spellings(rules, board, rack, lexicon):
    """Every set of tiles that completes a word along some path, legal or not."""
    cells, steps = CELLS[rules.game], STEPS[rules.game].values()
    old = {tile.cell: tile.letter or tile.tile for tile in board}
    following, found = next_letters(lexicon), set()

    def walk(place, step, word, rack, laid, may_turn):
        if may_turn and laid and None in following.get(word, ()):
            found.add(laid)
        if place not in cells:
            return
        cell, ahead = cells[place], (place[0] + step[0], place[1] + step[1])
        letters = following.get(word, set()) - {None}
        if cell in old:
            if old[cell] in letters:
                walk(ahead, step, (*word, old[cell]), rack, laid, True)
            return
        for letter in letters:
            for tile, face in faces(rack, letter):
                walk(ahead, step, (*word, letter), less(rack, tile), (*laid, (cell, face)), True)
        if may_turn and letters and "pivot" in rack:
            for q, r in set(steps) - {step}:
                beyond = place[0] + q, place[1] + r
                walk(beyond, (q, r), word, less(rack, "pivot"), (*laid, (cell, "pivot")), False)

    for place in cells:
        for step in steps:
            walk(place, step, (), tuple(rack), (), False)
    return found


def all_plays(rules, board, rack, lexicon, seat=0):
    """Every legal play, as text in reading order, with its score."""
    cells, steps = CELLS[rules.game], STEPS[rules.game].values()
    taken = {tile.cell for tile in board}
    # Most spellings float in empty space. The validator would refuse them too, but slowly.
    footholds = {start["cell"] for start in rules.as_json()["starts"]} | set(KEY_SPACES)
    for (q, r), cell in cells.items():
        if cell in taken:
            footholds |= {cells.get((q + n * dq, r + n * dr)) for dq, dr in steps for n in (-1, 1)}
    plays = {}
    for laid in spellings(rules, board, rack, lexicon):
        if any(cell in footholds for cell, _ in laid):
            text = " ".join(f"{cell}={face}" for cell, face in laid)
            verdict = rules.judge(board, text, lexicon, seat=seat, rack=rack)
            if verdict.legal:
                plays[text] = verdict.score
    return plays
