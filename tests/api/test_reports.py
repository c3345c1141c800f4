import asyncio
import json

import pytest

from tests.support.playing import ok, refused, start
from wordnet_api.platform.core.clock import DAY

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def report(reporter, player, key=None, **body):
    body = {"player_id": player.id, "reason": "other"} | body
    return await reporter.post("/v1/reports", json=body, headers=key and {"Idempotency-Key": key})


async def queue(staff, **params):
    return await staff.every("/admin/reports", "reports", limit=1, **params)


async def close(staff, made, **body):
    return await staff.post(f"/v1/admin/reports/{made['id']}/close", json=body)


async def test_any_player_reports_and_a_moderator_closes(api, moderator, blue, red):
    game, text = await start([blue, red]), "Two\nlines <b>"
    made = ok(await report(blue, red, reason="stalling", game_id=game["id"], text=text), 201)
    api.clock.advance(1)
    later = ok(await report(red, blue), 201)
    newest, oldest = await queue(moderator, status="open")
    assert newest["id"] == later["id"] and oldest.items() > made.items()
    assert (oldest["reporter_id"], oldest["text"]) == (blue.id, text)
    assert oldest["player_name"] == red.session["player"]["name"]

    closed = ok(await close(moderator, made, note="Warned."))
    assert ok(await close(moderator, made, note="Too late.")) == closed
    assert (closed["status"], closed["note"], closed["closed_by"]) == (
        "closed",
        "Warned.",
        moderator.id,
    )
    assert await queue(moderator, status="closed") == [closed]
    assert await queue(moderator) == [*await queue(moderator, status="open"), closed]
    assert [row["reason"] for row in await api.rows("staff_log")] == [None, "Warned."]


@on_sqlite
async def test_a_report_names_another_player_and_a_game_of_theirs(api, blue, red):
    stranger = await api.guest()
    theirs, mine = await start([red, stranger]), await blue.create()
    for field, body in (
        ("player_id", {"player_id": blue.id}),
        ("player_id", {"player_id": "nobody"}),
        ("game_id", {"game_id": theirs["id"]}),
        ("game_id", {"game_id": mine["id"]}),
        ("reason", {"reason": "rude"}),
        ("text", {"text": "a\0b"}),
        ("text", {"text": "x" * 2001}),
    ):
        problem = refused(await report(blue, red, **body), "invalid_request")
        assert problem["errors"][0]["field"] == f"body.{field}"


async def test_reports_honour_an_idempotency_key_and_have_a_rate(api, blue, red):
    replies = await asyncio.gather(*[report(blue, red, "once") for _ in range(4)])
    assert len({ok(reply, 201)["id"] for reply in replies}) == len(await api.rows("reports")) == 1
    refused(await report(blue, red, "once", reason="name"), "invalid_request")
    await api.start(report_rate="1/hour")
    ok(await report(blue, red), 201)
    refused(await report(blue, red), "rate_limited")
    assert ok(await report(blue, red, "once"), 201) == replies[0].json()


async def test_the_reported_player_never_learns_who_it_was(api, admin, moderator, blue, red):
    other_admin, made = await api.staff("admin"), {}
    for player in (red, moderator, admin):
        made[player] = ok(await report(blue, player), 201)
    for staff, seen in ((moderator, {red.id}), (admin, {red.id, moderator.id})):
        assert {each["player_id"] for each in await queue(staff)} == seen
        assert (await staff.fetch(f"/admin/players/{staff.id}"))["reports"] == []
        for player in (staff, admin):
            refused(await close(staff, made[player]), "forbidden")
    assert (await admin.fetch("/admin/overview"))["open_reports"] == 2

    for each in made.values():
        ok(await close(other_admin, each, note=f"From {blue.id}."))
    for player in made:
        assert blue.id not in json.dumps([await player.feed(), await player.fetch("/me/data")])
    assert blue.id not in json.dumps(await admin.fetch("/admin/log", player_id=admin.id))
    assert blue.id in json.dumps(await other_admin.fetch("/admin/log", player_id=admin.id))


async def test_reports_follow_a_guest_who_signs_in_and_outlast_an_idle_one(
    api, moderator, blue, red
):
    fox = await api.account("fox")
    ok(await report(blue, red), 201)
    ok(await red.post("/v1/sessions", json=api.credentials("fox")), 201)
    api.clock.advance(40 * DAY)
    assert (await api.sweep()).guests_removed == 2
    (kept,) = await queue(moderator)
    assert (kept["player_id"], kept["reporter_id"], kept["reporter_name"]) == (fox.id, None, None)
