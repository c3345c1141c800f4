"""Importing word lists, in the forms in which people save them."""

import gzip
import io
import itertools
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
    "aligned columns": "café   small restaurant\ncat    aloof pet\ndog    pet\n",
    "counts": "café 20\ncat 1,000\ndog 3.5\n",
    "numbered": "1. café\n2) cat\n- dog\n",
    "quoted": '"café"\n"cat"\n"dog"\n',
    "trailing commas": "café,\ncat,\ndog\n",
    "CSV": 'café,"coffee, cake"\ncat,"says ""meow"""\ndog,pet\n',
    "CSV with a cell of two lines": 'café,"coffee\nand\ncake"\ncat,a pet\ndog,pet\n',
    "CSV with a stray quote": 'café,"coffee\ncat,a pet\ndog,a pet\n',
    "CSV with empty rows": "sep=;\ncafé;x\n;\ncat;x\ndog;x\n",
    "CSV with row numbers": "1,café\n2,cat\n3,dog\n",
    "definition first": "small restaurant\tcafé\naloof pet\tcat\npet\tdog\n",
    "CSV with an empty first column": ",café\n,cat\n,dog\n",
    "marks": "café%\ncat*\ndog#\n",
    "marks and definitions": "CAFE# restaurant\nCAT+ pet\nDOG pet\n",
    "counts first": "   1,200 café\n    75 cat\n     8 dog\n",
    "ranks and counts first": "1 900 café\n2 75 cat\n3 8.5 dog\n",
    "JSON array": '["caf\\u00e9", "cat", "dog"]',
    "JSON after a comment": '// pets\n["café", "cat", "dog"]',
    "JSON object": '{"café": 1, "cat": true, "dog": null}',
    "JSON with a name": '{"name": "Pets", "words": ["café", "cat", "dog"]}',
    "JSON with one list": '{"pets": ["café", "cat", "dog"]}',
    "JSON records": '[{"id": 1, "Word": "café"}, {"word": "cat"}, {"word": "dog"}]',
    "JSON pairs": '\ufeff[["café", 9], ["cat", 8], ["dog", 7]]',
}


@pytest.mark.parametrize("text", SAVED_AS.values(), ids=SAVED_AS)
def test_every_layout_gives_the_same_words(text):
    result = read_word_list(text.encode())
    assert (result.words, result.skipped, result.duplicates) == (WORDS, (), 0)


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
        ("Basics,Details\nword,count\ncafé,1\ncat,2\ndog,4", [1, 2]),
        ("Spellings\ncafé\ncat\ndog", [1]),
        ("Thing,Fact\nCafé,It sells tea\nCat,It purrs\nDog,It barks", [1]),
        ("word,note\ncafé,x\nword,note\ncat,x\ndog,x", [1, 3]),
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
        ("cat's", "possessive"),
        ("sh**", "A to Z"),
        ("x-ray", "A to Z"),
        ("etc.", "A to Z"),
        ("r2d2", "A to Z"),
        ("and/or", "A to Z"),
        ("7 up", "phrase"),
        ("слово", "A to Z"),
        ("a", "shorter than 2"),
        ("a" * 18, "longer than 17"),
    ],
)
def test_a_line_that_is_no_single_word_is_reported(line, reason):
    result = read_word_list(f"cat\n\n{line}\ndog\n".encode(), language="en")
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


@pytest.mark.parametrize(
    "text",
    [
        "word,count\ncafé,12\ncat,8\ndog,5\nTotal,25",
        "CAFE;1.000\nCAT;2.000\nDOG;500\nTOTAL;3.500",
        "total\t6\ncafé\t3\ncat\t2\ndog\t1",
        "café,9,0.5\ncat,9,0.3\ndog,9,0.1\nSum,27,",
        "count,word\n3,café\n2,cat\n1,dog\n6,Total",
        "café\ncat\ndog\nTotal: 3 words",
        "3 café\n2 cat\n1 dog\n6 total",
    ],
)
def test_a_total_is_reported_and_is_not_a_word(text):
    result = read_word_list(text.encode())
    assert result.words == WORDS
    assert len(result.skipped_by_cause["a total"]) == 1


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nTotal",
        "cat,12\ndog,8\ntotal,3",
        "Cat,12\nDog,8\nTotal,30",
        "cat,a pet\ndog,a pet\nTotal,the sum of 2 and 3",
    ],
)
def test_total_is_also_a_word(text):
    assert read_word_list(text.encode()).words == ("CAT", "DOG", "TOTAL")


def test_the_text_that_a_server_gives_for_a_list_reads_back_whole():
    awkward = "COUNT DEFINITION ENTRY GLOSS NOTES POS SEP SFX SUM TERM TOTAL WORD WORDS ZOO CRAP"
    for size in (1, 2, 3):
        for words in itertools.combinations(sorted(awkward.split()), size):
            assert read_word_list("".join(f"{word}\n" for word in words).encode()).words == words


def test_json_items_that_are_no_words_are_reported():
    result = read_word_list(b'["cat", 7, "ice cream", {"id": 1}, null]')
    assert result.words == ("CAT",)
    assert [entry.line for entry in result.skipped] == [2, 3, 4, 5]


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
    "commas": (b"cat, dog, emu\nfox, owl, yak\n", "one word on each line"),
    "spaces": (b"cat dog emu fox owl yak\n", "one word on each line"),
    "JSON cut short": (b'["cat", "dog", "em', "not valid JSON"),
    "JSON nested deeply": (b"[" * 100_000 + b'"cat"', "not valid JSON"),
    "JSON with nothing in it": (b"[]", "empty"),
    "JSON groups": (b'{"pets": ["cat", "dog"], "birds": ["emu", "owl"]}', "one array"),
    "JSON keyed by names": (b'{"Anna": "cat", "Tariq": "dog"}', "may be names"),
    "Hunspell": (b"4\nOslo\nlamp/SM\nslowly\nwalk/SDG\n", r"Hunspell.*NAME\.aff.*one folder"),
    "Hunspell with no count": (b"Oslo/M\nlamp/SM\nslowly\nwalk/SDG\n", "Hunspell"),
    "Hunspell rules": (b"SET UTF-8\nTRY esian\nSFX S Y 1\nSFX S 0 s .\n", "Hunspell"),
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
