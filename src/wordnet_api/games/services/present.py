"""A game as one viewer may see it. All game state leaves through here, by way of a View."""

from typing import Any

from wordnet_api.games.model.choices import ClockState, SeatKind, SeatType, Status
from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.model.seat import Seat
from wordnet_api.games.schemas import games as schemas
from wordnet_api.people.players.player import Standing
from wordnet_api.platform.core.clock import timestamp
from wordnet_engine import View, deal_hash


def summary(hosted: HostedGame, player_id: str | None, now: int) -> schemas.GameSummary:
    you = hosted.seat_of(player_id)
    return schemas.GameSummary(**_summary_json(hosted, hosted.state.view(None), you, now))


def game(hosted: HostedGame, player_id: str | None, now: int) -> schemas.Game:
    return schemas.Game(**game_json(hosted, player_id, now))


def game_json(hosted: HostedGame, player_id: str | None, now: int) -> dict[str, Any]:
    """The fields of a `schemas.Game`, ready to send."""
    you = hosted.seat_of(player_id)
    dealt = hosted.status in (Status.ACTIVE, Status.FINISHED)
    view, hides_rack = hosted.state.view(you.number if you and dealt else None), hosted.hides_rack
    unseen = None if hides_rack else view.unseen
    return _summary_json(hosted, view, you, now) | {
        "board": view.board.as_json(),
        "rack": None if hides_rack else view.rack,
        "unseen": None if unseen is None else [{"tile": t, "count": n} for t, n in unseen.items()],
        "allowed_actions": view.allowed_actions,
        "details": view.details.as_json(hosted.last_play),
        "invite": hosted.invite if you and you.type is not SeatType.OPEN else None,
        "watch_key": hosted.watch_key if you else None,
        "leftovers": _leftovers(hosted) if hosted.status is Status.FINISHED else None,
        "deal_hash": deal_hash(hosted.seed),
    }


def _leftovers(hosted: HostedGame) -> list[object]:
    return [hosted.state.view(seat.number).rack for seat in hosted.seats]


def invitation(hosted: HostedGame) -> schemas.Invitation:
    host = hosted.seats[0].player
    assert host, "the game is cancelled if its creator leaves, and they keep their seat"
    return schemas.Invitation(
        host=host.name,
        host_id=host.id,
        host_username=host.username,
        rules=hosted.rules.id,
        lexicon=hosted.lexicon_id,
        options=hosted.options,
        status=hosted.status,
        free_seats=len(hosted.free_seats(SeatType.INVITE) + hosted.free_seats(SeatType.OPEN)),
    )


def _summary_json(hosted: HostedGame, view: View, you: Seat | None, now: int) -> dict[str, Any]:
    return {
        "id": hosted.id,
        "rules": hosted.rules.id,
        "lexicon": hosted.lexicon_id,
        "options": hosted.options,
        "status": hosted.status,
        "cancel_reason": hosted.cancel_reason,
        "turn": view.turn,
        "to_move": hosted.to_move,
        "you": you and you.number,
        "seats": [_seat(seat, view, hosted.options.forfeit_after) for seat in hosted.seats],
        "clock": _clock(hosted, now),
        "outcome": view.outcome and view.outcome.as_json(),
        "last_event": hosted.last_event,
        "tournament_id": hosted.tournament_id,
        "rematch_id": hosted.rematch_id,
        "rematch_of": hosted.rematch_of,
        "created_at": timestamp(hosted.created_at),
        "updated_at": timestamp(hosted.updated_at),
    }


def _clock(hosted: HostedGame, now: int) -> dict[str, Any]:
    clock = hosted.clock
    if hosted.status.is_over or not clock.is_on:
        state = ClockState.OFF
    else:
        state = ClockState.WAITING if clock.deadline is None else ClockState.RUNNING
    shown = {"state": state, "deadline": timestamp(clock.deadline), "server_time": timestamp(now)}
    return shown | {"banks": clock.bank_seconds(now)} if clock.banks else shown


def _seat(seat: Seat, view: View, forfeit_after: int | None) -> dict[str, Any]:
    player, number = seat.player, seat.number
    vacant = ("Computer", SeatKind.COMPUTER) if seat.is_computer else (None, SeatKind.EMPTY)
    name, kind = (player.name, player.kind.value) if player else vacant
    shown = {
        "seat": number,
        "player_id": player and player.id,
        "name": name,
        "kind": kind,
        "level": seat.level,
        "ready": seat.ready,
        "score": view.scores[number],
        "rack_size": view.rack_sizes[number],
        "bag_size": view.bag_sizes[number],
        "resigned": view.resigned[number],
    }
    if player and player.username:
        shown["username"] = player.username
    elif player and player.standing is Standing.DELETED:
        shown["deleted"] = True
    if view.resigned[number] and forfeit_after and seat.timeouts >= forfeit_after:
        shown["forfeited"] = True
    if seat.rating is not None:
        shown["rating"] = seat.rating
    if seat.rating_change is not None:
        shown["rating_change"] = seat.rating_change
    return shown | view.rules.side(number)
