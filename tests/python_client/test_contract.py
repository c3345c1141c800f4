"""The client against the OpenAPI document."""

import inspect
import json
import re
import runpy
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from pydantic import BaseModel
from wordnet_client import ApiError, AsyncClient, Client
from wordnet_client.models import (
    ExchangeAction,
    GameSettings,
    HexDetails,
    Opponent,
    PlayAction,
    ResignAction,
)

from tests.python_client.hosting_tours import tour_email, tour_friends, tour_staff
from tests.python_client.programs import MANUAL, ROOT, printed
from tests.support.server import METRICS_TOKEN
from wordnet_engine import Lexicon, Record

SPEC_FILE = ROOT / "openapi" / "openapi.json"
SPEC = json.loads(SPEC_FILE.read_text("utf-8"))
OPERATIONS = {
    operation["operationId"]: (method.upper(), path, operation)
    for path, methods in SPEC["paths"].items()
    for method, operation in methods.items()
}
PASSWORD = "seven tiles in a row"


def test_the_generated_files_are_up_to_date():
    generator = runpy.run_path(str(ROOT / "clients" / "python" / "generate.py"))
    files = generator["derived_files"](SPEC)
    stale = [path.name for path, source in files.items() if path.read_text("utf-8") != source]
    assert not stale, "Run: python clients/python/generate.py"
    assert set((generator["PACKAGE"] / "_sync").glob("*.py")) <= set(files)


def parameters_of(name):
    given = OPERATIONS[name][2].get("parameters", ())
    return {each["name"] for each in given if each["in"] != "header"}


@pytest.mark.parametrize("kind", [Client, AsyncClient])
def test_every_operation_is_a_method_that_takes_all_its_parameters(kind):
    for name in OPERATIONS:
        assert parameters_of(name) <= set(inspect.signature(getattr(kind, name)).parameters), name


def test_the_manual_names_every_method():
    for name in dir(Client):
        if not name.startswith("_") and name != "close":
            assert re.search(rf"[`.]{name}\b", MANUAL), name


def assert_fully_typed(value):
    if isinstance(value, BaseModel):
        assert not value.model_extra, type(value)
        assert_fully_typed([field for _, field in value])
    elif isinstance(value, list):
        for item in value:
            assert_fully_typed(item)


class Recording:
    """Notes which methods have succeeded, and checks that each reply has only typed fields."""

    def __init__(self, client, used):
        self._client, self._used = client, used
        self.token = lambda: client.token

    def __getattr__(self, name):
        def call(*arguments, **keywords):
            reply = getattr(self._client, name)(*arguments, **keywords)
            if name == "stream_feed":  # which never ends
                reply = [next(reply)]
            reply = list(reply) if inspect.isgenerator(reply) else reply
            assert_fully_typed(reply)
            self._used.add(name)
            return reply

        return call


def test_every_route_works_against_a_real_server(server, mailbox, connect):
    used = set()
    blue, red, stranger = (Recording(connect(server.url), used) for _ in range(3))
    tour_the_catalog(stranger)
    operator = Recording(connect(server.url, token=METRICS_TOKEN), used)
    assert "wordnet_request_seconds" in operator.get_metrics()
    username = tour_the_account(blue)
    red.create_guest()
    tour_the_lobby(blue, red)
    tour_a_game(blue, red, stranger)
    tour_the_puzzles(blue)
    tour_the_ladder(blue, red)
    tour_a_tournament(blue, red, stranger)
    fox = Recording(connect(server.url), used)
    tour_email(fox, stranger, mailbox)
    admin = Recording(connect(server.url, token=server.staff(f"admin_{username}")["token"]), used)
    tour_staff(admin, fox.get_me().id, *tour_friends(fox, red, mailbox))
    blue.delete_me()
    assert blue.token() is None
    with pytest.raises(ApiError, match="unauthenticated"):
        stranger.sign_in(username, PASSWORD)
    pagers = {name for name in dir(Client) if name.startswith("iter_")}
    assert len(pagers) == sum("cursor" in parameters_of(name) for name in OPERATIONS)
    assert {*OPERATIONS, *pagers} - used == set()


