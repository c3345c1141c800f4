from libc.math cimport sqrt

from wordnet_engine.hex.generator cimport Generator
from wordnet_engine.hex.packing cimport PLAIN_KIND, cell_of, kind_of, symbol_of, tile_at
from wordnet_engine.hex.position cimport Position
from wordnet_engine.hex.tempo cimport SIZE_BITS, Tempo
from wordnet_engine.lexicon.gaddag cimport Gaddag
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.leaves cimport LeaveTable
from wordnet_engine.search.ranking cimport Ranking
from wordnet_engine.search.simulation cimport BAG_ROOM, MOST_SEATS, Simulation, margin_utility

cdef Int RACK_SIZE, STEPS_A_POSITION
cdef Real RIVAL_LEAVE_SHARE, RIVAL_TILE_POINTS, EDGE, PLANNING_POINTS, DOUBT_A_TURN, LEAST_DOUBT


cdef class PlayOut(Simulation):
    cdef U8[BAG_ROOM + RACK_ROOM] bag
    cdef Real[MOST_SEATS] kept
    cdef Real[RACK_ROOM] shares, leads
    cdef Position root, position
    cdef Generator narrow
    cdef Tempo tempo
    cdef Flag classic
    cdef Real skill, doubt
    cdef Int seats, mover, turns, idle, last_turns, bag_size

    cdef Flag is_over(self) noexcept nogil
    cdef void take_turn(self) noexcept nogil
    cdef void search(self, Generator generator) noexcept nogil
    cdef void count_work(self, Generator generator) noexcept nogil
    cdef void take_rack(self) noexcept nogil
    cdef void weigh_laying(self, Int laid) noexcept nogil
    cdef Int sizes_from(self, Int mover) noexcept nogil
    cdef void make_best(self, Ranking ranking) noexcept nogil
    cdef void make(self, Ranking ranking, Int entry) noexcept nogil
    cdef void end_turn(self, Flag laid_tiles) noexcept nogil
    cdef void put_back(self, U32 leave) noexcept nogil
    cdef void draw(self, Int seat, Int symbol) noexcept nogil
    cdef Real leave_value(self) noexcept nogil
    cdef Real judge(self) noexcept nogil
    cdef Real expected_score(self, Int seat) noexcept nogil
    cdef Real to_come(self, Int seat) noexcept nogil
    cdef Int final_score(self, Int seat) noexcept nogil
    cdef Int rack_value(self, Int seat) noexcept nogil


cdef Real leave_share(Real to_come) noexcept nogil
cdef Int nearest(Real points) noexcept nogil
cdef Real odds_of(Real advantage) noexcept nogil
