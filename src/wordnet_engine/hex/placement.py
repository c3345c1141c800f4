"""Where a Hex play may go, and the ways that it can be read."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wordnet_engine.errors import Violation
from wordnet_engine.hex.setup import CENTRE, GRID, KEY_SPACES, STEPS
from wordnet_engine.lexicon.alphabet import KEY, PIVOT
from wordnet_engine.values.board import Board
from wordnet_engine.values.placements import Placements
from wordnet_engine.values.verdicts import listed, misplaced


class Run(NamedTuple):
    """Letters in a straight line."""

    cells: tuple[int, ...]
    step: int


class Reading(NamedTuple):
    """One way to take new tiles as a main word, with the side runs that cross it."""

    legs: tuple[Run, ...]
    """The straight parts of the main word, between its pivots."""
    main: tuple[int, ...]
    """The main word's letters."""
    leg_steps: dict[int, int]
    """For each new letter, the step of its leg."""
    side_runs: dict[int, list[Run]]
    """For each new letter, its side runs."""

    def distinct_side_runs(self) -> list[Run]:
        return list(dict.fromkeys(run for runs in self.side_runs.values() for run in runs))


class Laid:
    """New tiles on distinct empty cells, and the board before and after them."""

    def __init__(self, board: Board, tiles: Placements) -> None:
        self.before = board
        self.after = board.with_tiles(tiles)
        cells = {GRID.index[tile.cell]: tile.tile for tile in tiles}
        self.names = GRID.named(cells)
        self.letters = [cell for cell, tile in cells.items() if tile != PIVOT]
        self.pivots = [cell for cell, tile in cells.items() if tile == PIVOT]
        self.keys = [cell for cell, tile in cells.items() if tile == KEY]

    def readings(self) -> list[Reading] | Violation:
        """Every reading that passes the placement rules, in the order that breaks ties."""
        if not self.letters:
            return misplaced("no_letter", "A pivot spells nothing: lay a letter too.", self.names)
        if fault := self._key_fault():
            return fault
        chains = self._bent_chains() if self.pivots else self._straight_chains()
        if isinstance(chains, Violation):
            return chains
        readings = [self._reading(legs) for legs in chains]
        if self._is_fresh_start():
            return readings
        return [each for each in readings if self._connects(each)] or self._not_connected()

    def _key_fault(self) -> Violation | None:
        astray = GRID.named(cell for cell in self.keys if cell not in KEY_SPACES)
        if not astray:
            return None
        free = [cell for cell in KEY_SPACES if self.before.is_free(cell)]
        if waiting := GRID.named(cell for cell in free if cell not in self.keys):
            message = (
                f"A key must go on a key space while one is free, not on {listed(astray)}. "
                f"Still free: {listed(waiting)}."
            )
            return misplaced("key_misplaced", message, astray, other_cells=waiting)
        return None

    def _straight_chains(self) -> list[tuple[Run, ...]] | Violation:
        first, last = self.letters[0], self.letters[-1]
        runs = [(self.after.run(first, step), step) for step in STEPS]
        new = set(self.letters)
        if runs := [(run, step) for run, step in runs if len(run) > 1 and new.issubset(run)]:
            return [(Run(tuple(run), step),) for run, step in runs]
        if first == last:
            message = "One letter alone is not a word: it needs two or more."
            return misplaced("no_word", message, self.names)
        for step in STEPS:
            line = GRID.line(first, last, step)
            if line and set(self.letters).issubset(line):
                return self._gap(line)
        message = "Lay your tiles in one line: down, down-right or up-right. Only a pivot bends it."
        return misplaced("not_in_line", message, self.names, reason="no_pivot")

    def _bent_chains(self) -> list[tuple[Run, ...]] | Violation:
        middle = []
        for start, end in pairwise(self.pivots):
            leg = self._leg_between(start, end)
            if isinstance(leg, Violation):
                return leg
            middle.append(leg)
        firsts = list(self._runs_beside(self.pivots[0], GRID.before))
        lasts = list(self._runs_beside(self.pivots[-1], GRID.after))
        for runs, pivot, side in ((firsts, 0, "before"), (lasts, -1, "after")):
            if not runs:
                name = GRID.names[self.pivots[pivot]]
                message = f"A pivot goes between two letters, and {name} has none {side} it."
                return misplaced("pivot_not_between", message, [name], reason=side)
        chains = [(first, *middle, last) for first in firsts for last in lasts]
        chains = [legs for legs in chains if self._all_in(*legs)]
        if not chains:
            message = "Your letters must all be in one word, which runs through every pivot."
            return misplaced("not_in_line", message, self.names, reason="pivots")
        if bent := [legs for legs in chains if not self._straight_pivots(legs)]:
            return bent
        names = self._straight_pivots(chains[0])
        message = f"A word must change direction at a pivot, and runs straight at {listed(names)}."
        return misplaced("pivot_without_turn", message, names)

    def _leg_between(self, start: int, end: int) -> Run | Violation:
        names = GRID.named((start, end))
        for step in STEPS:
            if (line := GRID.line(start, end, step)) and len(line) > 2:
                between = line[1:-1]
                whole = all(map(self.after.has_letter, between))
                return Run(tuple(between), step) if whole else self._gap(between)
        message = f"A straight line of letters must join the pivots on {listed(names)}."
        return misplaced("pivot_not_between", message, names)

    def _runs_beside(self, pivot: int, sides: tuple[tuple[int, ...], ...]) -> Iterator[Run]:
        for step, side in enumerate(sides):
            if self.after.has_letter(side[pivot]):
                yield Run(tuple(self.after.run(side[pivot], step)), step)

    def _straight_pivots(self, legs: tuple[Run, ...]) -> tuple[str, ...]:
        turns = zip(self.pivots, pairwise(legs), strict=True)
        return GRID.named(pivot for pivot, (into, out) in turns if into.step == out.step)

    def _all_in(self, *legs: Run) -> bool:
        return {cell for leg in legs for cell in leg.cells}.issuperset(self.letters)

    def _gap(self, line: list[int]) -> Violation:
        gaps = [cell for cell in line if not self.after.has_letter(cell)]
        if voids := GRID.named(cell for cell in gaps if not self.after.is_free(cell)):
            message = f"No word can read through the old pivot on {listed(voids)}."
            return misplaced("through_void", message, voids)
        names = GRID.named(gaps)
        return misplaced("gap", f"Your tiles leave a gap at {listed(names)}.", names)

    def _reading(self, legs: tuple[Run, ...]) -> Reading:
        steps = {cell: leg.step for leg in legs for cell in leg.cells}
        main = set(steps)
        side_runs: dict[int, list[Run]] = {cell: [] for cell in self.letters}
        for step in STEPS:
            crossing = [cell for cell in self.letters if steps[cell] != step]
            for cell, run in self.after._runs_through(crossing, step).items():
                # This drops the runs that a sharp turn makes by itself.
                if not main.issuperset(run):
                    side_runs[cell].append(Run(tuple(run), step))
        return Reading(legs, tuple(steps), {cell: steps[cell] for cell in self.letters}, side_runs)

    def _is_fresh_start(self) -> bool:
        return CENTRE in self.letters or any(cell in KEY_SPACES for cell in self.keys)

    def _connects(self, reading: Reading) -> bool:
        # A side run reaches outside the main word, so it always holds an old letter.
        return len(reading.main) > len(self.letters) or any(reading.side_runs.values())

    def _not_connected(self) -> Violation:
        if not self.before:
            message = "The first word needs a letter on the centre, I9, or a key on a key space."
            return misplaced("start_not_covered", message, [GRID.names[CENTRE]], reason="centre")
        is_free = self.before.is_free(CENTRE)
        centre = ", put a letter on the centre," if is_free else ""
        message = f"Your word must touch a letter on the board{centre} or put a key on a key space."
        reason = "centre_or_key" if is_free else "key"
        return misplaced("not_connected", message, self.names, reason=reason)
