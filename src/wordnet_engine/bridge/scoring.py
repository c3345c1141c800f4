"""The verdict on a Bridge play. This is the authority that the generator is tested against."""

from wordnet_engine.bridge.placement import (
    connection_fault,
    formed_lines,
    is_bridged,
    neighbouring_seats,
)
from wordnet_engine.bridge.setup import BRIDGE_POINTS, GRID, TILE_POINTS
from wordnet_engine.errors import Violation
from wordnet_engine.lexicon import Lexicon
from wordnet_engine.rules.laying import not_a_word
from wordnet_engine.values.board import Board
from wordnet_engine.values.placements import Placements
from wordnet_engine.values.tiles import face_value
from wordnet_engine.values.verdicts import ScoreItem, Verdict, Word


def judge(board: Board, tiles: Placements, lexicon: Lexicon, seat: int, start: str) -> Verdict:
    cells = [GRID.index[tile.cell] for tile in tiles]
    after = board.with_tiles(tiles, seat)
    lines = formed_lines(after, cells)
    if isinstance(lines, Violation):
        return Verdict.refusal([lines])
    touched = neighbouring_seats(board, cells)
    if fault := connection_fault(board, cells, lines, touched, seat, start):
        return Verdict.refusal([fault])

    words, faults = [], []
    for line in lines:
        letters, names = after.shown(line.cells), GRID.named(line.cells)
        words.append(Word("".join(letters), names, face_value(letters, board.alphabet), names))
        if not lexicon._is_word(letters):
            faults.append(not_a_word(after, line.cells, line.step, lexicon))
    if faults:
        return Verdict.refusal(faults)

    label = "1 tile" if len(cells) == 1 else f"{len(cells)} tiles"
    items = [ScoreItem("tiles", label, TILE_POINTS * len(cells))]
    items += [ScoreItem("word", word.text, word.score) for word in words]
    items += [
        ScoreItem("bonus", f"Bonus cell {GRID.names[cell]}", points)
        for cell in cells
        if (points := board.grid.bonus_points[cell])
    ]
    if 1 - seat in touched and not is_bridged(board):
        items.append(ScoreItem("bridge", "The bridge", BRIDGE_POINTS))
    return Verdict(tuple(words), tuple(items))
