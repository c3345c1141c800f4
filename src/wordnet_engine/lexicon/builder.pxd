cimport cython

from wordnet_engine.native.compiled cimport *

cdef enum:
    TURN_BITS = 5
    TURN_MASK = 31
    DEEPEST = 20


@cython.final
cdef class Builder:
    cdef Bytes text
    cdef U32s paths, spare, known_lists, known_sets
    cdef U64s nodes, sets
    cdef U8s lengths
    cdef U32 size, capacity, set_count, set_capacity, path_count, paths_done
    cdef Symbols first_letters, waiting
    cdef U32[DEEPEST * SYMBOL_COUNT] ends
    cdef U64[DEEPEST * SYMBOL_COUNT] children
    cdef Flag is_wide
    cdef readonly Flag overflowed

    cdef U32 list_paths(self) noexcept nogil
    cdef void arrange(self, U64 root, U64s arranged) noexcept nogil
    cdef Int symbol(self, U32 path, Int depth) noexcept nogil
    cdef Symbols group(self, U32 low, U32 high, Int depth) noexcept nogil
    cdef U64 node(self, U32 low, U32 high, Int depth) noexcept nogil
    cdef U64 join(self, Symbols symbols, Int depth) noexcept nogil
    cdef U64 share(self, Int first, Int count) noexcept nogil
    cdef U32 number(self, Symbols symbols) noexcept nogil
