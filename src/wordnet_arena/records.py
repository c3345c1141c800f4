"""The file that gets each game's record."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from wordnet_arena.referee import Result
from wordnet_engine import Malformed

_RECORD_BEGINS = b'{"format": '


@contextmanager
def recording(path: str | Path | None) -> Iterator[Callable[[Result], Result]]:
    """A function that writes a result's record, and gives the result back without it."""
    if path is None:
        yield lambda result: result
        return

    def write(result: Result) -> Result:
        print(json.dumps(result.record), file=file, flush=True)
        return result._replace(record=None)

    with _create(Path(path)) as file:
        yield write


def _create(file: Path) -> TextIO:
    try:
        if file.is_file():
            with file.open("rb") as older:
                if older.read(len(_RECORD_BEGINS)) not in (b"", _RECORD_BEGINS):
                    raise Malformed(f"{file} exists and holds no records. Choose another name.")
        return file.open("w", encoding="utf-8")
    except OSError as error:
        raise Malformed(f"Cannot write {file}: {error.strerror}.") from error
