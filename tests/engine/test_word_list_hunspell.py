"""Expanding a Hunspell pair. The forms expected are those that the hunspell program accepts."""

import pytest

from wordnet_engine import Malformed, read_word_list

PLURAL = "SFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [^y]\n"
RE = "PFX R Y 1\nPFX R 0 re .\n"

EXPANSIONS = {
    "conditions": (PLURAL, "city/S day/S lamp/S slowly", "city cities day lamp lamps slowly"),
    "a long condition": (
        "SFX A Y 1\nSFX A 0 e [bc]a.ts\n",
        "bants/A dants/A",
        "bants bantse dants",
    ),
    "both ends": (PLURAL + RE, "walk/SR", "walk walks rewalk rewalks"),
    "one end only": (PLURAL + RE.replace(" Y ", " N "), "walk/SR", "walk walks rewalk"),
    "a prefix that strips": ("PFX I Y 1\nPFX I em un em[bp]\n", "embar/I emu/I", "embar emu unbar"),
    "two suffixes": (PLURAL + "SFX E Y 1\nSFX E 0 er/S .\n", "walk/E", "walk walker walkers"),
    "a suffix allows a prefix": (RE + "SFX E Y 1\nSFX E 0 er/R .\n", "do/E", "do doer redoer"),
    "a prefix allows a suffix": (PLURAL + "PFX R Y 1\nPFX R 0 re/S .\n", "do/R", "do redo redos"),
    "a bound stem": ("NEEDAFFIX !\n" + PLURAL, "scissor/S!", "scissors"),
    "a bound suffix": (f"NEEDAFFIX !\n{PLURAL}SFX E Y 1\nSFX E 0 er/S! .\n", "do/E", "do doers"),
    "a circumfix": (
        "CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 1\nSFX T en t/GX en\n",
        "sagen/T",
        "sagen gesagt",
    ),
    "a forbidden form": ("FORBIDDENWORD *\n" + PLURAL, "sheep/S sheeps/*", "sheep"),
    "a piece of compounds": ("ONLYINCOMPOUND c\n" + PLURAL, "cran/cS cat", "cat"),
    "a whole stem stripped": ("FULLSTRIP\nSFX P Y 1\nSFX P go went go\n", "go/P", "go went"),
    "no whole stem stripped": ("SFX P Y 1\nSFX P go went go\n", "go/P", "go"),
    "long flags": ("FLAG long\nSFX Aa Y 1\nSFX Aa 0 s .\n", "cat/BbAa dog/aA", "cat cats dog"),
    "numbers as flags": ("FLAG num\nSFX 12 Y 1\nSFX 12 0 s .\n", "cat/3,12 dog/1", "cat cats dog"),
    "aliases": ("AF 2\nAF R\nAF S\n" + PLURAL + RE, "do/1 cat/2", "do redo cat cats"),
}


def read(aff, stems, encoding="utf-8", **options):
    lines = stems.split(" ")
    dic = "\n".join([str(len(lines)), *lines, ""])
    return read_word_list({"x.dic": dic.encode(encoding), "x.aff": aff.encode(encoding)}, **options)


@pytest.mark.parametrize(("aff", "stems", "words"), EXPANSIONS.values(), ids=EXPANSIONS)
def test_stems_are_expanded(aff, stems, words):
    assert read(aff, stems).words == tuple(sorted(words.upper().split()))


@pytest.mark.parametrize(
    ("name", "encoding"), [("UTF-8", "utf-8"), ("UTF-8", "utf-8-sig"), ("ISO8859-2", "iso-8859-2")]
)
def test_the_pair_names_its_own_encoding(name, encoding):
    aff = f"SET {name}\r\nSFX A Y 1\r\nSFX A a ą a\r\n"
    assert read(aff, "żaba/A", encoding, language="pl").words == ("ŻABA", "ŻABĄ")


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_a_pair_that_names_no_encoding_is_not_garbled(encoding):
    assert read("SFX A Y 1\nSFX A 0 ä .\n", "yö/A", encoding, language="fi").words == ("YÖ", "YÖÄ")


def test_elisions_and_comments_are_no_words_and_a_name_is_reported_with_its_line():
    aff = "PFX L Y 1\nPFX L 0 l' .\n" + PLURAL
    result = read(aff, "\tlicence #note /note ami/LS Oslo/L an/S", language="fr")
    assert result.words == ("AMI", "AMIS", "AN", "ANS")
    assert result.skipped == ((6, "Oslo", "a name", "x.dic"),)


def test_a_word_is_written_as_the_dictionary_writes_it_out():
    assert read("SET UTF-8\nOCONV 1\nOCONV ĳ ij\n", "ĳs", language="fi").words == ("IJS",)


@pytest.mark.parametrize(
    ("aff", "cause"),
    [
        ("TRY a\nSFX S Y many\n", r"x\.dic: .*\.aff file cannot be read at line 2"),
        ("SFX S Y 2\nSFX S 0 s .\nSFX\n", r"\.aff file cannot be read at line 3"),
        ("SET KLINGON\n", "unknown encoding: KLINGON"),
        ("SET UTF-8\n", "not valid UTF-8"),
        ("COMPLEXPREFIXES\n" + RE, "COMPLEXPREFIXES"),
        ("", "has no rules"),
        ("SFX S Y 320\n" + "SFX S 0 a/S .\n" * 320, "far too many words"),
    ],
    ids=[
        "count",
        "cut short",
        "unknown encoding",
        "wrong encoding",
        "prefixes",
        "empty",
        "endless",
    ],
)
def test_a_pair_that_cannot_be_expanded_is_refused(aff, cause):
    with pytest.raises(Malformed, match=cause):
        read(aff, "café/S", "latin-1")


def test_the_limit_counts_the_forms():
    assert len(read(PLURAL, "cat/S dog/S", limit=4).words) == 4
    with pytest.raises(Malformed, match="the limit is 3 "):
        read(PLURAL, "cat/S dog/S", limit=3)
