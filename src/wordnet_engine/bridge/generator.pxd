cimport cython

from wordnet_engine.bridge.bounds cimport Bounds
from wordnet_engine.bridge.position cimport (
    LAST_PLACE, LINE, LINES, ON_BOARD, PLACE_BITS, PLACE_MASK, ROWS, SPOTS, Position
)
from wordnet_engine.lexicon.gaddag cimport Gaddag
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.rack cimport Rack
from wordnet_engine.search.ranking cimport Ranking

cdef enum:
    BESIDE = 512
    ONWARD = 1024
    CURSOR_MASK = 2047
    TURN_SHIFT = 11
    HELD_SHIFT = 24
    PLACES_SHIFT = 32
    DEEPEST = 16
    FEW_SEEDS = 6

cdef Int BRIDGE_POINTS


@cython.final
cdef class Generator:
    cdef Gaddag words
    cdef Position position
    cdef Rack rack
    cdef U8[CURSOR_MASK + 1] allowed
    cdef Symbols[CURSOR_MASK + 1] given
    cdef U64[DEEPEST * BATCH] node, state
    cdef Symbols[DEEPEST * BATCH] options
    cdef U32[BATCH] symbol, child
    cdef Symbols[BATCH] ahead
    cdef U64[BATCH] moved, found
    cdef U16[LINE] place_bits
    cdef Int[RACK_ROOM] face_values
    cdef Ranking ranking
    cdef Bounds bounds
    cdef Flag counting
    cdef U64 steps, most_steps

    cdef take_up(self, Gaddag words, Position position, Rack rack, Ranking ranking)
    cdef void run(self, Int seat, Int start) noexcept nogil
    cdef U32 fill_tables(self, Int line, U32 starts) noexcept nogil
    cdef Int seed(self, Int line, U32 starts, Int count) noexcept nogil
    cdef Int add_seed(self, Int count, U64 node, Symbols options, Int cursor, Int turn) noexcept nogil
    cdef void extend(self, Int level, Int count) noexcept nogil
    cdef void move(self, Int count) noexcept nogil
    cdef Int sift(self, Int level, Int count) noexcept nogil
    cdef void record(self, U64 state) noexcept nogil


cdef U32 leading_to(U32 starts, U32 passable) noexcept nogil
