from wordnet_engine.bridge.simulation cimport BridgeSimulation
from wordnet_engine.native.compiled cimport *


cdef class Lesson(BridgeSimulation):
    cdef Flag describe(self, Int candidate, Reals rows, Int first) noexcept
