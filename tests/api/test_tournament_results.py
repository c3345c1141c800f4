"""What a tournament says of how it, its games and its entrants ended."""

import json
import runpy

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations

from tests.support.playing import INVITE, named, ok, refused, types
from tests.support.tournaments import Event, resign_in_order
from wordnet_api.platform.core.bundle import MIGRATIONS
from wordnet_api.platform.core.clock import DAY, MINUTE, timestamp
from wordnet_api.platform.database.migrate import with_schema_lock

TALLY = ("wins", "draws", "losses", "byes", "walkovers", "forfeits")


async def test_one_that_waits_for_its_organiser_is_cancelled_when_they_go(api, teacher, blue):
    stranded = await Event.of(teacher, [blue])
    timed = await Event.of(teacher, [blue], starts_at=timestamp(api.clock.now() + DAY))
    ok(await teacher.delete("/v1/me"), 204)
    shown = [await event.read(blue) for event in (stranded, timed)]
    assert [(each["status"], each["cancel_reason"]) for each in shown] == [
        ("cancelled", "organiser_gone"),
        ("waiting", None),
    ]
    assert types(await blue.feed()) == ["tournament_ended"]


async def test_a_cancelled_one_says_why(api, teacher, blue):
    called_off, lonely, forgotten = events = [await Event.of(teacher, [blue]) for _ in range(3)]
    ok(await called_off.post(teacher, "cancel"))
    await lonely.start()
    api.clock.advance(7 * DAY)
    reasons = [(await event.read())["cancel_reason"] for event in events]
    assert reasons == ["by_organiser", "too_few_entrants", "never_started"]
    refused(await blue.get(f"/v1/tournaments/by-code?code={forgotten.made['code']}"), "not_found")


async def test_a_short_code_does_in_place_of_the_link_until_the_start(api, teacher, blue, red):
    event, stranger = await Event.of(teacher, [blue, red]), api.client()
    code, link = event.made["code"], {name: event.made[name] for name in ("id", "invite")}
    for typed in (code, f" {code.lower().replace('-', ' ')}"):
        assert await stranger.fetch("/tournaments/by-code", code=typed) == link
    assert (await event.read(blue))["code"] is None
    assert (await (await Event.of(teacher, entry="open")).read(blue))["code"]
    await event.start()
    await api.start(guest_rate="2/hour")
    for typed, problem in ((code, "not_found"), ("%00", "not_found"), (code, "rate_limited")):
        refused(await stranger.get(f"/v1/tournaments/by-code?code={typed}"), problem)


async def test_one_who_left_can_come_back_but_one_who_was_removed_cannot(api, teacher, blue, red):
    event = await Event.of(teacher, [blue, red])
    ok(await event.post(blue, "leave"), 204)
    assert ok(await event.post(blue, "join"))["entered"]
    for _ in range(2):
        ok(await event.remove(red), 204)
    ok(await event.post(red, "leave"), 204)
    assert "removed you" in refused(await event.join(red), "forbidden")["detail"]
    shown = await red.fetch(event.path)
    assert (shown["removed"], shown["entered"], shown["entrants"]) == (True, False, 1)
    assert types(await red.feed()) == ["tournament_removed"]


async def test_a_removed_player_is_told_and_ranked_last(api, teacher):
    honest, cheat = players = await api.guests(2)
    event = await (await Event.of(teacher, players, games_per_pairing=5)).start()
    for _ in range(3):
        await resign_in_order(players)
    ok(await event.remove(cheat), 204)
    assert await event.table(*players, fields=("rank", "points", "removed")) == [
        (1, 2, False),
        (2, 3, True),
    ]
    assert await event.table(*players, fields=TALLY) == [(1, 0, 3, 0, 1, 0), (3, 0, 1, 0, 0, 2)]
    assert (
        "tournament_removed" in types(await cheat.feed()) and (await event.read(cheat))["removed"]
    )
    ended = (await event.pairings())[0]["games"][-1]
    assert ended["resignation"] == "removed" and (await honest.events(ended))[-2]["removed"]


async def test_withdrawing_first_is_no_escape_from_a_removal(api, teacher):
    players = await api.guests(3)
    event = await (await Event.of(teacher, players)).start()
    ok(await event.post(players[0], "leave"), 204)
    ok(await event.remove(players[0]), 204)
    assert await event.table(players[0], fields=("rank", "removed")) == [(3, True)]


