"""The provider's public keys. PyJWT's own client for them would block the event loop."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import httpx

from wordnet_api.platform.core.clock import DAY, MINUTE, Clock
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.outside import trusted_url
from wordnet_api.platform.core.problems import Busy
from wordnet_api.platform.core.single_flight import SingleFlight

TIMEOUT_SECONDS = 5.0
_SECONDS_BETWEEN_FETCHES = 1
_FRESH_FOR = 10 * MINUTE
_TRY_AGAIN_AFTER = MINUTE
_USABLE_FOR = DAY  # while the provider cannot be reached

Key = dict[str, Any]


class Keys:
    def __init__(self, clock: Clock, issuer: str, jwks_url: str | None) -> None:
        self._clock = clock
        self._issuer = issuer
        self._jwks_url = jwks_url
        self._keys: list[Key] = []
        self._usable_until = self._refresh_at = 0
        self._next_fetch = 0.0
        self._fetching: SingleFlight[list[Key]] = SingleFlight()

    async def close(self) -> None:
        await self._fetching.close()

    async def known(self) -> list[Key]:
        """The keys in the cache, refreshed first if they are old and the provider answers."""
        if self._clock.now() >= self._usable_until:
            return []
        if self._clock.now() >= self._refresh_at:
            self._refresh_at = self._clock.now() + _TRY_AGAIN_AFTER
            with suppress(Busy):
                await self.fetch()
        return self._keys

    async def fetch(self) -> list[Key]:
        """Raises Busy if the provider fails."""
        return await self._fetching.join("keys", self._fetch)

    async def _fetch(self) -> list[Key]:
        # Anyone can send a token with an unknown key, and that must not flood the provider.
        await asyncio.sleep(self._next_fetch - time.monotonic())
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                self._keys = await self._download()
        except (httpx.HTTPError, TimeoutError, ValueError, KeyError, TypeError) as error:
            log.warning("the sign-in provider's keys could not be fetched", cause=_cause(error))
            raise Busy("The sign-in provider cannot be reached.", retry_after=5) from None
        finally:
            self._next_fetch = time.monotonic() + _SECONDS_BETWEEN_FETCHES
        now = self._clock.now()
        self._refresh_at, self._usable_until = now + _FRESH_FOR, now + _USABLE_FOR
        return self._keys

    async def _download(self) -> list[Key]:
        # Making a client reads the certificate store, which takes a moment.
        async with await asyncio.to_thread(httpx.AsyncClient, timeout=None) as http:
            if (url := self._jwks_url) is None:
                discovery = self._issuer.rstrip("/") + "/.well-known/openid-configuration"
                provider = (await http.get(discovery)).raise_for_status().json()
                if provider["issuer"] != self._issuer:
                    raise ValueError(
                        f"it calls itself {provider['issuer']!r}, not {self._issuer!r}"
                    )
                url = trusted_url(provider["jwks_uri"])
            keys = (await http.get(url)).raise_for_status().json()["keys"]
        return [key for key in keys if isinstance(key, dict) and key.get("use", "sig") == "sig"]


def _cause(error: Exception) -> str:
    """Not httpx's own message, which quotes the URL."""
    if isinstance(error, httpx.HTTPStatusError):
        return f"it answered {error.response.status_code}"
    return str(error) if isinstance(error, ValueError) else type(error).__name__
