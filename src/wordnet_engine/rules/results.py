"""The result of a search for plays."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol, overload

from wordnet_engine.lexicon import Lexicon
from wordnet_engine.lexicon.alphabet import Alphabet
from wordnet_engine.search.ranking import Ranking
from wordnet_engine.search.symbols import symbols_of
from wordnet_engine.values.board import Board
from wordnet_engine.values.placements import Placements
from wordnet_engine.values.plays import Play
from wordnet_engine.values.tiles import Tiles
from wordnet_engine.values.verdicts import Verdict, Word


class Interpreter(Protocol):
    """What reading a search's results takes of a rule set."""

    def _judge(
        self, board: Board, tiles: Placements, lexicon: Lexicon, seat: int, word_check: str
    ) -> Verdict: ...

    def _unpack(
        self, ranking: Ranking, entry: int, rack: bytes, alphabet: Alphabet
    ) -> Placements: ...


class PlayContext(NamedTuple):
    """The position that was searched."""

    rules: Interpreter
    board: Board
    rack: Tiles
    lexicon: Lexicon
    seat: int

    def words_of(self, tiles: Placements) -> tuple[Word, ...]:
        return self.rules._judge(self.board, tiles, self.lexicon, self.seat, "immediate").words


class Plays:
    """Plays, best first. They are sorted, and become Python objects, only when they are read."""

    def __init__(
        self, context: PlayContext, ranking: Ranking, offset: int, limit: int | None, counted: bool
    ) -> None:
        self.total = ranking.total if counted else None
        self._context = context
        self._ranking = ranking
        self._page = offset, limit
        self._symbols = b""

    @property
    def _entries(self) -> range:
        offset, limit = self._page
        return range(offset, self._ranking.size)[:limit]

    def __len__(self) -> int:
        return len(self._entries)

    @overload
    def __getitem__(self, rank: int) -> Play: ...

    @overload
    def __getitem__(self, rank: slice) -> list[Play]: ...

    def __getitem__(self, rank: int | slice) -> Play | list[Play]:
        if isinstance(rank, slice):
            return list(map(self._read, self._entries[rank]))
        return self._read(self._entries[rank])

    def __iter__(self) -> Iterator[Play]:
        return map(self._read, self._entries)

    def _read(self, entry: int) -> Play:
        ranking, context = self._ranking, self._context
        alphabet = context.board.alphabet
        if not self._symbols:
            ranking.sort()
            self._symbols = symbols_of(context.rack, alphabet)
        tiles = context.rules._unpack(ranking, entry, self._symbols, alphabet)
        play = Play(tiles, ranking.score(entry))
        play._origin = context
        return play

    def as_json(self) -> dict[str, Any]:
        return {"total": self.total, "plays": [play.as_json() for play in self]}
