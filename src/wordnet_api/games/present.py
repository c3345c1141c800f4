"""A match as one viewer may see it. All game state leaves through here, by way of a View."""

from typing import Any

from wordnet_api.core.clock import timestamp
from wordnet_api.games.match import Match
from wordnet_engine import View, deal_hash


def summary(match: Match, player_id: str | None, now: int) -> dict[str, Any]:
    return _summary(match, match.game.view(None), match.seat_of(player_id), now)


def game(match: Match, player_id: str | None, now: int) -> dict[str, Any]:
    you = match.seat_of(player_id)
    dealt = match.status in ("active", "finished")
    view = match.game.view(you if dealt else None)
    unseen = None if match.clock_waits else view.unseen
    return _summary(match, view, you, now) | {
        "board": view.board.as_json(),
        "rack": None if match.clock_waits else view.rack,
        "unseen": None if unseen is None else [{"tile": t, "count": n} for t, n in unseen.items()],
        "allowed_actions": view.allowed_actions,
        "details": view.details.as_json(match.last_play),
        "invite": None if you is None else match.invite,
        "watch_key": None if you is None else match.watch_key,
        "deal_hash": deal_hash(match.seed),
    }


def _summary(match: Match, view: View, you: int | None, now: int) -> dict[str, Any]:
    if match.over or not match.options["turn_seconds"]:
        clock = "off"
    else:
        clock = "waiting" if match.deadline is None else "running"
    return {
        "id": match.id,
        "rules": view.rules.id,
        "lexicon": view.lexicon.id,
        "options": match.options,
        "status": match.status,
        "turn": view.turn,
        "to_move": match.to_move,
        "you": you,
        "seats": [_seat(match, view, seat) for seat in range(match.seat_count)],
        "clock": {
            "state": clock,
            "deadline": timestamp(match.deadline),
            "server_time": timestamp(now),
        },
        "outcome": view.outcome and view.outcome.as_json(),
        "last_event": match.last_event,
        "rematch_id": match.rematch_id,
        "rematch_of": match.rematch_of,
        "created_at": timestamp(match.created_at),
        "updated_at": timestamp(match.updated_at),
    }


def _seat(match: Match, view: View, seat: int) -> dict[str, Any]:
    level = match.level(seat)
    nobody = (None, "Computer", "computer", True) if level else (None, None, "empty", False)
    player_id, name, kind, ready = match.sitters.get(seat) or nobody
    return {
        "seat": seat,
        "player_id": player_id,
        "name": name,
        "kind": "guest" if kind == "deleted" else kind,
        "level": level,
        "ready": ready,
        "score": view.scores[seat],
        "rack_size": view.rack_sizes[seat],
        "bag_size": view.bag_sizes[seat],
        "resigned": view.resigned[seat],
        **view.rules.side(seat),
    }
