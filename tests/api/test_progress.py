"""How a long command shows its progress."""

from wordnet_api.cli.progress import progress


def test_a_log_gets_a_line_of_progress_every_few_seconds(monkeypatch, capsys):
    monkeypatch.setattr("wordnet_api.cli.progress.monotonic", lambda: now)
    with progress("Reading") as tell:
        for now in range(11):
            tell(now / 10)
    assert capsys.readouterr().err == "Reading: 30%\nReading: 60%\nReading: 90%\n"
