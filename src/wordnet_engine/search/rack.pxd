cimport cython

from wordnet_engine.search.native cimport *


@cython.final
cdef class Rack:
    cdef Int size
    cdef U8[8] tiles
    cdef U8[32] values, holders
    cdef U32[256] letters
    cdef Int[256] kept_worth, tenths, with_newest
    cdef U32 whole

    cdef void index(self) noexcept nogil
