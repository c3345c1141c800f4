"""docs/your-own-app.md, followed literally, with a stand-in for the provider."""

import asyncio
import re
import textwrap

import uvicorn

from tests.support.manual import examples, need, run_shell
from tests.support.playing import start, until
from tests.support.ports import free_port
from tests.support.server import Server
from tests.support.stand_ins import Provider

PAGE = "docs/your-own-app.md"
SECRET = "whsec_" + "c2VjcmV0" * 4


async def test_the_page_can_be_followed(tmp_path, guest_on, monkeypatch):
    need("curl", "jq")
    monkeypatch.setenv("WORDNET_WEBHOOK_SECRET", SECRET)
    told, port = [], free_port()
    example = {"print": told.append}
    exec(examples(PAGE, "python")[0], example)
    receiver = uvicorn.Server(uvicorn.Config(example["app"], port=port, log_config=None))
    receiving = asyncio.create_task(receiver.serve())
    script = "".join(map(textwrap.dedent, examples(PAGE, "sh")))
    webhook = {"webhook_url": f"http://127.0.0.1:{port}/wordnet", "webhook_secret": SECRET}
    try:
        async with Provider() as provider:
            with Server(tmp_path, **provider.settings, **webhook) as server:
                env = server.env | {"API": f"{server.url}/v1", "ID_TOKEN": provider.token()}
                printed = await asyncio.to_thread(run_shell, script, tmp_path, env)
                blue, red = await guest_on(server), await guest_on(server)
                game = await start([blue, red])
                await until(lambda: told)
    finally:
        receiver.should_exit = True
        await receiving
    for line, promise in zip(printed, re.findall(r"# => (.*)", script), strict=True):
        assert re.fullmatch(".*".join(map(re.escape, promise.split("…"))), line)
    assert told == [f"Tell {blue.id} to move by {game['clock']['deadline']}"]
