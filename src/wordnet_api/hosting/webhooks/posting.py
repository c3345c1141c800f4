"""One attempt at one delivery, as Standard Webhooks describes it."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus

import httpx
from pydantic_core import from_json, to_json
from standardwebhooks import Webhook

from wordnet_api.hosting.outbox.courier import Failure
from wordnet_api.hosting.webhooks.tables import DeliveryRow
from wordnet_api.platform.core.clock import SECOND

TIMEOUT_SECONDS = 15.0  # Standard Webhooks asks for 15 to 30


class Gone(Exception):
    """The receiver wants no more."""


class Receiver:
    def __init__(self, url: str, secret: str) -> None:
        self._url = url
        self._signer = Webhook(secret)

    async def post(
        self, http: httpx.AsyncClient, row: DeliveryRow, external_id: str | None
    ) -> Failure | None:
        data = from_json(row.entry) | {"player_id": row.player_id}
        if external_id:
            data["external_id"] = external_id
        body = to_json({"type": data["type"], "timestamp": data["at"], "data": data}).decode()
        sent_at = datetime.now(UTC)
        headers = {
            "content-type": "application/json",
            "webhook-id": row.id,
            "webhook-timestamp": str(int(sent_at.timestamp())),
            "webhook-signature": self._signer.sign(row.id, sent_at, body),
        }
        try:
            async with (
                asyncio.timeout(TIMEOUT_SECONDS),
                http.stream("POST", self._url, content=body, headers=headers) as reply,
            ):
                async for _ in reply.aiter_raw():  # to the end, so that the connection is kept
                    pass
        except (httpx.HTTPError, TimeoutError) as error:
            return Failure(type(error).__name__)
        if reply.is_success:
            return None
        if reply.status_code == HTTPStatus.GONE:
            raise Gone
        return Failure(
            f"the receiver answered {reply.status_code}",
            _milliseconds_in(reply.headers.get("retry-after", "")),
        )


def _milliseconds_in(retry_after: str) -> int:
    """It is a number of seconds or a date. Anything else counts as 0."""
    with suppress(ValueError, OverflowError):
        if retry_after.isdecimal():
            return int(retry_after) * SECOND
        date = parsedate_to_datetime(retry_after)
        wait = date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)
        return max(0, round(wait.total_seconds() * SECOND))
    return 0
