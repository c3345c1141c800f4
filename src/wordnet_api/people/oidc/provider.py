"""Finding out whom a provider's token names."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import jwt

from wordnet_api.people.oidc.claims import Identity, is_fresh, objection, used_second_factor
from wordnet_api.people.oidc.keys import Key, Keys
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.problems import Unauthenticated
from wordnet_api.platform.core.settings import Settings

# Never HMAC, with which anyone who had read the public key could sign.
_ASYMMETRIC = (
    *[f"{family}{bits}" for family in ("RS", "PS", "ES") for bits in (256, 384, 512)],
    "EdDSA",
)
_REQUIRED = ["iss", "aud", "exp", "sub"]


class Provider:
    def __init__(self, clock: Clock, settings: Settings) -> None:
        self._issuer, self._audience = settings.oidc_issuer or "", settings.oidc_audience
        self._clients = [self._audience or "", *settings.oidc_other_clients]
        self._keys = Keys(clock, self._issuer, settings.oidc_jwks_url)

    async def close(self) -> None:
        await self._keys.close()

    async def identify(self, token: str) -> Identity:
        try:
            header = jwt.get_unverified_header(token)
            claims = await self._claims(token, header)
        except (jwt.PyJWTError, UnicodeError) as error:
            raise Unauthenticated(f"The id_token is refused: {error}.") from None
        if reason := objection(header, claims, self._clients):
            raise Unauthenticated(f"The id_token is refused: {reason}.")
        return Identity(self._issuer, claims["sub"], used_second_factor(claims), is_fresh(claims))

    async def _claims(self, token: str, header: dict[str, Any]) -> dict[str, Any]:
        if header.get("alg") not in _ASYMMETRIC:
            raise jwt.InvalidAlgorithmError("it needs an asymmetric signature, such as RS256")
        key_id, known = header.get("kid"), await self._keys.known()
        claims = self._verified(token, header, known)
        if claims is None and not (key_id and any(key.get("kid") == key_id for key in known)):
            claims = self._verified(token, header, await self._keys.fetch())  # a new key, perhaps
        if claims is None:
            raise jwt.InvalidSignatureError("none of the provider's keys has signed it")
        return claims

    def _verified(
        self, token: str, header: dict[str, Any], keys: Sequence[Key]
    ) -> dict[str, Any] | None:
        algorithm = header["alg"]
        for key in keys:
            named = header.get("kid") in (None, key.get("kid"))
            if not named or key.get("alg", algorithm) != algorithm:
                continue
            with suppress(jwt.InvalidSignatureError, jwt.InvalidKeyError, jwt.PyJWKError):
                return jwt.decode(
                    token,
                    jwt.PyJWK(key, algorithm),
                    algorithms=[algorithm],
                    issuer=self._issuer,
                    audience=self._audience,
                    # A token that is a moment old would seem to be from the future on a slow clock.
                    options={"require": _REQUIRED, "verify_iat": False, "verify_nbf": False},
                )
        return None
