"""Telling that a request with an Idempotency-Key has been made before."""

import hashlib
from typing import NamedTuple, Self

from pydantic import BaseModel

from wordnet_api.platform.core.problems import InvalidRequest


class Once(NamedTuple):
    key: str
    hash: str

    @classmethod
    def of(cls, player_id: str, idempotency_key: str | None, body: BaseModel) -> Self | None:
        if not idempotency_key:
            return None
        asked = body.model_dump_json(exclude_defaults=True)
        return cls(_digest(f"{player_id} {idempotency_key}"), _digest(asked))

    def check_same(self, earlier_hash: str | None) -> None:
        if earlier_hash != self.hash:
            raise InvalidRequest(
                ("header.Idempotency-Key", "was used before, with a different body")
            )


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
