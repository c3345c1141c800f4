cimport cython

from wordnet_engine.search.native cimport *


@cython.final
cdef class Ranking:
    cdef U64s entries
    cdef Int capacity, size, floor
    cdef readonly U64 total

    cdef void clear(self) noexcept nogil
    cdef void offer(self, Int worth, Int score, U32 kept, U64 high, U64 low) noexcept nogil
    cdef Int worth(self, Int entry) noexcept nogil
    cdef Int score(self, Int entry) noexcept nogil
    cdef U32 kept(self, Int entry) noexcept nogil
    cdef Flag beats(self, Int entry, Int other) noexcept nogil
    cdef void swap(self, Int entry, Int other) noexcept nogil
    cdef void sink(self, Int entry) noexcept nogil