def tour_the_catalog(client):
    assert client.check_health().status == client.check_readiness().status == "ok"
    assert client.get_rules("hex-1.0") in client.list_rules().rules
    family = client.get_lexicon("family-2")
    assert client.list_lexicons().lexicons[0] == family
    assert len(client.list_words("family-2").split()) == family.size
    assert client.check_word("family-2", "cat").valid


def tour_the_account(client):
    guest = client.create_guest(name="blue_fox").player
    username = f"fox_{guest.id}"[:32]
    assert client.create_account(username, PASSWORD, bot=True).player.id == guest.id
    client.sign_out()
    assert client.token() is None
    session = client.sign_in(username, PASSWORD)
    assert client.token() == session.token not in repr(session)
    assert client.update_me(name="Zoë <3") == client.get_me()
    issued = client.create_token("laptop")
    assert [token.id for token in client.list_tokens().tokens] == [issued.id]
    client.revoke_token(issued.id)
    assert client.list_tokens().tokens == []
    return username


def tour_the_lobby(blue, red):
    game = blue.create_game(opponents=[Opponent(type="open")])
    assert red.list_lobby(limit=1).games[0].id == game.id
    assert game.id in [each.id for each in red.iter_lobby(rated=False)]
    blue.leave_game(game.id)
    assert [each.id for each in blue.list_games(status="cancelled").games] == [game.id]


def tour_a_game(blue, red, watcher):
    game = blue.create_game(rules="hex-1.0", opponents=[{"type": "invite"}], hints=True, starter=0)
    assert watcher.get_invitation(game.id, invite=game.invite).free_seats == 1
    assert red.join_game(game.id, invite=game.invite).you == 1
    game = blue.get_game(game.id)
    assert isinstance(game.details, HexDetails)
    assert game.clock.deadline > game.clock.server_time

    plays = blue.list_plays(game.id, limit=2, count=True)
    assert plays == blue.find_plays(game.rules, game.board, game.rack, limit=2, count=True)
    # The deal of a shared game is random, and a few racks spell nothing.
    tiles = plays.plays[0].tiles if plays.total else [{"cell": "I9", "tile": game.rack[0]}]
    verdict = blue.preview_play(game.id, tiles)
    assert verdict == blue.judge_play(game.rules, game.board, tiles)
    play = PlayAction(turn=1, tiles=tiles) if verdict.legal else {"type": "pass", "turn": 1}
    assert blue.take_action(game.id, play).game.seats[0].score == verdict.score
    red.take_action(game.id, ExchangeAction(turn=2, tiles=red.get_game(game.id).rack[:2]))
    red.take_action(game.id, ResignAction())

    key = game.watch_key
    events = watcher.list_events(game.id, key=key).events
    assert [event.type for event in events[-3:]] == ["exchange", "resign", "finished"]
    assert watcher.stream_events(game.id, after=1, key=key) == events[1:]
    assert watcher.stream_events(game.id, after=len(events), key=key) == []
    assert watcher.draw_board(game.id, key=key).startswith("<svg")
    assert watcher.get_review(game.id, key=key).players[0].missed == 0
    record = Record.from_json(watcher.get_record(game.id, key=key).as_json())
    assert record.verify(Lexicon.family()).outcome.winners == (0,)
    assert blue.request_rematch(game.id).rematch_of == game.id


def tour_the_puzzles(client):
    puzzle = client.next_puzzle(theme="bonus")
    [best] = client.find_plays(
        puzzle.rules, puzzle.board, puzzle.rack, seat=puzzle.seat, limit=1
    ).plays
    assert client.preview_attempt(puzzle.id, best.tiles).score == best.score
    assert client.get_puzzle_hint(puzzle.id).hint == [tile.cell for tile in best.tiles]
    assert client.attempt_puzzle(puzzle.id, best.tiles).puzzle == client.get_puzzle(puzzle.id)

    yesterday = datetime.now(UTC).date() - timedelta(days=1)
    daily = client.get_daily_round("bridge", date=yesterday)
    assert client.give_up_puzzle(daily.puzzles[0].id).date == daily.date == yesterday
    assert client.get_daily_leaderboard("hex").players == client.iter_daily_leaderboard("hex")
    [finished] = client.list_games(status="finished").games
    assert client.make_game_puzzles(finished.id).puzzles == []  # it missed nothing