async def test_players_of_one_name_can_be_told_apart(api, teacher, blue):
    bob, other = await api.account("bob"), await api.account("2cool")
    for player in (other, blue):
        ok(await player.patch("/v1/me", json={"name": "bob"}))
    event = await Event.of(teacher, [bob, other, blue])
    assert [row["username"] for row in (await event.read())["standings"]] == ["bob", "2cool", None]
    assert '"\'2cool"' in (await teacher.get(f"/v1{event.path}/standings.csv")).text
    game = await other.create(named(blue), INVITE, rules="hex-1.0")
    assert [seat.get("username") for seat in game["seats"]] == ["2cool", None, None]
    invitation = ok(await bob.at(game, "GET", "/invitation", invite=game["invite"]))
    assert (invitation["host_id"], invitation["host_username"]) == (other.id, "2cool")
    ok(await other.delete("/v1/me"), 204)
    seats = (await blue.read(game))["seats"]
    assert [(seat.get("username"), seat.get("deleted")) for seat in seats[:2]] == [
        (None, True),
        (None, None),
    ]


@pytest.mark.parametrize("how", ["chosen", "no_show", "timeouts", "out_of_time"])
async def test_a_pairing_says_who_won_and_how(api, teacher, blue, red, how):
    clock = {"time_bank": {"seconds": 60}} if how == "out_of_time" else {"forfeit_after": 1}
    event = await (await Event.of(teacher, [blue, red], game=clock)).start()
    (pairing,) = await event.pairings()
    first, second = (blue, red) if pairing["players"][0] == blue.id else (red, blue)
    assert pairing["games"][0]["outcome"] is None
    game = await first.do(await first.read(pairing["games"][0]), "pass")
    if how != "no_show":
        game = await first.do(await second.do(game, "pass"), "pass")
    if how == "chosen":
        await second.do(game, "resign")
    api.clock.advance(MINUTE)
    (ended,) = (await event.pairings())[0]["games"]
    assert (ended["scores"], ended["outcome"]["winners"], ended["resignation"]) == (
        [0, 0],
        [0],
        how,
    )
    tallies = await event.table(first, second, fields=TALLY)
    assert tallies == [(1, 0, 0, 0, 0, 0), (0, 0, 1, 0, 0, how != "chosen")]


async def test_a_migration_counts_the_tallies_that_the_server_would_have(api, teacher):
    players = await api.guests(5)
    for format in ("swiss", "round_robin"):
        event = await (await Event.of(teacher, players, format=format, games_per_pairing=2)).start()
        drawn = next(each for each in await event.pairings() if each["games"])
        seats = [next(p for p in players if p.id == id_) for id_ in drawn["players"]]
        game = await seats[0].read(drawn["games"][0])
        while game["status"] == "active":
            game = await seats[game["to_move"]].do(game, "pass")
        for leaver in players[:2]:
            await resign_in_order(players)
            ok(await event.post(leaver, "leave"), 204)
        while await resign_in_order(players):
            pass
    kept = {table: await api.rows(table) for table in ("tournament_members", "tournament_games")}
    assert all(
        any(row[name] for row in kept["tournament_members"]) for name in set(TALLY) - {"losses"}
    )
    await api.stop()
    await with_schema_lock(api.database_url, migrate_again)
    await api.start()
    for table, rows in kept.items():
        assert sorted(map(as_values, await api.rows(table))) == sorted(map(as_values, rows))


def as_values(row):
    return json.dumps(row | {"outcome": json.loads(row.get("outcome") or "null")}, sort_keys=True)


def migrate_again(connection):
    (file,) = MIGRATIONS.glob("versions/*_say_what_happened_in_tournaments.py")
    added = {
        "tournaments": ("code", "cancel_reason"),
        "tournament_games": ("outcome", "resignation"),
        "tournament_members": set(TALLY) - {"losses"},
    }
    connection.exec_driver_sql("DROP INDEX ix_tournaments_code")
    for table, columns in added.items():
        for column in columns:
            connection.exec_driver_sql(f"ALTER TABLE {table} DROP COLUMN {column}")
    connection.engine.hide_parameters = False  # or these would be taken for the app's statements
    with Operations.context(MigrationContext.configure(connection)):
        runpy.run_path(str(file))["upgrade"]()
