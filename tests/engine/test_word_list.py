"""Importing word lists, in the forms in which people save them."""

import codecs
import gzip
import io
import zipfile

import pytest

from wordnet_engine.errors import Malformed
from wordnet_engine.lexicon.word_list import read_word_list

WORDS = ("CAFE", "CAT", "DOG")

SAVED_AS = {
    "plain": "café\ncat\ndog\n",
    "no final newline": "café\ncat\ndog",
    "CRLF": "café\r\ncat\r\ndog\r\n",
    "CR": "café\rcat\rdog\r",
    "any case and order": "Dog\nCAFÉ\ncAt\n",
    "combining accent": "cafe\u0301\ncat\ndog\n",
    "blanks and comments": "# pets\n\ncafé\n  \n// more\ncat # purrs\n; note\ndog\n",
    "padding": "  café \n\tcat\t\n\xa0dog\u200b\n\x1a",
    "joined files": "café\n\ufeffcat\ndog\n",
    "definition after a tab": "café\tsmall restaurant\ncat\tpet, aloof\ndog\tpet\n",
    "definition after a colon": "café: a restaurant\ncat: pet, aloof\ndog:pet\n",
    "definition after a dash": "café - restaurant\ncat – pet\ndog—pet\n",
    "definition in brackets": "café (restaurant)\ncat [n]\ndog = pet\n",
    "definition after capitals": "CAFE restaurant [n -S]\nCAT A small pet\nDOG pet, loyal [n]\n",
    "definition after a space": "café place to eat\ncat pet that purrs\ndog loyal house pet\n",
    "one line defined": "café\ncat a pet\ndog n. pet\n",
    "one line defined at length": "café\ncat small animal with whiskers\ndog\n",
    "aligned columns": "café   restaurant\ncat    pet\ndog    pet\n",
    "counts": "café 20\ncat 1,000\ndog 3.5\n",
    "numbered": "1. café\n2) cat\n- dog\n",
    "quoted": '"café"\n"cat"\n"dog"\n',
    "trailing commas": "café,\ncat,\ndog\n",
    "CSV": 'café,"coffee, cake"\ncat,"says ""meow"""\ndog,pet\n',
    "CSV with a cell of two lines": 'café,"coffee\nand\ncake"\ncat,pet\ndog,pet\n',
    "CSV with a stray quote": 'café,"coffee\ncat,pet\ndog,pet\n',
    "CSV with empty rows": "sep=;\ncafé;x\n;\ncat;x\ndog;x\n",
    "CSV with row numbers": "1,café\n2,cat\n3,dog\n",
    "definition first": "small restaurant\tcafé\naloof pet\tcat\npet\tdog\n",
    "CSV with an empty first column": ",café\n,cat\n,dog\n",
}


@pytest.mark.parametrize("text", SAVED_AS.values(), ids=SAVED_AS)
def test_every_layout_gives_the_same_words(text):
    result = read_word_list(text.encode())
    assert (result.words, result.skipped, result.duplicates) == (WORDS, (), 0)


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_gives_the_same_words(encoding):
    assert read_word_list("café\r\ncat\r\ndog\r\n".encode(encoding)).words == WORDS


def test_big_endian_utf16_with_a_mark():
    assert read_word_list(codecs.BOM_UTF16_BE + "café\ncat\ndog".encode("utf-16-be")).words == WORDS


def test_one_file_may_mix_utf8_and_windows_1252():
    data = "café\n".encode() + "naïve\nœuvre\n".encode("cp1252")
    assert read_word_list(data).words == ("CAFE", "NAIVE", "OEUVRE")


