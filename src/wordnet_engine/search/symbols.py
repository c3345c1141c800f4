"""Racks as the symbols that the compiled code knows their tiles by."""

from collections.abc import Iterable

from wordnet_engine.lexicon.alphabet import Alphabet


def take(rack: bytes, held: int, symbol: int) -> int:
    """The place in a rack of the first such tile among the `held` subset."""
    return next(place for place, each in enumerate(rack) if each == symbol and held >> place & 1)


def leave_after(rack: bytes, spent: bytes) -> int:
    """The subset of a rack that stays once these tiles, which it holds, are gone."""
    held = (1 << len(rack)) - 1
    for symbol in spent:
        held -= 1 << take(rack, held, symbol)
    return held


def symbols_of(rack: Iterable[str], alphabet: Alphabet) -> bytes:
    """A rack's symbols, sorted so that its order never changes a result."""
    return bytes(sorted(map(alphabet.symbols.__getitem__, rack)))
