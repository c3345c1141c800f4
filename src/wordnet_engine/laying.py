"""The first rule of every game: tiles come from the rack and go on distinct empty cells."""

from collections.abc import Iterator

from wordnet_engine.board import Board
from wordnet_engine.placements import Placements
from wordnet_engine.tiles import Tiles
from wordnet_engine.verdicts import Violation, misplaced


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
            yield misplaced("not_in_rack", message, [p.cell for p in tiles if p.tile == tile])