def tour_the_ladder(blue, red):
    me = blue.get_me()
    rival = red.create_account(f"rival_{red.get_me().id}"[:32], PASSWORD).player
    offer = blue.create_game(opponents=[{"type": "player", "username": rival.username}])
    assert red.iter_games(offered=True)[0].id == offer.id
    red.block_player(me.id)
    assert red.get_game(offer.id).status == "cancelled"
    assert [block.player_id for block in red.iter_blocks()] == [me.id]
    red.unblock_player(me.id)
    assert red.list_blocks().blocks == []

    terms = {"rated": True, "turn_seconds": 1234}
    game = blue.find_match(**terms)
    assert red.find_match(**terms).id == game.id
    place = blue.list_feed().last_event
    red.take_action(game.id, ResignAction())
    [ended] = blue.stream_feed(after=place)
    assert (ended.type, ended.rating_change) == ("game_ended", 79)

    assert [red.get_player(me.id)] == red.list_players(username=me.username).players
    assert me.id in [each.id for each in red.iter_players(kind="bot")]
    assert red.list_player_games(me.id).games[0].id == red.iter_player_games(me.id)[0].id == game.id
    history = red.iter_rating_history(me.id, "bridge")
    assert history == red.get_rating_history(me.id, "bridge").history and history[0].rating == 1579
    assert red.get_leaderboard("hex").players == red.iter_leaderboard("hex")
    assert [pool.won for pool in blue.get_stats().pools] == [1, 1]
    newest, _ = blue.export_games()
    assert (newest.game.id, newest.record) == (game.id, blue.get_record(game.id))


def tour_a_tournament(blue, red, watcher):
    tomorrow = datetime.now(UTC).replace(microsecond=0) + timedelta(days=1)
    spare = blue.create_tournament("Spare", "swiss", entry="open", starts_at=tomorrow)
    assert spare.starts_at == tomorrow
    red.join_tournament(spare.id)
    blue.remove_entrant(spare.id, red.get_me().id)
    assert red.list_tournaments().tournaments[0].entrants == 0
    assert blue.cancel_tournament(spare.id).status == "cancelled"

    cup = blue.create_tournament("Cup", "round_robin", game=GameSettings(rules="hex-1.0"))
    assert [each.id for each in blue.iter_tournaments(mine=True)] == [cup.id, spare.id]
    assert watcher.find_tournament(code=cup.code).invite == cup.invite
    for player in (blue, red):
        player.join_tournament(cup.id, invite=cup.invite)
    assert blue.start_tournament(cup.id).round == 1
    red.leave_tournament(cup.id)
    key = cup.watch_key
    assert [each.points for each in watcher.get_tournament(cup.id, key=key).standings] == [1, 0]
    [pairing] = watcher.iter_pairings(cup.id, key=key)
    assert watcher.list_pairings(cup.id, round=1, key=key).pairings == [pairing]
    [exported] = watcher.export_tournament_games(cup.id, key=key)
    assert exported.game.id == pairing.games[0].id
    assert '"Zoë <3",1.0,50' in watcher.export_standings(cup.id, key=key)


PLAY_WITH_THE_GENERATED_CLIENT = """
import sys
from generated import AuthenticatedClient, Client
from generated.api.games import create_game, list_plays, take_action
from generated.api.players import create_guest
from generated.models import NewGame, PlayAction

session = create_guest.sync(client=Client(sys.argv[1]))
client = AuthenticatedClient(sys.argv[1], token=session.token)
game = create_game.sync(client=client, body=NewGame(seed="canary", starter=0))
best = list_plays.sync(game.id, client=client, limit=1).plays[0]
result = take_action.sync(game.id, client=client, body=PlayAction("play", game.turn, best.tiles))
print(result.game.turn, result.game.seats[0].score == best.score > 0)
"""


def test_openapi_python_client_builds_with_no_warning_and_plays(server, launch):
    tools = str(Path(sys.executable).parent)  # it formats its output with ruff
    arguments = ["--path", SPEC_FILE, "--meta=none", "--output-path=generated", "--fail-on-warning"]
    printed(launch("-m", "openapi_python_client", "generate", *arguments, PATH=tools))
    assert printed(launch("-c", PLAY_WITH_THE_GENERATED_CLIENT, server.url)) == "3 True\n"
