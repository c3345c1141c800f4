"""Like bot.py, but it searches on this machine with the server package's engine."""

from functools import cache

from bot import main
from wordnet_engine import RULES, Letter, Lexicon, TileSet, computer_action


@cache
def word_list(client, lexicon_id):
    about = client.get_lexicon(lexicon_id)
    letters = tuple(Letter(**each.as_json()) for each in about.letters)
    tiles = TileSet(lexicon_id, about.language, letters)
    return Lexicon(lexicon_id, client.list_words(lexicon_id), tiles=tiles)


def expert(client, game):
    view = RULES[game.rules].read_view(game.as_json(), word_list(client, game.lexicon))
    return computer_action(view, "expert", seed=game.id).as_json()


if __name__ == "__main__":
    main(expert, __doc__)
