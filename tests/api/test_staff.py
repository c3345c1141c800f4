"""Roles, and what they allow."""

import asyncio
import json
import re

import pytest

from tests.support.contract import OPERATIONS
from tests.support.playing import PATIENCE, beat, named, ok, refused, start, until
from tests.support.tournaments import Event
from wordnet_api.hosting.admin import directory
from wordnet_api.hosting.admin.staff import OPERATOR, Actor
from wordnet_api.hosting.admin.tables import JobRow
from wordnet_api.people.players.player import Role
from wordnet_api.platform.core.clock import DAY, HOUR, MINUTE, timestamp
from wordnet_api.platform.core.problems import Forbidden
from wordnet_api.platform.database.session import Session

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
FOR_MODERATORS = {
    *("list_managed_players", "get_managed_player", "list_reports", "close_report"),
    *("rename_player", "release_name", "suspend_player", "restore_player"),
}


async def actions(admin, **params):
    return [entry["action"] for entry in await admin.every("/admin/log", "entries", **params)]


async def set_role(actor, player, role):
    return await actor.put(f"/v1/admin/players/{player.id}/role", json={"role": role})


@on_sqlite
async def test_every_admin_operation_as_each_kind_of_caller(api, blue, admin, moderator):
    async def named_token(owner):
        token = ok(await owner.post("/v1/tokens", json={"name": "bot"}), 201)["token"]
        return api.client().use(owner.session | {"token": token})

    former_guest = await api.guest()
    ok(await former_guest.post("/v1/accounts", json=api.credentials("former")), 201)
    await api.services.moderation.set_role(OPERATOR, "former", Role.ADMIN)
    suspended, revoked = await api.staff("admin"), await api.staff("admin")
    await api.services.moderation.suspend(OPERATOR, suspended.id)
    await api.services.moderation.set_role(OPERATOR, revoked.id, None)
    outsiders = [
        *(blue, *await api.accounts(1), *await api.accounts(1, "bot"), former_guest, revoked),
        *(await named_token(admin), await named_token(moderator)),
    ]
    walked = set()
    for method, template, operation in OPERATIONS:
        if not template.startswith("/v1/admin/"):
            continue
        name, path = operation["operationId"], re.sub(r"{\w+}", "0" * 16, template)
        refused(await api.client().request(method, path), "unauthenticated")
        refused(await suspended.request(method, path), "suspended")
        for caller in outsiders if name in FOR_MODERATORS else [*outsiders, moderator]:
            refused(await caller.request(method, path), "forbidden")
        for caller in [admin, moderator] if name in FOR_MODERATORS else [admin]:
            assert (await caller.request(method, path)).status_code in (200, 204, 404, 422), name
        walked.add(name)
    assert walked > FOR_MODERATORS and len(walked) >= 18


@on_sqlite
async def test_the_command_gives_and_takes_a_role_which_nobody_has_by_default(api, blue, wordnet):
    fox = await api.account("fox")
    assert fox.session["player"]["role"] is None
    assert "has the role admin" in await wordnet("players", "grant", "FOX", "admin")
    assert (await fox.fetch("/me"))["role"] == "admin"
    assert "role: admin" in await wordnet("players", "show", "fox")
    assert "guest" in await wordnet("players", "grant", blue.id, "moderator", fails=True)
    assert "is admin" in await wordnet("players", "revoke", "fox", "moderator", fails=True)
    await wordnet("players", "revoke", "fox")
    assert (await fox.fetch("/me"))["role"] is None


async def test_nobody_acts_on_staff_of_their_own_rank_or_above(api, admin, moderator):
    other_admin, other_moderator = await api.staff("admin"), await api.staff("moderator")
    deeds = {
        "rename": {"name": "X"},
        "suspend": {"reason": "No."},
        "restore": {},
        "release-name": {},
    }
    for actor, targets in (
        (moderator, (moderator, other_moderator, admin)),
        (admin, (admin, other_admin)),
    ):
        for target in targets:
            for deed, body in deeds.items():
                assert (
                    "rank"
                    in refused(await actor.manage(target, deed, **body), "forbidden")["detail"]
                )
    assert "rank" in refused(await admin.manage(other_admin, "reset-link"), "forbidden")["detail"]
    assert await actions(admin) == ["grant"] * 4
    assert ok(await admin.manage(moderator, "rename", name="Mod"))["name"] == "Mod"


