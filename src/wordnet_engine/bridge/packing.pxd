from wordnet_engine.bridge.position cimport LINE, PLACE_BITS, PLACE_MASK, crossing
from wordnet_engine.native.compiled cimport *
from wordnet_engine.search.ranking cimport Ranking


cdef Int spot_of(Ranking ranking, Int entry, Int tile) noexcept nogil
