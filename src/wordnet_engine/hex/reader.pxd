cimport cython

from wordnet_engine.hex.packing cimport (
    KEY_KIND, KIND_BITS, KIND_MASK, PLAIN_KIND, packed_tile, pushed_high, pushed_low
)
from wordnet_engine.hex.position cimport CENTRE, SIZE, Position, stride_of
from wordnet_engine.lexicon.gaddag cimport Gaddag
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.rack cimport Rack
from wordnet_engine.search.ranking cimport Ranking

cdef enum:
    MOST_READINGS = 10

cdef Int RACK_SIZE


@cython.final
cdef class Reader:
    cdef Gaddag words
    cdef Position position
    cdef Rack rack
    cdef Ranking ranking
    cdef Int full_rack_points
    cdef Flag counting, keys_are_locked
    cdef Int placed, bends, readings, main_length, most_base
    cdef U8[SYMBOL_COUNT] held_values
    cdef Int[RACK_ROOM] most_weights
    cdef Flag connected
    cdef U16[RACK_ROOM] cells, pivots
    cdef U8[RACK_ROOM] leg_steps, tile_values
    cdef U8[SIZE] shown, slots, step_in, step_out
    cdef U64[SIZE] in_main
    cdef U16[40] main
    cdef U8[MOST_READINGS] first_steps, last_steps, legal
    cdef Int[MOST_READINGS] base
    cdef Int[MOST_READINGS * RACK_ROOM] weights
    cdef Int[RACK_ROOM * RACK_ROOM] best_leave
    cdef U64 stamp, work

    cdef void prepare(self) noexcept nogil
    cdef void add_letter(self, Int cell) noexcept nogil
    cdef void remove_letter(self) noexcept nogil
    cdef void add_pivot(self, Int cell, Int step_in, Int step_out) noexcept nogil
    cdef void remove_pivot(self) noexcept nogil
    cdef Flag begin_shape(self, Int step) noexcept nogil
    cdef Flag can_rank(self) noexcept nogil
    cdef void add_reading(self, Int first_step, Int last_step) noexcept nogil
    cdef Int end_pivot(self, Flag last) noexcept nogil
    cdef void offer(self, U64 letters, U32 left) noexcept nogil
    cdef Flag read(self, Int reading, Flag optimistic) noexcept nogil
    cdef Flag trace_main(self, Int reading) noexcept nogil
    cdef Flag read_sides(self, Int reading, Int slot, Flag optimistic) noexcept nogil
    cdef void score_run(self, Int reading, Int first, Int last, Int stride) noexcept nogil
    cdef void choose_tiles(self, Int slot, U32 held, U32 kinds, Int spare) noexcept nogil
    cdef Int word_bound(self) noexcept nogil
    cdef Int plain_points(self, Int slot) noexcept nogil
    cdef Int score(self, Int reading, U32 kinds) noexcept nogil
    cdef void rank(self, U32 held, U32 kinds) noexcept nogil
