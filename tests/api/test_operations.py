"""Health, metrics, the sweeper's clean-ups and the pages."""

import asyncio
import re

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.in_process import Api
from tests.support.playing import OPEN, ok, refused, start, types
from tests.support.server import AS_OPERATOR
from wordnet_api.core.clock import DAY, MINUTE
from wordnet_api.games import settling

only_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def test_readiness_says_when_the_engine_is_interpreted(api, monkeypatch):
    assert ok(await api.client().get("/healthz")) == {"status": "ok"}
    for compiled, engine in ((True, "compiled"), (False, "interpreted")):
        for module in ("routes", "warnings"):
            monkeypatch.setattr(f"wordnet_api.operations.{module}.COMPILED", compiled)
        ready = ok(await api.client().get("/readyz"))
        assert (ready["engine"], bool(ready["warnings"])) == (engine, not compiled)


@only_sqlite
async def test_metrics_count_requests_games_timeouts_and_work(api, blue):
    async def samples():
        families = text_string_to_metric_families(
            (await blue.get("/metrics", headers=AS_OPERATOR)).text
        )
        return {
            (s.name, *s.labels.values()): s.value for family in families for s in family.samples
        }

    before, game = await samples(), await blue.create()
    api.clock.advance(MINUTE)
    await blue.do(game, "resign")
    after = await samples()
    for sample in [
        ("wordnet_request_seconds_count", "POST", "/v1/games/{game_id}/actions", "200"),
        ("wordnet_games_total", "started", "bridge-1.1"),
        ("wordnet_games_total", "finished", "bridge-1.1"),
        ("wordnet_timeouts_total", "bridge-1.1"),
        ("wordnet_work_seconds_count", "computer"),
    ]:
        assert after[sample] - before.get(sample, 0) == 1, sample
    assert after["wordnet_queue_depth", "computer"] == 0


async def test_the_sweeper_removes_guests_who_never_played_once_they_are_idle(api):
    idle, player, visitor = await api.guests(3)
    await player.create(turn_seconds=0)
    account = await api.account("blue_fox")
    api.clock.advance(29 * DAY)
    await visitor.get("/v1/me")
    assert (await api.sweep()).guests_removed == 0
    api.clock.advance(DAY)
    assert (await api.sweep()).guests_removed == 1
    refused(await idle.get("/v1/me"), "unauthenticated")
    api.clock.advance(30 * DAY)
    assert (await api.sweep()).guests_removed == 1
    assert {row["id"] for row in await api.rows("players")} == {player.id, account.id}


async def test_the_sweeper_removes_expired_sessions_but_not_named_tokens(api):
    account = await api.account("blue_fox")
    await account.post("/v1/tokens", json={"name": "bot"})
    api.clock.advance(366 * DAY)
    assert (await api.sweep()).sessions_removed == 1
    assert [row["name"] for row in await api.rows("credentials")] == ["bot"]


@pytest.mark.parametrize("swept", [True, False])
async def test_an_unanswered_invitation_expires(api, blue, red, swept):
    game = await blue.create(OPEN)
    api.clock.advance(7 * DAY - 1)
    assert len(ok(await red.get("/v1/lobby"))["games"]) == 1
    api.clock.advance(1)
    assert not swept or (await api.sweep()).games_settled == 1
    assert ok(await red.get("/v1/lobby"))["games"] == []
    assert [event["reason"] for event in await blue.events(game)] == ["unanswered"]


async def test_sweepers_on_two_nodes_settle_each_turn_once(api, blue, red, monkeypatch):
    monkeypatch.setattr(settling, "_SWEEP_BATCH", 3)
    made = [await start(players) for players in ([blue], [blue, red]) * 4]
    other = Api(api.database_url)
    other.clock = api.clock
    await other.start()
    api.clock.advance(MINUTE)
    swept = await asyncio.gather(api.sweep(), other.sweep())
    await other.stop()
    assert [sweep.games_failed for sweep in swept] == [0, 0]
    assert sum("timeout" in row["body"] for row in await api.rows("events")) == len(made)
    for game in made:
        assert types(await blue.events(game)).count("timeout") == 1


async def test_a_damaged_game_does_not_stop_the_sweep(api, blue, monkeypatch, capsys):
    monkeypatch.setattr(settling, "_SWEEP_BATCH", 1)
    damaged = await blue.create()
    api.clock.advance(1)
    await blue.create()
    await api.update_game(damaged, snapshot="{}")
    api.clock.advance(MINUTE)
    assert (await api.sweep())[:2] == (1, 1)
    assert damaged["id"] in capsys.readouterr().err.splitlines()[-1]


@only_sqlite
async def test_the_docs_page_needs_no_other_host(api):
    client = api.client()
    page = await client.get("/docs")
    assert "script-src 'self' 'sha256-" in page.headers["content-security-policy"]
    links = re.findall(r"""(?:src=|href=|url: )["']([^"']+)""", page.text)
    assert len(links) == 4
    for link in links:
        assert "//" not in link and (await client.get(f"/{link}")).status_code == 200


@only_sqlite
async def test_the_page_is_served_under_a_strict_policy_and_revalidated(api):
    client = api.client()
    for path, kind in (
        ("/", "html"),
        ("/web/main.js", "javascript"),
        ("/client/index.js", "javascript"),
    ):
        response = await client.get(path)
        assert response.headers["content-type"].startswith(f"text/{kind}")
        policy = response.headers["content-security-policy"]
        assert policy.startswith("default-src 'self'") and "unsafe" not in policy
        assert response.headers["cache-control"] == "no-cache"
        again = await client.get(path, headers={"If-None-Match": response.headers["etag"]})
        assert again.status_code == 304
    for path in ("/web/%2e%2e/js/package.json", "/web/%00", "/web/", "/client/" + "x" * 5000):
        refused(await client.get(path), "not_found")
    refused(await client.post("/web/main.js"), "method_not_allowed")
