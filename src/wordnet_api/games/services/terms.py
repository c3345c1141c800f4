"""A new game's options: their defaults, and which go together."""

from wordnet_api.games.model.choices import Level, SeatType, WordCheck
from wordnet_api.games.model.house_rules import HouseRules, rules_with
from wordnet_api.games.model.options import Opponent, Options
from wordnet_api.games.schemas.setup import SHORTEST_OPEN_TURN, NewGame
from wordnet_api.platform.core.problems import InvalidRequest, NotFound
from wordnet_api.platform.http.errors import blame
from wordnet_engine import RULES, Rules

FORFEIT_AFTER = {"bridge": 3, "hex": 2}
"""In a rated game or a tournament. Each comes before passes would end the game."""


def rules_named(rules_id: str) -> Rules:
    if rules_id not in RULES:
        raise NotFound(f"No rule set has this id. There are {', '.join(RULES)}.")
    return RULES[rules_id]


def resolve(asked: NewGame, rules: Rules, where: str = "body") -> Options:
    """Fill in the defaults, or raise InvalidRequest with every fault."""
    opponents = asked.opponents or [Opponent(type=SeatType.COMPUTER)]
    shared = any(opponent.type is not SeatType.COMPUTER for opponent in opponents)
    word_check = asked.word_check or WordCheck(rules.word_checks[0])
    usual_hints = not shared and word_check is not WordCheck.CHALLENGE
    usual_seconds = 0 if asked.time_bank else rules.turn_seconds(shared)
    forfeit_given = "forfeit_after" in asked.model_fields_set
    usual_forfeit = FORFEIT_AFTER[rules.game] if asked.rated else None
    options = Options(
        opponents=list(map(_as_published, opponents)),
        turn_seconds=usual_seconds if asked.turn_seconds is None else asked.turn_seconds,
        time_bank=asked.time_bank,
        word_check=word_check,
        hints=usual_hints if asked.hints is None else asked.hints,
        starter=asked.starter,
        seeded=asked.seed is not None,
        forfeit_after=asked.forfeit_after if forfeit_given else usual_forfeit,
        rated=asked.rated,
        against=asked.against,
        house_rules=_house_rules(asked, rules, where),
    )
    if faults := _naming_faults(opponents) | _faults(options, rules) | _rating_faults(options):
        raise InvalidRequest(*((f"{where}.{field}", message) for field, message in faults.items()))
    return options


def _house_rules(asked: NewGame, rules: Rules, where: str) -> HouseRules | None:
    """As the engine writes them, so that the game and its record agree."""
    with blame(f"{where}.house_rules"):
        read = rules_with(rules.id, asked.house_rules).house_rules
    return HouseRules.model_validate(read.as_json()) if read else None


def _as_published(opponent: Opponent) -> Opponent:
    """Without a player's username, which must go when they delete their account."""
    usual_level = Level.MEDIUM if opponent.type is SeatType.COMPUTER else None
    return Opponent(type=opponent.type, level=opponent.level or usual_level)


def _naming_faults(opponents: list[Opponent]) -> dict[str, str]:
    faults = {}
    for place, opponent in enumerate(opponents):
        names = (opponent.username is not None) + (opponent.player_id is not None)
        if opponent.type is SeatType.PLAYER and names != 1:
            faults[f"opponents.{place}"] = "a player needs either a username or a player_id"
        elif opponent.type is not SeatType.PLAYER and names:
            faults[f"opponents.{place}.type"] = "must be player, to name someone"
    return faults


def _rating_faults(options: Options) -> dict[str, str]:
    broken = {
        "opponents": any(o.type is SeatType.COMPUTER for o in options.opponents)
        and "cannot include the computer",
        "hints": options.hints and "cannot be on",
        "starter": options.starter is not None and "cannot be chosen",
        "house_rules": options.house_rules and "cannot be used",
    }
    return {
        field: f"{why} in a rated game" for field, why in broken.items() if why and options.rated
    }


def _faults(options: Options, rules: Rules) -> dict[str, str]:
    opponents, seconds = options.opponents, options.turn_seconds
    seats, faults = len(opponents) + 1, {}
    if seats not in rules.seat_counts:
        counts = " or ".join(map(str, rules.seat_counts))
        faults["opponents"] = f"{rules.id} is for {counts} seats, yours included, not {seats}"
    for place, opponent in enumerate(opponents):
        if opponent.level and opponent.type is not SeatType.COMPUTER:
            faults[f"opponents.{place}.level"] = "only the computer has a level"
    if options.shared and not (seconds or options.time_bank):
        faults["turn_seconds"] = "can be 0 only with a time_bank, or against the computer"
    elif 0 < seconds < SHORTEST_OPEN_TURN and any(o.type is SeatType.OPEN for o in opponents):
        faults["turn_seconds"] = f"must be at least {SHORTEST_OPEN_TURN} with an open seat"
    if options.word_check not in rules.word_checks:
        faults["word_check"] = f"{rules.id} offers only {' and '.join(rules.word_checks)}"
    if options.hints and options.word_check is WordCheck.CHALLENGE:
        faults["hints"] = "cannot be on in a challenge game, since they show which words are true"
    if (options.starter or 0) >= seats:
        faults["starter"] = f"the seats are 0 to {seats - 1}"
    if options.shared and options.seeded:
        faults["seed"] = "can be chosen only against the computer, since it gives away every rack"
    return faults
