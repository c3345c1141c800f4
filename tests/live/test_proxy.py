"""The nginx configuration of docs/deployment.md, in a real nginx, with TLS."""

import asyncio
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
import pytest

from tests.support.manual import examples, need
from tests.support.playing import PATIENCE, Client, ok, refused, start, types
from tests.support.server import Server, free_port
from tests.support.streams import following

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin") or "nginx"
SELF_SIGN = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
    " -subj /CN=localhost -keyout privkey.pem -out fullchain.pem"
)


def configuration(folder, port, server_port):
    (site,) = examples("docs/deployment.md", "nginx")
    for theirs, ours in {
        "127.0.0.1:8000": f"127.0.0.1:{server_port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/wordnet": str(folder),
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    logs = "error_log error.log;"
    return (
        f"daemon off; master_process off; pid pid; {logs} events {{}} http {{ {scratch} {site} }}"
    )


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proxy")
    with (
        Server(folder, guest_rate="4/hour") as server,
        nginx_for(server.port, folder) as url,
    ):
        yield url


@contextmanager
def nginx_for(server_port, folder):
    need(NGINX, "openssl")
    port = free_port()
    subprocess.run(SELF_SIGN.split(), cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(configuration(folder, port, server_port))
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as nginx:
        try:
            while not listening(port):
                assert nginx.poll() is None, (folder / "error.log").read_text()
                time.sleep(0.02)
            yield f"https://127.0.0.1:{port}"
        finally:
            nginx.terminate()


def listening(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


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
