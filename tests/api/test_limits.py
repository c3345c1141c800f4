import asyncio
import shutil
import socket
import subprocess
import threading
from contextlib import closing

import pytest

from tests.support.in_process import Api
from tests.support.playing import OPEN, ok, refused, until
from tests.support.ports import free_port
from wordnet_engine import Rules

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
SEARCH = {"rules": "hex-1.0", "board": [], "rack": ["A", "T"]}


@pytest.mark.parametrize(
    ("setting", "path", "body"),
    [
        ("guest_rate", "/v1/accounts", {"username": "fox", "password": "long enough"}),
        ("sign_in_rate", "/v1/sessions", {"username": "fox", "password": "long enough"}),
        ("new_game_rate", "/v1/games", {}),
        ("search_rate", "/v1/analysis/plays", SEARCH),
    ],
)
async def test_each_rate_holds_one_client_back_unless_limits_are_off(
    api, blue, red, setting, path, body
):
    await api.start(**{setting: "1/hour"})
    assert (await blue.post(path, json=body)).status_code != 429
    response = await blue.post(path, json=body)
    refused(response, "rate_limited")
    assert 3500 < int(response.headers["retry-after"]) <= 3601
    elsewhere = api.client(address="192.0.2.7").use(red.session)
    assert (await elsewhere.post(path, json=body)).status_code != 429
    await api.start(rate_limits="off", **{setting: "1/hour"})
    assert 429 not in [(await blue.post(path, json=body)).status_code for _ in range(2)]


async def test_a_client_that_honours_retry_after_gets_through(api):
    await api.start(guest_rate="1/second")
    while (response := await api.client().post("/v1/guests")).status_code == 201:
        pass
    await asyncio.sleep(int(response.headers["retry-after"]))
    await api.guest()


@pytest.mark.parametrize(
    ("proxies", "second"), [("", 429), ("192.0.2.0/24", 429), ("127.0.0.1", 201)]
)
async def test_forwarded_addresses_count_only_from_a_trusted_proxy(api, proxies, second):
    await api.start(guest_rate="1/hour", trusted_proxies=proxies)

    def guest(addresses):
        forwarded = {"X-Forwarded-For": addresses, "X-Forwarded-Proto": "https"}
        return api.client().post("/v1/guests", headers=forwarded)

    assert ("Secure" in (await guest("2001:db8::1")).headers["set-cookie"]) == (second == 201)
    assert (await guest("198.51.100.2")).status_code == second
    refused(await guest("198.51.100.3, 198.51.100.2"), "rate_limited")  # the client wrote the first
    refused(await guest("2001:db8::2"), "rate_limited")  # the same /64


async def test_running_games_and_tokens_are_capped_for_each_player(api, blue, red):
    await api.start(max_running_games=1, max_tokens=1)
    game, others = await blue.create(), await red.create(OPEN)
    refused(await blue.post("/v1/games"), "rate_limited")
    refused(await blue.at(others, "POST", "/join"), "rate_limited")
    await blue.do(game, "resign")
    await blue.join(others)
    refused(await blue.at(game, "POST", "/rematch"), "rate_limited")
    ok(await blue.post("/v1/tokens", json={"name": "one"}), 201)
    refused(await blue.post("/v1/tokens", json={"name": "two"}), "rate_limited")


async def test_open_streams_are_capped_for_each_player_and_in_all(api, blue, red):
    await api.start(max_streams_per_player=1, max_streams=2)
    game = await blue.create()
    streams = [asyncio.create_task(blue.at(game, "GET", "/stream"))]
    await until(lambda: api.clock.alarms)
    refused(await blue.at(game, "GET", "/stream"), "rate_limited")
    refused(await blue.get("/v1/games?wait=1"), "rate_limited")
    streams.append(asyncio.create_task(red.at(game, "GET", "/stream", key=game["watch_key"])))
    await until(lambda: len(api.clock.alarms) == 2)
    refused(await api.client().at(game, "GET", "/stream", key=game["watch_key"]), "busy")
    await blue.do(game, "resign")
    await asyncio.gather(*streams)
    ok(await blue.get("/v1/games?wait=1"))


async def test_one_clients_searches_cannot_stall_anyone_else(api, blue, red, monkeypatch):
    await api.start(search_threads=2, search_queue=12)
    release, plays = threading.Event(), Rules.plays

    def slow_for_the_hog(rules, board, rack, *more, **options):
        assert tuple(rack) != ("A", "T") or release.wait(60)
        return plays(rules, board, rack, *more, **options)

    monkeypatch.setattr(Rules, "plays", slow_for_the_hog)
    hogging = [asyncio.create_task(blue.post("/v1/analysis/plays", json=SEARCH)) for _ in range(3)]
    try:
        await until(lambda: api.services.search_pool.load == 1.5)
        refused(await blue.post("/v1/analysis/plays", json=SEARCH), "busy")
        ok(await red.at(await red.create(starter=1), "GET", "/plays"))
    finally:
        release.set()
    assert all(ok(reply)["plays"] for reply in await asyncio.gather(*hogging))


async def test_nodes_share_rates_through_redis_and_outlive_it(api, tmp_path):
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed")
    port = free_port()

    def listening():
        with closing(socket.socket()) as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    command = ["--port", str(port), "--bind", "127.0.0.1", "--save", "", "--dir", tmp_path]
    redis = await asyncio.create_subprocess_exec(
        "redis-server", *command, stdout=subprocess.DEVNULL
    )
    settings, other = (
        {"guest_rate": "1/hour", "redis_url": f"redis://127.0.0.1:{port}"},
        Api(api.database_url),
    )
    try:
        await until(listening)
        await (await api.start(**settings)).guest()
        await other.start(**settings)
        refused(await other.client().post("/v1/guests"), "rate_limited")
    finally:
        redis.kill()
        await redis.wait()
    await other.guest()
    refused(await other.client().post("/v1/guests"), "rate_limited")
    await other.stop()
