"""What every game says of a position, whatever its board."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from wordnet_engine.errors import Malformed, Violation, quoted
from wordnet_engine.lexicon import Lexicon, TileSet
from wordnet_engine.lexicon.alphabet import ENGLISH, Alphabet
from wordnet_engine.lexicon.gaddag import Gaddag
from wordnet_engine.rules.house import House
from wordnet_engine.rules.laying import cell_faults, rack_faults
from wordnet_engine.rules.results import PlayContext, Plays
from wordnet_engine.search.ranking import Ranking
from wordnet_engine.values.board import Board
from wordnet_engine.values.budget import Budget
from wordnet_engine.values.placements import AnyPlacements, Placements, read_placements
from wordnet_engine.values.tiles import Tiles, read_tiles
from wordnet_engine.values.verdicts import Verdict, misplaced

# A search for all plays makes room for this many, and runs again if it finds more.
_USUAL_TOTAL = 1024
# A larger limit is taken as a search for all plays, so that it reserves no memory for nothing.
_LARGEST_PAGE = 100_000

_SIMPLIFY = (
    "This position has too many plays to search. Put fewer wilds, keys or pivots in the rack, "
    "ask for fewer plays or an earlier page, or leave out the count."
)


class Referee(House):
    """The part of a rule set that judges and searches positions. `Rules` builds on it.

    The public methods check their input. Those with an underscore trust it: they are for the
    engine itself, and each game fills in the abstract ones.
    """

    game: ClassVar[str]
    special_tiles: ClassVar[Mapping[str, int]] = {}
    """How many of each it adds to any tile set."""
    rack_size: ClassVar[int]
    seat_counts: ClassVar[tuple[int, ...]]
    word_checks: ClassVar[tuple[str, ...]]
    action_types: ClassVar[tuple[str, ...]]
    themes: ClassVar[tuple[str, ...]]
    """Those that its puzzles can have."""

    @property
    @abstractmethod
    def summary(self) -> str: ...

    @property
    def tile_counts(self) -> Mapping[str, int]:
        """How many there are of each tile in English. `tiles` tells that of any tile set."""
        return self._counts(ENGLISH)

    def tiles(self, tile_set: TileSet | None = None) -> list[dict[str, Any]]:
        """Each `tile` of a game with that set, or in English, with its `count` and `value`."""
        alphabet = _alphabet_of(tile_set)
        return [
            {"tile": tile, "count": count, "value": alphabet.values[tile]}
            for tile, count in self._counts(alphabet).items()
        ]

    def board(self, placements: AnyPlacements = (), tile_set: TileSet | None = None) -> Board:
        """Any board at all, whether or not a game could reach it. The default set is English."""
        return self._board(placements, _alphabet_of(tile_set))

    def rack(self, tiles: str | Iterable[str], tile_set: TileSet | None = None) -> Tiles:
        """Any rack up to the rack size, with no more special tiles than the set holds."""
        return self._rack(tiles, _alphabet_of(tile_set))

    def judge(
        self,
        board: Board,
        tiles: AnyPlacements,
        lexicon: Lexicon,
        *,
        seat: int = 0,
        rack: str | Iterable[str] | None = None,
        word_check: str = "immediate",
    ) -> Verdict:
        """Judge a play. Without a `rack`, any rack of this game is assumed."""
        board = self._position(board, lexicon, seat)
        self._check_word_check(word_check)
        held = None if rack is None else read_tiles(rack, board.alphabet)
        laid = read_placements(tiles, board.alphabet)
        return self._verdict(board, laid, lexicon, seat, held, word_check)

    def plays(
        self,
        board: Board,
        rack: str | Iterable[str],
        lexicon: Lexicon,
        *,
        seat: int = 0,
        limit: int | None = 20,
        offset: int = 0,
        count: bool = False,
        budget: int | None = None,
    ) -> Plays:
        """The best `limit` legal plays after `offset`, or all of them if `limit` is None.

        A search that needs more than `budget` steps stops, and raises TooComplex.
        """
        board = self._position(board, lexicon, seat)
        if offset < 0 or (limit is not None and limit < 0):
            raise Malformed("Neither limit nor offset can be negative.")
        context = PlayContext(self, board, self._rack(rack, board.alphabet), lexicon, seat)
        return self._plays(context, limit, offset, count, Budget(budget, _SIMPLIFY))

    def side(self, seat: int) -> dict[str, str]:
        """A seat's `colour` and `start`, in a game where each side has its own tiles and bag."""
        return {}

    def as_json(self, tile_set: TileSet | None = None) -> dict[str, Any]:
        """All that a client needs to draw and explain the game, with that set or in English."""
        return {
            "id": self.id,
            "game": self.game,
            "title": self.title,
            "summary": self.summary,
            "how_to_play": [*self._how_to_play(), *self._head_starts()],
            **self.grid.as_json(),
            "starts": self._starts(),
            "tiles": self.tiles(tile_set),
            "rack_size": self.rack_size,
            "seat_counts": list(self.seat_counts),
            "word_checks": list(self.word_checks),
            "action_types": list(self.action_types),
            "numbers": self._numbers(),
        }

    @abstractmethod
    def turn_seconds(self, shared: bool) -> int:
        """The usual length of a turn, between outside players or against the computer."""

    def _plays(
        self, context: PlayContext, limit: int | None, offset: int, count: bool, budget: Budget
    ) -> Plays:
        words = context.lexicon._graph()
        if limit is not None and offset + limit <= _LARGEST_PAGE:
            found = self._search(context, words, offset + limit, count, budget)
        else:
            found = self._search(context, words, _USUAL_TOTAL, True, budget)
            if found.total > _USUAL_TOTAL:
                wanted = found.total if limit is None else min(found.total, offset + limit)
                found = self._search(context, words, wanted, True, budget)
        return Plays(context, found, offset, limit, count)

    def _counts(self, alphabet: Alphabet) -> dict[str, int]:
        return {**alphabet.counts, **self.special_tiles}

    def _has(self, tile: str, alphabet: Alphabet) -> bool:
        return tile in alphabet.stocked or tile in self.special_tiles

    def _board(self, placements: AnyPlacements, alphabet: Alphabet) -> Board:
        tiles = read_placements(placements, alphabet)
        taken = set()
        for cell, tile, _, seat in tiles:
            if cell not in self.grid.index:
                raise Malformed(f"The board of {self.id} has no cell {cell}.")
            if cell in taken:
                raise Malformed(f"The board has two tiles on {cell}.")
            taken.add(cell)
            self._check_tile(tile, alphabet)
            if seat is not None:
                check_seat(seat, self.seat_counts[-1])
            elif self.side(0):
                raise Malformed(f"In {self.title}, the tile on {cell} needs its seat.")
        return Board.empty(self.grid, alphabet).with_tiles(tiles)

    def _rack(self, tiles: str | Iterable[str], alphabet: Alphabet) -> Tiles:
        rack = read_tiles(tiles, alphabet)
        if len(rack) > self.rack_size:
            raise Malformed(f"A rack holds {self.rack_size} tiles at most, not {len(rack)}.")
        if alphabet.stocked.issuperset(rack):
            return rack
        for tile in rack:
            self._check_tile(tile, alphabet)
            if rack.count(tile) > (most := self.special_tiles.get(tile, self.rack_size)):
                raise Malformed(f"A rack holds {most} {tile} tiles at most.")
        return rack

    def _undrawn(self, board: Board, seat: int) -> dict[str, int]:
        """How many of each tile from that seat's bag are not on the board."""
        counts = self._counts(board.alphabet)
        for tile in board.tiles(seat if self.side(seat) else None):
            counts[tile] -= 1
        return counts

    def _verdict(
        self,
        board: Board,
        tiles: Placements,
        lexicon: Lexicon,
        seat: int,
        rack: Tiles | None,
        word_check: str,
    ) -> Verdict:
        if len(tiles) > self.rack_size:
            message = f"A play lays {self.rack_size} tiles at most, not {len(tiles)}."
            facts = {"reason": "too_many", "needed": len(tiles), "held": self.rack_size}
            cells = [tile.cell for tile in tiles]
            faults: list[Violation] = [misplaced("not_in_rack", message, cells, **facts)]
        else:
            if rack is None:
                rack = tuple(each.tile for each in tiles if self._has(each.tile, board.alphabet))
            faults = [*cell_faults(board, tiles), *rack_faults(rack, tiles)]
        if faults:
            return Verdict.refusal(faults)
        return self._judge(board, tiles, lexicon, seat, word_check)

    def _position(self, board: Board, lexicon: Lexicon, seat: int) -> Board:
        """The board, with these bonus cells and in the letters of the word list."""
        if self._awaits_bonuses:
            raise Malformed("Only a game has shuffled bonus_cells. Give them as a list.")
        if board.grid is not self.grid:
            if board.grid.shape != self.grid.shape:
                raise Malformed(f"That is not a board of {self.title}.")
            board = replace(board, grid=self.grid)
        check_seat(seat, self.seat_counts[-1])
        alphabet = lexicon._alphabet
        return board if board.alphabet is alphabet else self._board(board, alphabet)

    def _check_tile(self, tile: str, alphabet: Alphabet) -> None:
        if not self._has(tile, alphabet):
            owner = "This tile set" if tile in alphabet.counts else self.title
            raise Malformed(f"{owner} has no {tile} tiles.")

    def _check_word_check(self, word_check: str) -> None:
        if word_check not in self.word_checks:
            choices = " or ".join(self.word_checks)
            raise Malformed(f"{self.id} checks words by {choices}, not {quoted(word_check)}.")

    @abstractmethod
    def _judge(
        self, board: Board, tiles: Placements, lexicon: Lexicon, seat: int, word_check: str
    ) -> Verdict:
        """Judge tiles, in reading order, that are known to go on distinct empty cells."""

    @abstractmethod
    def _search(
        self, context: PlayContext, words: Gaddag, best: int, count: bool, budget: Budget
    ) -> Ranking:
        """Keep the `best` highest plays that those words allow. `count` asks for the total."""

    @abstractmethod
    def _unpack(self, ranking: Ranking, entry: int, rack: bytes, alphabet: Alphabet) -> Placements:
        """The tiles of one of the plays that `_search` found for that rack."""

    @abstractmethod
    def _starts(self) -> list[dict[str, Any]]: ...

    @abstractmethod
    def _numbers(self) -> dict[str, int]:
        """The figures in the rules, by name."""

    @abstractmethod
    def _how_to_play(self) -> Iterable[str]: ...


def _alphabet_of(tile_set: TileSet | None) -> Alphabet:
    return Alphabet.of(tile_set) if tile_set else ENGLISH


def check_seat(seat: int, seats: int) -> None:
    if not 0 <= seat < seats:
        raise Malformed(f"There is no seat {seat}: they are numbered 0 to {seats - 1}.")
