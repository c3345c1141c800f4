cimport cython

from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.simulation cimport BAG_ROOM, MOST_SEATS

cdef enum:
    SIZE_BITS = 3
    SIZE_MASK = 7
    EMPTY_BAG_STATES = 4096
    STATES = EMPTY_BAG_STATES + BAG_ROOM + 1


@cython.final
cdef class Tempo:
    cdef Real[MOST_SEATS * STATES] points
    cdef U8[STATES] known
    cdef readonly Int seats

    cpdef Real to_come(self, Int bag_size, Int rack_sizes, Int place) noexcept nogil
    cdef work_out(self, Int bag_size, Int rack_sizes)
    cdef Flag is_over(self, Int rack_sizes)


cdef Int state_of(Int bag_size, Int rack_sizes) noexcept nogil
