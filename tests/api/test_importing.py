"""What `wordnet lexicon add` shows, and what it asks for."""

import pytest

from tests.api.test_cli import only_sqlite, wordnet
from tests.api.test_word_lists import words
from tests.support.playing import ok

__all__ = ["wordnet"]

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
        ("sueño\nsilla".encode(), ["--accents", "skip"], ["SILLA"]),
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
