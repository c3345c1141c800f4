"""The only place that names the games. A released rule set never changes: add a version."""

from collections.abc import Mapping
from types import MappingProxyType

from wordnet_engine.bridge.rules import BridgeRules
from wordnet_engine.game.game import Rules
from wordnet_engine.hex.rules import HexRules

DEFAULT_RULES = "bridge-1.1"

RULES: Mapping[str, Rules] = MappingProxyType(
    {
        rules.id: rules
        for rules in (
            BridgeRules("bridge-1.1", starts=("A1", "M13")),
            BridgeRules("bridge-1.0", starts=("A7", "M7")),
            HexRules("hex-1.0", classic=False),
            HexRules("hex-classic-1.0", classic=True),
        )
    }
)
