cimport cython

from wordnet_engine.lexicon.gaddag cimport Gaddag
from wordnet_engine.native.compiled cimport *


@cython.final
cdef class LetterUse:
    cdef Gaddag words
    cdef dict symbols
    cdef Real[SYMBOL_COUNT] shares, singles
    cdef Real[SYMBOL_COUNT * SYMBOL_COUNT] pairs
    cdef U8[RACK_ROOM] letters
    cdef Int shortest, longest
    cdef Real total

    cdef void walk(self, U64 node, Int length, Real odds) noexcept nogil
    cdef void add_word(self, Int length, Real odds) noexcept nogil
