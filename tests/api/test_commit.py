"""The one commit, its handlers, and what a new feature can count on."""

from typing import Annotated

import pytest
from fastapi import APIRouter, Depends, HTTPException
from pydantic import BaseModel
from sqlmodel import select

from tests.support.playing import INVITE, choose, ok, play_out, refused, start, types
from wordnet_api.games.model.change import GameChanged
from wordnet_api.games.model.choices import SeatType, Status
from wordnet_api.games.model.new_game import new_game
from wordnet_api.games.model.options import Opponent, Options
from wordnet_api.games.schemas.events import ActionResult
from wordnet_api.lexicons.tables import LexiconRow
from wordnet_api.people.players.dependencies import CallerDep
from wordnet_api.people.players.player import Player, PlayerKind
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.clock import MINUTE
from wordnet_api.platform.database.bus import Bus, Stage
from wordnet_api.platform.database.errors import LostRace
from wordnet_api.platform.http.dependencies import DatabaseDep
from wordnet_engine import RULES, Action, Lexicon


def note(name):
    return LexiconRow(id=name, hash="", size=0, credits="", words="")


async def test_a_handler_sees_every_change_once_with_typed_events(api, blue, red):
    seen, endings = [], []

    def handler(_session, change):
        seen.extend(change.events)
        endings.extend([change.game.id] * change.became(Status.FINISHED))

    api.services.bus.on(GameChanged, Stage.DELIVERIES, handler)
    game = await play_out(await start([blue, red]), blue, red)
    await blue.at(game, "POST", "/rematch")  # a change to the finished game, too
    assert [event.model_dump(mode="json") for event in seen] == await blue.events(game)
    assert [event.type for event in seen[:3]] == ["joined", "started", "play"]
    assert endings == [game["id"]]


async def test_changes_that_make_no_event_reach_handlers_too(api, blue):
    game, changes = await blue.create(background=True), []
    account = await api.account("blue_fox")
    api.services.bus.on(
        GameChanged, Stage.DELIVERIES, lambda _session, change: changes.append(change)
    )
    await blue.read(game)
    await blue.post("/v1/sessions", json=api.credentials("blue_fox"))
    clock_started, handed_over = changes
    assert (clock_started.events, handed_over.events) == ([], [])
    assert clock_started.game.clock.deadline == api.clock.now() + MINUTE
    assert [player.id for player in handed_over.game.players] == [account.id]


async def test_a_handlers_rows_are_committed_with_the_move_or_not_at_all(api, blue, red, capsys):
    game, faults = await start([blue, red]), [ZeroDivisionError()]

    def fail_once(_session, _change):
        if faults:
            raise faults.pop()

    api.services.bus.on(
        GameChanged, Stage.DELIVERIES, lambda session, _change: session.add(note("moved"))
    )
    api.services.bus.on(GameChanged, Stage.DELIVERIES, lambda session, _change: session.flush())
    api.services.bus.on(GameChanged, Stage.DELIVERIES, fail_once)
    refused(await blue.act_unchecked(game, "pass"), "internal_error")
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert ((await blue.read(game))["turn"], await api.rows("lexicons")) == (1, [])
    assert (await blue.do(game, "pass"))["turn"] == 2
    assert [row["id"] for row in await api.rows("lexicons")] == ["moved"]


@pytest.mark.parametrize(
    ("fault", "code", "tries"), [("constraint", "internal_error", 1), ("race", "busy", 25)]
)
async def test_only_a_lost_race_is_retried_and_not_for_ever(
    api, blue, red, capsys, fault, code, tries
):
    game, calls = await start([blue, red]), []
    await api.services.lexicons.add(Lexicon("taken", ["CAT"]))

    def handler(session, _change):
        calls.append(1)
        if fault == "race":
            raise LostRace
        session.add(note("taken"))

    api.services.bus.on(GameChanged, Stage.DELIVERIES, handler)
    refused(await blue.act_unchecked(game, "pass"), code)
    assert len(calls) == tries
    api.clock.advance(MINUTE)
    assert (await api.sweep())[:2] == (0, 1)
    assert len(calls) == 2 * tries
    assert ("BrokenConstraint" in capsys.readouterr().err) == (fault == "constraint")