async def test_an_admin_gives_and_takes_moderator_and_only_the_command_an_admin(api, admin, blue):
    (fox,), other_admin = await api.accounts(1), await api.staff("admin")
    assert ok(await set_role(admin, fox, "moderator"))["role"] == "moderator"
    await fox.fetch("/admin/reports")
    for player, role in ((fox, "admin"), (other_admin, None), (admin, None), (blue, "moderator")):
        refused(await set_role(admin, player, role), "forbidden")
    assert ok(await set_role(admin, fox, None))["role"] is None
    refused(await fox.get("/v1/admin/reports"), "forbidden")


async def test_a_role_is_checked_again_in_the_transaction(api, moderator, blue):
    await api.services.moderation.set_role(OPERATOR, moderator.id, None)
    with pytest.raises(Forbidden):
        await api.services.moderation.suspend(Actor(moderator.id, Role.MODERATOR), blue.id)
    await blue.fetch("/me")


async def test_no_role_shows_a_rack_of_a_running_game(api, admin, blue, red):
    game = await start([blue, red])
    for route in ("", "/events", "/record", "/review", "/plays"):
        refused(await admin.at(game, "GET", route), "not_found")
    (summary,) = (await admin.fetch(f"/admin/players/{blue.id}"))["games"]
    cancelled = ok(await admin.post(f"/v1/admin/games/{game['id']}/cancel"))
    for shown in (summary, cancelled):
        assert shown["id"] == game["id"]
        assert not {"rack", "unseen", "watch_key", "invite", "seed"} & shown.keys()


async def test_players_are_found_by_part_of_a_name(api, moderator, blue, red, monkeypatch):
    monkeypatch.setattr(directory, "_READ_AT_ONCE", 2)
    gone, (fox,) = await api.guest(), await api.accounts(1)
    for player, name in ((blue, "Émile 100%"), (red, "Camille"), (gone, "Milo"), (fox, "Fox")):
        ok(await player.patch("/v1/me", json={"name": name}))
    ok(await gone.delete("/v1/me"), 204)
    ok(await moderator.manage(red, "suspend", reason="No."))

    async def found(**params):
        players = await moderator.every("/admin/players", "players", limit=1, **params)
        return sorted(player["name"] for player in players)

    assert await found(q="MIL") == ["Camille", "Émile 100%"]
    assert await found(q="émi") == await found(q="%") == await found(q=blue.id) == ["Émile 100%"]
    assert await found(q=f"U{fox.id[:12]}") == ["Fox"]
    assert await found(suspended=True) == ["Camille"]
    assert await found(role="moderator") == [f"u{moderator.id}"]
    assert await found(q="Deleted") == await found(q="\0") == []
    assert len(await found()) == 4


async def test_a_name_that_staff_set_stays_until_they_release_it(api, moderator, blue):
    ok(await moderator.manage(blue, "rename", name="Guest 1234"))
    refused(await blue.patch("/v1/me", json={"name": "Rude"}), "forbidden")
    blue.use(ok(await blue.post("/v1/accounts", json=api.credentials("rude")), 201))
    me = ok(await blue.patch("/v1/me", json={"name": "Guest 1234"}))
    assert (me["name"], me["name_locked"]) == ("Guest 1234", True)
    taken = await moderator.manage(blue, "rename", name="Fox", username=f"u{moderator.id}")
    refused(taken, "username_taken")
    assert (
        ok(await moderator.manage(blue, "rename", name="Fox", username="fox"))["username"] == "fox"
    )
    ok(await moderator.manage(blue, "release-name"))
    assert ok(await blue.patch("/v1/me", json={"name": "Polite"}))["name"] == "Polite"


async def test_a_suspension_gives_its_reason_and_ends_by_itself(api, moderator, blue, red):
    fox, end = await api.account("fox"), timestamp(api.clock.now() + DAY)
    game, (swept,) = await start([fox, blue]), await api.accounts(1)
    poll = asyncio.create_task(red.get("/v1/me/events", params={"wait": PATIENCE}))
    await until(lambda: api.services.hub.open_streams)
    for player in (fox, red, swept):
        ok(await moderator.manage(player, "suspend", reason="Stalling <b>.", until=end))
    assert (await blue.read(game))["outcome"]["winners"] == [1]
    api.clock.advance(DAY - 1)

    async def sign_in():
        return await api.client().post("/v1/sessions", json=api.credentials("fox"))

    for reply in (await poll, await fox.get("/v1/me"), await sign_in()):
        problem = refused(reply, "suspended")
        assert (problem["reason"], problem["until"]) == ("Stalling <b>.", end)
        assert "Stalling <b>." in problem["detail"] and end in problem["detail"]
    api.clock.advance(1)
    ok(await sign_in(), 201)
    await red.create()
    await api.sweep()
    await blue.create(named(swept))


