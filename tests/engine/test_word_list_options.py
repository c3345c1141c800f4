"""What an import drops or changes, what its options change, and the definitions that it keeps."""

import pytest

from wordnet_engine import Lexicon, Malformed, read_word_list

SYSTEM_LIST = "NASA\nOslo\nOslo's\nPolish\nlamp\nlamp's\nmeadow\npolish\nwalk\n"
SPANISH = "campana\ncampaña\nsueño\nsilla\n"
GERMAN = "Bär\ngrün\nStraße\nTisch\n"


def read(text, **options):
    return read_word_list(text.encode(), **options)


def dropped_names(text, **options):
    return [each.text for each in read(text, **options).skipped_by_cause.get("a name", [])]


@pytest.mark.parametrize(
    "text", ["cat\ndog", "CAT\nOSLO", "Cat\nOslo", "cat\nDog", "Cat\nDog\ncat"]
)
def test_a_clean_list_loses_nothing_and_has_nothing_to_report(text):
    result = read(text)
    assert len(result.words) == 2
    assert result.skipped == result.respelled == result.possible_names == ()


@pytest.mark.parametrize("drop_names", [None, True])
def test_names_are_left_out_of_an_english_list_in_lower_case(drop_names):
    assert read(SYSTEM_LIST, drop_names=drop_names).words == ("LAMP", "MEADOW", "POLISH", "WALK")
    assert dropped_names(SYSTEM_LIST, drop_names=drop_names) == ["NASA", "Oslo"]


def test_two_names_among_thousands_of_words_are_found():
    words = list(Lexicon.family())[::25]
    result = read("\n".join(["Paris", "London", *map(str.lower, words)]))
    assert result.words == tuple(words)
    assert [each.text for each in result.skipped] == ["Paris", "London"]


def test_names_can_be_kept():
    assert {"NASA", "OSLO"} < set(read(SYSTEM_LIST, drop_names=False).words)


def test_a_capitalised_word_stays_if_it_is_also_in_lower_case():
    result = read("Zzyzx\nzzyzx\ncat\ndog")
    assert (result.words, result.skipped) == (("CAT", "DOG", "ZZYZX"), ())


def test_an_ordinary_word_with_a_capital_goes_only_when_asked():
    assert dropped_names("Rose\ncat\ndog") == []
    assert dropped_names("Rose\ncat\ndog", drop_names=True) == ["Rose"]


def test_a_list_in_capitals_is_not_taken_for_names():
    result = read("CAT\nOSLO\n", drop_names=True)
    assert result.words == result.possible_names == ("CAT", "OSLO")


def test_a_list_typed_mostly_with_capitals_keeps_its_rare_words():
    result = read("Cat\nZyzzyva\nDog\nemu")
    assert (len(result.words), result.possible_names) == (4, ("Zyzzyva",))


def test_german_nouns_are_kept():
    result = read("Haus\nTisch\nlaufen\ngehen\nschnell\nwarm")
    assert (len(result.words), result.possible_names) == (6, ("Haus", "Tisch"))
    assert "TISCH" in read("Tisch\n" + "grün\nlaufen\n" * 50, accents="fold").words


def test_each_file_and_column_has_its_own_habit_with_capitals():
    files = {"lower.txt": b"cat\ndog\nemu\nOslo", "upper.txt": b"ZYZZYVA\nCAT"}
    result = read_word_list(files)
    assert (result.words, result.duplicates) == (("CAT", "DOG", "EMU", "ZYZZYVA"), 1)
    assert result.skipped == ((4, "Oslo", "a name", "lower.txt"),)
    assert dropped_names("cat,Zyzzyva\ndog,Qoph\nOslo,\nemu,", columns=[1, 2]) == ["Oslo"]


def test_english_accents_are_folded_and_reported():
    result = read("café\nnaïve\ncat\ndog\nZoë")
    assert result.words == ("CAFE", "CAT", "DOG", "NAIVE")
    assert result.respelled == (("café", "CAFE"), ("naïve", "NAIVE"))


@pytest.mark.parametrize(
    ("text", "change"), [(SPANISH, "2, 'campaña' would become CAMPANA"), (GERMAN, "1, 'Bär'")]
)
def test_another_languages_letters_are_not_folded_unasked(text, change):
    with pytest.raises(Malformed, match=f"line {change}.*--language"):
        read(text)


def test_folding_says_what_it_changed():
    result = read(SPANISH, accents="fold")
    assert (result.words, result.duplicates) == (("CAMPANA", "SILLA", "SUENO"), 1)
    assert result.respelled == (("campaña", "CAMPANA"), ("sueño", "SUENO"))


def test_accented_words_can_be_skipped():
    result = read(SPANISH, accents="skip")
    assert result.words == ("CAMPANA", "SILLA")
    assert [entry.text for entry in result.skipped] == ["campaña", "sueño"]


def test_umlauts_can_be_expanded():
    assert read(GERMAN, accents="fold").words == ("BAR", "GRUN", "STRASSE", "TISCH")
    assert read(GERMAN, accents="expand").words == ("BAER", "GRUEN", "STRASSE", "TISCH")


