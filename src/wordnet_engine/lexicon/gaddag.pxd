cimport cython

from wordnet_engine.native.compiled cimport *


@cython.final
cdef class Gaddag:
    cdef readonly Table nodes, sets
    cdef Symbols[SYMBOL_COUNT] front_hooks, back_hooks
    cdef U64[SYMBOL_COUNT] initials
    cdef readonly U64 root

    cdef U64 step(self, U64 node, Int symbol) noexcept nogil
    cdef U64 read_back(self, U64 node, Row letters, Int last, Int stride) noexcept nogil
    cdef Symbols completions(self, U64 node, Symbols wanted) noexcept nogil
    cdef Symbols joining(self, U64 node, Row letters, Int last, Int stride, Symbols wanted) noexcept nogil
    cdef Symbols cross_check(self, Row letters, Int cell, Int stride, Symbols wanted) noexcept nogil
