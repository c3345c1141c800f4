"""The built-in lists: how they load, and what family-2 and family-80 hold."""

import gzip
import hashlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

from wordnet_engine import Lexicon, Malformed
from wordnet_engine.lexicon import packaged

SCRIPT = Path(__file__).parents[2] / "scripts" / "family_list" / "build.py"
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_2020_12_07 = "75bcd43b6a3e0326e1ed35716807bcd7c5850474a0b7ed974c3d60b84bbd412c"
NEW = ["family-2", "family-80"]

# Saved games replay against these words. Different words need a new list with a new id.
RELEASED = {
    "family-1": "70ba40e9f2db552ba806a093efd7e385a28c5a959f7a6675e55167def6e1a6ce",
    "family-2": "2b2ed22f71e83ceb715766a1b8c262a904dbd33b4a5ea3b741e12da32f0e1ee8",
    "family-80": "ac79ae901dc7fb65772ea544044db1e61043714ceed6e5f1f49e06ef8bab3dc6",
    "spanish-1": "3a42189da234136e107236e802c5d02317f7460af70c7a096642c7c21fd4c4cc",
    "french-1": "6020000f3eb18a5545a5e42c47656d50ec08d2d60602505566536496fd317620",
}
AUTHORS = {"family": "Kevin Atkinson", "spanish": "Santiago Bosio", "french": "Dicollecte"}
RESTORED = {"DAMNING", "DAMNINGLY", "PRICK", "PRICKS", "SODDED", "SODDING"}


def words_of(list_id):
    return frozenset(Lexicon.built_in(list_id))


@pytest.mark.parametrize("list_id", RELEASED)
def test_the_stated_facts_are_true_and_never_change(list_id):
    lexicon = Lexicon.built_in(list_id)
    facts = Lexicon.built_in_facts()[list_id]
    assert facts == (lexicon.id, len(lexicon), lexicon.hash, lexicon.credits, lexicon.tiles)
    assert (facts.id, facts.hash) == (list_id, RELEASED[list_id])
    assert AUTHORS[list_id.partition("-")[0]] in facts.credits
    manual = (SCRIPT.parents[2] / "docs" / "word-lists.md").read_text("utf-8")
    assert f"| `{list_id}` | {facts.size:,} words |" in manual


def test_describing_the_lists_loads_none(monkeypatch):
    monkeypatch.delattr(packaged, "words")
    monkeypatch.delattr(packaged, "family_sizes")
    monkeypatch.setattr("wordnet_engine.lexicon.lexicon._built_in", {})
    assert list(Lexicon.built_in_facts()) == list(RELEASED)


def test_a_list_loads_once_and_only_when_used(monkeypatch):
    loaded = []
    monkeypatch.setattr(packaged, "words", lambda list_id: loaded.append(list_id) or ["CAT"])
    monkeypatch.setattr("wordnet_engine.lexicon.lexicon._built_in", {})
    assert Lexicon.family() is Lexicon.built_in("family-2")
    assert loaded == ["family-2"]


@pytest.mark.parametrize("list_id", ["family-3", "offensive-1", "../family-2", ""])
def test_another_id_is_refused(list_id):
    with pytest.raises(Malformed, match="family-1, family-2, family-80"):
        Lexicon.built_in(list_id)


@pytest.mark.parametrize("list_id", NEW)
def test_the_script_reproduces_the_committed_list(tmp_path, list_id):
    """For family-2, the script also fails if an inflection lacks its base word."""
    source = b"".join(path.read_bytes() for path in sorted(SCOWL.glob("*-words.[1-6]?")))
    if hashlib.sha256(source).hexdigest() != SCOWL_2020_12_07:
        pytest.skip("needs SCOWL 2020.12.07, from Debian's scowl package")
    subprocess.run([sys.executable, SCRIPT, list_id, "--output", tmp_path / "list"], check=True)
    built = gzip.decompress((tmp_path / "list").read_bytes())
    assert hashlib.sha256(built).hexdigest() == RELEASED[list_id]


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("APP BOT INTRO TECH BIO CARB BRO ADMIN STAT", id="clipped words"),
        pytest.param("DREAMT DUFFEL UNDEAD KOI ZEN DOJO SEATBELT ORCA", id="larger SCOWL sizes"),
        pytest.param("RAMEN FALAFEL GELATO KIMCHI CHAI MISO", id="food"),
        pytest.param("SUDOKU LOCKDOWN VLOG VLOGS VLOGGED VLOGGING UPVOTE", id="newer words"),
        pytest.param("YAY OK EW AW OOF", id="cries"),
        pytest.param("DAMNING PRICK PRICKS PRICKED", id="harmless words"),
    ],
)
def test_family_2_holds(words):
    assert set(words.split()) - words_of("family-2") == set()


@pytest.mark.parametrize("list_id", NEW)
@pytest.mark.parametrize(
    "words",
    [
        pytest.param("HO SHAG DONG KNOCKERS PAPOOSE MES NON", id="let through by family-1"),
        pytest.param("BS CS ES GS KS LS MS PS QS RS TS XS ZS", id="letter plurals"),
        pytest.param("ETC MPH KB LBS KCAL GOVT ASAP DONT", id="abbreviations and contractions"),
        pytest.param("MONDAY MEDICARE YOUTUBE FEDEX", id="names"),
        pytest.param("ALOT DEFINATELY SYMMETRICLY", id="misspellings"),
    ],
)
def test_neither_new_list_holds(list_id, words):
    assert set(words.split()) & words_of(list_id) == set()


def test_only_family_80_has_the_words_of_serious_players():
    words = {"QI", "ZA", "XU", "JO", "AA", "OE", "QAT", "CWM", "DOB", "ZLOTYCH", "COLOUR"}
    assert words <= words_of("family-80")
    assert words.isdisjoint(words_of("family-2"))
    assert words_of("family-2") < words_of("family-80")


@pytest.mark.parametrize("list_id", NEW)
def test_no_offensive_word_or_compound_of_the_worst_stems_is_left(list_id):
    assert words_of(list_id) & packaged.all_offensive_words() == RESTORED
    stems = re.compile("FUCK|CUNT|BITCH|WHORE|SLUT|^NIGG[EA]|PORN[OI]|SHIT(?![TA]|S?$)")
    assert [word for word in words_of(list_id) if stems.search(word)] == []
