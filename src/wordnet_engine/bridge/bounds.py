"""Upper bounds on the equity of Bridge plays, so that a search can skip what cannot rank.

A bound supposes that any tiles at all make a word, as far as the cross-checks leave room.
"""

from __future__ import annotations

import cython

from wordnet_engine.bridge.setup import BRIDGE_POINTS, TILE_POINTS

if not cython.compiled:
    from wordnet_engine.bridge.position import LAST_PLACE, LINE, LINES, ON_BOARD, ROWS, Position
    from wordnet_engine.native.interpreted import (
        U32,
        UNREACHABLE,
        Int,
        Symbols,
        bit,
        highest,
        popcount,
        zeros,
    )
    from wordnet_engine.search.rack import Rack


class Bounds:
    def __init__(self, position: Position, rack: Rack) -> None:
        self.position = position
        self.rack = rack
        if not cython.compiled:
            # The bounds: by the spot of a play's first new tile, and by line.
            self.by_first_tile, self.by_line = zeros(), zeros()
            # The most that the tiles laid and the leave can bring, for up to so many tiles.
            self.by_size = zeros()
            # By subset of the rack: what its tiles score in one word.
            self.tile_points = zeros()
            # A stretch of usable places from its far end, and running totals of what they add.
            self.places, self.extras = zeros(), zeros()

    def survey(self) -> None:
        """Call this once the position is surveyed."""
        self.survey_rack()
        line: Int
        for line in range(1, ROWS + LAST_PLACE + 1):
            is_open: U32 = self.position.anchors[line]
            self.by_line[line] = self.survey_line(line) if is_open else -2 * UNREACHABLE

    def survey_rack(self) -> None:
        # The rack's two highest face values, and the letters that have the first.
        self.top_value = self.next_value = self.top_letters = 0
        size: Int
        for size in range(self.rack.size):
            value: Int = self.rack.values[self.rack.tiles[size]]
            if value > self.top_value:
                self.top_value, self.next_value, self.top_letters = value, self.top_value, 0
            if value == self.top_value:
                self.top_letters |= bit(self.rack.tiles[size])
            else:
                self.next_value = max(self.next_value, value)
            added: Int = bit(size)
            points: Int = TILE_POINTS + value
            subset: Int
            for subset in range(added):
                self.tile_points[added + subset] = self.tile_points[subset] + points
            self.by_size[size + 1] = -UNREACHABLE
        for subset in range(1, self.rack.whole + 1):
            points = self.tile_points[subset] + self.rack.leave_values[self.rack.whole - subset]
            size = popcount(subset)
            self.by_size[size] = max(self.by_size[size], points)
        for size in range(1, self.rack.size):
            self.by_size[size + 1] = max(self.by_size[size + 1], self.by_size[size])

    def survey_line(self, line: Int) -> Int:
        """Bound the plays from each free place of a line, and return the highest bound."""
        held: Symbols = self.rack.letters[self.rack.whole]
        free: U32 = ~self.position.filled[line] & ON_BOARD
        best: Int = -2 * UNREACHABLE
        stretch: Int = 0
        while free:
            place: Int = highest(free)
            free -= bit(place)
            spot: Int = line * LINE + place
            # This loop multiplies where it might branch, as the generator's do.
            letters: Symbols = self.position.cross_checks[spot] & held
            value: Int = self.top_value if letters & self.top_letters else self.next_value
            extra: Int = self.position.points[spot] - TILE_POINTS
            extra += value * (self.position.weight[spot] - 1)
            self.places[stretch] = place
            self.extras[stretch + 1] = self.extras[stretch] + extra
            stretch = (stretch + 1) * (letters != 0)
            size: Int = min(stretch, self.rack.size)
            last: Int = self.places[stretch - size]
            covered: U32 = (bit(last + 1) - bit(place)) * (size != 0)
            bound: Int = self.by_size[size] + self.extras[stretch] - self.extras[stretch - size]
            bound += self.position.old_upto[line * LINE + last] - self.position.old_before[spot]
            bound += BRIDGE_POINTS * (covered & self.position.bridging[line] != 0)
            bound -= 3 * UNREACHABLE * (covered & self.position.anchors[line] == 0)
            self.by_first_tile[spot] = bound
            best = max(best, bound)
        return best

    def next_line(self, floor: Int) -> Int:
        """Take the line with the highest bound, or 0 if none that is left reaches the floor."""
        highest_key: Int = 0
        line: Int
        for line in range(1, ROWS + LAST_PLACE + 1):
            highest_key = max(highest_key, (self.by_line[line] - floor) * LINES + line)
        best: Int = highest_key % LINES
        self.by_line[best] = -2 * UNREACHABLE
        return best

    def starts(self, line: Int, floor: Int) -> U32:
        """The places in a line where a word that reaches the floor might begin."""
        filled: U32 = self.position.filled[line]
        found: U32 = 0
        reaches: U32 = 0
        place: Int
        for place in range(LAST_PLACE, 0, -1):
            # A word that begins with old letters has its first new tile just after them.
            is_old: U32 = filled >> place & 1
            is_enough: U32 = self.by_first_tile[line * LINE + place] >= floor
            reaches = reaches & is_old | is_enough & ~is_old
            found |= reaches << place
        return found
