from wordnet_engine.hex.generator cimport Generator
from wordnet_engine.hex.packing cimport cell_of, tile_at
from wordnet_engine.hex.play_out cimport PlayOut
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.ranking cimport Ranking
from wordnet_engine.search.simulation cimport BAG_ROOM, MOST_SEATS

cdef Int RACK_SIZE, LEFTOVERS


cdef class HexSimulation(PlayOut):
    cdef Int[MOST_SEATS] root_scores, root_sizes
    cdef Generator wide
    cdef Ranking shortlist
    cdef Flag shares_replies
    cdef Real fading
    cdef Int held, pool_size, undealt, root_bag_size, horizon

    cdef void reset(self) noexcept nogil
    cdef Real first_look(self, Int candidate) noexcept nogil
    cdef void deal(self) noexcept nogil
    cdef Real play_out(self, Int candidate) noexcept nogil
    cdef void search_reply(self) noexcept nogil
    cdef Flag is_spoiled(self, Int reply) noexcept nogil
