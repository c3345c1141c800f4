"""Taking turns: actions, their retries, and previews."""

from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

from pydantic_core import from_json

from wordnet_api.games.model.choices import EventType, Status
from wordnet_api.games.model.events import Event
from wordnet_api.games.model.hosted_game import RESIGN, TIMEOUT, HostedGame
from wordnet_api.games.model.seat import Contact, Seat
from wordnet_api.games.schemas.plays import Verdict, check_letters
from wordnet_api.games.services.commit import GameCommit
from wordnet_api.games.services.games import Games, Viewer
from wordnet_api.games.store import history
from wordnet_api.games.store.tables import EventRow
from wordnet_api.lexicons.service import Lexicons
from wordnet_api.platform.core import problems
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import retrying
from wordnet_api.platform.http.errors import blame
from wordnet_api.timekeeping.service import Timekeeper
from wordnet_engine import Action, IllegalAction, IllegalPlay, View


class Turns:
    def __init__(
        self,
        db: Database,
        games: Games,
        commit: GameCommit,
        lexicons: Lexicons,
        timekeeper: Timekeeper,
    ) -> None:
        self._db = db
        self._games = games
        self._commit = commit
        self._lexicons = lexicons
        self._timekeeper = timekeeper

    async def act(
        self,
        game_id: str,
        viewer: Viewer,
        asked: Mapping[str, Any],
        *,
        arrived: int,
        foreground: bool,
    ) -> tuple[HostedGame, list[Event]]:
        """Commit an action once. Returns the game, with the events of the action and its answer."""
        viewer.contact = Contact.of(foreground)
        await self._timekeeper.notice_outage()  # or the mover's bank would pay for it

        async def attempt() -> tuple[HostedGame, list[Event]]:
            game = await self._games.current(game_id, viewer, arrived)
            seat, action, turn = _seat(game, viewer), _read(asked, game), asked["turn"]
            if not _is_timely(game, seat, action, turn):
                return game, await self._repeat_or_refuse(game, seat, action, turn)
            game.use_words(await self._lexicons.get(game.lexicon_id))
            try:
                game.act(seat, action, arrived)
            except IllegalAction as refusal:
                if game.hides_rack and not foreground:
                    _refuse_without_showing_rack(game.state.view(seat.number), action, refusal)
                if game.hides_rack:
                    await self._games.read(game_id, viewer, foreground)
                raise
            own_events = [event for event, _ in game.new_events]
            await self._commit.save(game)
            if not (game.wants_the_server or game.hides_rack):
                return game, own_events
            game = await self._games.read(game_id, viewer, foreground)
            return game, _with_answer(await self._log(game, since=own_events[0].seq), game)

        return await retrying(attempt)

    async def preview(
        self, game_id: str, viewer: Viewer, asked: Mapping[str, Any], foreground: bool
    ) -> Verdict:
        def show(game: HostedGame, now: int) -> None:
            _check_active(game)
            if foreground:
                game.start_clock(now)
            elif game.hides_rack:  # the verdict would say which tiles are in it
                raise problems.RefusedAction(
                    "Your clock is waiting. Read the game in the foreground."
                )

        viewer.contact = Contact.of(foreground)
        game = await self._games.change(game_id, viewer, show)
        view, play = await self._view(game, viewer), _read({**asked, "type": "play"}, game)
        return Verdict.model_validate(view.preview(play.tiles).as_json())

    async def view_for_hints(self, game_id: str, viewer: Viewer, foreground: bool) -> View:
        def show(game: HostedGame, now: int) -> None:
            if not game.options.hints:
                raise problems.HintsOff("This game is played without hints.")
            _check_active(game)
            _check_turn(game, _seat(game, viewer))
            if foreground:
                game.start_clock(now)

        viewer.contact = Contact.of(foreground)
        return await self._view(await self._games.change(game_id, viewer, show), viewer)

    async def _view(self, game: HostedGame, viewer: Viewer) -> View:
        game.use_words(await self._lexicons.get(game.lexicon_id))
        return game.state.view(_seat(game, viewer).number)

    async def _repeat_or_refuse(
        self, game: HostedGame, seat: Seat, action: Action, turn: int | None
    ) -> list[Event]:
        """The original events, if this action was committed before. Otherwise, why it is late."""
        log, resigns = await self._log(game), action == RESIGN
        for place, row in enumerate(log):
            if row.action and row.seat == seat.number and (resigns or row.turn == turn):
                forfeited = Event.model_validate_json(row.body).forfeit
                taken = TIMEOUT if forfeited else Action.from_json(from_json(row.action))
                if taken == action:
                    return _with_answer(log[place:], game)
                if taken == TIMEOUT and not resigns:
                    raise problems.TurnExpired(f"Turn {turn} ran out of time before this arrived.")
        _check_active(game)
        if turn != game.state.turn:
            raise problems.StaleTurn(
                f"The action is for turn {turn}, and it is turn {game.state.turn}."
            )
        _check_turn(game, seat)
        raise AssertionError("an action that passes every check is timely")

    async def _log(self, game: HostedGame, since: int = 1) -> list[EventRow]:
        """Only the events that this copy of the game reflects."""
        rows = await self._db.read(history.log, game.id, since)
        return [row for row in rows if row.seq <= game.last_event]


def _read(asked: Mapping[str, Any], game: HostedGame) -> Action:
    check_letters("body.tiles", asked.get("tiles", ()), game.state.tile_set)
    with blame("body.tiles"):
        return Action.from_json(asked, game.state.tile_set)


def _seat(game: HostedGame, viewer: Viewer) -> Seat:
    seat = game.seat_of(viewer.player_id)
    assert seat is not None, "the game was loaded for this player"
    return seat


def _check_active(game: HostedGame) -> None:
    if game.status.is_over:
        raise problems.GameOver(f"The game is {game.status}.")
    if game.status is Status.WAITING:
        raise problems.GameNotStarted


def _check_turn(game: HostedGame, seat: Seat) -> None:
    if game.to_move != seat.number:
        detail = f"Seat {game.to_move} is to move, and you have seat {seat.number}."
        raise problems.NotYourTurn(detail)


def _is_timely(game: HostedGame, seat: Seat, action: Action, turn: int | None) -> bool:
    """Whether only the rules are left to judge the action. The usual case needs no history."""
    if action.type == "resign":
        return game.status is Status.ACTIVE and not game.state.resigned[seat.number]
    return game.to_move == seat.number and turn == game.state.turn


def _with_answer(log: Sequence[EventRow], game: HostedGame) -> list[Event]:
    """The events of the log's first action, and the computer's after it, the same for a retry."""
    events = [Event.model_validate_json(log[0].body)]
    for row in log[1:]:
        event = Event.model_validate_json(row.body)
        by_computer = event.seat is not None and game.seats[event.seat].is_computer
        if not (by_computer or event.type is EventType.FINISHED):
            break
        events.append(event)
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
