"""Both games as a PettingZoo environment. These names are the public surface."""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ModuleNotFoundError(
        'The environment needs PettingZoo. In a clone of Word Net, run: pip install ".[learning]"',
        name="pettingzoo",
    )

from wordnet_arena.learning.environment import WordNetEnv, env
from wordnet_arena.learning.observations import FEATURES, observe

__all__ = ["FEATURES", "WordNetEnv", "env", "observe"]
