cimport cython

from wordnet_engine.hex.position cimport SIZE, Position, line_bit
from wordnet_engine.lexicon.gaddag cimport Gaddag
from wordnet_engine.native.compiled cimport *


@cython.final
cdef class Seeds:
    cdef U16[3 * SIZE] cells
    cdef U8[3 * SIZE] steps
    cdef U64[3 * SIZE] nodes
    cdef Gaddag words
    cdef Position position
    cdef Symbols supply
    cdef Flag can_bend
    cdef Int count

    cdef void find(self, Symbols supply, Flag can_bend, Flag changes_only) noexcept nogil
    cdef Flag is_open(self, Int cell, Int step) noexcept nogil
    cdef void add_around(self, Int anchor, Int step) noexcept nogil
    cdef void add_run(self, Int last, Int step) noexcept nogil
    cdef Flag can_extend(self, Int last, Int step, U64 node) noexcept nogil
    cdef void add(self, Int cell, Int step, U64 node) noexcept nogil
