cimport cython

from wordnet_engine.search.native cimport *
from wordnet_engine.search.rack cimport Rack


@cython.final
cdef class Evaluation:
    cdef Int[32] singles
    cdef Int[32 * 32] pairs

    cdef void appraise(self, Rack rack, Int percent) noexcept nogil
