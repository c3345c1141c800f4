cimport cython

from wordnet_engine.native.compiled cimport *

cdef enum:
    WORDS = 3
    EQUITY_SHIFT = 32
    LEAVE_SHIFT = 24
    SCORE_MASK = 0xFFFFFF


@cython.final
cdef class Ranking:
    cdef U64s entries
    cdef Int capacity, floor
    cdef U32 floor_leave
    cdef readonly Int size
    cdef readonly U64 total
    cdef Flag is_sorted

    cdef void clear(self) noexcept nogil
    cdef void offer(self, Int equity, Int score, U32 leave, U64 high, U64 low) noexcept nogil
    cpdef Int equity(self, Int entry) noexcept nogil
    cpdef Int score(self, Int entry) noexcept nogil
    cpdef U32 leave(self, Int entry) noexcept nogil
    cdef U64 high(self, Int entry) noexcept nogil
    cdef U64 low(self, Int entry) noexcept nogil
    cdef void offer_from(self, Ranking other, Int entry) noexcept nogil
    cdef void merge(self, U64s source, U64s target, Int width) noexcept nogil
    cdef Flag beats(self, Int entry, Int other) noexcept nogil
    cdef void swap(self, Int entry, Int other) noexcept nogil
    cdef void make_heap(self) noexcept nogil
    cdef void sink(self, Int entry, Int size) noexcept nogil
