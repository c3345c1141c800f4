from wordnet_engine.hex.generator cimport Generator
from wordnet_engine.hex.packing cimport PLAIN_KIND, cell_of, kind_of, symbol_of, tile_at
from wordnet_engine.hex.position cimport Position
from wordnet_engine.lexicon.gaddag cimport Gaddag
from wordnet_engine.search.leaves cimport LeaveTable
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.ranking cimport Ranking
from wordnet_engine.search.simulation cimport BAG_ROOM, Simulation, final_utility, utility

cdef Int RACK_SIZE, STEPS_A_POSITION, USUAL_PLAY, OUT_POINTS, LEFTOVERS, PLANNING_POINTS
cdef Real RIVAL_LEAVE_SHARE, RIVAL_TILE_POINTS, PLANNING_DOUBT


cdef class HexSimulation(Simulation):
    cdef Position root, position
    cdef Generator first, narrow, wide, second
    cdef Ranking shortlist, reply, follow_ups
    cdef Flag classic, ending, shares_replies
    cdef Int held, rival_size, pool_size, bag_size, drawn, lead, horizon

    cdef void reset(self) noexcept nogil
    cdef void take_rack(self, Int seat) noexcept nogil
    cdef Int leave_percent(self) noexcept nogil
    cdef void search(self, Int seat, Generator generator) noexcept nogil
    cdef void count_work(self, Generator generator) noexcept nogil
    cdef void search_reply(self, Int candidate) noexcept nogil
    cdef Flag is_spoiled(self, Int reply) noexcept nogil
    cdef Real first_look(self, Int candidate) noexcept nogil
    cdef Real judge(self, Real lead) noexcept nogil
    cdef void deal(self) noexcept nogil
    cdef Real play_out(self, Int candidate) noexcept nogil
    cdef Real rival_leave_value(self) noexcept nogil
    cdef Real best_follow_up(self, Int candidate) noexcept nogil
    cdef Real finish(self, Int seat) noexcept nogil
    cdef Flag is_out(self) noexcept nogil
    cdef Real result(self, Flag is_stuck) noexcept nogil
    cdef void make_best(self, Int seat, Ranking ranking) noexcept nogil
    cdef void make(self, Int seat, Ranking ranking, Int entry) noexcept nogil
    cdef Int rack_value(self, Int seat) noexcept nogil
