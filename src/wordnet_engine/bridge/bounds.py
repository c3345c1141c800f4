"""Upper bounds on the equity of Bridge plays, so that a search can skip what cannot rank.

A bound supposes that any tiles at all make a word, as far as the cross-checks leave room.
"""

from __future__ import annotations

import cython

from wordnet_engine.bridge.setup import BRIDGE_POINTS, TILE_POINTS

if not cython.compiled:
    from wordnet_engine.bridge.position import LAST_PLACE, LINE, LINES, ON_BOARD, ROWS, Position
    from wordnet_engine.native.interpreted import (
        U8,
        U16,
        U32,
        UNREACHABLE,
        Int,
        bit,
        highest,
        lowest,
        lowest_bit,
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
            # By line: the most that the board adds to that, in any play.
            self.board_points = zeros()
            # By place: its bit, the most that it adds to a tile's points, and the total up to it.
            self.place_bits, self.extras, self.totals = zeros(), zeros(), zeros()
        place: Int
        for place in range(LINE):
            self.place_bits[place] = bit(place)

    def survey(self) -> None:
        """Call this once the position is surveyed."""
        self.survey_rack()
        line: Int
        for line in range(1, ROWS + LAST_PLACE + 1):
            self.by_line[line] = -2 * UNREACHABLE
            if self.position.anchors[line]:
                self.survey_line(line)

    def survey_rack(self) -> None:
        # The rack's two highest face values, and the tiles that have the first.
        self.top_value = self.next_value = self.top_tiles = 0
        size: Int
        for size in range(self.rack.size):
            value: Int = self.rack.values[self.rack.tiles[size]]
            if value > self.top_value:
                self.top_value, self.next_value, self.top_tiles = value, self.top_value, 0
            if value == self.top_value:
                self.top_tiles |= bit(size)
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

    def survey_line(self, line: Int) -> None:
        """Bound the plays from each free place of a line."""
        first: Int = line * LINE
        free: U32 = ~self.position.filled[line] & ON_BOARD
        usable: U32 = self.add_up_extras(first) & free
        blocked: U32 = free & ~usable | bit(LINE)
        self.board_points[line] = 0
        while usable & self.position.anchors[line]:
            # A word cannot pass a place that no tile fits, so each stretch stands alone.
            stretch: U32 = usable & lowest_bit(blocked & -lowest_bit(usable)) - 1
            usable -= stretch
            self.survey_stretch(line, stretch)

    def add_up_extras(self, first: Int) -> U16:
        """Total what tiles can add along a line, and return the places that some tile fits."""
        fitted: U16 = 0
        place: Int
        # The compiler does several places of this loop at once.
        for place in range(LINE):
            spot: Int = first + place
            tiles: U8 = self.position.fitting[spot] & self.rack.whole
            value: U16 = self.top_value if tiles & self.top_tiles else self.next_value
            extra: U16 = value * (self.position.weight[spot] - 1)
            extra += self.position.points[spot] - TILE_POINTS
            self.extras[place] = extra * (self.position.letters[spot] == 0)
            fitted |= self.place_bits[place] * (tiles != 0)
        for place in range(LINE):
            self.by_first_tile[first + place] = -2 * UNREACHABLE
        for place in range(1, LAST_PLACE + 1):
            self.totals[place] = self.totals[place - 1] + self.extras[place]
        return fitted

    def survey_stretch(self, line: Int, stretch: U32) -> None:
        """Slide a rackful of tiles along, for as long as it can cover an anchor."""
        first: Int = line * LINE
        anchors: U32 = self.position.anchors[line]
        beyond: U32 = stretch
        _: Int
        for _ in range(self.rack.size):
            beyond &= beyond - 1
        best: Int = self.by_line[line]
        most: Int = self.board_points[line]
        while stretch & anchors:
            covered: U32 = stretch - beyond
            place: Int = lowest(covered)
            last: Int = highest(covered)
            points: Int = self.totals[last] - self.totals[place - 1]
            points += self.position.old_upto[first + last] - self.position.old_before[first + place]
            points += BRIDGE_POINTS * (covered & self.position.bridging[line] != 0)
            points -= 3 * UNREACHABLE * (covered & anchors == 0)
            most = max(most, points)
            points += self.by_size[popcount(covered)]
            best = max(best, points)
            self.by_first_tile[first + place] = points
            stretch &= stretch - 1
            beyond &= beyond - 1
        self.by_line[line] = best
        self.board_points[line] = most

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
