from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.ranking cimport Ranking

cdef enum:
    TILE_BITS = 16
    TILE_MASK = 0xFFFF
    TILES_A_WORD = 4
    KINDS = 3
    KIND_BITS = 2
    KIND_MASK = 3
    PLAIN_KIND = 0
    WILD_KIND = 1
    KEY_KIND = 2


cdef Int packed_tile(Int cell, Int kind, Int symbol) noexcept nogil
cdef Int cell_of(Int tile) noexcept nogil
cdef Int kind_of(Int tile) noexcept nogil
cdef Int symbol_of(Int tile) noexcept nogil
cdef U64 pushed_high(U64 high, U64 low) noexcept nogil
cdef U64 pushed_low(U64 low, Int tile) noexcept nogil
cdef Int tile_at(Ranking ranking, Int entry, Int index) noexcept nogil