async def test_a_third_can_make_a_game_for_two_players(api, blue, red):
    organiser = await api.guest()
    options = Options(
        opponents=[Opponent(type=SeatType.PLAYER)],
        turn_seconds=60,
        word_check="immediate",
        hints=False,
        starter=0,
        seeded=False,
    )
    ids = [blue.id, red.id]
    hosted = new_game(
        "bridge-1.1",
        "family-2",
        Lexicon.family().tiles,
        options,
        {seat: Player(player_id, "", PlayerKind.GUEST) for seat, player_id in enumerate(ids)},
        ready=ids,
        creator_id=organiser.id,
        now=api.clock.now(),
    )
    await api.services.commit.save(hosted)
    (summary,) = await blue.games(my_turn=True)
    assert await organiser.games() == []
    refused(await organiser.at(summary, "GET"), "not_found")
    game = await play_out(await blue.read(summary), blue, red)
    assert ok(await red.at(game, "GET", "/record"))["outcome"] == game["outcome"]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_an_ordinary_router_works_as_fastapis_docs_teach(api, blue):
    router = APIRouter(prefix="/v1/greetings")

    class Greeting(BaseModel):
        text: str

    async def mark() -> str:
        return "!"

    @router.post("")
    async def greet(
        body: Greeting, caller: CallerDep, db: DatabaseDep, end: Annotated[str, Depends(mark)]
    ) -> Greeting:
        if not body.text:
            raise HTTPException(409, "Say something.")
        mine = select(PlayerRow).where(PlayerRow.id == caller.player.id)
        row = await db.read(lambda session: session.exec(mine).one())
        return Greeting(text=f"{body.text}, {row.name}{end}")

    api.app.include_router(router)
    greeting = ok(await blue.post("/v1/greetings", content=b'{"text": "Hello"}'))
    assert greeting == {"text": f"Hello, {blue.session['player']['name']}!"}
    refused(await blue.post("/v1/greetings", json={}), "invalid_request")
    refused(await api.client().post("/v1/greetings", json={}), "unauthenticated")
    silent = await blue.post("/v1/greetings", json={"text": ""})
    assert refused(silent, "conflict")["detail"] == "Say something."


async def test_an_illegal_choice_by_the_computer_costs_its_player_nothing(
    blue, monkeypatch, capsys
):
    game, other = await blue.create(), await blue.create()
    illegal = Action.play("G7=Q")
    monkeypatch.setattr("wordnet_api.games.services.computer.computer_action", lambda *_: illegal)
    assert types(ok(await blue.act(game, "pass"))["events"]) == ["pass", "pass"]
    assert (await blue.read(game))["turn"] == 3
    assert len(await blue.games()) == 2
    assert (await blue.do(game, "resign"))["status"] == "finished"
    await blue.do(other, "pass")
    ok(await blue.delete("/v1/me"), 204)
    assert "the computer found no legal action" in capsys.readouterr().err


async def test_a_damaged_game_stops_neither_a_list_nor_a_deletion(api, blue, capsys):
    damaged, sound = await blue.create(), await blue.create(INVITE)
    await api.update_game(damaged, snapshot="{}")
    api.clock.advance(MINUTE)
    assert [game["id"] for game in await blue.games()] == [sound["id"]]
    ok(await blue.delete("/v1/me"), 204)
    assert (await api.client().read(sound, key=sound["watch_key"]))["status"] == "cancelled"
    await api.stop()
    assert damaged["id"] in capsys.readouterr().err


async def test_listing_and_reading_games_loads_no_word_list(api, blue, red, monkeypatch):
    await api.services.lexicons.add(Lexicon("tiny", ["TQ", "ZZ"]))
    running = await blue.create(lexicon="tiny")
    await blue.create({"type": "open"}, lexicon="tiny")
    await api.start()
    monkeypatch.delattr(type(api.services.lexicons), "get")
    assert [game["lexicon"] for game in await blue.games()] == ["tiny", "tiny"]
    assert len(ok(await red.get("/v1/lobby"))["games"]) == 1
    assert (await blue.read(running))["rack"] == running["rack"]


def test_handlers_run_in_the_order_of_their_stages():
    bus, ran = Bus(), []
    for stage in reversed(Stage):
        bus.on(str, stage, lambda _session, _event, stage=stage: ran.append(stage))
    bus.publish(None, 1)
    bus.publish(None, "an event")
    assert ran == list(Stage)


@pytest.mark.parametrize("rules", RULES)
async def test_a_ready_made_reply_is_just_what_its_model_would_send(api, rules):
    blue, red = await api.accounts(2)
    game = await start([blue, red], rules=rules, rated=True)
    mover = (blue, red)[game["to_move"]]
    for action in (choose(await mover.read(game)), {"type": "resign"}):
        sent = ok(await mover.act(game, action))
        assert ActionResult.model_validate(sent).model_dump(mode="json") == sent
