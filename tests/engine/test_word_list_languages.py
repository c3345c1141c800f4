"""Importing lists that are not English, and lists too large to judge whole."""

# ruff: noqa: RUF001

import pytest

from wordnet_engine import Malformed, TileSet, read_word_list
from wordnet_engine.lexicon import packaged

ENGLISH = [
    word.lower() for word in packaged.words("family-2")[::3] if word not in ("TOTAL", "WORD")
]


def read(text, **options):
    return read_word_list(text.encode(), **options)


def reasons(result):
    return {each.text: each.reason for each in result.skipped}


def test_spanish_keeps_its_own_letter_and_loses_its_accents():
    result = read("caña\ncana\naño\npingüino\nfaçade\n", language="es")
    assert result.words == ("AÑO", "CANA", "CAÑA", "PINGUINO")
    assert reasons(result) == {"façade": "not made of the tile set's letters alone"}
    assert (result.tiles, result.is_derived) == (TileSet.built_in("es"), False)


def test_a_words_length_is_its_count_of_tiles():
    result = read(f"ch\nche\n{'ll' * 17}\n{'a' * 18}", language="es")
    assert result.words == ("CHE", "LL" * 17)
    assert list(reasons(result).values()) == ["shorter than 2 letters", "longer than 17 letters"]


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("tr", "ılık\nilik\n", ("ILIK", "İLİK")),
        ("ru", "слово\nдом\nёж\n", ("ЁЖ", "ДОМ", "СЛОВО")),
        ("hi", "किताब\nपानी\n", ("किताब", "पानी")),
        ("hi", "किताब,1\nपानी,2\n", ("किताब", "पानी")),
    ],
)
def test_a_language_without_tiles_has_them_derived(language, text, words):
    result = read(text, language=language)
    assert (result.words, result.skipped, result.is_derived) == (words, (), True)
    assert result.tiles == TileSet.derive(f"derived-{language}", language, words)


def test_a_given_set_is_used_as_it_is():
    tiles = TileSet.derive("club", "fi", ["kylä"])
    result = read("kylä\nkala\nälyä\n", tiles=tiles)
    assert (result.words, result.tiles, list(reasons(result))) == (
        ("KYLÄ", "ÄLYÄ"),
        tiles,
        ["kala"],
    )


@pytest.mark.parametrize("foreign", ["café", "año", "слово"])
def test_english_stops_at_over_two_words_in_a_hundred_with_another_letter(foreign):
    assert len(read("\n".join([*ENGLISH[:98], "naïve", foreign])).words) >= 99
    text = "\n".join([*ENGLISH[:97], "naïve", "fiancé", foreign])
    with pytest.raises(Malformed, match=r"Over 2%.*--language"):
        read(text)
    assert {"NAIVE", "FIANCE"} < set(read(text, language="en").words)


def test_another_script_asks_for_its_language():
    with pytest.raises(Malformed, match=r"line 1 has 'дом'.*--language"):
        read("дом\nкот\n")


def test_a_huge_foreign_list_is_not_read_to_its_end(monkeypatch):
    monkeypatch.setattr("wordnet_engine.lexicon.word_list._SURELY_FOREIGN", 1000)
    shares = []
    with pytest.raises(Malformed, match="--language"):
        read("año\n" * 50_000, progress=shares.append)
    assert shares == []


@pytest.mark.parametrize("options", [{}, {"language": "he"}, {"language": "es"}])
def test_a_list_that_reads_from_the_right_is_refused(options):
    with pytest.raises(Malformed, match="right to left"):
        read("שלום\nספר\n", **options)


def test_tiles_of_the_wrong_language_are_refused():
    with pytest.raises(
        Malformed, match=r"cannot spell most of the words: 11, against 1.*--language"
    ):
        read("дом\n" * 11 + "ok", language="es")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"language": "Spanish"}, "language tag such as es"),
        ({"language": "es", "tiles": TileSet.english()}, "not both"),
        ({"language": "de", "accents": "expand"}, "only for the English tiles"),
        ({"language": "de", "drop_offensive": True}, "only English's offensive words"),
    ],
)
def test_options_that_do_not_go_together_are_refused(options, cause):
    with pytest.raises(Malformed, match=cause):
        read("haus", **options)


def test_englishs_offensive_words_mean_nothing_elsewhere():
    assert read("dick\nbite", language="en").offensive_words == {"DICK"}
    assert read("dick\nbite", language="de").offensive_words == set()


def test_german_keeps_its_nouns_and_loses_its_abbreviations():
    text = "Bär\nTisch\nStraße\ngrün\nADAC\nGmbH\n"
    assert read(text, language="de-CH").words == ("BÄR", "GRÜN", "STRASSE", "TISCH")
    assert read(text, language="de", drop_names=True).words == ("GRÜN",)
    assert len(read(text.upper(), language="de").words) == 6


def test_elsewhere_a_capital_marks_a_name_even_if_it_is_an_english_word():
    text = "Nice\nRose\nrose\nchat\nchien\n"
    assert reasons(read(text, language="fr")) == {"Nice": "a name"}
    assert "NICE" in read(text, language="fr", drop_names=False).words
    assert "NICE" in read(text.title(), language="fr").words


def test_a_phrase_is_not_cut_as_an_english_definition_would_be():
    result = read("fiets\nhuis\nMBO Raad\nkilo a dertig\n", language="nl", drop_names=False)
    assert (result.words, result.definitions) == (("FIETS", "HUIS"), {})
    glossary = read("FIETS rijwiel met zadel\nHUIS woning\n", language="nl")
    assert glossary.definitions["HUIS"] == (("huis", None, "woning"),)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "nivel;palabra;definición\nalto;año;doce meses\nbajo;día;jornada\n"),
        ("es", "Palabras\naño\ndía\n"),
        ("es", "año,2\ndía,3\nSuma,5\n"),
    ],
)
def test_headings_and_totals_are_known_in_the_language(language, text):
    assert read(text, language=language, drop_names=False).words == ("AÑO", "DIA")


def test_an_old_encoding_is_suggested_for_the_language():
    data = "żółw\nkot\n".encode("cp1250")
    with pytest.raises(Malformed, match="'żółw' with --encoding windows-1250"):
        read_word_list(data, language="pl")
    assert read_word_list(data, language="pl", encoding="windows-1250").words == ("KOT", "ŻÓŁW")


def test_a_line_feed_in_a_json_word_shifts_no_other():
    result = read('["año", "a\\nb", "día"]', language="es")
    assert (result.words, [each.line for each in result.skipped]) == (("AÑO", "DIA"), [2])


def test_a_large_table_is_read_like_a_small_one():
    rows = [f'{n},{word},"two\nlines"' for n, word in enumerate(ENGLISH, 1)]
    total = f"{len(rows)},Total,\n" + ",,\n" * 100
    result = read("\n".join(["Number,Word,Meaning", *rows, total]))
    assert result.words == tuple(map(str.upper, ENGLISH))
    assert [each.reason for each in result.skipped] == ["a title or header", "a total"]
    assert {senses[0].text for senses in result.definitions.values()} == {"two lines"}


@pytest.mark.parametrize("language", ["en", "fi"])
def test_progress_only_rises_and_ends_at_one(language):
    shares = []
    read("\n".join(ENGLISH), language=language, progress=shares.append)
    assert shares == sorted(shares) and 0 < shares[0] < 0.9 and shares[-1] == 1
