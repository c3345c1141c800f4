import asyncio
import csv
import json

import pytest
from sqlalchemy.util import await_

from tests.support.in_process import moment
from tests.support.playing import ok, refused, types, until
from tests.support.tournaments import Event, resign_in_order
from wordnet_api.hosting.admin.staff import OPERATOR
from wordnet_api.people.players.events import PlayerRemoved
from wordnet_api.platform.core.clock import DAY, MINUTE, timestamp
from wordnet_api.platform.database.bus import Stage


async def test_a_swiss_runs_from_entry_to_its_standings(api, teacher):
    players = await api.guests(5)
    event = await Event.of(teacher, players, games_per_pairing=2, break_seconds=60)
    assert event.made["game"]["forfeit_after"] == 3 and event.made["rounds"] is None
    await (await event.start()).start()
    for number in (1, 2, 3):
        assert (await event.read())["round"] == number
        assert [await resign_in_order(players) for _ in range(3)] == [2, 2, 0]
        api.clock.advance(MINUTE - 1)
        assert (await event.read())["round"] == number
        api.clock.advance(1)

    final, pairings = await event.read(), await event.pairings(limit=2)
    assert (final["status"], final["rounds"], len(pairings)) == ("finished", 3, 9)
    assert len({frozenset(pairing["players"]) for pairing in pairings}) == 9
    assert (
        final["standings"][0].items()
        >= {"player_id": players[4].id, "points": 6, "spread": 300}.items()
    )
    assert sum(row["points"] for row in final["standings"]) == 18
    assert await event.pairings(round=2) == pairings[3:6]
    games = [(game, {"key": game["watch_key"]}) for game in pairings[0]["games"]]
    starts = [(await api.client().events(game, **key))[0]["to_move"] for game, key in games]
    assert starts == [0, 1]
    lines = (await teacher.get(f"/v1{event.path}/records")).text.splitlines()
    assert [json.loads(line)["game"]["tournament_id"] for line in lines] == [final["id"]] * 12
    assert types(await teacher.feed()) == ["tournament_round"] * 3 + ["tournament_ended"]
    assert types(await players[0].feed())[:2] == ["tournament_round", "game_started"]
    assert not any(row["due_at"] for row in await api.rows("tournaments"))


async def test_a_round_robin_credits_no_bye_and_every_forfeit(api, teacher):
    players = await api.guests(5)
    event = await (await Event.of(teacher, players, format="round_robin")).start()
    (bye,) = [p["players"][0] for p in await event.pairings() if not p["games"]]
    first, second, *rest = sorted(players, key=lambda player: player.id != bye)
    for _ in range(2):
        ok(await event.post(second, "leave"), 204)
    while await resign_in_order([*rest, first]):
        pass
    fields = ("points", "spread", "played", "withdrawn")
    assert await event.table(first, second, fields=fields) == [
        (4, 200, 3, False),
        (0, -200, 1, True),
    ]
    assert (await event.read())["status"] == "finished"


@pytest.mark.parametrize(("format", "points"), [("swiss", 3), ("round_robin", 6)])
async def test_it_finishes_when_one_player_is_left(api, teacher, format, points):
    last, *others = await api.guests(4)
    event = await Event.of(
        teacher, [last, *others], format=format, games_per_pairing=2, break_seconds=60
    )
    await event.start()
    await resign_in_order([*others, last])
    for player in others:
        ok(await teacher.delete(f"/v1{event.path}/players/{player.id}"), 204)
    assert (await event.read())["status"] == "finished"
    assert await event.table(last, fields=["points"]) == [(points - (format == "swiss"),)]


