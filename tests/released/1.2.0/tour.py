"""A program written against release 1.2.0, which calls every method that its Python client added.

Usage: python tour.py URL Client|AsyncClient. It prints the methods that it left uncalled.
ADMIN_TOKEN is an admin's session, and MAIL_FOLDER has a file of the mail for each address.
Never change it to pass: it stands for the programs that users have written.
"""

import asyncio
import inspect
import json
import os
import quopri
import re
import sys
import threading
import time
import uuid
from datetime import UTC, datetime, timedelta
from pathlib import Path

import wordnet_client
from wordnet_client import ApiError

URL, CLASS = sys.argv[1], getattr(wordnet_client, sys.argv[2])
IS_ASYNC = CLASS is wordnet_client.AsyncClient
called = set()
loop = asyncio.new_event_loop()
threading.Thread(target=loop.run_forever, daemon=True).start()


def wait_for(awaitable):
    async def result():
        return await awaitable

    return asyncio.run_coroutine_threadsafe(result(), loop).result()


def items_of(generator):
    try:
        while (item := wait_for(anext(generator, None))) is not None:
            yield item
    finally:
        wait_for(generator.aclose())


class Player:
    """Notes which methods are called, and lets the async client be used like the other."""

    def __init__(self, **options):
        self.client = CLASS(URL, trust_env=False, **options)

    def __getattr__(self, name):
        def call(*values, **options):
            called.add(name)
            result = getattr(self.client, name)(*values, **options)
            if inspect.isasyncgen(result):
                return items_of(result)
            return wait_for(result) if inspect.isawaitable(result) else result

        return call


def account(**details):
    player = Player()
    session = player.create_account(uuid.uuid4().hex[:20], "seven tiles", **details)
    player.id, player.username = session.player.id, session.player.username
    return player


def refusal(call, *values, **options):
    try:
        call(*values, **options)
    except ApiError as error:
        return error.status, error.code


def named(player):
    return [{"type": "player", "username": player.username}]


def eventually(look):
    give_up = time.monotonic() + 90
    while not (found := look()):
        assert time.monotonic() < give_up
        time.sleep(0.05)
    return found


def mailed_token(address, page):
    def look():
        file = Path(os.environ["MAIL_FOLDER"], address)
        text = file.exists() and file.read_bytes()
        link = rf"/#/{page}\?token=(\w+)\s".encode()
        # Quoted-printable writes "=" as "=3D".
        return text and re.search(link, quopri.decodestring(text) if b"=3D" in text else text)

    return eventually(look)[1].decode()


def best_tiles(player, puzzle):
    position = (puzzle.rules, puzzle.board, puzzle.rack)
    return player.find_plays(*position, lexicon=puzzle.lexicon, seat=puzzle.seat).plays[0].tiles


def puzzles_and_the_daily_round(me):
    puzzle = me.next_puzzle(rules="bridge-1.1", theme="bonus")
    tiles = best_tiles(me, puzzle)
    assert me.preview_attempt(puzzle.id, tiles).legal
    assert me.get_puzzle_hint(puzzle.id).hint
    assert me.attempt_puzzle(puzzle.id, tiles).puzzle.status == "solved"
    assert me.get_puzzle(puzzle.id).best

    for each in me.get_daily_round("bridge").puzzles:
        assert me.give_up_puzzle(each.id).status == "failed"
    ranked = list(me.iter_daily_leaderboard("bridge"))
    assert me.id in [row.player.id for row in ranked]
    assert me.get_daily_leaderboard("bridge", limit=1).players == ranked[:1]


def a_game_of_their_own(me, friend):
    own = {"house_rules": {"target": 200}, "time_bank": {"seconds": 3600, "increment": 5}}
    game = me.create_game(opponents=named(friend), lexicon="spanish-1", starter=0, **own)
    friend.join_game(game.id)
    assert "Ñ" in [each.tile for each in me.get_rules(game.rules, lexicon="spanish-1").tiles]
    assert friend.send_message(game.id, "good_luck").left == 9
    me.take_action(game.id, {"type": "pass", "turn": 1})
    friend.take_action(game.id, {"type": "resign"})
    assert "<svg" in me.draw_board(game.id)
    assert isinstance(me.make_game_puzzles(game.id).puzzles, list)
    assert me.get_my_data().games[0].game.id == game.id

    friend.follow_player(me.id)
    assert [each.id for each in friend.iter_following()] == [me.id]
    friend.unfollow_player(me.id)
    assert friend.list_following().players == []
    made = me.create_tournament("By code", "swiss")
    assert friend.find_tournament(made.code).id == made.id
    me.cancel_tournament(made.id)


def email(me, friend):
    """Returns the running game that the reminder was for."""
    stranger, address = Player(), f"{me.username}@example.org"
    assert stranger.get_server().email
    me.update_me(email=address, reminders=True, current_password="seven tiles")
    stranger.confirm_email(mailed_token(address, "confirm-email"))
    stranger.request_password_reset(address)
    stranger.reset_password(mailed_token(address, "reset-password"), "eight tiles")
    assert me.sign_in(me.username, "eight tiles").player.email == address
    game = me.create_game(opponents=named(friend), starter=0, turn_seconds=3600)
    friend.join_game(game.id)
    stranger.unsubscribe(mailed_token(address, "unsubscribe"))
    assert not me.get_me().reminders
    return game


def staff(admin, reporter, player, game):
    report = reporter.create_report(player.id, "stalling", game_id=game.id)
    assert admin.get_overview().open_reports >= 1
    assert report.id in [each.id for each in admin.iter_reports(status="open")]
    assert admin.close_report(report.id, note="Warned.").status == "closed"
    assert admin.list_reports(status="closed", limit=1).reports[0].id == report.id
    assert admin.cancel_game(game.id).status == "cancelled"

    renamed = admin.rename_player(player.id, f"Quiet {player.username}")
    assert [each.id for each in admin.iter_managed_players(q=renamed.name)] == [player.id]
    assert admin.list_managed_players(q=player.id).players[0].name_locked
    assert not admin.release_name(player.id).name_locked
    admin.suspend_player(player.id, "Stalling.", until=datetime.now(UTC) + timedelta(days=1))
    assert refusal(player.get_me) == (403, "suspended")
    assert admin.restore_player(player.id).standing == "active"
    assert len(admin.get_managed_player(player.id).sanctions) == 4
    assert admin.create_reset_link(player.id).mailed
    assert admin.set_role(reporter.id, role="moderator").role == "moderator"
    assert next(iter(admin.iter_log(player_id=player.id))).action == "reset_link"

    assert admin.set_notice("Back at six.") == player.get_notice()
    admin.clear_notice()
    job = admin.upload_lexicon(player.username, [{"name": "pets.txt", "text": "cat\ndog\n"}])
    eventually(lambda: admin.get_job(job.id).status != "running")
    admin.delete_lexicon(player.username)
    assert admin.list_log(limit=1).entries[0].action == "remove_lexicon"


first, second = account(), account()
puzzles_and_the_daily_round(first)
a_game_of_their_own(first, second)
staff(Player(token=os.environ["ADMIN_TOKEN"]), second, first, email(first, second))

methods = {name for name, _ in inspect.getmembers(CLASS, callable) if not name.startswith("_")}
print(json.dumps({"client": wordnet_client.__file__, "uncalled": sorted(methods - called)}))
