"""A board as text for a terminal, and as SVG for a notebook or a link preview."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from unicodedata import category, east_asian_width

from wordnet_engine.lexicon.alphabet import PIVOT, Alphabet
from wordnet_engine.values.grid import Cell, Grid
from wordnet_engine.values.placements import Placement

_WIDTH = 4
"""Characters for a cell."""
_SCALE = 32
"""Pixels for a cell."""
_MARGIN, _LINE, _LONGEST_NAME = 12, 24, 24
_NOT_XML = re.compile(r"[\x00-\x1f\ufffe\uffff]")
_SEAT_COLOURS = {0: "#a8cbf5", 1: "#f5aeae", 2: "#b5e0b0", 3: "#f3d58a", None: "#ddd5c3"}


def as_text(grid: Grid, tiles: Iterable[Placement], alphabet: Alphabet) -> str:
    """Seat 1's tiles are set apart on a square board, and wilds and keys on a hexagonal one."""
    laid, square = {tile.cell: tile for tile in tiles}, grid.shape == "square"
    rows: dict[float, dict[int, str]] = {}
    for cell in grid.cells:
        rows.setdefault(cell.y, {})[cell.q] = _mark(cell, laid.get(cell.name), square, alphabet)
    columns = {cell.q: cell.name[0] for cell in grid.cells}
    lines = []
    for number, row in enumerate([columns, *(rows[y] for y in sorted(rows))]):
        # A hexagonal board numbers each column from its own top, so its rows have no numbers.
        margin = f"{number or '':>2} " if square else ""
        lines.append(margin + "".join(_centred(row.get(q, "")) for q in columns))
    return "\n".join(line.rstrip() for line in lines)


def _mark(cell: Cell, tile: Placement | None, square: bool, alphabet: Alphabet) -> str:
    if tile is None:
        return "*" if cell.kind == "start" else cell.label.lower() or "."
    if tile.tile == PIVOT:
        return "#"
    if tile.letter or (square and tile.seat == 1):
        return _set_apart(tile.letter or tile.tile, alphabet)
    return tile.tile


def _set_apart(letter: str, alphabet: Alphabet) -> str:
    """In lower case, or with a star where that would look like the letter, another, or a label."""
    lower = letter.lower()
    is_plain = len(lower) == 1 and lower != letter and alphabet.tile_set.upper(lower) == letter
    return lower if is_plain else f"{letter}*"


def _centred(text: str) -> str:
    """In a terminal a mark takes no column, and an East Asian character takes two."""
    spacing = [each for each in text if category(each) not in ("Mn", "Me")]
    spare = max(0, _WIDTH - sum(1 + (east_asian_width(each) in "WF") for each in spacing))
    return " " * (spare // 2) + text + " " * (spare - spare // 2)


def _size(grid: Grid) -> tuple[int, int]:
    right, bottom = max(cell.x for cell in grid.cells), max(cell.y for cell in grid.cells)
    return round((right + 0.5) * _SCALE), round((bottom + 0.5) * _SCALE)


def as_svg(grid: Grid, tiles: Iterable[Placement], alphabet: Alphabet) -> str:
    laid = {tile.cell: tile for tile in tiles}
    width, height = _size(grid)
    parts = [
        part for cell in grid.cells for part in _drawn(grid, cell, laid.get(cell.name), alphabet)
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'font-family="sans-serif" text-anchor="middle">{"".join(parts)}</svg>'
    )


def _drawn(grid: Grid, cell: Cell, tile: Placement | None, alphabet: Alphabet) -> Iterator[str]:
    x, y = cell.x * _SCALE, cell.y * _SCALE
    if tile is None:
        fill = "#f6efdc" if cell.label else "#fafafa"
        text, size, ink = cell.label or cell.name, 8, "#1f2430" if cell.label else "#9aa0aa"
    elif tile.tile == PIVOT:
        fill, text, size, ink = "#454b57", "pivot", 8, "#fff"
    else:
        text = _set_apart(tile.letter, alphabet) if tile.letter else tile.tile
        fill, size, ink = _SEAT_COLOURS[tile.seat], 20 - 3 * len(text), "#1f2430"
    corners = " ".join(f"{x + dx * _SCALE:.1f},{y + dy * _SCALE:.1f}" for dx, dy in grid.outline)
    yield f'<polygon points="{corners}" fill="{fill}" stroke="#c4c8cf"/>'
    yield f'<text x="{x:.0f}" y="{y + size / 3:.0f}" font-size="{size}" fill="{ink}">{text}</text>'


def with_scores(grid: Grid, drawing: str, scores: Sequence[tuple[str, int]]) -> str:
    """A board's SVG, under a line for each seat's name and score."""
    across, down = _size(grid)
    top = 2 * _MARGIN + _LINE * len(scores)
    width, height = across + 2 * _MARGIN, top + down + _MARGIN
    lines = (_score_line(seat, *score, across) for seat, score in enumerate(scores))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="16">'
        f"<title>{_as_text(', '.join(f'{name} {score}' for name, score in scores))}</title>"
        f'<rect width="{width}" height="{height}" fill="#fff"/>{"".join(lines)}'
        f'<g transform="translate({_MARGIN} {top})">{drawing}</g></svg>'
    )


def _score_line(seat: int, name: str, score: int, width: int) -> str:
    if len(name) > _LONGEST_NAME:
        name = name[: _LONGEST_NAME - 1] + "…"
    return (
        f'<g transform="translate({_MARGIN} {_MARGIN + _LINE * seat})">'
        f'<rect width="18" height="18" rx="4" fill="{_SEAT_COLOURS[seat]}"/>'
        f'<text x="26" y="15">{_as_text(name)}</text>'
        f'<text x="{width}" y="15" text-anchor="end" font-weight="bold">{score}</text></g>'
    )


def _as_text(text: str) -> str:
    return escape(_NOT_XML.sub("", text))
