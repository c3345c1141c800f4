from wordnet_engine.bridge.evaluator cimport Evaluator
from wordnet_engine.bridge.generator cimport Generator
from wordnet_engine.bridge.packing cimport spot_of
from wordnet_engine.bridge.position cimport Position
from wordnet_engine.bridge.word_odds cimport WordOdds
from wordnet_engine.search.leaves cimport LeaveTable
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.race cimport MOST_CANDIDATES
from wordnet_engine.search.ranking cimport Ranking
from wordnet_engine.search.simulation cimport BAG_ROOM, Simulation, final_utility

cdef Int MOST_PASSES, MOST_ROUNDS, RACK_SIZE, ORDINARY_PLAY
cdef Int RIVAL_LEAVE_PERCENT, USUAL_LEAVE, MOST_LEFTOVERS, FINALISTS, FINAL_TRUST


cdef class BridgeSimulation(Simulation):
    cdef Position root, position
    cdef Generator first, ours, theirs
    cdef Evaluator evaluator
    cdef Ranking choices
    cdef Int target, colour, first_turn, turn, first_passes, passes, horizon, their_edge
    cdef Int[2] starts, first_scores, known, pool_sizes

    cdef void reset(self) noexcept nogil
    cdef void search(self, Int seat, Generator generator) noexcept nogil
    cdef Int leave_percent(self, Int seat) noexcept nogil
    cdef void compare(self, Int count, Int budget, Real care) noexcept nogil
    cdef Real first_look(self, Int candidate) noexcept nogil
    cdef Real look(self, Ranking ranking, Int entry) noexcept nogil
    cdef void deal(self) noexcept nogil
    cdef Real play_out(self, Int candidate) noexcept nogil
    cdef Real take_turn(self) noexcept nogil
    cdef Flag end_is_near(self) noexcept nogil
    cdef Flag is_over(self, Int turn, Int mine, Int passes) noexcept nogil
    cdef void lay(self, Position position, Int seat, Ranking ranking, Int entry) noexcept nogil
    cdef void make(self, Int seat, Ranking ranking, Int entry) noexcept nogil
    cdef void refill(self, Int seat) noexcept nogil
