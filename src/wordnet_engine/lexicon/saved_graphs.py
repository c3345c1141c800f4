"""GADDAGs as bytes, so that one process can build them and others load them at once.

    32 bytes   what they were made for: a hash of FORMAT, the byte order and the caller's `subject`
    32 bytes   the SHA-256 of the rest
    the rest   64-bit numbers: the two arrays of each graph, each after its length

The compiled code trusts a graph's every index, so none is used unless both hashes match.
"""

import hashlib
import sys
from array import array
from collections.abc import Iterable, Iterator

from wordnet_engine.errors import Malformed
from wordnet_engine.lexicon.data_files import read_bytes
from wordnet_engine.lexicon.gaddag import Gaddag

FORMAT = 1
"""Raise this whenever a graph's layout changes, or the way that a Vocabulary picks its words."""

_HASH_SIZE = 32


def save(graphs: Iterable[Gaddag], subject: str) -> bytes:
    parts: list[bytes | memoryview] = []
    for graph in graphs:
        for numbers in (graph.nodes, graph.sets):
            parts += [array("Q", [len(numbers)]).tobytes(), memoryview(numbers).cast("B")]
    checksum = hashlib.sha256()
    for part in parts:
        checksum.update(part)
    return b"".join([_label(subject), checksum.digest(), *parts])


def load(saved: bytes, subject: str) -> list[Gaddag]:
    """The graphs use `saved` in place."""
    if saved[:_HASH_SIZE] != _label(subject):
        raise Malformed("These graphs are for other words or tiles, or from another release.")
    rest = memoryview(saved)[2 * _HASH_SIZE :]
    if saved[_HASH_SIZE : 2 * _HASH_SIZE] != hashlib.sha256(rest).digest():
        raise Malformed("These graphs are damaged: their checksum does not match.")
    arrays = _arrays(rest.cast("Q"))
    return [Gaddag(nodes, sets) for nodes, sets in zip(arrays, arrays, strict=True)]


def packaged(id: str) -> bytes:
    """A built-in list's graphs, as setup.py saves them, or nothing if it could not."""
    try:
        return read_bytes("graphs", f"{id}.graphs")
    except OSError:
        return b""


def _label(subject: str) -> bytes:
    return hashlib.sha256(f"{FORMAT} {sys.byteorder} {subject}".encode()).digest()


def _arrays(numbers: memoryview) -> Iterator[memoryview]:
    while numbers:
        end = 1 + numbers[0]
        yield numbers[1:end]
        numbers = numbers[end:]
