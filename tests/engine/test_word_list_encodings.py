"""Unicode needs no option, and no other encoding is guessed."""

import codecs

import pytest

from wordnet_engine import Malformed, read_text, read_word_list

TEXT = "café\r\ncat\r\ndog\r\n"
WORDS = ("CAFE", "CAT", "DOG")
UNICODE = [
    *(TEXT.encode(each) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
    *(TEXT.encode(each) for each in ("utf-16-le", "utf-16-be")),
    codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
]


@pytest.mark.parametrize("encoding", [None, "mac-roman"])
@pytest.mark.parametrize("data", UNICODE)
def test_unicode_is_read_whatever_the_other_files_are_in(data, encoding):
    assert read_word_list(data, encoding=encoding).words == WORDS
    assert read_text(data, encoding) == TEXT


@pytest.mark.parametrize("encoding", ["windows-1252", "mac-roman"])
@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("café", "CAFE"),
        ("naïve", "NAIVE"),
        ("señor", "SENOR"),  # Mac Roman's ñ is a dash in Windows, which would leave SE.
        ("emu: it’s a bird", "EMU"),
    ],
)
def test_a_word_or_definition_that_depends_on_the_encoding_stops_the_import(line, word, encoding):
    data = f"cat\n{line}".encode(encoding)
    shown = line.removeprefix("emu:")
    with pytest.raises(Malformed, match=f"line 2 .*'{shown}' with --encoding {encoding}"):
        read_word_list(data)
    assert read_word_list(data, encoding=encoding).words == tuple(sorted(["CAT", word]))


@pytest.mark.parametrize("encoding", ["windows-1252", "mac-roman"])
def test_an_encoding_is_not_needed_for_text_that_is_not_stored(encoding):
    data = "# Zoë’s class\nName,Word\nZoë,cat\nJosé,dog\n".encode(encoding)
    assert read_word_list(data).words == ("CAT", "DOG")


def test_a_column_is_not_overlooked_because_its_words_cannot_be_read():
    with pytest.raises(Malformed, match="--column"):
        read_word_list("cat,café\ndog,naïve\n".encode("mac-roman"))


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (b"cat\n" * 60_000 + b"caf\x8e\n", 60_001),
        ("café\n".encode() + "naïve\n".encode("cp1252"), 2),
        (b'["cat", "caf\xe9"]', 2),
    ],
    ids=["late", "mixed", "JSON"],
)
def test_a_doubtful_word_is_found_anywhere(data, line):
    with pytest.raises(Malformed, match=f"line {line} depends"):
        read_word_list(data)


@pytest.mark.parametrize("encoding", ["klingon", "base64", "", "a\0"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(Malformed, match="such as windows-1252"):
        read_word_list(b"cat", encoding=encoding)


def test_an_encoding_that_does_not_fit_is_refused():
    with pytest.raises(Malformed, match="not valid windows-1252"):
        read_word_list(b"cr\x8fme", encoding="windows-1252")
