from wordnet_engine.search.leaves cimport LeaveTable
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.race cimport MOST_CANDIDATES, Race
from wordnet_engine.search.rack cimport Rack
from wordnet_engine.search.ranking cimport Ranking

cdef enum:
    BAG_ROOM = 160
    MOST_SEATS = 4

cdef Int SAFE_LEAD


cdef class Simulation(Race):
    cdef LeaveTable leaves
    cdef readonly Ranking candidates
    cdef Ranking best
    cdef Rack rack
    cdef U64 random
    cdef Int trust
    cdef U8[2 * BAG_ROOM] pool
    cdef U8[MOST_SEATS * RACK_ROOM] racks
    cdef Int[MOST_SEATS] rack_sizes, scores
    cdef Flag certain

    cdef void compare(self, Int count, Int budget, Real care) noexcept nogil
    cdef void try_each(self, Int count, Int budget) noexcept nogil
    cdef void shuffle(self, Int first, Int count) noexcept nogil
    cdef void worsen(self, Int first, Int size, Int count) noexcept nogil
    cdef void hold(self, Int seat, Int percent) noexcept nogil
    cdef void keep(self, Int seat, U32 leave) noexcept nogil
    cdef void give(self, Int seat, Int symbol) noexcept nogil
    cdef Real first_look(self, Int candidate) noexcept nogil


cdef Real utility(Real advantage) noexcept nogil
cdef Real margin_utility(Real lead) noexcept nogil
cdef Real final_utility(Int lead) noexcept nogil
