"""A real SMTP server on loopback, in a thread, that keeps what it gets and can misbehave."""

import asyncio
import re
import threading
import time
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.support.playing import ok
from tests.support.ports import free_port
from tests.support.server import PASSWORD, PATIENCE

PAGE = "https://words.example.org/play"


def token_in(mail):
    return re.search(r"/#/[\w-]+\?token=(\w+)", mail.get_content())[1]


class Mailbox:
    """`refusal` is its answer to each recipient. While `is_slow`, it answers none."""

    def __init__(self, folder=None, **options):
        self.port, self.mail, self.refusal, self.is_slow = free_port(), [], None, False
        self.asked = threading.Event()
        self.folder, self._options, self._controller = folder, options, None

    def __enter__(self):
        where = {"hostname": "127.0.0.1", "port": self.port, "server_hostname": "localhost"}
        self._controller = Controller(self, **where, ready_timeout=PATIENCE, **self._options)
        self._controller.start()
        return self

    def __exit__(self, *_error):
        if self._controller:
            self._controller.stop()
            self._controller = None

    def settings(self, page=PAGE, lead="smtp://"):
        sender = "Word Net <words@example.org>"
        return {"smtp_url": f"{lead}127.0.0.1:{self.port}", "mail_from": sender, "public_url": page}

    def to(self, address):
        return [mail for mail in self.mail if mail.recipients == [address]]

    def wait_for(self, address, count=1):
        """That address's mail of this number, once it has come."""
        give_up = time.monotonic() + PATIENCE
        while len(self.to(address)) < count:
            assert time.monotonic() < give_up, f"No mail came for {address}."
            time.sleep(0.01)
        return self.to(address)[count - 1]

    async def handle_RCPT(self, _server, _session, envelope, address, _options):
        self.asked.set()
        while self.is_slow:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        envelope.rcpt_tos.append(address)
        return self.refusal or "250 OK"

    async def handle_DATA(self, _server, _session, envelope):
        mail = message_from_bytes(envelope.content, policy=policy.default)
        mail.recipients, mail.raw = envelope.rcpt_tos, envelope.content
        if self.folder:  # for a test in another language
            with (self.folder / envelope.rcpt_tos[0]).open("ab") as file:
                file.write(envelope.content)
        self.mail.append(mail)
        return "250 OK"


async def sent(api):
    """Wait until the app has sent or dropped all the mail that it should have by now."""
    async with asyncio.timeout(PATIENCE):
        while any(row["created_at"] <= api.clock.now() for row in await api.rows("mail")):  # noqa: ASYNC110
            await asyncio.sleep(0.02)


async def give_address(player, address, **more):
    body = {"email": address, "current_password": PASSWORD} | more
    return await player.patch("/v1/me", json=body)


async def confirm(api, mail):
    return await api.client().post("/v1/email/confirm", json={"token": token_in(mail)})


async def with_address(api, mailbox, username="fox", **more):
    """An account whose confirmed address is its username at example.org."""
    player, address = await api.account(username), f"{username}@example.org"
    ok(await give_address(player, address, **more))
    await sent(api)
    ok(await confirm(api, mailbox.to(address)[-1]), 204)
    return player


async def ask_for_reset(api, address, **options):
    ok(await api.client().post("/v1/password-resets", json={"email": address}, **options), 202)
    await sent(api)


async def reset(api, token, password="eight tiles in a row"):
    body = {"token": token, "password": password}
    return await api.client().post("/v1/password-resets/confirm", json=body)
