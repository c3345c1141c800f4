cimport cython

from wordnet_engine.lexicon.gaddag cimport Gaddag
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.rack cimport Rack

cdef enum:
    LINE = 16
    PLACE_BITS = 4
    PLACE_MASK = 15
    LAST_PLACE = 13
    ON_BOARD = 0x3FFE
    ROWS = 16
    LINES = 32
    SPOTS = 512

cdef Int TILE_POINTS


@cython.final
cdef class Position:
    cdef U8[SPOTS] letters
    cdef U16[LINES] filled, anchors, bridging
    cdef U16[2 * LINES] owned
    cdef Symbols[SPOTS] cross_checks
    cdef U16[SPOTS] points, old_before, old_upto
    cdef U8[SPOTS] bonus, weight, fitting, marked
    cdef U64[SPOTS] run_nodes
    cdef U16[2 * LINE] rising
    cdef Flag bridged

    cdef take_up(self, board)
    cdef void put(self, Int spot, Int letter, Int seat) noexcept nogil
    cdef void lay(self, Int spot, Int letter, Int seat) noexcept nogil
    cdef void copy(self, Position other) noexcept nogil
    cdef U32 around(self, Int seat, Int line) noexcept nogil
    cdef void find_anchors(self, Int seat, Int start) noexcept nogil
    cdef void anchor_opening(self, Int spot) noexcept nogil
    cdef void survey(self, Gaddag words, Rack rack, Symbols wanted) noexcept nogil
    cdef void survey_run(
        self, Gaddag words, Rack rack, Symbols wanted, Int first, Int last
    ) noexcept nogil
    cdef void check_across(self, Rack rack, Int spot, Symbols letters, Int points) noexcept nogil


cdef Int crossing(Int spot) noexcept nogil
