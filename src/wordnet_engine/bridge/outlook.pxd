cimport cython

from wordnet_engine.bridge.position cimport Position, crossing
from wordnet_engine.lexicon.gaddag cimport Gaddag
from wordnet_engine.search.native cimport *
from wordnet_engine.search.simulation cimport prospect

cdef enum:
    UNITS = 16
    NEAR_BONUS = 600
    GAP = 648
    SCORE = 664
    LEAD = 688
    STAGE = 705
    FEATURES = 709


@cython.final
cdef class Outlook:
    cdef Gaddag words
    cdef Position position
    cdef Reals weights
    cdef public Reals journal
    cdef public Int journal_rows
    cdef Flag writing
    cdef Real[UNITS] units
    cdef U16[32] spread
    cdef Int colour

    cdef Real judge(self, Int colour, Int mine, Int theirs, Int kept, Int turn) noexcept nogil
    cdef void note(self, Int feature, Real amount) noexcept nogil
    cdef void note_between(self, Int first, Real place) noexcept nogil
    cdef void note_line(self, Int line) noexcept nogil
    cdef void note_lane(self, Int side, Int source, Int spot, Int step, Int tiles) noexcept nogil
    cdef void note_distances(self, Int side) noexcept nogil
