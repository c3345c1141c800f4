cimport cython

from wordnet_engine.lexicon.gaddag cimport Gaddag
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.rack cimport Rack

cdef enum:
    SPAN = 9
    TABLE = 81
    START = 0
    MIDDLE = 1
    FINISH = 2
    PARTS = 3
    MOST_TABLES = 4096
    SLOTS = 8192
    TABLES_A_BOARD = 600
    ANCHOR_KEY = 63

cdef Real CROWDING


@cython.final
cdef class WordOdds:
    cdef Gaddag words
    cdef Rack rack
    cdef Int usual_halves
    cdef Reals odds
    cdef U64[SLOTS] keys
    cdef U16[SLOTS] numbers
    cdef U8[MOST_TABLES] most_before, most_after
    cdef Real[SYMBOL_COUNT] shares
    cdef Real[RACK_ROOM + 2] ways
    cdef Real[PARTS * MOST_TABLES] fits
    cdef Real[2 * SPAN] totals
    cdef readonly Int size

    cdef void add_up_totals(self) noexcept nogil
    cdef void make_room(self) noexcept nogil
    cdef Int through(self, U64 node) noexcept nogil
    cdef Int beside(self, Symbols cross_check) noexcept nogil
    cdef Real fit(self, Int table, Int length, Int part) noexcept nogil
    cdef void discount(self, Int table, Real share) noexcept nogil
    cdef Int slot_of(self, U64 key) noexcept nogil
    cdef Int add_table(self, Int slot, U64 key) noexcept nogil
    cdef void grow_back(self, Int table, U64 node, Int before, Real odds) noexcept nogil
    cdef void grow_onward(self, Int table, U64 node, Int before, Int after, Real odds) noexcept nogil
    cdef void add_word(self, Int table, Int before, Int after, Real odds) noexcept nogil
