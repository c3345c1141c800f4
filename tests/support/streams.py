"""Reading Server-Sent Events from a real server, as they come."""

import asyncio
from contextlib import asynccontextmanager

from tests.support.playing import PATIENCE, stream_events, until
from tests.support.server import AS_OPERATOR


class Stream:
    def __init__(self, response):
        self._text = ""
        self.ended = asyncio.create_task(self._read(response))

    @property
    def events(self):
        return stream_events(self._text)

    async def says(self, comment):
        await until(lambda: f": {comment}\n" in self._text)

    async def reaches(self, seq):
        await until(lambda: any(event["seq"] >= seq for event in self.events))
        return self.events

    async def _read(self, response):
        async for text in response.aiter_text():
            self._text += text


async def until_server_holds(client, streams):
    """Wait until that many streams and long polls are open."""
    async with asyncio.timeout(PATIENCE):
        while (
            f"wordnet_streams {streams}.0"
            not in (await client.get("/metrics", headers=AS_OPERATOR)).text
        ):
            pass


@asynccontextmanager
async def following(client, game, resume_after=None, **params):
    """Leaving the block cuts the connection."""
    headers = {} if resume_after is None else {"Last-Event-ID": str(resume_after)}
    url = f"/v1/games/{game['id']}/stream"
    async with client.stream("GET", url, params=params, headers=headers) as response:
        assert response.status_code == 200, await response.aread()
        stream = Stream(response)
        try:
            yield stream
        finally:
            stream.ended.cancel()
            await asyncio.gather(stream.ended, return_exceptions=True)
