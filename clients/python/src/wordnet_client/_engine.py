"""A bot of the arena, as a function of the server's games, for `wordnet-bot`."""

import secrets
import time
from dataclasses import replace
from queue import LifoQueue
from threading import Lock
from typing import Any

from wordnet_arena import BotProcess
from wordnet_client import Client
from wordnet_client.models import Game
from wordnet_engine import RULES, Letter, Lexicon, Malformed, TileSet

_SENDING_SECONDS = 1  # kept back from the game's clock, for the action or a pass to arrive in


class BotFailed(Exception):
    """The bot raised, hung, ended or acted illegally. The message says which."""


class EngineBot:
    """Each game that it thinks in at once has a process. A bad bot or rule set is Malformed."""

    def __init__(
        self, client: Client, name: str, only_rules: str | None, places: int, move_seconds: float
    ) -> None:
        if only_rules and only_rules not in RULES:
            raise Malformed(f"Expected a rule set ({', '.join(RULES)}), got {only_rules!r}.")
        self.rule_sets = [only_rules] if only_rules else list(RULES)
        self._client, self._move_seconds = client, move_seconds
        self._lexicons: dict[str, Lexicon] = {}
        self._lock = Lock()
        self._secret = secrets.token_hex()
        self._processes = [BotProcess(name) for _ in range(places)]
        # The one used last comes first, so the others start only if games overlap.
        self._idle: LifoQueue[BotProcess] = LifoQueue()
        for process in self._processes:
            self._idle.put(process)

    def load(self, lexicon_id: str) -> None:
        """Before any clock runs, and so that a bot which cannot load never goes online."""
        self._processes[-1].load(self._words(lexicon_id))

    def close(self) -> None:
        for process in self._processes:
            process.close()

    def choose(self, game: Game) -> dict[str, Any]:
        asked_at = time.monotonic()
        view = RULES[game.rules].read_view(game.as_json(), self._words(game.lexicon))
        process = self._idle.get()
        try:
            process.load(view.lexicon)
            seconds = self._move_seconds
            if view.seconds_left is not None:
                left = max(0, view.seconds_left - (time.monotonic() - asked_at))
                seconds = min(seconds, max(left - _SENDING_SECONDS, left / 2))
            answer = process.ask(replace(view, seconds_left=seconds), self._secret + game.id)
        except Malformed as error:
            raise BotFailed(error) from None
        finally:
            self._idle.put(process)
        if answer.trouble or answer.action is None:
            raise BotFailed(answer.trouble)
        return answer.action.as_json()

    def _words(self, lexicon_id: str) -> Lexicon:
        if lexicon_id not in self._lexicons:
            with self._lock:  # so that games which start together fetch it once
                if lexicon_id not in self._lexicons:
                    self._lexicons[lexicon_id] = self._fetch(lexicon_id)
        return self._lexicons[lexicon_id]

    def _fetch(self, lexicon_id: str) -> Lexicon:
        ours, theirs = (
            Lexicon.built_in_facts().get(lexicon_id),
            self._client.get_lexicon(lexicon_id),
        )
        if ours and ours.hash == theirs.hash:
            return Lexicon.built_in(lexicon_id)
        letters = tuple(Letter(**each.as_json()) for each in theirs.letters)
        tiles = TileSet(lexicon_id, theirs.language, letters)
        return Lexicon(lexicon_id, self._client.list_words(lexicon_id), tiles=tiles)
