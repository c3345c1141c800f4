"""The server behind the documented nginx."""

import asyncio

import httpx
import pytest

from tests.support.nginx import nginx_for
from tests.support.playing import PATIENCE, Client, ok, refused, start, types
from tests.support.ports import free_port
from tests.support.server import Server
from tests.support.streams import following


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proxy")
    with (
        Server(folder, guest_rate="4/hour") as server,
        nginx_for(server.port, folder) as url,
    ):
        yield url


async def test_each_event_passes_through_as_it_happens(proxy):
    async with Client(proxy) as blue, Client(proxy) as red:
        players = [await blue.become_guest(), await red.become_guest()]
        game = await start(players, turn_seconds=600)
        async with following(red, game, resume_after=1) as stream:
            while game["status"] == "active":
                poll = asyncio.create_task(red.events(game, after=game["last_event"], wait=60))
                game = await players[game["to_move"]].do(game, "pass")
                assert (await stream.reaches(game["last_event"]))[-1] == (await poll)[-1]
            await asyncio.wait_for(stream.ended, PATIENCE)
    assert types(stream.events) == ["started", *["pass"] * 6, "finished"]


async def test_the_cookie_is_secure_and_works_from_the_servers_own_page(proxy):
    async with Client(proxy, headers={"Origin": proxy}) as browser:
        assert "; Secure" in (await browser.post("/v1/guests")).headers["set-cookie"]
        ok(await browser.patch("/v1/me", json={"name": "blue_fox"}))


async def test_metrics_are_not_public(proxy):
    async with httpx.AsyncClient(base_url=proxy, verify=False, trust_env=False) as visitor:
        for path in ("/metrics", "/%6detrics", "/metrics?x"):
            assert (await visitor.get(path)).status_code == 401


async def test_rates_count_each_visitor_whatever_address_they_claim(proxy):
    def visitor(address):
        return Client(proxy, transport=httpx.AsyncHTTPTransport(False, local_address=address))

    async with visitor("127.0.0.2") as eager, visitor("127.0.0.3") as other:
        for number in range(5):
            eager.cookies.clear()
            reply = await eager.post("/v1/guests", headers={"X-Forwarded-For": f"192.0.2.{number}"})
        refused(reply, "rate_limited")
        await other.become_guest()


def test_with_no_node_up_event_source_is_told_to_retry_and_no_key_is_logged(tmp_path):
    path, event_source = "/v1/games/1/stream?key=hush", {"Accept": "text/event-stream"}
    with (
        nginx_for(free_port(), tmp_path) as url,
        httpx.Client(base_url=url, verify=False, trust_env=False) as visitor,
    ):
        reply = visitor.get(path, headers=event_source)
        assert (reply.status_code, reply.text) == (200, "retry: 2000\n\n")
        assert reply.headers["content-type"] == "text/event-stream"
        assert visitor.get(path).status_code == 502
        assert visitor.get("/v1/games/1?key=hush").status_code == 502
    assert "hush" not in (tmp_path / "error.log").read_text()
