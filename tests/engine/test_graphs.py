"""Building a list's word graphs, saving them and loading them again."""

import pytest

from tests.engine.alphabets import invented, language
from tests.engine.table import HEX, small_list
from wordnet_engine import COMPILED, LEVELS, Lexicon, Malformed, computer_action
from wordnet_engine.lexicon import builder, saved_graphs


def copy_of(lexicon):
    return Lexicon(lexicon.id, lexicon, tiles=lexicon.tiles)


def choices(lexicon):
    view = HEX.new_game(lexicon, "seed", starter=0).view(0)
    return [view.plays(5).as_json(), *(computer_action(view, each, 0, 0.01) for each in LEVELS)]


@pytest.mark.parametrize(
    "lexicon",
    [small_list(), invented("58 letters"), Lexicon("rude", [*small_list(), "CRAP"])],
    ids=lambda lexicon: lexicon.id,
)
def test_with_its_graphs_loaded_a_list_builds_none(lexicon, monkeypatch):
    expected, saved, fresh = choices(lexicon), lexicon.save_graphs(), copy_of(lexicon)
    monkeypatch.delattr(builder, "build")
    fresh.load_graphs(saved)
    assert choices(fresh) == expected
    assert fresh.save_graphs() == saved


def test_graphs_for_other_words_tiles_or_code_are_refused(monkeypatch):
    saved = language("A B", "AB BA").save_graphs()
    for other in (language("A B", "AB"), language("B A", "AB BA")):
        with pytest.raises(Malformed, match="other words or tiles"):
            other.load_graphs(saved)
    monkeypatch.setattr(saved_graphs, "FORMAT", saved_graphs.FORMAT + 1)
    with pytest.raises(Malformed, match="another release"):
        language("A B", "AB BA").load_graphs(saved)


def test_damaged_graphs_are_refused():
    lexicon = language("A B", "AB BA")
    saved = lexicon.save_graphs()
    for place in range(len(saved)):
        changed = saved[:place] + bytes([saved[place] ^ 1]) + saved[place + 1 :]
        for damaged in (changed, saved[:place]):
            with pytest.raises(Malformed, match="These graphs"):
                lexicon.load_graphs(damaged)


@pytest.mark.parametrize("work", [Lexicon.prepare, Lexicon.save_graphs])
def test_progress_rises_to_one(work):
    shares = []
    work(copy_of(small_list()), shares.append)
    assert shares == sorted(shares)
    assert len(shares) > 20
    assert 0 < shares[0] < shares[-1] == 1


@pytest.mark.skipif(not COMPILED, reason="the engine was installed without a C compiler")
@pytest.mark.parametrize("list_id", Lexicon.built_in_facts())
def test_the_install_made_the_graphs_of_each_built_in_list(list_id, monkeypatch):
    monkeypatch.setattr("wordnet_engine.lexicon.lexicon._built_in", {})
    monkeypatch.delattr(builder, "build")
    assert choices(Lexicon.built_in(list_id))[0]["plays"]


def test_a_built_in_list_builds_its_graph_if_the_install_did_not(monkeypatch):
    monkeypatch.setattr("wordnet_engine.lexicon.lexicon._built_in", {})
    monkeypatch.setattr(saved_graphs, "packaged", lambda list_id: b"")
    assert HEX.plays(HEX.board(), "A T", Lexicon.family())
