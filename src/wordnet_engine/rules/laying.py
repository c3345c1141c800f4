"""The rules of every game: tiles come from the rack, go on empty cells, and make words."""

from collections.abc import Iterator, Sequence

from wordnet_engine.errors import Violation
from wordnet_engine.lexicon import Lexicon
from wordnet_engine.values.board import Board
from wordnet_engine.values.placements import Placements
from wordnet_engine.values.tiles import Tiles
from wordnet_engine.values.verdicts import misplaced


def cell_faults(board: Board, tiles: Placements) -> Iterator[Violation]:
    if not tiles:
        yield misplaced("no_tiles", "Lay at least one tile, or pass.", ())
    names = [tile.cell for tile in tiles]
    for name in dict.fromkeys(names):
        cell = board.grid.index.get(name)
        if cell is None:
            yield misplaced("off_board", f"{name} is not on the board.", [name])
        elif not board.is_free(cell):
            message = f"{name} already holds a tile. Send only the tiles that you are adding."
            yield misplaced("cell_taken", message, [name])
        elif names.count(name) > 1:
            yield misplaced("cell_repeated", f"Only one tile can go on {name}.", [name])


def rack_faults(rack: Tiles, tiles: Placements) -> Iterator[Violation]:
    wanted = [placement.tile for placement in tiles]
    for tile in dict.fromkeys(wanted):
        held, needed = rack.count(tile), wanted.count(tile)
        if held < needed:
            message = (
                f"This play needs {needed} of the tile {tile}, and your rack holds {held}."
                if held
                else f"Your rack holds no {tile}."
            )
            cells, reason = [p.cell for p in tiles if p.tile == tile], "too_few" if held else None
            yield misplaced(
                "not_in_rack", message, cells, reason=reason, tile=tile, needed=needed, held=held
            )


def not_a_word(board: Board, cells: Sequence[int], step: int, lexicon: Lexicon) -> Violation:
    text, names = board.spell(cells), board.grid.named(cells)
    direction = board.grid.directions[step].name
    spelling = tuple(lexicon.tiles.split(text) or ()) if text in lexicon else None
    fault = "is not in the word list"
    if spelling:
        fault = f"must be spelt with the tiles {' '.join(spelling)}"
    return Violation(
        "not_a_word",
        "word",
        f"{text}, formed {direction} from {names[0]}, {fault}.",
        names,
        reason="spelling" if spelling else None,
        words=(text,),
        spelling=spelling,
        direction=direction,
    )
