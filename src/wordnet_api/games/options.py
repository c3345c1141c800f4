"""A new game's options: their defaults, and which go together."""

from wordnet_api.core.problems import InvalidRequest
from wordnet_api.games.match import Opponent, Options
from wordnet_api.games.schemas.games import SHORTEST_OPEN_TURN, NewGame
from wordnet_engine import Rules

DEFAULT_LEVEL = "medium"


def resolve(asked: NewGame, rules: Rules) -> Options:
    """Fill in the defaults, or raise InvalidRequest with every fault."""
    opponents = [
        Opponent(type=o.type, level=o.level or (DEFAULT_LEVEL if o.type == "computer" else None))
        for o in asked.opponents or ()
    ] or [Opponent(type="computer", level=DEFAULT_LEVEL)]
    shared = any(opponent["type"] != "computer" for opponent in opponents)
    word_check = asked.word_check or rules.word_checks[0]
    options = Options(
        opponents=opponents,
        turn_seconds=rules.turn_seconds(shared)
        if asked.turn_seconds is None
        else asked.turn_seconds,
        word_check=word_check,
        hints=not shared and word_check != "challenge" if asked.hints is None else asked.hints,
        starter=asked.starter,
        seeded=asked.seed is not None,
    )
    if faults := _faults(options, rules, shared):
        raise InvalidRequest(*((f"body.{field}", message) for field, message in faults.items()))
    return options


def _faults(options: Options, rules: Rules, shared: bool) -> dict[str, str]:
    opponents, seconds = options["opponents"], options["turn_seconds"]
    seats, faults = len(opponents) + 1, {}
    if seats not in rules.seat_counts:
        counts = " or ".join(map(str, rules.seat_counts))
        faults["opponents"] = f"{rules.id} is for {counts} seats, yours included, not {seats}"
    for place, opponent in enumerate(opponents):
        if opponent["level"] and opponent["type"] != "computer":
            faults[f"opponents.{place}.level"] = "only the computer has a level"
    if seconds < SHORTEST_OPEN_TURN and any(o["type"] == "open" for o in opponents):
        faults["turn_seconds"] = f"must be at least {SHORTEST_OPEN_TURN} with an open seat"
    elif shared and not seconds:
        faults["turn_seconds"] = "the clock can be off only against the computer"
    if options["word_check"] not in rules.word_checks:
        faults["word_check"] = f"{rules.id} offers only {' and '.join(rules.word_checks)}"
    if options["hints"] and options["word_check"] == "challenge":
        faults["hints"] = "cannot be on in a challenge game, since they show which words are true"
    if (options["starter"] or 0) >= seats:
        faults["starter"] = f"the seats are 0 to {seats - 1}"
    if shared and options["seeded"]:
        faults["seed"] = "can be chosen only against the computer, since it gives away every rack"
    return faults
