"""What spanish-1 and french-1 hold."""

import hashlib
import lzma
import re
import subprocess
import sys
from pathlib import Path

import pytest

from wordnet_engine import Lexicon, TileSet

SCRIPT = Path(__file__).parents[2] / "scripts" / "hunspell_lists" / "build.py"
DICTIONARIES = Path("/usr/share/hunspell")
SOURCES = {
    "spanish-1": ("es_ES.dic", "7a32942f6936329ea0bc311a6288d193a29cb05b3dd79a2e6115a335f7197f5e"),
    "french-1": ("fr.dic", "4b1415593d599dbd943dde6d00515bbde3b4287ab62666242d959f74ddb16a6e"),
}


def held(list_id, words):
    lexicon = Lexicon.built_in(list_id)
    return [word for word in words.split() if lexicon.tiles.respell(word) in lexicon]


@pytest.mark.parametrize(("list_id", "language"), [("spanish-1", "es"), ("french-1", "fr")])
def test_a_list_has_its_languages_tiles_and_its_licence(list_id, language):
    lexicon = Lexicon.built_in(list_id)
    assert lexicon.tiles == TileSet.built_in(language)
    assert "Mozilla Public License, v. 2.0" in lexicon.credits


@pytest.mark.parametrize(
    ("list_id", "words"),
    [
        ("spanish-1", "año caña cana niñas lápices canciones chorro llave kilo ñu"),
        ("spanish-1", "fui fuese anduvieron quepo dijéramos andéis huelo olamos hablarían"),
        ("spanish-1", "cono pelo vela menos durante tétanos anillo anales disputa cálculo"),
        ("french-1", "maison chevaux œufs été où ça belles kilomètres afin parce"),
        ("french-1", "suis fûmes irons vécût assiérai mangeassent baiser député culotte"),
    ],
)
def test_a_list_holds(list_id, words):
    assert held(list_id, words) == words.split()


@pytest.mark.parametrize(
    ("list_id", "words"),
    [
        pytest.param("spanish-1", "madrid españa onu samuel", id="Spanish names"),
        pytest.param("spanish-1", "km cm etc sr sras pág dcha admón xiv", id="Spanish symbols"),
        pytest.param("spanish-1", "dámelo hazlo irse lavarse mirándola vámonos", id="pronouns"),
        pytest.param("spanish-1", "semos sías amis", id="mistakes"),
        pytest.param("spanish-1", "putas coño jodiendo cagábamos maricones pollas", id="rude"),
        pytest.param("french-1", "lyon sncf toulouse", id="French names"),
        pytest.param("french-1", "kg mm kcal etc janv www xiv xive ae", id="French symbols"),
        pytest.param("french-1", "leau dun qu jusqu lorsqu ipso", id="pieces"),
        pytest.param("french-1", "putes merdes connes enculèrent niquons pédés", id="gros mots"),
    ],
)
def test_a_list_lacks(list_id, words):
    assert held(list_id, words) == []


@pytest.mark.parametrize(
    ("list_id", "roots"),
    [
        ("spanish-1", "^MIERD|^JOD|^CHING[AOU]|GILIP|^PENDEJ|MARICON|PORNO|MASTURB|^COÑ[EO]"),
        ("french-1", "MERD|^ENCUL|^COUILL|^SALOP(?!ETTE)|PUTAIN|PORNO|MASTURB|BOUGNOU"),
    ],
)
def test_no_word_of_the_worst_roots_is_left(list_id, roots):
    assert list(filter(re.compile(roots).search, Lexicon.built_in(list_id))) == []


@pytest.mark.parametrize("list_id", SOURCES)
def test_the_script_reproduces_the_committed_list(tmp_path, list_id):
    name, digest = SOURCES[list_id]
    source = DICTIONARIES / name
    if not source.exists() or hashlib.sha256(source.read_bytes()).hexdigest() != digest:
        pytest.skip("needs Debian 12's hunspell-es and hunspell-fr-classical")
    subprocess.run([sys.executable, SCRIPT, list_id, "--output", tmp_path / "list"], check=True)
    built = lzma.decompress((tmp_path / "list").read_bytes())
    assert hashlib.sha256(built).hexdigest() == Lexicon.built_in_facts()[list_id].hash
