from libc.math cimport sqrt

from wordnet_engine.native.compiled cimport *

cdef enum:
    MOST_CANDIDATES = 256

cdef Int LEAST_PLAY_OUTS, SHARED_DEALS


cdef class Race:
    cdef U8[MOST_CANDIDATES] alive
    cdef Real[MOST_CANDIDATES] values, squares
    cdef Int positions

    cdef void race(self, Int count, Int trust, Int budget, Real care) noexcept nogil
    cdef Real run_heat(self, Int count, Int weight) noexcept nogil
    cdef Int drop_stragglers(
        self, Int count, Int deals, Int weight, Real shared, Real least_gain
    ) noexcept nogil
    cdef void sort_alive(self, Int count) noexcept nogil
    cdef void deal(self) noexcept nogil
    cdef Real play_out(self, Int candidate) noexcept nogil


cdef Real expected_gain(Real gap, Real error) noexcept nogil