@pytest.mark.parametrize("absent_starts", [False, True])
async def test_a_no_show_forfeits_once_the_other_has_acted_and_it_is_unrated(
    api, teacher, absent_starts
):
    players = await api.accounts(2)
    event = await (await Event.of(teacher, players, game={"rated": True})).start()
    (game,) = await players[0].games()
    starter = next(p for p in players if p.id == game["seats"][game["to_move"]]["player_id"])
    present = next(p for p in players if (p is starter) != absent_starts)
    if absent_starts:
        api.clock.advance(MINUTE)
    after = await present.do(await present.read(game), "pass")
    assert (after["status"] == "finished") == absent_starts
    api.clock.advance(MINUTE)
    assert await event.table(present) == [(1, 50)]
    assert (await present.events(game))[-2]["forfeit"]
    assert (await present.fetch(f"/players/{present.id}"))["ratings"] == []
    again = ok(await present.at(game, "POST", "/rematch"))
    assert (again["tournament_id"], again["options"]["rated"], again["options"]["starter"]) == (
        None,
        True,
        None,
    )


async def test_a_tournament_that_nobody_attends_ends_after_two_rounds(api, teacher):
    players = await api.guests(8)
    event = await (await Event.of(teacher, players)).start()
    for _ in range(2):
        api.clock.advance(2 * MINUTE)
        await api.sweep()
    final = await event.read()
    assert (final["status"], final["round"]) == ("finished", 2)
    assert {(r["rank"], r["points"], r["withdrawn"]) for r in final["standings"]} == {(1, 0, True)}
    assert {game["cancel_reason"] for game in await players[0].games()} == {"no_show"}


@pytest.mark.parametrize("how", ["deleted", "suspended"])
async def test_it_outlives_an_entrant_and_its_organiser(api, teacher, how):
    players = [teacher, *await api.guests(3)]
    event = await (await Event.of(teacher, players)).start()
    if how == "deleted":
        ok(await teacher.delete("/v1/me"), 204)
    else:
        await api.services.moderation.suspend(OPERATOR, teacher.id)
    event.organiser = players[1]
    while (await event.read())["status"] == "active":
        assert await resign_in_order(players[1:])
    assert await event.table(teacher, fields=("points", "played", "withdrawn")) == [(0, 1, True)]


@pytest.mark.parametrize("account_is", ["new", "the organiser", "entered", "a bot"])
async def test_an_account_takes_the_place_of_a_guest_unless_it_cannot(api, blue, red, account_is):
    fox = await api.account("fox", bot=account_is == "a bot")
    organiser = fox if account_is == "the organiser" else (await api.accounts(1))[0]
    entrants = [blue, red, *([fox, await api.guest()] if account_is == "entered" else [])]
    event = await Event.of(organiser, entrants, against="people", games_per_pairing=3, rounds=1)
    await event.start()
    await resign_in_order([*entrants[1:], blue])
    await event.read()
    ok(await blue.post("/v1/sessions", json=api.credentials("fox")), 201)
    holder = fox if account_is in ("new", "the organiser") else blue
    assert await event.table(holder) == [(1, 50)]
    assert len(await blue.games()) == (2 if holder is blue else 0)
    while await resign_in_order([*entrants[1:], holder]):
        pass
    assert await event.table(holder) == [(3, 150)]
    assert (await holder.fetch("/me/stats"))["pools"][0]["won"] == 3


async def test_a_guest_entrant_can_register_is_never_swept_and_needs_no_room(
    api, teacher, blue, red
):
    await api.start(max_running_games=1)
    event = await Event.of(teacher, [blue, red], starts_at=timestamp(api.clock.now() + 40 * DAY))
    api.clock.advance(39 * DAY)
    assert (await api.sweep()).guests_removed == 0
    await blue.create(turn_seconds=0)
    ok(await blue.post("/v1/accounts", json=api.credentials("fox")), 201)
    inbox = asyncio.create_task(red.games(status="active", wait=30))
    await until(lambda: api.clock.alarms)
    api.clock.advance(DAY)
    assert (await inbox)[0]["tournament_id"] == event.made["id"]
    await red.create()
    assert len(await blue.games(status="active")) == 2


