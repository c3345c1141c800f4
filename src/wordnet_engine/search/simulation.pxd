from wordnet_engine.search.evaluation cimport Evaluation
from wordnet_engine.search.native cimport *
from wordnet_engine.search.rack cimport Rack
from wordnet_engine.search.ranking cimport Ranking


cdef class Simulation:
    cdef Evaluation evaluation
    cdef readonly Ranking candidates
    cdef Ranking best
    cdef Rack rack
    cdef U64 random
    cdef Int positions
    cdef U8[256] pool
    cdef U8[32] racks
    cdef Int[4] rack_sizes, scores
    cdef U8[256] alive
    cdef Real[256] totals
    cdef Flag certain

    cdef Int strongest(self, Int count, Int budget) noexcept nogil
    cdef void sort_alive(self, Int count) noexcept nogil
    cdef void shuffle(self, Int first, Int count) noexcept nogil
    cdef void hold(self, Int seat, Int percent) noexcept nogil
    cdef void keep(self, Int seat, U32 part) noexcept nogil
    cdef void give(self, Int seat, Int symbol) noexcept nogil
    cdef Real first_look(self, Int candidate) noexcept nogil
    cdef void deal(self) noexcept nogil
    cdef Real play_out(self, Int candidate) noexcept nogil


cdef Real prospect(Real advantage) noexcept nogil
cdef Real final_prospect(Int lead) noexcept nogil
