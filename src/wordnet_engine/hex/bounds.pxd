cimport cython

from wordnet_engine.hex.position cimport LEVEL, SIZE, WIDTH, Position
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.rack cimport Rack

cdef enum:
    NO_SHAPE = 0
    ANY_SHAPE = 1
    TURNED = 3
    BRANCHES = 4
    MOST_SHAPES = 4096
    POINT = 256
    HOPELESS = -1000000000

cdef Int RACK_SIZE


@cython.final
cdef class Bounds:
    cdef Int[MOST_SHAPES] own, best
    cdef U16[BRANCHES * MOST_SHAPES] branches
    cdef U8[3 * SIZE] usable
    cdef Int[3 * SIZE] side_points
    cdef Int[SIZE] level_points
    cdef Int[SUBSET_MASK + 1] subset_values
    cdef Int[RACK_ROOM] face_values
    cdef Int[RACK_ROOM * RACK_ROOM] leaves
    cdef Int[WIDTH] row_points, row_multiplier, row_letters, row_touches
    cdef Position position
    cdef Rack rack
    cdef Int full_rack_points, size, floor, origin, origin_step
    cdef Int changes, placed, bends, letter_tiles, pivot_tiles, locked_keys
    cdef Flag through, is_hasty
    cdef U64 work

    cdef void survey(self, Symbols supply, Int letter_tiles, Int pivot_tiles, Int locked_keys) noexcept nogil
    cdef void survey_rack(self) noexcept nogil
    cdef void survey_cell(self, Int cell, Symbols supply) noexcept nogil
    cdef Int top_value(self, Symbols letters) noexcept nogil
    cdef Int plant(self, Int cell, Int step, Int floor) noexcept nogil
    cdef Int grow(self, Int cell, Int step, Int way, Int points, Int multiplier, Int sides) noexcept nogil
    cdef Int enter(self, Int cell, Int step, Int way, Int points, Int multiplier, Int sides) noexcept nogil
    cdef Int join_row(self, Int cell, Int sign) noexcept nogil
    cdef Int row_bound(self, Int row) noexcept nogil
