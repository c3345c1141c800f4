cimport cython

from wordnet_engine.bridge.position cimport LAST_PLACE, LINE, LINES, ON_BOARD, ROWS, SPOTS, Position
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.rack cimport Rack

cdef Int BRIDGE_POINTS, TILE_POINTS


@cython.final
cdef class Bounds:
    cdef Int[SPOTS] by_first_tile
    cdef Int[LINES] by_line, board_points
    cdef Int[RACK_ROOM + 1] by_size
    cdef Int[LINE] totals
    cdef U16[SUBSET_MASK + 1] tile_points
    cdef U16[LINE] place_bits, extras
    cdef U8 top_value, next_value, top_tiles
    cdef Position position
    cdef Rack rack

    cdef void survey(self) noexcept nogil
    cdef void survey_rack(self) noexcept nogil
    cdef void survey_line(self, Int line) noexcept nogil
    cdef U16 add_up_extras(self, Int first) noexcept nogil
    cdef void survey_stretch(self, Int line, U32 stretch) noexcept nogil
    cdef Int next_line(self, Int floor) noexcept nogil
    cdef U32 starts(self, Int line, Int floor) noexcept nogil
