from wordnet_engine.hex.generator cimport Generator
from wordnet_engine.hex.simulation cimport HexSimulation
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.ranking cimport Ranking
from wordnet_engine.search.simulation cimport final_utility


cdef class Endgame(HexSimulation):
    cdef Generator second
    cdef Ranking follow_ups, line
    cdef Flag plans

    cdef void compare(self, Int count, Int budget, Real care) noexcept nogil
    cdef Real play_out(self, Int candidate) noexcept nogil
    cdef Int best_follow_up(self) noexcept nogil
    cdef void settle(self, Ranking ranking, Int entry) noexcept nogil
    cdef void replay(self) noexcept nogil
    cdef Real finish(self) noexcept nogil
