"""The part of Cython's pure-Python mode that the engine uses."""

from contextlib import AbstractContextManager

compiled: bool
nogil: AbstractContextManager[None]
