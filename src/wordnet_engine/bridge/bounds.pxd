cimport cython

from wordnet_engine.bridge.position cimport LAST_PLACE, LINE, LINES, ON_BOARD, ROWS, SPOTS, Position
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.rack cimport Rack

cdef Int BRIDGE_POINTS, TILE_POINTS


@cython.final
cdef class Bounds:
    cdef Int[SPOTS] by_first_tile
    cdef Int[LINES] by_line
    cdef Int[RACK_ROOM + 1] by_size
    cdef Int[LINE] places, extras
    cdef U16[SUBSET_MASK + 1] tile_points
    cdef Int top_value, next_value
    cdef Symbols top_letters
    cdef Position position
    cdef Rack rack

    cdef void survey(self) noexcept nogil
    cdef void survey_rack(self) noexcept nogil
    cdef Int survey_line(self, Int line) noexcept nogil
    cdef Int next_line(self, Int floor) noexcept nogil
    cdef U32 starts(self, Int line, Int floor) noexcept nogil