async def test_an_outage_costs_no_game_and_no_tournament(api, teacher, blue, red):
    await api.start(outage_seconds=10)
    running, waiting = await (await Event.of(teacher, [blue, red])).start(), await Event.of(teacher)
    api.clock.advance(8 * DAY)
    await api.sweep()
    assert [(await e.read())["status"] for e in (running, waiting)] == ["active", "waiting"]
    (game,) = await blue.games()
    assert moment(game["clock"]["deadline"]) == api.clock.now() + MINUTE


async def test_one_that_cannot_start_is_cancelled(api, teacher, blue):
    alone, forgotten = (
        await (await Event.of(teacher, [blue])).start(),
        await Event.of(teacher, [blue]),
    )
    api.clock.advance(7 * DAY - 1)
    assert [(await e.read())["status"] for e in (alone, forgotten)] == ["cancelled", "waiting"]
    assert types(await blue.feed()) == ["tournament_ended"]
    api.clock.advance(1)
    assert (await forgotten.read())["status"] == "cancelled"


@pytest.mark.parametrize(("rated", "status"), [(False, "cancelled"), (True, "active")])
async def test_cancelling_stops_its_games_unless_they_are_rated(api, teacher, rated, status):
    players = await api.accounts(2)
    event = await Event.of(teacher, players, games_per_pairing=2, game={"rated": rated})
    await event.start()
    for _ in range(2):
        assert ok(await event.post(teacher, "cancel"))["status"] == "cancelled"
    assert [game["status"] for game in await players[0].games()] == [status]
    await resign_in_order(players)
    assert (await event.read())["status"] == "cancelled" and len(await players[0].games()) == 1


async def test_who_may_see_enter_and_run_it(api, teacher, blue, red):
    (bot,) = await api.accounts(1, "bot")
    event = await Event.of(teacher, [blue], against="people")
    listed = await Event.of(teacher, entry="open", game={"rated": True})
    for route in ("", "/pairings", "/standings.csv", "/records"):
        refused(await red.get(f"/v1{event.path}{route}"), "not_found")
        refused(await api.client().get(f"/v1{listed.path}{route}"), "unauthenticated")
    assert (await api.client().fetch(event.path, invite=event.made["invite"]))["entrants"] == 1
    assert (await blue.fetch(event.path)).items() >= {"invite": None, "entered": True}.items()
    assert [t["id"] for t in await red.every("/tournaments", "tournaments")] == [listed.made["id"]]
    for player, count in ((teacher, 2), (blue, 1), (red, 0)):
        assert (
            len(
                await player.every(
                    "/tournaments", "tournaments", mine=True, status="waiting", limit=1
                )
            )
            == count
        )
    for reply, code in [
        (await event.post(red, "join"), "not_found"),
        (await event.post(red, "join", invite=event.made["watch_key"]), "not_found"),
        (await event.join(bot), "not_accepting"),
        (await listed.join(red), "account_required"),
        (await event.post(blue, "start"), "forbidden"),
        (await event.post(blue, "cancel"), "forbidden"),
        (await blue.delete(f"/v1{event.path}/players/{blue.id}"), "forbidden"),
        (await event.post(red, "start"), "not_found"),
        (
            await red.post("/v1/tournaments", json={"name": "Mine", "format": "swiss"}),
            "account_required",
        ),
    ]:
        refused(reply, code)
    for _ in range(2):
        ok(await event.post(blue, "leave"), 204)
    refused(await blue.get(f"/v1{event.path}"), "not_found")
    for player in (blue, teacher):
        ok(await event.join(player))
    ok(await (await event.start()).join(blue))
    refused(await event.join(red), "tournament_started")


async def test_entrants_who_race_cannot_overfill_it(api, teacher):
    event, players = await Event.of(teacher, format="round_robin"), await api.guests(34)
    replies = await asyncio.gather(*map(event.join, players))
    assert sorted(reply.status_code for reply in replies) == [200] * 32 + [409] * 2


