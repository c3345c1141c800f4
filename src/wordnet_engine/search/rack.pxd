cimport cython

from wordnet_engine.native.compiled cimport *


@cython.final
cdef class Rack:
    cdef Int size
    cdef U8[RACK_ROOM] tiles
    cdef U8[SYMBOL_COUNT] values, holders
    cdef Symbols[SUBSET_MASK + 1] letters
    cdef Int[SUBSET_MASK + 1] leave_values, tenths, gains
    cdef U32 whole

    cdef take_up(self, alphabet, tiles)
    cdef void index(self) noexcept nogil
