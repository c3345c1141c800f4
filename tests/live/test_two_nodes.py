"""Two real servers on one PostgreSQL."""

import asyncio
from contextlib import ExitStack
from functools import partial

import pytest

from tests.support.playing import OPEN, PATIENCE, choose, ok, refused, start, types, until
from tests.support.postgres import Postgres, query
from tests.support.server import Server
from tests.support.streams import following, until_server_holds


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(scope="module")
def nodes(postgres, tmp_path_factory):
    """They start together on an empty database, so both try to migrate it."""
    folder, url = tmp_path_factory.mktemp("nodes"), postgres.new_database()
    with ExitStack() as running:
        nodes = [Server(folder, database_url=url, sweep_seconds=0.2) for _ in range(2)]
        for node in nodes:
            running.callback(node.start(wait=False).stop)
        yield [node.wait_until_ready() for node in nodes]


@pytest.fixture
async def seats(nodes, guest_on):
    """For each of two players, a client of each node."""
    players = [await guest_on(node) for node in nodes]
    return [[await guest_on(node, like=player) for node in nodes] for player in players]


@pytest.mark.parametrize("rules", ["bridge-1.1", "hex-1.0"])
async def test_requests_alternate_between_nodes_and_each_stream_sees_every_move(seats, rules):
    blue, red = seats[0][0], seats[1][1]
    game = await start([blue, red], rules=rules, turn_seconds=600)
    async with following(blue, game) as first, following(red, game) as second:
        while game["status"] == "active":
            clients, node = seats[game["to_move"]], game["turn"] // 2 % 2
            game = await clients[1 - node].read(game)
            game = await clients[node].do(game, choose(game))
            assert await first.reaches(game["last_event"]) == await second.reaches(
                game["last_event"]
            )
        await asyncio.wait_for(asyncio.gather(first.ended, second.ended), PATIENCE)
    assert first.events == await red.events(game)


async def test_racing_and_repeated_actions_commit_exactly_once(seats):
    game = await start([seats[0][0], seats[1][1]], rules="hex-1.0", turn_seconds=600)
    for turn in range(1, 4):
        clients = seats[game["to_move"]]
        game = await clients[0].read(game)
        actions = [{"type": "pass", "turn": turn}, choose(game)]
        sent = [(client, action) for _ in range(2) for client in clients for action in actions]
        replies = await asyncio.gather(*(client.act(game, action) for client, action in sent))
        (event,) = await clients[1].events(game, after=game["last_event"])
        for (_, action), reply in zip(sent, replies, strict=True):
            if action["type"] == event["type"]:
                game = ok(reply)["game"]
                assert ok(reply)["events"] == [event]
            else:
                refused(reply, "stale_turn")


async def test_one_of_those_who_race_from_both_nodes_gets_the_last_seat(nodes, guest_on):
    host, *racers = [await guest_on(node) for node in nodes * 3]
    game = await host.create(OPEN)
    replies = await asyncio.gather(*(racer.at(game, "POST", "/join") for racer in racers))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409, 409]


async def test_the_inbox_wakes_for_a_move_on_the_other_node(seats):
    blue, red = seats[0][0], seats[1][1]
    game = await start([blue, red], turn_seconds=600)
    inbox = asyncio.create_task(red.games(my_turn=True, wait=50))
    await until_server_holds(red, 1)
    await blue.do(game, "pass")
    assert [found["id"] for found in await inbox] == [game["id"]]


async def test_a_node_misses_nothing_that_happened_while_it_could_not_listen(nodes, seats):
    blue, red = seats[0][0], seats[1][1]
    game = await start([blue, red], turn_seconds=600)
    async with following(red, game) as stream:
        await stream.reaches(2)
        # After ten seconds, a listener's last statement is its ping.
        listeners = "FROM pg_stat_activity WHERE query ~ '^(LISTEN|SELECT$)'"
        ask = partial(query, nodes[0].database_url)
        await until(lambda: len(ask(f"SELECT pid {listeners}")) == 2)
        assert ask(f"SELECT pg_terminate_backend(pid) {listeners}") == [(True,)] * 2
        await blue.do(game, "pass")
        assert types(await stream.reaches(3))[-1] == "pass"


async def test_nodes_recover_by_themselves_when_the_database_restarts(postgres, seats):
    blue, red = seats[0][0], seats[1][1]
    game = await start([blue, red], turn_seconds=600)
    async with following(red, game) as stream:
        await blue.do(game, "pass")
        await asyncio.to_thread(postgres.stop)
        try:
            for response in (await red.at(game, "GET"), await blue.get("/readyz")):
                assert "database is unavailable" in refused(response, "busy")["detail"]
            ok(await blue.get("/healthz"))
        finally:
            await asyncio.to_thread(postgres.start)
        game = await blue.do(game, "resign")
        await asyncio.wait_for(stream.ended, PATIENCE)
    assert types(stream.events) == ["joined", "started", "pass", "resign", "finished"]
