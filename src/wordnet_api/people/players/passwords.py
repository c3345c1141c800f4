"""Hashing and checking passwords, off the event loop."""

import unicodedata

from pwdlib import PasswordHash

from wordnet_api.platform.core.pools import Pool

_ARGON2 = PasswordHash.recommended()


class Passwords:
    """`client` is whose share of the pool the work counts against."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    async def hash(self, password: str, client: str) -> str:
        return await self._pool.run(client, lambda: _ARGON2.hash(_normal(password)))

    async def matches(self, password: str, stored: str | None, client: str) -> bool:
        if stored is None:
            await self.hash(password, client)  # so that the time taken gives nothing away
            return False
        return await self._pool.run(client, lambda: _ARGON2.verify(_normal(password), stored))


def _normal(password: str) -> str:
    """Keyboards differ in how they send an accented letter."""
    return unicodedata.normalize("NFKC", password)
