"""What `wordnet lexicon add` shows, and what it asks for."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.api.test_cli import only_sqlite
from tests.api.test_word_lists import words
from tests.support.playing import ok
from wordnet_engine import TileSet

pytestmark = only_sqlite


@pytest.fixture
def add(wordnet, tmp_path):
    async def run(files, *flags, **options):
        for name, data in files.items():
            (tmp_path / name).write_bytes(data)
        return await wordnet("lexicon", "add", "club", *files, *flags, **options)

    return run


async def test_several_files_make_one_list_and_each_ones_column_is_shown(blue, add):
    files = {"form.csv": b"Name,Your word\nInes,owl\nOmar,fox", "more.txt": b"owl\nyak\nOslo"}
    assert (await add(files)).splitlines() == [
        "Read form.csv: column 2, 'Your word'.",
        "Read more.txt: column 1.",
        "Skipped 1 line that is a title or header.",
        "  form.csv, line 1: 'Name,Your word'",
        "Skipped 1 line that is a name. --keep-names keeps them.",
        "  more.txt, line 3: 'Oslo'",
        "Words kept: FOX, OWL, YAK.",
        "Offensive words: 0.",
        "Added club: 3 words. Lines skipped: 2. Duplicates: 1.",
    ]
    assert await words(blue, "club") == ["FOX", "OWL", "YAK"]


@pytest.mark.parametrize(
    ("data", "flags", "expected"),
    [
        (b"Short,Long\nowl,meadow", ["--column", "Short", "--column", "2"], ["MEADOW", "OWL"]),
        (b"owl\ncaf\x8e", ["--encoding", "mac-roman"], ["CAFE", "OWL"]),
        ("sueño\nsilla".encode(), ["--language", "en"], ["SILLA", "SUENO"]),
    ],
)
async def test_one_doubtful_file_stops_the_import_and_names_the_option(
    blue, add, data, flags, expected
):
    files = {"good.txt": b"ant", "doubtful.csv": data}
    complaint = await add(files, fails=True)
    assert complaint.startswith("Error: doubtful.csv: ") and flags[0] in complaint
    assert (await blue.get("/v1/lexicons/club")).status_code == 404
    await add(files, *flags)
    assert await words(blue, "club") == ["ANT", *expected]


async def test_names_can_be_kept(blue, add):
    await add({"list.txt": b"owl\nyak\nOslo"}, "--keep-names")
    assert await words(blue, "club") == ["OSLO", "OWL", "YAK"]


async def test_every_skipped_line_can_be_shown(add):
    files = {"list.txt": b"owl\n" + b"owl's\n" * 30}
    assert (await add(files, "--dry-run")).count("owl's") == 5
    assert (await add(files, "--dry-run", "--show-all")).count("owl's") == 30


async def test_a_hunspell_dictionarys_other_file_is_named(add):
    assert "en_GB.aff" in await add({"en_GB.dic": b"2\nlamp/SM\nwalk/SDG\n"}, fails=True)


async def test_credits_are_stored_as_written_or_refused(blue, add, tmp_path):
    files, notice = {"list.txt": b"owl"}, "© The café’s club"
    (tmp_path / "notice.txt").write_text(notice, "cp1252")
    assert "--encoding" in await add(files, "--credits", "notice.txt", fails=True)
    (tmp_path / "notice.txt").write_text(notice, "utf-16")
    await add(files, "--credits", "notice.txt")
    assert ok(await blue.get("/v1/lexicons/club"))["credits"] == notice


async def test_a_files_text_cannot_steer_the_terminal(add):
    report = await add({"list.csv": "[b]\x9b2J word,Age\nowl,1\nyak,1\nfox\u202e,2".encode()})
    assert "[b]" in report and all(line.isprintable() for line in report.splitlines())


@pytest.mark.parametrize("named", ["en.dic", "en.aff"])
async def test_either_half_of_a_hunspell_pair_brings_the_other(blue, add, tmp_path, named):
    pair = {"en.dic": b"1\nlamp/S\n", "en.aff": b"SFX S Y 1\nSFX S 0 s .\n"}
    for name, data in pair.items():
        (tmp_path / name).write_bytes(data)
    assert "Read en.dic: a Hunspell dictionary." in await add({named: pair[named]})
    assert await words(blue, "club") == ["LAMP", "LAMPS"]


async def test_a_language_brings_its_tiles(add):
    files = {"list.txt": "año\ncanción\nfaçade\n".encode()}
    assert "--language" in await add(files, fails=True)
    assert (await add(files, "--language", "es", "--dry-run")).splitlines()[1:] == [
        "Tiles: spanish (es), 98 tiles of 30 letters.",
        "They spell: Á as A, É as E, Í as I, Ó as O, Ú as U, Ü as U.",
        "Skipped 1 line that is not made of the tile set's letters alone.",
        "  line 3: 'façade'",
        "Words kept: AÑO, CANCION.",
        "Would add club: 2 words. Lines skipped: 1. Duplicates: 0.",
    ]


async def test_a_derived_set_is_printed(add):
    report = await add({"list.txt": "kylä\ntalo".encode()}, "--language", "fi", "--dry-run")
    printed = json.loads(report[report.index("{") : report.rindex("}") + 1])
    assert TileSet.from_json(printed) == TileSet.derive("derived-fi", "fi", ["kylä", "talo"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_a_printed_set_can_be_edited_and_used(wordnet, add, tmp_path, encoding):
    printed = await wordnet("lexicon", "tiles", "spanish-1")
    assert TileSet.from_json(json.loads(printed)) == TileSet.built_in("es")
    (tmp_path / "tiles.json").write_text(printed.replace('"Ü": "U"', '"Ç": "Z"'), encoding)
    report = await add({"list.txt": "plaça\nagüita".encode()}, "--tiles", "tiles.json", "--dry-run")
    assert "Words kept: PLAZA." in report


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"id": "club",\n}', "tiles.json is not valid JSON: .* line 2"),
        ("[" * 100_000, "tiles.json is not valid JSON"),
        ('{"id": "club"}', "tiles.json: A tile set has no language"),
    ],
    ids=["comma", "deep", "incomplete"],
)
async def test_a_broken_tile_file_is_refused_with_its_cause(add, tmp_path, text, cause):
    (tmp_path / "tiles.json").write_text(text)
    assert re.search(cause, await add({"list.txt": b"owl"}, "--tiles", "tiles.json", fails=True))


def test_a_console_without_the_lists_letters_still_gets_its_report(database_url, tmp_path):
    (tmp_path / "list.txt").write_text("żółw\nkot\n", "utf-8")
    command = [sys.executable, "-m", "wordnet_api", "lexicon", "add", "club", "list.txt"]
    done = subprocess.run(
        [*command, "--language", "pl", "--dry-run"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "cp1252", "WORDNET_DATABASE_URL": database_url},
        capture_output=True,
    )
    assert b"Would add club: 2 words." in done.stdout, done.stderr
