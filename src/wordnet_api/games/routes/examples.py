"""Request bodies for the OpenAPI document."""

from wordnet_api.games.schemas.plays import CAT
from wordnet_api.platform.http.openapi import examples

NEW_GAMES = examples(
    {
        "Bridge against the computer": {},
        "Bridge with no clock, against the easy computer": {
            "turn_seconds": 0,
            "opponents": [{"type": "computer", "level": "easy"}],
        },
        "Bridge with a friend": {"turn_seconds": 300, "opponents": [{"type": "invite"}]},
        "Five minutes each, and five seconds a turn": {
            "time_bank": {"seconds": 300, "increment": 5},
            "opponents": [{"type": "open"}],
        },
        "Hex for four, with challenges": {
            "rules": "hex-1.0",
            "turn_seconds": 120,
            "word_check": "challenge",
            "opponents": [
                {"type": "computer", "level": "expert"},
                {"type": "invite"},
                {"type": "open"},
            ],
        },
    }
)
ACTIONS = examples(
    {
        "Play": {"type": "play", "turn": 1, "tiles": CAT},
        "Play a wild and a pivot (Hex)": {
            "type": "play",
            "turn": 1,
            "tiles": [
                {"cell": "I9", "tile": "wild", "letter": "G"},
                {"cell": "I10", "tile": "pivot"},
                {"cell": "J10", "tile": "O"},
            ],
        },
        "Pass": {"type": "pass", "turn": 1},
        "Exchange (Hex)": {"type": "exchange", "turn": 1, "tiles": ["Q", "V"]},
        "Challenge (Hex)": {"type": "challenge", "turn": 2},
        "Resign": {"type": "resign"},
    }
)
