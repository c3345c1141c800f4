"""How a pool shares its threads, and how background work ends. Jobs here take pretend time."""

import asyncio
import threading
from contextlib import suppress
from types import SimpleNamespace

import pytest

from tests.support.playing import PATIENCE, until
from wordnet_api.platform.core import pools
from wordnet_api.platform.core.background import in_background
from wordnet_api.platform.core.pools import HungUp, Pool
from wordnet_api.platform.core.problems import Busy


class Bench:
    def __init__(self):
        self.now, self.begun, self.tasks, self.gate = 0.0, [], [], threading.Event()

    def open(self, threads, queue):
        self.pool = Pool("test", threads, queue)

    async def ask(self, client, seconds=0, hang_up=None, held=False, **options):
        def work():
            self.begun.append(client)
            assert not held or self.gate.wait(PATIENCE)
            self.now += seconds

        self.tasks.append(asyncio.create_task(self.pool.run(client, work, hang_up, **options)))
        await asyncio.sleep(0)
        return self.tasks[-1]

    async def finish(self):
        self.gate.set()
        results = await asyncio.gather(*self.tasks, return_exceptions=True)
        await until(lambda: self.pool.load == 0)
        return [type(result) for result in results if result]


@pytest.fixture
async def bench(monkeypatch):
    bench = Bench()
    monkeypatch.setattr(pools, "time", SimpleNamespace(monotonic=lambda: bench.now))
    yield bench
    bench.gate.set()
    bench.pool.close()


async def test_cheap_jobs_do_not_take_equal_turns_with_dear_ones(bench):
    bench.open(threads=1, queue=100)
    await bench.ask("dear", seconds=2, held=True)
    for _ in range(2):
        await bench.ask("dear", seconds=2)
    for _ in range(10):
        await bench.ask("cheap", seconds=0.01)
    assert await bench.finish() == []
    assert bench.begun == ["dear", *["cheap"] * 10, "dear", "dear"]


async def test_low_priority_work_leaves_a_thread_free(bench):
    bench.open(threads=2, queue=100)
    for client in "abc":
        await bench.ask(client, held=True, low_priority=True)
    await asyncio.wait_for(await bench.ask("player"), PATIENCE)
    assert not {"b", "c"} & set(bench.begun)
    assert await bench.finish() == []


async def test_low_priority_work_goes_last(bench):
    bench.open(threads=1, queue=100)
    await bench.ask("first", seconds=1, held=True)
    await bench.ask("analyst", low_priority=True)
    await bench.ask("first")
    await bench.finish()
    assert bench.begun == ["first", "first", "analyst"]


@pytest.mark.parametrize("hogs_are_low", [False, True])
@pytest.mark.parametrize("newcomer_is_low", [False, True])
async def test_a_full_queue_refuses_those_who_filled_it(bench, hogs_are_low, newcomer_is_low):
    bench.open(threads=1, queue=12)
    for client in "abcd" * 3:
        await bench.ask(client, held=True, low_priority=hogs_are_low)
    await bench.ask("newcomer", low_priority=newcomer_is_low)
    assert await bench.finish() == [Busy]
    assert ("newcomer" in bench.begun) == (hogs_are_low or not newcomer_is_low)


async def test_a_queue_full_of_equals_refuses_the_newcomer(bench):
    bench.open(threads=1, queue=4)
    for client in "abcde":
        await bench.ask(client, held=True)
    assert await bench.finish() == [Busy] and bench.begun == list("abcd")


async def test_work_is_dropped_when_its_caller_goes_unless_it_has_begun(bench):
    bench.open(threads=1, queue=100)
    hang_up = asyncio.Future()
    for client in "ab":
        await bench.ask(client, hang_up=hang_up, held=True)
    (await bench.ask("c")).cancel()
    hang_up.set_result(None)
    await bench.ask("d", hang_up=hang_up)
    await until(lambda: bench.pool.load == 1)
    assert await bench.finish() == [HungUp, asyncio.CancelledError, HungUp]
    assert bench.begun == ["a"]


async def test_background_work_is_stopped_even_if_it_loses_a_cancellation():
    stages = []

    async def work():
        try:
            with suppress(asyncio.CancelledError):
                await asyncio.Event().wait()
            stages.append("carried on")
            await asyncio.Event().wait()
        finally:
            stages.append("ended")

    async with asyncio.timeout(PATIENCE), in_background(work()):
        await asyncio.sleep(0)
    assert stages == ["carried on", "ended"]
