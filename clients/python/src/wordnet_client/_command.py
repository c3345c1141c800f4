"""Put a bot online: a function of the engine's View, a program in any language, or a level."""

import argparse
import logging
import os
import re
import signal
import sys
import time
from contextlib import ExitStack
from functools import partial
from importlib.util import find_spec
from threading import Thread
from typing import Any

from wordnet_client import ApiError, Client, WordNetError
from wordnet_client._retries import log
from wordnet_client.models import GameSummary

_NO_ENGINE = (
    "wordnet-bot needs the engine, which comes with the server's package, wordnet-server. In a "
    "clone of Word Net, run: pip install ."
)
_LONGEST_MOVE = 24 * 60 * 60
_TERMS = ("rated", "against", "turn_seconds", "time_bank", "lexicon")


def _time_bank(text: str) -> dict[str, int]:
    if not (match := re.fullmatch(r"(\d+)(?:\+(\d+))?", text)):
        raise argparse.ArgumentTypeError(f"expected seconds, such as 300 or 300+5, got {text!r}")
    return {"seconds": int(match[1]), "increment": int(match[2] or 0)}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("wordnet-bot", description=__doc__)
    add = parser.add_argument
    add(
        "bot",
        help='mine.py:choose, package.module:function, "node mine.mjs", or a level such as hard',
    )
    add("--url", required=True, help="the server, such as http://127.0.0.1:8000")
    add("--token", help="whom to play as; by default WORDNET_TOKEN, or else a guest that is kept")
    add("--name", help="the guest's name")
    add("--concurrency", type=int, default=1, metavar="N", help="games at once (default: 1)")
    add(
        "--move-seconds",
        type=float,
        default=20,
        metavar="N",
        help="the longest that a move may take, before it passes instead (default: 20)",
    )
    add(
        "--accept",
        choices=("none", "rematches", "casual", "rated", "all"),
        default="rematches",
        help="which offers; casual and rated take rematches too (default: rematches)",
    )
    add("--rules", help="the only rule set to accept, and the one to seek")
    add("--seek", action="store_true", help="keep looking for games")
    add("--rated", action="store_true", help="seek rated games")
    add("--against", choices=("anyone", "people", "bots"), help="whom to seek")
    add("--turn-seconds", type=int, metavar="N", help="the length of turn to seek")
    add("--time-bank", type=_time_bank, metavar="SECONDS[+INCREMENT]", help="the bank to seek")
    add("--lexicon", help="the word list to seek")
    add("--tournament", metavar="ID", help="enter this tournament")
    add("--invite", metavar="CODE", help="its invite code")
    return parser


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    options.token = options.token or os.environ.get("WORDNET_TOKEN")
    if not options.seek and any(_terms(options, *_TERMS)):
        parser.error("--rated, --against, --turn-seconds, --time-bank and --lexicon need --seek")
    if options.invite and not options.tournament:
        parser.error("--invite needs --tournament")
    if options.name and options.token:
        parser.error("--name is for a guest, and a token was given")
    if options.concurrency < 1:
        parser.error("--concurrency must be 1 or more")
    if not 0 < options.move_seconds <= _LONGEST_MOVE:
        parser.error(f"--move-seconds must be above 0 and at most {_LONGEST_MOVE}")
    if not find_spec("wordnet_engine"):
        sys.exit(_NO_ENGINE)
    logging.basicConfig(format="%(message)s")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it leaves the lobby
    try:
        _run(options)
    except WordNetError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        # Python's own exit freezes the threads that are in mid-request, and can then wait for ever
        # for a lock that one holds. All that needs closing has been closed.
        sys.stdout.flush()
        os._exit(0)


def _terms(options: argparse.Namespace, *names: str) -> dict[str, Any]:
    values = {name: getattr(options, name) for name in names}
    return {name: it for name, it in values.items() if it is not None and it is not False}


def _run(options: argparse.Namespace) -> None:
    from wordnet_client._engine import EngineBot
    from wordnet_client._identity import as_kept_guest

    with ExitStack() as stack:
        try:
            client = stack.enter_context(Client(options.url, options.token))
            bot = EngineBot(
                client, options.bot, options.rules, options.concurrency, options.move_seconds
            )
            stack.callback(bot.close)
            bot.load(options.lexicon or client.list_lexicons().lexicons[0].id)
        except ValueError as error:
            sys.exit(str(error))
        if not client.token:
            stack.enter_context(as_kept_guest(client, options.url, options.bot, options.name))
        me = client.get_me()
        if options.tournament:
            entered = client.join_tournament(options.tournament, invite=options.invite)
            print(f"Entered {entered.name}.")
        Thread(target=_report, args=(client, client.list_feed().last_event), daemon=True).start()
        print(f"{me.username or me.name} is online, as player {me.id}.", flush=True)
        terms = _terms(options, "rules", *_TERMS)
        client.play_forever(
            bot.choose,
            concurrency=options.concurrency,
            accept=partial(_answer, options.accept, bot.rule_sets),
            seek=terms if options.seek else None,
            on_error=partial(_pass_instead, client),
        )


def _answer(wanted: str, rule_sets: list[str], offer: GameSummary) -> bool | str:
    if wanted == "none" or (wanted == "rematches" and not offer.rematch_of):
        return False
    if offer.rules not in rule_sets:
        return "rules"
    kind = "rated" if offer.options.rated else "casual"
    return True if offer.rematch_of or wanted in ("all", kind) else wanted


def _pass_instead(client: Client, error: Exception, game: GameSummary) -> None:
    """The same view would fail again, and the opponent would wait out the clock."""
    from wordnet_client._engine import BotFailed

    trace = None if isinstance(error, ApiError | BotFailed) else error
    log.error("Game %s, turn %d: %s", game.id, game.turn, error, exc_info=trace)
    if game.status == "active":
        try:
            client.take_action(game.id, {"type": "pass", "turn": game.turn}, background=True)
        except WordNetError as refusal:
            log.error("Game %s: could not pass instead: %s", game.id, refusal)


def _report(client: Client, after: int | None) -> None:
    """Print how each game and tournament ends."""
    while True:
        try:
            for entry in client.stream_feed(after=after):
                after = entry.seq
                if entry.type == "tournament_ended":
                    print(f"Tournament {entry.tournament_id}: {entry.status}.", flush=True)
                elif entry.game_id and entry.outcome:
                    game, winners = client.get_game(entry.game_id), entry.outcome.winners
                    result = "lost" if game.you not in winners else "drew" if winners[1:] else "won"
                    scores = ", ".join(f"{seat.name} {seat.score}" for seat in game.seats)
                    rating = f" Rating {entry.rating_change:+}." if entry.rating_change else ""
                    print(f"Game {game.id}: {result}. {scores}.{rating}", flush=True)
        except WordNetError as error:
            if isinstance(error, ApiError) and error.status in (401, 403):
                return  # the bot's own loop says why
            log.warning("A result may be missing here: %s", error)
            after = None if isinstance(error, ApiError) and error.status == 410 else after
            time.sleep(1)
