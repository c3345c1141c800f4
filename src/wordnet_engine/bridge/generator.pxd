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
    TURNING = 2048
    CURSOR_SHIFT = 8
    PLACES_SHIFT = 32
    # A word lies at most a batch above the one that it grew from, and has at most 14 symbols.
    STACK_ROOM = 17 * BATCH
    FEW_WORDS = 6

cdef Int BRIDGE_POINTS


@cython.final
cdef class Generator:
    cdef Gaddag words
    cdef Position position
    cdef Rack rack
    cdef U8[CURSOR_MASK + 1] allowed, takes
    cdef U16[2 * TURNING] following
    cdef Symbols[CURSOR_MASK + 1] given
    cdef U64[STACK_ROOM] node, state
    cdef Symbols[STACK_ROOM] options
    cdef U32[BATCH] child
    cdef Symbols[BATCH] ahead
    cdef U64[BATCH] moved, found
    cdef U64[SUBSET_MASK + 1] place_units
    cdef U16[LINE] place_bits
    cdef Int[RACK_ROOM] face_values
    cdef Ranking ranking
    cdef Bounds bounds
    cdef Flag counting
    cdef U64 size, steps, most_steps

    cdef void run(self, Int seat, Int start) noexcept nogil
    cdef U32 fill_tables(self, Int line, U32 starts) noexcept nogil
    cdef void seed(self, Int line, U32 starts) noexcept nogil
    cdef void add_seed(self, U64 node, Symbols options, Int cursor, Int turn) noexcept nogil
    cdef void grow(self, U64 most) noexcept nogil
    cdef void move(self, U64 count) noexcept nogil
    cdef void sift(self, U64 count) noexcept nogil
    cdef U64 drop_hopeless(self, U64 words) noexcept nogil
    cdef void record(self, U64 state) noexcept nogil


cdef U32 leading_to(U32 starts, U32 passable) noexcept nogil
