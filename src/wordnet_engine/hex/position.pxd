cimport cython

from wordnet_engine.lexicon.gaddag cimport Gaddag
from wordnet_engine.native.compiled cimport *

cdef enum:
    WIDTH = 19
    SIZE = 361
    CENTRE = 180
    LEVEL = 1
    SCATTER = 139


@cython.final
cdef class Position:
    cdef U8[SIZE] letters, values, free, touches, letter_multiplier, word_multiplier, key_space
    cdef U8[SIZE] anchor, changed, stale
    cdef U16[SIZE] anchors
    cdef U16[3 * SIZE] side_points
    cdef U32[3] changed_lines
    cdef Symbols[3 * SIZE] side_words, cross_checks, loose_checks
    cdef U8[3 * SIZE] side_length
    cdef Int[3] strides
    cdef Int free_key_spaces, anchor_count
    cdef Symbols surveyed

    cdef void put(self, Int cell, Int symbol, Int value) noexcept nogil
    cdef void lay(self, Int cell, Int symbol, Int value) noexcept nogil
    cdef void mark(self, Int cell) noexcept nogil
    cdef void copy(self, Position other) noexcept nogil
    cdef void find_anchors(self, Flag has_key) noexcept nogil
    cdef void survey(self, Gaddag words, Symbols wanted) noexcept nogil
    cdef Int run_points(self, Int cell, Int stride) noexcept nogil
    cdef void survey_cell(self, Gaddag words, Symbols wanted, Int cell) noexcept nogil


cdef Int stride_of(Int step) noexcept nogil
cdef U32 line_bit(Int cell, Int step) noexcept nogil
