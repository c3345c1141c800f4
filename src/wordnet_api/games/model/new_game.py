"""Dealing a game."""

import secrets
from collections.abc import Collection, Mapping

from wordnet_api.games.model.choices import SeatType
from wordnet_api.games.model.clock import TurnClock
from wordnet_api.games.model.hosted_game import HostedGame, no_words
from wordnet_api.games.model.house_rules import rules_with
from wordnet_api.games.model.options import Options
from wordnet_api.games.model.seat import empty_seats
from wordnet_api.people.players.player import Player
from wordnet_api.platform.core.ids import secret_code, sortable_id
from wordnet_engine import Game, Lexicon, TileSet


def deal(rules_id: str, options: Options, seed: str, lexicon: Lexicon) -> Game:
    seats = empty_seats(options)
    return rules_with(rules_id, options.house_rules).new_game(
        lexicon,
        seed,
        seats=len(seats),
        computers=[seat.number for seat in seats if seat.is_computer],
        starter=options.starter,
        word_check=options.word_check.value,
    )


def new_game(
    rules_id: str,
    lexicon_id: str,
    tiles: TileSet,
    options: Options,
    players: Mapping[int, Player],
    *,
    ready: Collection[str],
    creator_id: str | None,
    now: int,
    expires_at: int | None = None,
    seed: str | None = None,
) -> HostedGame:
    """A game that is not stored yet, with `players` in those seats.

    `ready` has the ids of those who need not accept. If no seat is left waiting, it has started.
    """
    seed, seats = seed or secrets.token_hex(32), empty_seats(options)
    for number, player in players.items():
        seats[number].player, seats[number].ready = player, player.id in ready
    has_invitation = any(seat.type is SeatType.INVITE and seat.is_free for seat in seats)
    game = HostedGame(
        id=sortable_id(now),
        state=deal(rules_id, options, seed, no_words(tiles)),
        lexicon_id=lexicon_id,
        options=options,
        seats=seats,
        clock=TurnClock.of(options),
        creator_id=creator_id,
        seed=seed,
        invite=secret_code() if has_invitation else None,
        watch_key=secret_code(),
        created_at=now,
        updated_at=now,
        expires_at=expires_at,
    )
    game.start_if_ready(now)
    return game
