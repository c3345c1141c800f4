"""Shows how far long work has got, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

import typer

_SECONDS_BETWEEN_LINES = 3


@contextmanager
def progress(title: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share that is done.

    A terminal gets a bar. A log gets a line every few seconds, and so none for quick work.
    """
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(title, total=1)
            yield lambda share: bar.update(task, completed=share)
        return
    last: float | None = None

    def tell(share: float) -> None:
        nonlocal last
        if last is None:
            last = monotonic()
        elif share < 1 and monotonic() - last >= _SECONDS_BETWEEN_LINES:
            last = monotonic()
            typer.echo(f"{title}: {share:.0%}", err=True)

    yield tell
