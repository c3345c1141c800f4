"""A sign-in provider and a webhook receiver, on loopback, that can be told to misbehave."""

import asyncio
import json
import secrets
import time

import jwt
from cryptography.hazmat.primitives.asymmetric import ec


class StandIn:
    """`mood` is an HTTP status to answer with, or "hang", or "hang up"."""

    def __init__(self):
        self.mood, self.requests, self._connections = 200, [], set()
        self.headers = ""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_error):
        self.refuse()
        await asyncio.gather(*self._connections, return_exceptions=True)

    def refuse(self):
        self._server.close()
        for connection in self._connections:
            connection.cancel()

    def answer(self, _path):
        return {}

    async def _serve(self, reader, writer):
        self._connections.add(asyncio.current_task())
        try:
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            headers = {k.lower(): v for k, v in (line.split(": ", 1) for line in lines)}
            body = await reader.readexactly(int(headers.get("content-length", 0)))
            self.requests.append((headers, body))
            if (mood := self.mood) == "hang":
                await reader.read()
            elif mood != "hang up":
                text = json.dumps(self.answer(first.split()[1]))
                head = f"HTTP/1.1 {mood} X\r\nconnection: close\r\ncontent-length: {len(text)}"
                writer.write(f"{head}\r\n{self.headers}\r\n{text}".encode())
        except (asyncio.CancelledError, asyncio.IncompleteReadError):
            pass
        finally:
            writer.close()


class Provider(StandIn):
    AUDIENCE = "our-app"

    def __init__(self):
        super().__init__()
        self.rotate()

    @property
    def settings(self):
        return {"oidc_issuer": f"{self.url}/", "oidc_audience": self.AUDIENCE}

    def rotate(self):
        self.key, self.key_id = ec.generate_private_key(ec.SECP256R1()), secrets.token_hex(4)

    def token(self, key=None, algorithm="ES256", **claims):
        usual = {
            "iss": f"{self.url}/",
            "aud": self.AUDIENCE,
            "sub": "u|1",
            "exp": time.time() + 600,
        }
        claims = {name: value for name, value in (usual | claims).items() if value is not None}
        key = None if algorithm == "none" else key or self.key
        return jwt.encode(claims, key, algorithm, {"kid": self.key_id})

    def answer(self, path):
        if path == "/.well-known/openid-configuration":
            return {"issuer": f"{self.url}/", "jwks_uri": f"{self.url}/keys"}
        public = jwt.algorithms.ECAlgorithm.to_jwk(self.key.public_key(), as_dict=True)
        return {"keys": [public | {"kid": self.key_id}]}
