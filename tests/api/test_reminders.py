import pytest

from tests.support.mailbox import PAGE, sent, token_in, with_address
from tests.support.playing import ok, refused, start
from tests.support.query_plans import recording_statements
from wordnet_api.platform.core.clock import DAY, HOUR

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
WEEK = {"turn_seconds": 604800}


@pytest.fixture
async def fox(api, mailbox):
    player = await with_address(api, mailbox, reminders=True)
    mailbox.mail.clear()
    return player


async def test_one_mail_a_day_tells_of_all_the_slow_games_that_wait(api, mailbox, fox, blue):
    first = await start([blue, fox], **WEEK)
    await sent(api)
    assert mailbox.mail == []
    await blue.do(first, "pass")
    await sent(api)
    assert f"a game:\r\n{PAGE}/#/games/{first['id']}\r\n".encode() in mailbox.mail[0].raw

    api.clock.advance(HOUR)
    others = [await start([fox, blue], **WEEK) for _ in range(2)]
    api.clock.advance(DAY - HOUR - 1)
    await sent(api)
    assert len(mailbox.mail) == len(await api.rows("mail")) == 1
    api.clock.advance(1)
    await sent(api)
    assert all(game["id"] in mailbox.mail[1].get_content() for game in (first, *others))

    await fox.do(await start([fox, blue], **WEEK), "resign")
    for game in (first, *others):
        await fox.do(game, "resign")
    api.clock.advance(DAY)
    await sent(api)
    assert len(mailbox.mail) == 2


@on_sqlite
async def test_only_those_who_ask_are_reminded_and_only_of_turns_of_an_hour(
    api, mailbox, fox, blue
):
    refused(await blue.patch("/v1/me", json={"reminders": True}), "invalid_request")
    await start([await with_address(api, mailbox, "owl"), blue], **WEEK)
    mailbox.mail.clear()
    await fox.create(**WEEK)
    with recording_statements() as statements:
        await blue.do(await start([blue, fox], turn_seconds=3599), "pass")
    assert not [sql for sql in statements if sql.startswith("INSERT INTO mail")]
    await sent(api)
    assert mailbox.mail == []
    game = await start([fox, blue], turn_seconds=3600)
    await sent(api)
    assert f"a game:\r\n{PAGE}/#/games/{game['id']}".encode() in mailbox.mail[0].raw


@on_sqlite
async def test_a_reminder_is_not_one_of_the_five(api, mailbox, fox, blue):
    for _ in range(4):
        ok(await blue.post("/v1/password-resets", json={"email": "fox@example.org"}), 202)
    await sent(api)
    await start([fox, blue], **WEEK)
    await sent(api)
    assert len(mailbox.mail) == 5 and "your turn" in mailbox.mail[-1]["Subject"]


async def test_one_click_unsubscribes_and_following_the_link_does_not(api, mailbox, fox, blue):
    await start([fox, blue], **WEEK)
    await sent(api)
    (mail,), anyone = mailbox.mail, api.client()
    path = f"/v1/email/unsubscribe?token={token_in(mail)}"
    assert f"\r\nList-Unsubscribe: <{PAGE}{path}>\r\n".encode() in mail.raw
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert (await anyone.get(path)).headers["location"] in mail.get_content()
    refused(await anyone.post(f"{path}0"), "not_found")
    assert (await fox.fetch("/me"))["reminders"] is True

    await start([fox, blue], **WEEK)
    for _ in range(2):
        ok(await anyone.post(path, data={"List-Unsubscribe": "One-Click"}), 204)
    assert (await fox.fetch("/me"))["reminders"] is False
    api.clock.advance(DAY)
    await sent(api)
    assert len(mailbox.mail) == 1
