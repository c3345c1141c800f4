"""How many more points each seat can expect, from the sizes of the bag and the racks alone.

This is the game with no board and no letters: each turn lays some tiles and scores a usual amount.
It tells who is likely to get one turn more than the others, with none of a play-out's luck.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from wordnet_engine.native.interpreted import Flag, Int, Real, real_zeros, zeros
    from wordnet_engine.search.simulation import BAG_ROOM, MOST_SEATS

    SIZE_BITS, SIZE_MASK, EMPTY_BAG_STATES = 3, 7, 4096

# By the size of a rack: what a turn scores, and the percentage of plays that lay one tile, two, and
# so on. They are from `hard` against itself with under 20 tiles in the bag, where they matter most.
USUAL_POINTS = (0, 5, 7, 10, 12, 14, 18, 25)
LAID = (
    (),
    (100,),
    (74, 26),
    (47, 47, 6),
    (33, 48, 17, 2),
    (24, 48, 22, 5, 1),
    (12, 43, 29, 13, 3),
    (2, 23, 28, 24, 14, 7, 2),
)


def state_of(bag_size: Int, rack_sizes: Int) -> Int:
    """While the bag lasts, the racks are full."""
    return EMPTY_BAG_STATES + bag_size if bag_size else rack_sizes


class Tempo:
    """`rack_sizes` has SIZE_BITS for each seat in order of play, with the mover's lowest."""

    def __init__(self, seats: Int) -> None:
        self.seats = seats
        if not cython.compiled:
            # At MOST_SEATS × state + the seat's place after the mover; and by state, whether known.
            self.points, self.known = real_zeros(), zeros()
        full: Int = (1 << SIZE_BITS * seats) - 1
        for bag_size in range(BAG_ROOM + 1):
            self.work_out(bag_size, full)
        for rack_sizes in range(full):
            self.work_out(0, rack_sizes)

    def to_come(self, bag_size: Int, rack_sizes: Int, place: Int) -> Real:
        """What the seat that is so many places after the mover can expect."""
        return self.points[MOST_SEATS * state_of(bag_size, rack_sizes) + place]

    def work_out(self, bag_size: Int, rack_sizes: Int) -> None:
        state: Int = state_of(bag_size, rack_sizes)
        if self.known[state] or self.is_over(rack_sizes):
            return
        self.known[state] = True
        held: Int = rack_sizes & SIZE_MASK
        self.points[MOST_SEATS * state] = USUAL_POINTS[held]
        laid: Int
        place: Int
        for laid, percent in enumerate(LAID[held], 1):
            drawn: Int = min(laid, bag_size)
            # The mover becomes the last in turn.
            sizes: Int = held - laid + drawn << SIZE_BITS * (self.seats - 1)
            sizes |= rack_sizes >> SIZE_BITS
            self.work_out(bag_size - drawn, sizes)
            chance: Real = percent / 100
            for place in range(self.seats):
                later: Real = chance * self.to_come(bag_size - drawn, sizes, place)
                self.points[MOST_SEATS * state + (place + 1) % self.seats] += later

    def is_over(self, rack_sizes: Int) -> Flag:
        return 0 in [rack_sizes >> SIZE_BITS * place & SIZE_MASK for place in range(self.seats)]
