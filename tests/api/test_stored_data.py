"""Giving a player their data, and removing old games."""

import json

import pytest

from tests.support.mailbox import ask_for_reset, with_address
from tests.support.playing import OPEN, beat, named, ok, refused, start
from tests.support.puzzles import next_puzzle
from tests.support.tournaments import Event, resign_in_order
from wordnet_api.games.services import retention
from wordnet_api.hosting.personal_data import service
from wordnet_api.hosting.personal_data.sections import GIVEN_OTHERWISE, LEFT_OUT, SECTIONS
from wordnet_api.platform.core.clock import DAY, timestamp
from wordnet_api.tables import metadata

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def test_every_table_is_either_given_or_deliberately_left_out():
    given = {section.table.__tablename__ for section in SECTIONS.values()} | set(GIVEN_OTHERWISE)
    assert set(metadata.tables) == given | set(LEFT_OUT), "Name it in personal_data/sections.py."
    assert not given & set(LEFT_OUT)
    for name, reason in LEFT_OUT.items():
        columns = metadata.tables[name].columns
        has_player = "player_id" in columns or any(
            key.column.table.name == "players" for column in columns for key in column.foreign_keys
        )
        assert not (has_player and reason == "about no player"), name


async def test_my_data_is_all_that_is_stored_but_for_secrets(api, mailbox, admin, monkeypatch):
    monkeypatch.setattr(service, "_PAGE", 2)
    fox, (owl, elk) = await with_address(api, mailbox), await api.accounts(2)
    await ask_for_reset(api, "fox@example.org")
    finished, running = await beat(fox, owl), await start([fox, owl], turn_seconds=600)
    waiting, event = await fox.create(OPEN), await Event.of(fox, [fox])
    ok(await fox.put(f"/v1/me/following/{owl.id}"), 204)
    ok(await fox.put(f"/v1/me/blocks/{elk.id}"), 204)
    for player, phrase in ((fox, "hello"), (owl, "oops")):
        ok(await player.at(running, "POST", "/messages", {"phrase": phrase}), 201)
    for reporter, player, text in (
        (fox, owl, "By me."),
        (owl, fox, "SECRET"),
        (owl, elk, "SECRET"),
    ):
        body = {"player_id": player.id, "reason": "other", "text": text}
        made = ok(await reporter.post("/v1/reports", json=body), 201)
        ok(await admin.post(f"/v1/admin/reports/{made['id']}/close", json={"note": "SECRET"}))
    ok(await admin.manage(fox, "rename", name="Fox", reason="SECRET"))

    puzzle = await next_puzzle(fox)

    data = await fox.fetch("/me/data")
    player, stored = data["player"], data["stored"]
    assert (player["email"], player["created_at"]) == (
        "fox@example.org",
        timestamp(api.clock.now()),
    )
    assert {each["game"]["id"]: each["record"] for each in data["games"]} == {
        finished["id"]: ok(await fox.at(finished, "GET", "/record")),
        running["id"]: None,
        waiting["id"]: None,
    }
    assert stored["feed"] == await fox.feed() and len(stored["feed"]) > 4
    for section, field, value in (
        ("following", "followed_id", owl.id),
        ("blocks", "blocked_id", elk.id),
        ("messages", "phrase", "hello"),
        ("reports_made", "text", "By me."),
        ("staff_actions", "action", "rename"),
        ("rating_history", "rating", 1579),
        ("seeks", "game_id", waiting["id"]),
        ("tournaments", "tournament_id", event.made["id"]),
        ("tournaments_organised", "name", "Friday club"),
        ("puzzles", "puzzle_id", puzzle["id"]),
        ("links", "topic", "reset"),
    ):
        assert [row[field] for row in stored[section]] == [value], section

    secrets = [row["seed"] for row in await api.rows("games") if row["status"] != "finished"]
    for table in ("players", "credentials", "links", "known_addresses"):
        secrets += [v for row in await api.rows(table) for k, v in row.items() if v and "hash" in k]
    assert len(secrets) > 6
    unfinished = json.dumps([each for each in data["games"] if not each["record"]])
    assert not [each for each in (*secrets, "SECRET", admin.id) if each in json.dumps(data)]
    assert '"rack"' not in unfinished and '"racks"' not in unfinished


@on_sqlite
async def test_my_data_needs_a_session(api, blue):
    token = ok(await blue.post("/v1/tokens", json={"name": "bot"}), 201)["token"]
    assert (await blue.fetch("/me/data"))["games"] == []
    refused(await api.client().use(blue.session | {"token": token}).get("/v1/me/data"), "forbidden")


async def test_the_sweeper_removes_only_old_unrated_finished_games(api, monkeypatch):
    monkeypatch.setattr(retention, "_BATCH", 2)
    fox, owl = await api.accounts(2)
    for _ in range(3):
        old = await fox.do(await start([fox, owl]), "resign")
    ok(await fox.at(old, "POST", "/messages", {"phrase": "good_game"}), 201)
    ok(await fox.at(old, "GET", "/review"))
    await (await Event.of(fox, [fox, owl])).start()
    (in_tournament,) = await fox.games(status="active")
    await resign_in_order([fox, owl])
    for player in (fox, owl):
        rematch = ok(await player.at(in_tournament, "POST", "/rematch"))
    await fox.do(rematch, "resign")
    declined = await fox.create(named(owl))
    ok(await owl.at(declined, "POST", "/leave"), 204)
    rated, running, ended_late = (
        await beat(fox, owl),
        *[await fox.create(turn_seconds=0) for _ in "ab"],
    )
    api.clock.advance(DAY)
    await fox.do(ended_late, "resign")
    api.clock.advance(30 * DAY)
    stats = await fox.fetch("/me/stats")

    await api.sweep()
    assert len(await fox.games()) == 9
    await api.start(keep_games_days=30)
    await api.sweep()
    kept = {game["id"] for game in (in_tournament, declined, rated, running, ended_late)}
    for table in ("seats", "events"):
        assert {row["game_id"] for row in await api.rows(table)} == kept
    assert await api.rows("messages") == await api.rows("reviews") == []
    refused(await fox.at(old, "GET"), "not_found")
    assert await fox.fetch("/me/stats") == stats
    assert ok(await fox.at(in_tournament, "POST", "/rematch"))["id"] != rematch["id"]


async def test_a_guest_signs_in_to_the_account_that_they_met_in_a_removed_game(api, blue):
    fox = await api.account("fox")
    await blue.do(await start([blue, fox]), "resign")
    await blue.do(await blue.create(), "resign")
    api.clock.advance(2 * DAY)
    await api.start(keep_games_days=1)
    await api.sweep()
    ok(await blue.post("/v1/sessions", json=api.credentials("fox")), 201)
    (pool,) = (await fox.fetch("/me/stats"))["pools"]
    assert (pool["won"], pool["lost"], await fox.games()) == (1, 1, [])
