cimport cython

from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.rack cimport Rack


@cython.final
cdef class LeaveTable:
    cdef Int[SYMBOL_COUNT] singles
    cdef Int[SYMBOL_COUNT * SYMBOL_COUNT] pairs

    cdef Int value_of(self, Row tiles, Int first, Int size) noexcept nogil
    cdef void value_leaves(self, Rack rack, Int percent) noexcept nogil
