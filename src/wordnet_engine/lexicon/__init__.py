"""Word lists: the set that judges words, and the GADDAG that finds them."""

from wordnet_engine.lexicon.lexicon import Lexicon
from wordnet_engine.lexicon.tile_set import Letter, TileSet

__all__ = ["Letter", "Lexicon", "TileSet"]
