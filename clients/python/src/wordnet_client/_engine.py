"""A function of the engine's views, as a function of the server's games, for `wordnet-bot`."""

import secrets
import sys
from threading import Lock
from typing import Any

from wordnet_client import Client
from wordnet_client.models import Game
from wordnet_engine import (
    LEVELS,
    RULES,
    Letter,
    Lexicon,
    Malformed,
    TileSet,
    computer_action,
    load_bot,
)

_AMPLE_SECONDS = 20  # with less left, the expert thinks less


class EngineBot:
    def __init__(self, client: Client, name: str, only_rules: str | None) -> None:
        if only_rules and only_rules not in RULES:
            sys.exit(f"Expected a rule set ({', '.join(RULES)}), got {only_rules!r}.")
        self.rule_sets = [only_rules] if only_rules else list(RULES)
        self._client = client
        self._lexicons: dict[str, Lexicon] = {}
        self._lock = Lock()
        try:
            self._bot = None if name in LEVELS else load_bot(name)
        except Malformed as error:
            sys.exit(str(error))
        self._level, self._secret = name, secrets.token_hex()

    def words(self, lexicon_id: str) -> Lexicon:
        if lexicon_id not in self._lexicons:
            with self._lock:  # so that games which start together fetch it once
                if lexicon_id not in self._lexicons:
                    self._lexicons[lexicon_id] = self._load(lexicon_id)
        return self._lexicons[lexicon_id]

    def _load(self, lexicon_id: str) -> Lexicon:
        ours, theirs = (
            Lexicon.built_in_facts().get(lexicon_id),
            self._client.get_lexicon(lexicon_id),
        )
        if ours and ours.hash == theirs.hash:
            lexicon = Lexicon.built_in(lexicon_id)
        else:
            letters = tuple(Letter(**each.as_json()) for each in theirs.letters)
            tiles = TileSet(lexicon_id, theirs.language, letters)
            lexicon = Lexicon(lexicon_id, self._client.list_words(lexicon_id), tiles=tiles)
        lexicon.prepare()
        return lexicon

    def choose(self, game: Game) -> dict[str, Any]:
        view = RULES[game.rules].read_view(game.as_json(), self.words(game.lexicon))
        if self._bot:
            return self._bot(view).as_json()
        seconds = _AMPLE_SECONDS if view.seconds_left is None else view.seconds_left
        effort = min(1, seconds / _AMPLE_SECONDS)
        return computer_action(view, self._level, self._secret + game.id, effort).as_json()
