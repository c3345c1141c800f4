cimport cython

from wordnet_engine.bridge.position cimport LAST_PLACE, LINE, ON_BOARD, ROWS, SPOTS, Position
from wordnet_engine.bridge.word_odds cimport FINISH, MIDDLE, PARTS, SPAN, START, TABLE, WordOdds
from wordnet_engine.native.compiled cimport *

cdef enum:
    OURS = 1
    THEIRS = 2
    BOTH = 3
    SIDES = 4
    LEVELS = 64
    LEVEL_POINTS = 4
    BACK = 0
    ONWARD = 16

cdef Int BRIDGE_POINTS


@cython.final
cdef class Threats:
    cdef readonly Real[SIDES * LEVELS] plays
    cdef Real[SIDES * SPOTS] covering
    cdef Int[LINE] table, side
    cdef Int[2 * ONWARD] arm_spot, arm_letters, arm_halves, arm_side
    cdef Real[2 * ONWARD] arm_fit, arm_plays
    cdef Position position
    cdef WordOdds odds

    cpdef void survey(self, Int colour) noexcept nogil
    cdef void survey_line(self, Int colour, Int line) noexcept nogil
    cdef Int table_of_run(self, Int last) noexcept nogil
    cdef void grow_through(self, Int line, Int first, Int last, U32 free) noexcept nogil
    cdef void grow_beside(self, Int line, Int place, U32 back_places, U32 onward_places) noexcept nogil
    cdef Int halves(self, Int spot) noexcept nogil
    cdef Int reach(self, Int arm, Int line, Int place, U32 places, Int most_letters) noexcept nogil
    cdef Real count(self, Int table, Int back, Int onward, Int tiles, Int halves, Int side) noexcept nogil
    cdef void cover_bonuses(self, Int arm, Int length, Int side) noexcept nogil
