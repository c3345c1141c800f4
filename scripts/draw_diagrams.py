"""Draw the manual's diagrams into docs/diagrams: `python scripts/draw_diagrams.py`.

The engine judges every position, with the family list, and the drawing shows its verdict.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from wordnet_engine import RULES, Lexicon, Placement, Rules

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "diagrams"
HEX = RULES["hex-1.0"]


class Lesson(NamedTuple):
    """A board with two plays: one that makes `words`, and one refused with the code `fault`."""

    name: str
    board: str
    legal: str
    words: str
    illegal: str
    fault: str


HORSE = "I7=H I8=O I9=R I10=S I11=E"
RAT_TOO = f"{HORSE} J9=A K9=T K10=O K11=O"
BENT_CAT = "I8=C I9=A I10=pivot J10=T"

LESSONS = (
    Lesson("direction", "", "H9=C I9=A J8=T", "CAT", "H8=C I9=A J8=T", "not_in_line"),
    Lesson("connection", HORSE, "I12=S J12=O", "SO HORSES", "K10=S L10=O", "not_connected"),
    Lesson("branch", HORSE, "J9=U K9=N", "RUN", "J11=C J12=U J13=P", "second_letter"),
    Lesson("crossing", f"{HORSE} H10=A", "H7=C J8=T", "COT", "H8=F J9=Y", "not_a_word"),
    Lesson("parallel", HORSE, "J10=O J11=X", "OX SO EX", "J10=O J11=F", "second_letter"),
    Lesson("three-tile", RAT_TOO, "J11=G", "EGO GO", "J11=M", "three_tile"),
    Lesson("wild", "I8=C I9=wild:A I10=T", "J9=G K9=E", "AGE", "J9=G K9=G", "not_a_word"),
    Lesson("key", HORSE, "L11=S L12=key:K L13=Y", "SKY", "L11=S L12=K L13=Y", "not_connected"),
    Lesson("key-elsewhere", HORSE, "I12=wild:S", "HORSES", "I12=key:S", "key_misplaced"),
    Lesson(
        "pivot",
        HORSE,
        "I12=pivot J12=F K12=L L12=Y",
        "HORSEFLY",
        "I12=pivot I13=F I14=L I15=Y",
        "pivot_without_turn",
    ),
    Lesson("void", BENT_CAT, "J11=O J12=P", "TOP", "I7=S I11=N", "through_void"),
)

FAULTS = {
    "not_in_line": "not in one line",
    "not_connected": "touches nothing",
    "second_letter": "second-letter rule",
    "not_a_word": "not a word",
    "three_tile": "three-tile rule",
    "key_misplaced": "not a key space",
    "pivot_without_turn": "no turn",
    "through_void": "through a void",
}

SCALE = 48
INK, FAINT, GOOD, BAD = "#1f2430", "#6b7280", "#14703c", "#c0262d"
OLD_TILE, NEW_TILE, VOID = "#ddd5c3", "#ffd54a", "#454b57"
EMPTY = {"letter": "#dcebf9", "word": "#fbdfdc", "bonus": "#e3f3d9", "plain": "#fafafa"}
STARTS = {"blue": "#a8cbf5", "red": "#f5aeae"}


def text(x: float, y: float, content: str, size: int, colour: str, bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return (
        f'<text x="{x:.0f}" y="{y:.0f}" font-size="{size}" fill="{colour}"{weight}>{content}</text>'
    )


def shape(cell: dict[str, Any], style: str) -> str:
    return f'<use href="#cell" x="{cell["x"] * SCALE:.1f}" y="{cell["y"] * SCALE:.1f}" {style}/>'


def empty_cell(cell: dict[str, Any], colour: str | None = None) -> Iterator[str]:
    premiums = {
        "letter": cell["letter_multiplier"] > 1,
        "word": cell["word_multiplier"] > 1,
        "bonus": cell["bonus"] > 0,
        "plain": True,
    }
    kind = next(kind for kind, applies in premiums.items() if applies)
    x, y = cell["x"] * SCALE, cell["y"] * SCALE
    yield shape(cell, f'fill="{STARTS[colour] if colour else EMPTY[kind]}" stroke="#c4c8cf"')
    yield text(x, y - 7, cell["name"], 9, FAINT)
    if label := colour or cell["label"]:
        yield text(x, y + 9, label, 12, INK)


def tile_cell(cell: dict[str, Any], tile: Placement, is_new: bool) -> Iterator[str]:
    x, y = cell["x"] * SCALE, cell["y"] * SCALE
    is_void = tile.tile == "pivot" and not is_new
    fill = VOID if is_void else NEW_TILE if is_new else OLD_TILE
    yield shape(cell, f'fill="{fill}" stroke="{INK}" stroke-width="{2 if is_new else 0.7}"')
    if tile.tile == "pivot":
        yield text(x, y + 4, "void" if is_void else "pivot", 12, "#fff" if is_void else INK, is_new)
    elif tile.letter:
        yield text(x, y + 4, tile.letter, 20, INK, is_new)
        yield text(x, y + 16, tile.tile, 10, INK)
    else:
        yield text(x, y + 8, tile.tile, 22, INK, is_new)


def picture(
    rules: Rules, cells: list[dict[str, Any]], parts: Iterable[str], caption: str, colour: str
) -> str:
    xs, ys = ([cell[axis] * SCALE for cell in cells] for axis in "xy")
    width, height = max(xs) - min(xs) + SCALE + 16, max(ys) - min(ys) + SCALE + 40
    left, top = min(xs) - SCALE / 2 - 8, min(ys) - SCALE / 2 - 8
    corners = rules.as_json()["outline"]
    points = " ".join(f"{corner['x'] * SCALE:.1f},{corner['y'] * SCALE:.1f}" for corner in corners)
    box = f'x="{left:.0f}" y="{top:.0f}" width="{width:.0f}" height="{height:.0f}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
        f'viewBox="{left:.0f} {top:.0f} {width:.0f} {height:.0f}" role="img" '
        'font-family="Helvetica, Arial, sans-serif" text-anchor="middle">',
        f"<title>{caption}</title>",
        f'<defs><polygon id="cell" points="{points}" stroke-linejoin="round"/></defs>',
        f'<rect {box} rx="8" fill="#fff"/>',
        *parts,
        text(left + width / 2, top + height - 11, caption, 14, colour, bold=True),
        "</svg>\n",
    ]
    return "\n".join(lines)


def board_picture(rules: Rules) -> str:
    described = rules.as_json()
    starts = {start["cell"]: start["colour"] for start in described["starts"]}
    cells = described["cells"]
    parts = [part for cell in cells for part in empty_cell(cell, starts.get(cell["name"]))]
    return picture(rules, cells, parts, f"The board of {rules.id}", INK)


def lesson_picture(lesson: Lesson, play: str) -> str:
    by_name = {cell["name"]: cell for cell in HEX.as_json()["cells"]}
    shown = [HEX.board(tiles) for tiles in (lesson.board, lesson.legal, lesson.illegal)]
    xs, ys = ([by_name[tile.cell][axis] for tiles in shown for tile in tiles] for axis in "xy")
    reach = max(max(xs) - min(xs), 1.5) / 2 + 1.2
    cells = [
        cell
        for cell in by_name.values()
        if abs(cell["x"] - (min(xs) + max(xs)) / 2) < reach
        and min(ys) - 0.9 < cell["y"] < max(ys) + 0.9
    ]
    old, new = HEX.board(lesson.board), HEX.board(play)
    taken = {tile.cell for tile in (*old, *new)}
    parts = [part for cell in cells if cell["name"] not in taken for part in empty_cell(cell)]
    for tiles in (old, new):
        parts += [part for t in tiles for part in tile_cell(by_name[t.cell], t, tiles is new)]

    verdict = HEX.judge(old, play, Lexicon.family())
    if verdict.legal:
        caption = f"Legal: {', '.join(word.text for word in verdict.words)} for {verdict.score}"
        return picture(HEX, cells, parts, caption, GOOD)
    at_fault = sorted({name for violation in verdict.violations for name in violation.cells})
    parts += [
        shape(by_name[name], f'fill="none" stroke="{BAD}" stroke-width="3.5"') for name in at_fault
    ]
    return picture(HEX, cells, parts, f"Illegal: {FAULTS[verdict.violations[0].code]}", BAD)


def diagrams() -> dict[str, str]:
    files = {f"{r.game}-board.svg": board_picture(r) for r in (RULES["bridge-1.1"], HEX)}
    for lesson in LESSONS:
        files[f"{lesson.name}-legal.svg"] = lesson_picture(lesson, lesson.legal)
        files[f"{lesson.name}-illegal.svg"] = lesson_picture(lesson, lesson.illegal)
    return files


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, drawing in diagrams().items():
        (FOLDER / name).write_bytes(drawing.encode())