async def test_bad_settings_are_named_and_a_key_makes_one_tournament(api, teacher):
    body = {"name": "Club", "format": "round_robin"}
    for field, change in {
        "rounds": {"rounds": 3},
        "name": {"name": "shit club"},
        "starts_at": {"starts_at": "2020-01-01T00:00:00Z"},
        "game.rules": {"game": {"rules": "chess"}},
        "game.hints": {"game": {"rated": True, "hints": True}},
    }.items():
        problem = refused(
            await teacher.post("/v1/tournaments", json=body | change), "invalid_request"
        )
        assert problem["errors"][0]["field"] == f"body.{field}"
    once = {"Idempotency-Key": "one"}
    replies = await asyncio.gather(
        *(teacher.post("/v1/tournaments", json=body, headers=once) for _ in range(3))
    )
    assert len({ok(reply, 201)["id"] for reply in replies}) == 1


async def test_names_stay_text_in_a_spreadsheet(api, teacher):
    names = ["=1+1", "+x", "-x", "@x", "\uff1dx", "\u200b=x", "007", "TRUE", 'a,"b"', "Zoë"]
    players = await api.guests(len(names))
    for player, name in zip(players, names, strict=True):
        ok(await player.patch("/v1/me", json={"name": name}))
    reply = await teacher.get(f"/v1{(await Event.of(teacher, players)).path}/standings.csv")
    assert reply.content.startswith(b"\xef\xbb\xbfrank,")
    rows = list(csv.DictReader(reply.content.decode("utf-8-sig").splitlines()))
    assert [row["name"] for row in rows] == [f"'{name}" for name in names[:-2]] + names[-2:]


async def test_a_name_is_no_formula_where_semicolons_split_the_cells(api, teacher, blue):
    ok(await blue.patch("/v1/me", json={"name": "Ann;=1+1;"}))
    reply = await teacher.get(f"/v1{(await Event.of(teacher, [blue])).path}/standings.csv")
    assert next(csv.reader(reply.text.splitlines()[1:], delimiter=";"))[1] == "'=1+1"


@pytest.mark.parametrize("moment", [1_900_000_000, "1900000000", "2030-01-01T12:00:00"])
async def test_a_start_needs_a_date_and_a_zone(teacher, moment):
    body = {"name": "Club", "format": "swiss", "starts_at": moment}
    refused(await teacher.post("/v1/tournaments", json=body), "invalid_request")


@pytest.mark.parametrize("whom", ["the opponent", "themselves"])
async def test_an_organiser_gains_no_rating_by_a_removal(api, whom):
    players = await api.accounts(2)
    organiser, opponent = players
    event = await (await Event.of(organiser, players, game={"rated": True})).start()
    (game,) = await organiser.games()
    for _ in range(2):
        mover = game["seats"][game["to_move"]]["player_id"]
        (player,) = (each for each in players if each.id == mover)
        game = await player.do(await player.read(game), "pass")
    removed = opponent if whom == "the opponent" else organiser
    ok(await organiser.delete(f"/v1{event.path}/players/{removed.id}"), 204)
    assert (await organiser.read(game))["status"] == "finished"
    ratings = (await organiser.fetch(f"/players/{organiser.id}"))["ratings"]
    assert [rating["games"] for rating in ratings] == ([] if removed is opponent else [1])


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_a_round_can_be_dealt_while_an_entrant_is_being_deleted(api, teacher):
    """The deletion goes on to lock the tournament, so a deal that waited for it would deadlock."""
    event = await Event.of(teacher, players := await api.accounts(2))
    is_locked, is_dealt = asyncio.Event(), asyncio.Event()

    def pause(session, _event):
        session.flush()
        is_locked.set()
        await_(is_dealt.wait())

    api.services.bus.on(PlayerRemoved, Stage.PLAYERS, pause)
    deletion = asyncio.create_task(players[1].delete("/v1/me"))
    await is_locked.wait()
    try:
        await event.start()
        assert [game["status"] for game in await players[0].games()] == ["active"]
    finally:
        is_dealt.set()
    ok(await deletion, 204)
    assert (await players[0].games())[0]["outcome"]["reason"] == "resigned"
