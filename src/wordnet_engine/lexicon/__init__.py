"""Word lists: the set that judges words, and the GADDAG that finds them."""

from wordnet_engine.lexicon.lexicon import Lexicon

__all__ = ["Lexicon"]
