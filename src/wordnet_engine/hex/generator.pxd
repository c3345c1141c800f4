cimport cython

from wordnet_engine.hex.bounds cimport ANY_SHAPE, BRANCHES, NO_SHAPE, POINT, TURNED, Bounds
from wordnet_engine.hex.position cimport LEVEL, WIDTH, Position
from wordnet_engine.hex.reader cimport Reader
from wordnet_engine.hex.seeds cimport Seeds
from wordnet_engine.lexicon.gaddag cimport Gaddag
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.rack cimport Rack
from wordnet_engine.search.ranking cimport Ranking

cdef enum:
    BLANKS_SHIFT = 8
    BLANKS_MASK = 255
    LETTERS_SHIFT = 16
    DEEPEST = 20

cdef Int FEW_TILES


@cython.final
cdef class Generator:
    cdef Gaddag words
    cdef Position position
    cdef Rack rack
    cdef Ranking ranking
    cdef Reader reader
    cdef Seeds seeds
    cdef Bounds bounds
    cdef Flag through, stop_at_first, is_bounded
    cdef Symbols supply
    cdef Int origin, origin_step, letter_tiles, pivot_tiles, blanks, locked_keys, most_specials
    cdef U32 rows
    cdef Symbols[DEEPEST * BATCH] options
    cdef U16[DEEPEST * BATCH] parent
    cdef U64[DEEPEST * BATCH] node, state
    cdef U64 work, most_steps

    cdef Generator for_ranking(self, Ranking ranking)
    cdef void run(self) noexcept nogil
    cdef void grow_seeds(self, Flag changes_only) noexcept nogil
    cdef void prepare(self) noexcept nogil
    cdef void seed(self, Int cell, Int step, U64 node) noexcept nogil
    cdef Flag is_over_budget(self) noexcept nogil
    cdef Int floor(self) noexcept nogil
    cdef Int branch(self, Int shape, Int which) noexcept nogil
    cdef void grow(self, Int level, Int count, Int cell, Int step, Int way, Int owed, Int shape) noexcept nogil
    cdef void enter(self, Int level, Int count, Int cell, Int step, Int way, Int owed, Int shape) noexcept nogil
    cdef Int follow(self, Int level, Int count, Int symbol) noexcept nogil
    cdef void lay(self, Int level, Int count, Int cell, Int step, Int way, Int owed, Int shape, Symbols letters) noexcept nogil
    cdef Symbols next_symbols(self, Int cell, Int step, Int way, Int shape) noexcept nogil
    cdef Int last_chance(self, Int cell, Int way) noexcept nogil
    cdef void finish(self, Int level, Int count) noexcept nogil


cdef Flag leads_to(Int cell, Int target, Int way) noexcept nogil
