# Written by clients/python/generate.py. Do not edit.
"""Server-Sent Events, followed with resume."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from time import sleep

from wordnet_client import _wire
from wordnet_client._retries import Backoff
from wordnet_client._sync.routes import Routes
from wordnet_client._turns import ENDINGS, POLL_SECONDS
from wordnet_client._wire import Call, M
from wordnet_client.errors import WordNetError
from wordnet_client.models import Event, FeedEntry


class Streams(Routes):
    def stream_events(
        self, game_id: str, *, after: int = 0, key: str | None = None, watchful: bool = False
    ) -> Generator[Event, None, None]:
        """The events whose `seq` is above `after`, live, until the game is over.

        A broken stream is resumed, for as long as it takes, with no gap and no duplicate.
        """
        query = {"key": key, "watchful": watchful or None}
        call = Call("GET", "/v1/games/{game_id}/stream", {"game_id": game_id}, query)
        with closing(self._follow(Event, call, after)) as events:
            for event in events:
                if event is not None:
                    yield event
                    if event.type in ENDINGS:
                        return

    def stream_feed(self, *, after: int | None = None) -> Generator[FeedEntry, None, None]:
        """Your feed's entries above `after`, or else from when you first ask for one, for ever.

        A broken stream is resumed with no gap and no duplicate. If entries have been dropped
        meanwhile, it raises `cursor_expired`: read your lists again.
        """
        with closing(self._follow_feed(after)) as feed:
            for entry in feed:
                if entry is not None:
                    yield entry

    def _follow_feed(self, after: int | None) -> Generator[FeedEntry | None, None, None]:
        return self._follow(FeedEntry, Call("GET", "/v1/me/stream"), after)

    def _follow(
        self, model: type[M], call: Call, after: int | None
    ) -> Generator[M | None, None, None]:
        """It yields None as it connects or fails and at each ping, so that its reader can stop."""
        backoff = Backoff()
        while True:
            call = replace(call, query={**call.query, "after": after}, silence=POLL_SECONDS)
            try:
                with self._open(call) as response:
                    if response.status_code == 204:
                        return
                    _wire.expect("text/event-stream", response)
                    backoff.reset()
                    messages = _wire.Messages()
                    for chunk in response.iter_bytes():
                        for seq, data in messages.feed(chunk):
                            # A feed's first message has no data, and says where it starts.
                            after = after if seq is None else seq
                            yield _wire.parse(model, data, response) if data else None
                pause = backoff.next_pause()
            except WordNetError as error:
                yield None
                pause = backoff.outlast(error)
            sleep(pause)
