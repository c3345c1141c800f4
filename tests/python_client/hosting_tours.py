"""The client's methods for email, friends and staff, each used once."""

from datetime import UTC, datetime, timedelta

from tests.python_client.programs import wait_until
from tests.support.mailbox import token_in
from tests.support.server import PASSWORD


def tour_email(fox, stranger, mailbox):
    """Leaves `fox` signed in."""
    assert stranger.get_server().email
    username = f"fox_{fox.create_guest().player.id}"
    address = f"{username}@example.org"
    fox.create_account(username, PASSWORD)
    me = fox.update_me(email=address, reminders=True, current_password=PASSWORD)
    assert (me.email, me.pending_email) == (None, address)
    stranger.confirm_email(token_in(mailbox.wait_for(address)))
    stranger.request_password_reset(address)
    stranger.reset_password(token_in(mailbox.wait_for(address, 2)), "eight tiles in a row")
    assert fox.sign_in(username, "eight tiles in a row").player.email == address


def tour_friends(fox, friend, mailbox):
    """Returns a running game between the two, and the id of a report on `fox`."""
    me = fox.get_me()
    friend.follow_player(me.id)
    assert friend.list_following().players == friend.iter_following() == [friend.get_player(me.id)]
    friend.unfollow_player(me.id)

    game = fox.create_game(opponents=[{"type": "invite"}], starter=0, turn_seconds=3600)
    friend.join_game(game.id, invite=game.invite)
    friend.unsubscribe(token_in(mailbox.wait_for(me.email, 3)))
    assert friend.send_message(game.id, "good_luck").left == 9
    assert fox.list_feed(after=0).events[-1].phrase == "good_luck"
    data = fox.get_my_data()
    assert (data.player["reminders"], data.games[0].game.id) == (False, game.id)
    return game, friend.create_report(me.id, "stalling", game_id=game.id).id


def tour_staff(admin, fox_id, game, report_id):
    assert admin.get_overview().open_reports >= 1
    assert admin.list_reports(limit=1).reports[0].id == admin.iter_reports()[0].id == report_id
    assert admin.close_report(report_id, note="Warned.").status == "closed"
    assert admin.cancel_game(game.id).status == "cancelled"
    renamed = admin.rename_player(fox_id, f"Quiet {fox_id}")
    found = admin.list_managed_players(q=renamed.name).players
    assert found == admin.iter_managed_players(q=renamed.name) == [renamed]
    assert not admin.release_name(fox_id).name_locked
    tomorrow = datetime.now(UTC).replace(microsecond=0) + timedelta(days=1)
    assert admin.suspend_player(fox_id, "Stalling.", until=tomorrow).suspended_until == tomorrow
    assert admin.restore_player(fox_id).standing == "active"
    assert len(admin.get_managed_player(fox_id).sanctions) == 4
    assert admin.set_role(fox_id, role="moderator").role == "moderator"
    assert admin.set_role(fox_id, role=None).role is None
    assert admin.create_reset_link(fox_id).mailed
    assert admin.set_notice("Back at six.") == admin.get_notice()
    admin.clear_notice()

    job = admin.upload_lexicon("pets", [{"name": "pets.txt", "text": "cat\ndog\n"}])
    wait_until(lambda: admin.get_job(job.id).status != "running")
    admin.delete_lexicon("pets")
    assert (
        admin.list_log(limit=1).entries[0].action == admin.iter_log()[0].action == "remove_lexicon"
    )
