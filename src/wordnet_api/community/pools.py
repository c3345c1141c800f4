"""Ratings and statistics are kept for each game and language, in any version of its rules."""

from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_engine import RULES, Lexicon, Rules, TileSet


def pool_of(game: HostedGame) -> str:
    return _name(game.rules, game.state.tile_set)


def _name(rules: Rules, tiles: TileSet) -> str:
    return rules.game if tiles.is_english else f"{rules.game}-{tiles.language.partition('-')[0]}"


RATED_POOLS = sorted(
    {
        _name(rules, each.tiles)
        for rules in RULES.values()
        for each in Lexicon.built_in_facts().values()
    }
)