@on_sqlite
async def test_a_suspension_needs_a_reason_and_an_end_that_is_to_come(api, moderator, blue):
    for body in (
        {"until": "2031-01-01T00:00:00Z"},
        {"reason": "two\nlines"},
        {"reason": "No.", "until": timestamp(api.clock.now())},
        {"reason": "No.", "until": "9999-12-31T23:59:59-23:00"},
    ):
        refused(await moderator.manage(blue, "suspend", **body), "invalid_request")
    ok(await moderator.manage(blue, "suspend", reason="For good."))
    api.clock.advance(300 * DAY)
    assert "until" not in refused(await blue.get("/v1/me"), "suspended")
    assert ok(await moderator.manage(blue, "restore"))["suspension_reason"] is None
    await blue.fetch("/me")


async def test_a_players_file_has_their_games_reports_and_sanctions(api, moderator, blue, red):
    game = await start([blue, red])
    ok(await red.post("/v1/reports", json={"player_id": blue.id, "reason": "name"}), 201)
    ok(await moderator.manage(blue, "rename", name="Fox", reason="Rude."))
    ok(await moderator.manage(blue, "suspend", reason="Again."))
    file = await moderator.fetch(f"/admin/players/{blue.id}")
    assert (file["name"], file["standing"]) == ("Fox", "suspended")
    assert [(each["id"], each["status"]) for each in file["games"]] == [(game["id"], "finished")]
    assert [report["reporter_id"] for report in file["reports"]] == [red.id]
    assert [each["reason"] for each in file["sanctions"]] == ["Again.", "Rude."]
    refused(await moderator.get(f"/v1/admin/players/u{moderator.id}"), "not_found")


async def test_routes_and_commands_write_one_log_of_ids(api, admin, wordnet, tmp_path):
    fox = await api.account("fox")
    for _ in range(2):  # the second time changes nothing
        ok(await admin.manage(fox, "rename", name="Quiet One", username="quiet", reason="Rude."))
        ok(await admin.put("/v1/admin/notice", json={"text": "Quiet One has won."}))
    (tmp_path / "pets.txt").write_text("cat\ndog\n")
    await wordnet("players", "suspend", "quiet", "--reason", "Why.", "--until", "2031-01-01T00:00Z")
    await wordnet("players", "restore", "quiet")
    await wordnet("players", "release-name", "quiet")
    await wordnet("players", "forget-second-factor", "quiet")
    await wordnet("lexicon", "add", "pets", "pets.txt")
    await wordnet("lexicon", "remove", "pets")
    ok(await fox.delete("/v1/me"), 204)
    other = await api.account("other")
    await wordnet("reset-password", "other", input="eight tiles in a row\n")

    log = (await admin.every("/admin/log", "entries", limit=3))[::-1]
    assert [(entry["action"], entry["actor_id"], entry["player_id"]) for entry in log] == [
        ("grant", None, admin.id),
        ("rename", admin.id, fox.id),
        ("set_notice", admin.id, None),
        *[(deed, None, fox.id) for deed in ("suspend", "restore", "release_name")],
        ("forget_second_factor", None, fox.id),
        *[(deed, None, None) for deed in ("add_lexicon", "remove_lexicon")],
        ("reset_password", None, other.id),
    ]
    assert (log[1]["reason"], log[1]["at"]) == ("Rude.", timestamp(api.clock.now()))
    assert (log[3]["reason"], log[3]["until"]) == ("Why.", "2031-01-01T00:00:00.000Z")
    assert not re.search("quiet|fox", json.dumps(await api.rows("staff_log")), re.IGNORECASE)
    assert await actions(admin, actor_id=admin.id) == ["set_notice", "rename"]
    assert await actions(admin, player_id=other.id) == ["reset_password"]
    assert {method for method, path, _ in OPERATIONS if "/admin/log" in path} == {"GET"}


