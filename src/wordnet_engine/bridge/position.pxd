cimport cython

from wordnet_engine.lexicon.gaddag cimport Gaddag
from wordnet_engine.search.native cimport *
from wordnet_engine.search.rack cimport Rack


@cython.final
cdef class Position:
    cdef U8[512] letters
    cdef U16[32] filled, anchors, rival, bonuses
    cdef U16[64] owned
    cdef U32[512] fits
    cdef U16[512] points, old_before, old_upto
    cdef U8[512] bonus, weight
    cdef Flag bridged

    cdef void lay(self, Int spot, Int letter, Int seat) noexcept nogil
    cdef void copy(self, Position other) noexcept nogil
    cdef U32 around(self, Int seat, Int line) noexcept nogil
    cdef void find_anchors(self, Int seat, Int start) noexcept nogil
    cdef void anchor_opening(self, Int spot) noexcept nogil
    cdef void survey(self, Gaddag words, Rack rack) noexcept nogil
    cdef void survey_line(self, Gaddag words, Rack rack, Int line) noexcept nogil


cdef Int crossing(Int spot) noexcept nogil
