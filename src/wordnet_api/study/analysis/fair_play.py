"""Telling that a position is from a game, even with a few tiles changed to hide that."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_engine import Rules

Board = Sequence[Mapping[str, Any]]


def is_from(
    game: HostedGame, player_id: str, rules: Rules, board: Board, rack: Sequence[str]
) -> bool:
    """Whether it has most of the game's board, or all but a tile of this player's rack."""
    seat = game.seat_of(player_id)
    if seat is None or game.rules.game != rules.game:
        return False
    view = game.state.view(seat.number)
    laid = _tiles_on(view.board.as_json())
    if 2 * len(laid & _tiles_on(board)) > len(laid):
        return True
    held = Counter(view.rack)
    return held.total() > 2 and (held - Counter(rack)).total() <= 1


def _tiles_on(board: Board) -> set[tuple[str, str]]:
    return {(tile["cell"], tile["tile"]) for tile in board}
