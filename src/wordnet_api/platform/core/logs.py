"""Structured logs on standard error. Log ids only: never a token, key, query, rack or seed."""

import logging
import sys
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

import structlog
from pydantic_core import to_json
from structlog.typing import EventDict, FilteringBoundLogger, Processor

from wordnet_api.platform.core.settings import Settings

log: FilteringBoundLogger = structlog.get_logger()
REQUEST_ID: ContextVar[str | None] = ContextVar("request_id", default=None)


def _add_request_id(_logger: object, _method: str, entry: EventDict) -> EventDict:
    if request_id := REQUEST_ID.get():
        entry["request_id"] = request_id
    return entry


def _json_line(_logger: object, _method: str, entry: Any) -> str:
    return to_json(entry, fallback=repr).decode()


class _StandardError:
    """Looks the stream up at each write, since a host program may replace it.

    A line that cannot be written is dropped: a full disk must not fail a move that is committed.
    """

    def write(self, text: str) -> None:
        with suppress(OSError):
            sys.stderr.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            sys.stderr.flush()


def configure_logs(settings: Settings) -> None:
    as_text = (
        sys.stderr.isatty() if settings.log_format == "auto" else settings.log_format == "text"
    )
    stream: Any = _StandardError()
    steps: list[Processor] = [
        _add_request_id,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        # A plain traceback: the richer ones print local variables, and so racks and passwords.
        structlog.processors.format_exc_info,
    ]
    render: Processor = _json_line
    if as_text:
        render = structlog.dev.ConsoleRenderer(
            colors=sys.stderr.isatty(), exception_formatter=structlog.dev.plain_traceback
        )
    structlog.configure(
        processors=[*steps, render],
        wrapper_class=structlog.make_filtering_bound_logger(settings.log_level),
        logger_factory=structlog.WriteLoggerFactory(stream),
        cache_logger_on_first_use=True,
    )
    libraries = logging.StreamHandler(stream)
    libraries.setFormatter(
        structlog.stdlib.ProcessorFormatter(processor=render, foreign_pre_chain=steps)
    )
    logging.basicConfig(handlers=[libraries], level=logging.WARNING, force=True)
    logging.getLogger("uvicorn").setLevel(settings.log_level.upper())
