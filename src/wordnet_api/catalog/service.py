"""Finding what a request names."""

from wordnet_api.catalog import lexicons
from wordnet_api.core.problems import InvalidRequest, NotFound
from wordnet_api.node import Node
from wordnet_engine import RULES, Lexicon, Rules


def get_rules(rules_id: str) -> Rules:
    if rules_id not in RULES:
        raise NotFound(f"No rule set has this id. There are {', '.join(RULES)}.")
    return RULES[rules_id]


async def rules_and_lexicon(node: Node, rules_id: str, lexicon_id: str) -> tuple[Rules, Lexicon]:
    """For ids in a body, where an unknown one is a fault of that field."""
    field = "body.rules"
    try:
        rules = get_rules(rules_id)
        field = "body.lexicon"
        return rules, await lexicons.get(node, lexicon_id)
    except NotFound as error:
        raise InvalidRequest((field, error.detail)) from None
