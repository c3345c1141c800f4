"""Which columns of a spreadsheet give the words."""

import pytest

from wordnet_engine import Malformed, read_word_list

SIDE_BY_SIDE = "Short,Long\nowl,meadow\nfox,harvest\nyak,\n"


def read(text, *columns):
    return read_word_list(text.encode(), columns=columns)


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Sent,Name,Your word\n1/5/2026,Ines,owl\n2/5/2026,Omar,fox", (3, "Your word")),
        ("Student;Spelling\nInes;Owl\nOmar;Fox", (2, "Spelling")),
        ("Word,Word class\nowl,noun\nfox,noun", (1, "Word")),
        ("word,pupil\nowl,Ines\n,Tariq\nfox,Omar", (1, "word")),
        ("Pupil,Topic\nInes Roy,Owl\nOmar Ali,Fox", (2, "Topic")),
        ("Sent,Which one?\n9:00,owl\n9:05,fox", (2, "Which one?")),
        ("Ines Roy,owl\nOmar Ali,fox", (2, "")),
        ("Owl,A bird\nfox,it hunts", (1, "")),
        ("owl\nfox", (1, "")),
    ],
)
def test_a_column_that_is_certain_is_read_and_named(text, column):
    result = read(text)
    assert (result.words, result.columns) == (("FOX", "OWL"), {"": (column,)})


@pytest.mark.parametrize(
    "text",
    [
        "Ines,owl\nOmar,fox",
        "ines,owl\nomar,fox",
        "Ines: owl\nOmar: fox",
        "Ines - owl\nOmar - fox",
        "cat    owl\ndog    fox",
        "cat\towl\ndog\tfox\nemu\nyak\nelk",
        "cat,owl\ndog,fox\nemu,\nyak,\nelk,",
        "Name,Answer\nInes,Owl\nOmar,Fox",
        "name,answer\nines,owl\nomar,fox",
        "Term,Answer\nAutumn,owl\nSpring,fox",
        "Term,Name\nAutumn,owl\nSpring,fox",
        "Word 1,Word 2\ncat,owl\ndog,fox",
        "Easy words,Hard\ncat,owl\ndog,fox",
    ],
)
def test_a_column_that_is_not_certain_is_asked_for(text):
    with pytest.raises(Malformed, match=r"column 2.*'(?i:owl)', '(?i:fox)'\nChoose with --column"):
        read(text)
    result = read(text, 2)
    assert (result.words, result.definitions) == (("FOX", "OWL"), {})


@pytest.mark.parametrize(
    "text",
    [
        "Pupil,Answer\nRose,ice cream\nMark,hot dog",
        'Ines,"owl, fox"\nOmar,"cat, dog"',
        "Name,Score\nInes,9\nOmar,7",
    ],
)
def test_names_are_not_taken_for_want_of_other_words(text):
    with pytest.raises(Malformed, match="--column"):
        read(text)


@pytest.mark.parametrize("columns", [("Short", "Long"), (1, 2), (" long ", "1", "SHORT")])
def test_several_columns_are_taken_by_heading_or_number(columns):
    result = read(SIDE_BY_SIDE, *columns)
    assert result.words == ("FOX", "HARVEST", "MEADOW", "OWL", "YAK")
    assert ([each.line for each in result.skipped], result.definitions) == ([1], {})


@pytest.mark.parametrize("text", [SIDE_BY_SIDE, SIDE_BY_SIDE.upper(), "short\nowl\nfox\nyak"])
def test_a_heading_that_is_asked_for_is_no_word_and_its_neighbour_no_definition(text):
    result = read(text, "Short")
    assert (result.words, result.definitions) == (("FOX", "OWL", "YAK"), {})


@pytest.mark.parametrize("columns", [("Lnog",), ("Short", "Lnog"), (3,), (0,)])
def test_a_column_that_is_not_there_is_refused(columns):
    with pytest.raises(Malformed, match=f"no column '{columns[-1]}'"):
        read(SIDE_BY_SIDE, *columns)


def test_each_of_several_files_gives_the_columns_that_it_has():
    files = {"a.csv": SIDE_BY_SIDE.encode(), "b.csv": b"Name,Pick\nInes,elk", "c.txt": b"emu"}
    result = read_word_list(files, columns=["Long", "Pick"])
    assert result.words == ("ELK", "EMU", "HARVEST", "MEADOW")


def test_definitions_stay_with_their_own_column():
    text = "Word,Meaning,Word,What it means\nowl,bird,fox,it hunts\nyak,an ox,,"
    definitions = read(text, "word").definitions
    assert {word: sense.text for word, (sense,) in definitions.items()} == {
        "OWL": "bird",
        "YAK": "an ox",
        "FOX": "it hunts",
    }