@pytest.mark.parametrize(
    ("text", "header_lines"),
    [
        ("Word\ncafé\ncat\ndog", [1]),
        ("My list of pets\n\nWords\ncafé\ncat\ndog", [1, 3]),
        ("word,definition\ncafé,x\ncat,x\ndog,x", [1]),
        ("Word Definition\nCAFE restaurant\nCAT pet\nDOG pet", [1]),
        ("English;Meaning\ncafé;x\ncat;x\ndog;x", [1]),
        ("Name\tUses\ncafé\t1\ncat\t2\ndog\t3", [1]),
        ("kind,word,note\nplace,café,new\npet,cat,old\npet,dog,old", [1]),
        ("Basics,Details\nword,definition\ncafé,x\ncat,x\ndog,x", [1, 2]),
        ("Pets\nword,score\ncafé,1\ncat,2\ndog,3", [1, 2]),
        ("Pets,\n,\nword,score\ncafé,1\ncat,2\ndog,3", [1, 3]),
    ],
)
def test_headers_and_titles_are_reported_and_are_not_words(text, header_lines):
    result = read_word_list(text.encode())
    assert result.words == WORDS
    assert [entry.line for entry in result.skipped] == header_lines


@pytest.mark.parametrize("text", ["word\nwork", "cat\nword\ndog", "word", "word 10\ncat 20"])
def test_word_is_also_a_word(text):
    assert "WORD" in read_word_list(text.encode()).words


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("ice cream", "phrase"),
        ("ICE CREAM", "phrase"),
        ("Ice Cream", "phrase"),
        ("ice cream: a dessert", "phrase"),
        ("ICE CREAM a dessert", "phrase"),
        ("ice cream\ta dessert", "phrase"),
        ("kick the bucket", "phrase"),
        ("jack of all trades", "phrase"),
        ("don't", "A to Z"),
        ("x-ray", "A to Z"),
        ("etc.", "A to Z"),
        ("r2d2", "A to Z"),
        ("слово", "A to Z"),
        ("a", "shorter than 2"),
        ("a" * 18, "longer than 17"),
    ],
)
def test_a_line_that_is_no_single_word_is_reported(line, reason):
    result = read_word_list(f"cat\n\n{line}\ndog\n".encode())
    assert result.words == ("CAT", "DOG")
    [skipped] = result.skipped
    assert (skipped.line, skipped.text) == (3, line)
    assert reason in skipped.reason


def test_a_second_word_on_a_line_of_a_plain_list_is_not_lost_in_silence():
    result = read_word_list(b"cat\ndog\nemu, fox\nowl\n")
    assert result.words == ("CAT", "DOG", "OWL")
    assert [entry.line for entry in result.skipped] == [3]


def test_lengths_2_and_17_are_kept():
    assert read_word_list(b"at\n" + b"a" * 17).words == ("A" * 17, "AT")


def test_duplicates_are_counted_after_folding():
    result = read_word_list("cafe\nCAFE\ncafé\ncat\n".encode())
    assert (result.words, result.duplicates) == (("CAFE", "CAT"), 2)


def spreadsheet():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("sheet.xml", "cat\ndog\n")
    return file.getvalue()


UNUSABLE = {
    "empty": (b"", "empty"),
    "only comments": (b"# nothing\n\n", "empty"),
    "only a header": (b"word,definition\n", "header"),
    "only numbers": (b"12\n34\n", "Line 1, '12'"),
    "commas": (b"cat, dog, emu\nfox, owl, yak\n", "several words"),
    "spaces": (b"cat dog emu fox owl yak\n", "one word on each line"),
    "JSON": (b'["cat", "dog", "emu"]', "JSON"),
    "spreadsheet": (spreadsheet(), "spreadsheet"),
    "gzip": (gzip.compress(b"cat\n", mtime=0), "gzip"),
    "rich text": (b"{\\rtf1\ncat\n}", "rich-text"),
    "binary": (b"\x89PNG\r\n\x1a\n\x00\x00\x01cat\ndog\n", "not text"),
    "cut short": ("cat\ndog".encode("utf-16")[:-1], "cut short"),
}


@pytest.mark.parametrize(("data", "cause"), UNUSABLE.values(), ids=UNUSABLE)
def test_an_unusable_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(Malformed, match=cause):
        read_word_list(data)