def test_an_accent_with_no_longer_form_is_still_folded():
    assert read("grün\ncafé", accents="expand").words == ("CAFE", "GRUEN")


def test_an_unknown_way_with_accents_is_refused():
    with pytest.raises(Malformed, match="fold, skip or expand"):
        read("cat", accents="keep")


def test_ignored_marks_are_mentioned():
    assert read("courage\ncourages%").respelled == (("courages%", "COURAGES"),)


def test_offensive_words_are_counted_and_can_be_dropped():
    text = "crap\nCRAP\nscrap\nturd\n"
    kept, dropped = read(text), read(text, drop_offensive=True)
    assert kept.offensive_words == dropped.offensive_words == {"CRAP", "TURD"}
    assert kept.words == ("CRAP", "SCRAP", "TURD")
    assert (dropped.words, dropped.duplicates) == (("SCRAP",), 0)
    assert list(dropped.skipped_by_cause) == ["an offensive word"]


def test_a_list_that_the_options_empty_is_refused():
    with pytest.raises(Malformed, match="offensive"):
        read("crap", drop_offensive=True)


def test_skipped_lines_are_grouped_with_the_commonest_cause_first():
    result = read("a\ncat\ncat's\ndog\ndog's\n")
    assert {cause: len(lines) for cause, lines in result.skipped_by_cause.items()} == {
        "a possessive": 2,
        "shorter than 2 letters": 1,
    }
    assert next(iter(result.skipped_by_cause)) == "a possessive"


def test_a_file_whose_lines_mostly_give_no_word_is_refused_until_its_column_is_named():
    text = "Animals\n" + "emu bird\n" * 11
    with pytest.raises(Malformed, match=r"11, against 1 .*Line 2, 'emu bird'.*--column 1"):
        read(text)
    assert read(text, columns=[1]).words == ("ANIMALS",)


def test_the_limit_is_on_all_the_files_together():
    files = {"a.txt": b"cat\ndog", "b.json": b'["emu"]'}
    assert read_word_list(files, limit=3).words == ("CAT", "DOG", "EMU")
    with pytest.raises(Malformed, match="the limit is 2 "):
        read_word_list(files, limit=2)


@pytest.mark.parametrize("text", ["cat\r\n\r\ndog\r\nemu\r\n", '["cat", "dog", "emu"]'])
def test_a_list_past_the_limit_is_refused(text):
    assert len(read(text, limit=3).words) == 3
    with pytest.raises(Malformed, match="the limit is 2 "):
        read(text, limit=2)


def test_a_servers_limit_is_above_five_million_words():
    with pytest.raises(Malformed, match="the limit is 7,000,000 "):
        read("a\n" * 7_000_001, limit=Lexicon.IMPORT_LIMIT)


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("cat\ta pet, aloof\ndog\tloyal", None),
        ("cat: a pet, aloof\ndog", None),
        ("cat - a pet, aloof\ndog", None),
        ("cat (a pet, aloof)\ndog", None),
        ("cat a pet, aloof\ndog", None),
        ("cat (n) a pet, aloof\ndog", "noun"),
        ("cat n. a pet, aloof\ndog", "noun"),
        ("CAT a pet, aloof [n -S]\nDOG to follow [v]", "noun"),
        ('cat,"a pet, aloof"\ndog,loyal', None),
        ("cat,a pet, aloof\ndog,loyal\nemu,a bird", None),
        ("1;cat;noun;a pet, aloof;12\n2;dog;verb;to follow;8", "noun"),
        ("meaning\tword\tpart of speech\na pet, aloof\tcat\tn\nloyal\tdog\tadj", "noun"),
        ('{"cat": "a pet,\\n\\u0000aloof", "dog": 1}', None),
        ('[{"word": "cat", "pos": "noun", "definitions": ["a pet, aloof"]}]', "noun"),
    ],
)
def test_a_definition_is_kept(text, part):
    assert read(text).definitions["CAT"] == (("cat", part, "a pet, aloof"),)


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog",
        "cat 1,000\ndog 3.5",
        "cat,12\ndog,8",
        "cat # mine\ndog [n]",
        "Anna Smith,cat\nBen Jones,dog",
        "anna@example.org,cat\nben@example.org,dog",
        "cat,noun\ndog,verb",
        "word,added by\ncat,my aunt\ndog,my uncle",
    ],
)
def test_counts_and_notes_are_not_definitions(text):
    assert read(text).definitions == {}


def test_each_distinct_definition_of_a_word_is_kept_in_order():
    result = read('café,"a ""coffee"" shop"\ncafe,a diner\ncafe,a diner\ncat,pet\n')
    assert result.definitions["CAFE"] == (
        ("café", None, 'a "coffee" shop'),
        ("cafe", None, "a diner"),
    )


def test_a_joiner_is_dropped_from_a_word_but_kept_in_an_emoji():
    result = read_word_list("co\u200dder\u200c\t👩\u200d💻 at work\n".encode())
    assert result.definitions["CODER"][0].text == "👩\u200d💻 at work"