async def test_a_cancelled_game_has_no_result_and_changes_no_rating(api, admin):
    one, other = await api.accounts(2)
    game = await start([one, other], rated=True)
    for _ in range(2):
        reply = await admin.post(f"/v1/admin/games/{game['id']}/cancel", json={"reason": "Stuck."})
        assert (ok(reply)["status"], reply.json()["outcome"]) == ("cancelled", None)
    assert (await one.events(game))[-1]["reason"] == "staff"
    assert (await other.feed())[-1]["status"] == "cancelled"
    assert await api.rows("ratings") == await api.rows("results") == []
    entry, _granted = (await admin.fetch("/admin/log"))["entries"]
    assert (entry["game_id"], entry["reason"]) == (game["id"], "Stuck.")

    for code, refused_game in (
        ("forbidden", await start([admin, one])),
        ("forbidden", await start([await api.staff("admin"), one])),
        ("game_over", await beat(one, other)),
        ("game_not_started", await one.create(named(other))),
    ):
        refused(await admin.post(f"/v1/admin/games/{refused_game['id']}/cancel"), code)


async def test_a_cancelled_tournament_game_scores_nothing_and_is_no_missed_round(api, admin):
    players = await api.guests(4)
    settings = {"format": "round_robin", "game": {"turn_seconds": 60}}
    event = await (await Event.of((await api.accounts(1))[0], players, **settings)).start()
    for number in (1, 2):
        api.clock.advance(MINUTE)  # so each game has a player whose first turn ran out
        for pairing in await event.pairings(round=number):
            (game,) = pairing["games"]
            ok(await admin.post(f"/v1/admin/games/{game['id']}/cancel"))
        await event.read()
    table = await event.table(*players, fields=("points", "spread", "played", "withdrawn"))
    assert table == [(0, 0, 0, False)] * 4 and (await event.read())["round"] == 3
    assert {row["rounds_missed"] for row in await api.rows("tournament_members")} == {0}


async def test_the_notice_is_given_to_everyone_until_it_is_taken_down(api, admin):
    anyone, none = api.client(), {"text": None, "set_at": None}
    assert await anyone.fetch("/notice") == none
    for text in ("Restart at <six>.", "Restart at seven."):
        put_up = ok(await admin.put("/v1/admin/notice", json={"text": text}))
        assert await anyone.fetch("/notice") == put_up and put_up["text"] == text
    refused(await admin.put("/v1/admin/notice", json={"text": "two\nlines"}), "invalid_request")
    for _ in range(2):
        ok(await admin.delete("/v1/admin/notice"), 204)
    assert await anyone.fetch("/notice") == none
    assert await actions(admin) == ["clear_notice", "set_notice", "set_notice", "grant"]


async def test_the_overview_counts_over_all_nodes(api, admin, blue, red):
    await start([blue, red], turn_seconds=7200)
    await red.do(await start([blue, red]), "resign")
    game = await blue.do(await start([blue, red], turn_seconds=7200), "pass")
    await api.services.pace.save()
    await api.start(mail_from="words@example.org")  # another node, with mail half set up
    await red.do(game, "pass")
    ok(await red.post("/v1/reports", json={"player_id": blue.id, "reason": "other"}), 201)
    overview, warnings = (
        await admin.fetch("/admin/overview"),
        ok(await red.get("/readyz"))["warnings"],
    )
    assert "WORDNET_SMTP_URL" in warnings[-1]
    assert overview == {
        **{"players_online": 3, "running_games": 2, "moves_per_minute": 2, "open_reports": 1},
        **{"undelivered_webhooks": 0, "undelivered_mail": 0, "warnings": warnings},
    }
    api.clock.advance(HOUR)
    later = await admin.fetch("/admin/overview")
    assert (later["players_online"], later["moves_per_minute"]) == (1, 0)


async def test_moves_are_counted_once_while_their_tally_is_being_stored(api, blue, red):
    await blue.do(await start([blue, red]), "pass")
    pace, counts = api.services.pace, set()
    saving = asyncio.create_task(pace.save())
    while not saving.done():
        await asyncio.sleep(0)
        counts.add(await pace.moves_in_the_last_minute())
    assert counts == {1}


async def test_an_import_whose_server_has_died_is_given_up_and_later_forgotten(api, admin):
    now = api.clock.now()
    job = JobRow(id="0" * 24, lexicon_id="pets", dry_run=False, created_at=now, given_up_at=now + 1)
    await api.services.db.write(Session.add, job)
    assert (await admin.fetch(f"/admin/jobs/{job.id}"))["status"] == "running"
    api.clock.advance(1)
    await api.sweep()
    assert "server stopped" in (await admin.fetch(f"/admin/jobs/{job.id}"))["error"]
    api.clock.advance(7 * DAY)
    await api.sweep()
    refused(await admin.get(f"/v1/admin/jobs/{job.id}"), "not_found")
