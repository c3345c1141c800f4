"""Handing mail to a server that is down, is slow, or refuses."""

import asyncio

import pytest
from pydantic import ValidationError
from sqlmodel import select

from tests.support.mailbox import confirm, give_address, sent
from tests.support.playing import PATIENCE, ok, refused, start, until
from wordnet_api.hosting.mail import smtp
from wordnet_api.hosting.mail.sending import Mailer
from wordnet_api.hosting.mail.tables import MailRow
from wordnet_api.people.players.events import EmailAsked
from wordnet_api.platform.core.clock import DAY, SECOND
from wordnet_api.platform.core.problems import Forbidden
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.bus import Stage

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
FOX = "fox@example.org"


async def failed(api, times):
    """Wait until the one mail has failed that often, and return how long until its next try."""
    async with asyncio.timeout(PATIENCE):
        while True:
            (row,) = await api.rows("mail")
            pause = row["due_at"] - api.clock.now()
            if row["tries"] == times and pause != Mailer.claimed_for:
                return pause
            await asyncio.sleep(0.01)


async def test_mail_outlasts_a_server_that_is_down_or_refuses_for_now(api, mailbox, admin, capsys):
    mailbox.__exit__()
    ok(await give_address(await api.account("fox"), FOX))
    assert await failed(api, 1) == 2 * SECOND
    overview = await admin.fetch("/admin/overview")
    assert overview["undelivered_mail"] == 1 and "mail was not sent" in overview["warnings"][-1]

    mailbox.__enter__().refusal = f"451 Not now, {FOX}"
    await api.start(**mailbox.settings())
    for times in range(2, 7):  # more tries than an address gets mails
        api.clock.advance(SECOND << times - 1)
        assert await failed(api, times) == SECOND << times
    mailbox.refusal = None
    api.clock.advance(64 * SECOND)
    await sent(api)
    ok(await confirm(api, *mailbox.mail), 204)
    assert not any("mail" in each for each in ok(await admin.get("/readyz"))["warnings"])
    log = capsys.readouterr().err
    assert "answered 451" in log and FOX not in log


@on_sqlite
async def test_a_slow_server_delays_no_request_and_is_given_up_after_a_day(
    api, mailbox, blue, monkeypatch
):
    assert Mailer.claimed_for > smtp.TIMEOUT_SECONDS * SECOND  # or two nodes send at once
    monkeypatch.setattr(smtp, "TIMEOUT_SECONDS", 10 * PATIENCE)
    fox, mailbox.is_slow = await api.account("fox"), True
    ok(await give_address(fox, FOX))
    await until(mailbox.asked.is_set)
    await blue.do(await fox.do(await start([fox, blue], turn_seconds=3600), "pass"), "resign")
    assert mailbox.mail == [] and [row["tries"] for row in await api.rows("mail")] == [1]

    monkeypatch.setattr(smtp, "TIMEOUT_SECONDS", 0.05)
    await api.start(**mailbox.settings())
    api.clock.advance(Mailer.claimed_for)
    assert await failed(api, 2) == 4 * SECOND
    api.clock.advance(DAY)
    await sent(api)
    assert mailbox.mail == []


@on_sqlite
async def test_a_recipient_that_is_refused_for_good_is_not_tried_again(api, mailbox):
    mailbox.refusal = "550 No such user"
    ok(await give_address(await api.account("fox"), FOX))
    await sent(api)
    assert mailbox.asked.is_set() and mailbox.mail == api.services.mailer.warnings == []


async def test_mail_is_queued_only_if_its_cause_commits(api, mailbox):
    fox = await api.account("fox")
    api.services.mailer.at_once = 0
    api.services.bus.on(EmailAsked, Stage.DELIVERIES, refuse)
    refused(await give_address(fox, FOX), "forbidden")
    assert await api.rows("mail") == [] and (await fox.fetch("/me"))["pending_email"] is None


def refuse(session, _event):
    session.flush()
    assert session.exec(select(MailRow).execution_options(by_a_test=True)).one().address == FOX
    raise Forbidden


@pytest.mark.parametrize(
    "setting",
    [
        {"smtp_url": "https://me:hush@mail.example.org"},
        {"smtp_url": "smtp://me:hush/x@mail.example.org"},
        {"smtp_url": "smtp://me:hush@mail.example.org?tls=off"},
        {"mail_from": "hush"},
        {"mail_from": "a@example.org\nBcc: hush@example.org"},
        {"public_url": "hush.example.org"},
        {"public_url": "https://example.org/#hush"},
    ],
)
def test_a_bad_setting_is_named_and_not_quoted(setting):
    with pytest.raises(ValidationError, match=next(iter(setting))) as raised:
        Settings(_env_file=None, **setting)
    assert "hush" not in str(raised.value)
