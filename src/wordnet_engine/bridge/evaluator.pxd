cimport cython

from wordnet_engine.bridge.position cimport (
    LAST_PLACE, LINE, LINES, ON_BOARD, PLACE_BITS, PLACE_MASK, SPOTS, Position, crossing
)
from wordnet_engine.bridge.threats cimport BOTH, LEVEL_POINTS, LEVELS, OURS, THEIRS, Threats
from wordnet_engine.bridge.word_odds cimport WordOdds
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.simulation cimport utility

cdef enum:
    SCORE_KNOTS = 17
    ODDS_KNOTS = 6
    REACH = 8

    OUR_BEST = 0
    THEIR_BEST = 17
    BRIDGING_BEST = 34
    ANYONES_BEST = 51
    BONUS_ODDS = 68
    NEAR_BONUS = 104
    GAP = 152
    OUR_SCORE = 168
    THEIR_SCORE = 180
    LEAD = 192
    STAGE = 209
    LEAVE = 213
    REPLY_LEADS = 214
    REPLY_ENDS = 215
    REPLY_WINS = 216
    WE_HAVE_ENDED = 217
    FEATURES = 218

    UNITS = 32
    MOST_NOTED = 320
    AVERAGE_PLAY = 80

cdef Int LARGE_BONUS, SMALL_BONUS, USUAL_TARGET


cpdef Real chance_of_any(Real plays) noexcept nogil


@cython.final
cdef class Evaluator:
    cdef Position position
    cdef Threats threats
    cdef Reals weights
    cdef U16[MOST_NOTED] features
    cdef Real[MOST_NOTED] amounts
    cdef Real[UNITS] units
    cdef Real[LEVELS] chances
    cdef U16[LINES] spread, bonuses
    cdef Int target, colour, noted
    cdef Real baseline, scale, bonus_share

    cdef Real evaluate(self, Int colour, Int mine, Int theirs, Int leave_value, Int turn) noexcept nogil
    cdef Real run_network(self) noexcept nogil
    cdef void note(self, Int feature, Real amount) noexcept nogil
    cdef void note_between(self, Int first, Real place, Real amount) noexcept nogil
    cdef Real note_best(self, Int first, Int side, Int other_side) noexcept nogil
    cdef void note_ending(self, Int mine, Int theirs, Int turn) noexcept nogil
    cdef Real chance_of_scoring(self, Int points) noexcept nogil
    cdef void note_bonuses(self, Int side) noexcept nogil
    cdef Real plays_covering(self, Int side, Int spot) noexcept nogil
    cdef void note_score(self, Int first, Int score) noexcept nogil
    cdef Real worth(self, Int spot) noexcept nogil
    cdef Flag is_large(self, Int spot) noexcept nogil
    cdef Int kind(self, Int side, Int spot) noexcept nogil
    cdef void note_distances(self, Int side) noexcept nogil
