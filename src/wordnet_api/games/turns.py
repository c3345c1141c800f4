"""Reading a game and taking turns in it."""

from collections.abc import Sequence
from typing import Any, NoReturn

from pydantic_core import from_json

from wordnet_api.core import problems
from wordnet_api.database.base import Conflict, Row
from wordnet_api.games import matches, store
from wordnet_api.games.match import TIMEOUT, Match
from wordnet_api.games.matches import Viewer
from wordnet_api.node import Node
from wordnet_engine import Action, IllegalAction, IllegalPlay, View


async def read(node: Node, game_id: str, viewer: Viewer, foreground: bool) -> Match:
    """The current match. In the foreground, a player's waiting clock starts."""

    def show(match: Match, now: int) -> None:
        if foreground and match.seat_of(viewer.player_id) is not None:
            match.start_clock(now)

    return await matches.change(node, game_id, viewer, show)


async def act(
    node: Node,
    game_id: str,
    viewer: Viewer,
    action: Action,
    turn: int | None,
    *,
    arrived: int,
    foreground: bool,
) -> tuple[Match, list[str]]:
    """Commit an action once, and return the match and the action's events as JSON."""
    for _ in matches.attempts():
        match = await matches.current(node, game_id, viewer, arrived)
        seat = _seat(match, viewer.player_id)
        if not _is_timely(match, seat, action, turn):
            return match, await _repeat_or_refuse(node, match, seat, action, turn)
        try:
            match.act(seat, action, arrived)
        except IllegalAction as refusal:
            if match.clock_waits and not foreground:
                _refuse_without_showing_rack(match.game.view(seat), action, refusal)
            if match.clock_waits:
                await read(node, game_id, viewer, foreground)
            raise
        own_events = match.new_events
        try:
            await matches.save(node, match)
        except Conflict:
            continue
        break
    if not (match.computer_to_move or match.clock_waits):
        return match, [event.body for event in own_events]
    match = await read(node, game_id, viewer, foreground)
    return match, _events_from(own_events[0].seq, await _log(node, match), match)


async def preview(node: Node, game_id: str, viewer: Viewer, play: Action) -> dict[str, Any]:
    def show(match: Match, now: int) -> None:
        _check_active(match)
        match.start_clock(now)

    match = await matches.change(node, game_id, viewer, show)
    return match.game.view(_seat(match, viewer.player_id)).preview(play.tiles).as_json()


async def plays(
    node: Node, game_id: str, player_id: str, limit: int, offset: int, count: bool
) -> dict[str, Any]:
    def show(match: Match, now: int) -> None:
        if not match.options["hints"]:
            raise problems.HintsOff
        _check_active(match)
        _check_turn(match, _seat(match, player_id))
        match.start_clock(now)

    await node.limiter.count("searches", player_id)
    match = await matches.change(node, game_id, Viewer(player_id), show)
    view = match.game.view(match.to_move)
    return await node.search.run(player_id, lambda: view.plays(limit, offset, count).as_json())


def _seat(match: Match, player_id: str | None) -> int:
    seat = match.seat_of(player_id)
    assert seat is not None, "the match was loaded for this player"
    return seat


def _check_active(match: Match) -> None:
    if match.over:
        raise problems.GameOver(f"The game is {match.status}.")
    if match.status == "waiting":
        raise problems.GameNotStarted


def _check_turn(match: Match, seat: int) -> None:
    if match.to_move != seat:
        raise problems.NotYourTurn(f"Seat {match.to_move} is to move, and you have seat {seat}.")


def _is_timely(match: Match, seat: int, action: Action, turn: int | None) -> bool:
    """Whether only the rules are left to judge the action. The usual case needs no history."""
    if action.type == "resign":
        return match.status == "active" and not match.game.resigned[seat]
    return match.to_move == seat and turn == match.game.turn


async def _repeat_or_refuse(
    node: Node, match: Match, seat: int, action: Action, turn: int | None
) -> list[str]:
    log = await _log(node, match)
    for row in log:
        if (
            row["action"]
            and row["seat"] == seat
            and (action.type == "resign" or row["turn"] == turn)
        ):
            taken = Action.from_json(from_json(row["action"]))
            if taken == action:
                return _events_from(row["seq"], log, match)
            if taken == TIMEOUT and action.type != "resign":
                raise problems.TurnExpired(f"Turn {turn} ran out of time before this arrived.")
    _check_active(match)
    if turn != match.game.turn:
        raise problems.StaleTurn(
            f"The action is for turn {turn}, and it is turn {match.game.turn}."
        )
    _check_turn(match, seat)
    raise AssertionError("an action that passes every check is timely")


async def _log(node: Node, match: Match) -> Sequence[Row]:
    return (await node.db.read(lambda db: store.log(db, match.id)))[: match.last_event]


def _events_from(seq: int, log: Sequence[Row], match: Match) -> list[str]:
    """An action's events and the computer's after it: the same for a first reply and a retry."""
    events = [log[seq - 1]["body"]]
    for row in log[seq:]:
        if row["action"] and row["seat"] in match.sitters:
            break
        events.append(row["body"])
    return events


def _refuse_without_showing_rack(view: View, action: Action, refusal: IllegalAction) -> NoReturn:
    """Otherwise refused actions in the background would spell out a hidden rack."""
    if action.type not in view.allowed_actions:
        raise refusal
    detail = "Your rack does not allow that. Read the game in the foreground to see it."
    if action.type != "play":
        raise problems.RefusedAction(detail)
    seat = view.seat or 0
    verdict = view.rules.judge(
        view.board, action.tiles, view.lexicon, seat=seat, word_check=view.word_check
    )
    if verdict.violations:
        raise IllegalPlay(verdict.violations)
    cells = [tile.cell for tile in action.tiles]
    violation = {"code": "not_in_rack", "kind": "placement", "message": detail, "cells": cells}
    raise problems.RefusedPlay(detail, violations=[violation])
