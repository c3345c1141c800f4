"""Importing an uploaded list in another process. Here it would hold up every game for seconds."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE
from contextlib import suppress

from wordnet_api.hosting.admin.choices import JobStatus
from wordnet_api.hosting.admin.schemas.uploads import Job, Upload
from wordnet_api.hosting.admin.staff import Actor
from wordnet_api.hosting.admin.tables import JobRow
from wordnet_api.platform.core.background import stop
from wordnet_api.platform.core.clock import DAY, MINUTE, SECOND, Clock
from wordnet_api.platform.core.ids import is_sortable_id, sortable_id
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.metrics import SHARED_FOLDER
from wordnet_api.platform.core.problems import Busy, NotFound, RateLimited
from wordnet_api.platform.core.schemas import from_row
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import LostRace
from wordnet_api.platform.database.expiry import drop_expired
from wordnet_api.platform.database.session import Session

_COMMAND = (sys.executable, "-P", "-m", "wordnet_api", "lexicon", "add-upload")
_LONGEST_REPORT = 1_000_000
_KEPT_FOR = 7 * DAY
_STOPPED = "The server stopped before the import ended. Upload the list again."


class Uploads:
    def __init__(self, db: Database, clock: Clock, settings: Settings) -> None:
        self._db = db
        self._clock = clock
        self._settings = settings
        self._one_at_a_time = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None

    async def start(self, actor: Actor, upload: Upload, as_sent: bytes) -> Job:
        async with self._one_at_a_time:
            if self._task and not self._task.done():
                raise RateLimited("Another word list is being imported.", retry_after=5)
            now, seconds = self._clock.now(), self._settings.max_upload_seconds
            job = JobRow(
                id=sortable_id(now),
                lexicon_id=upload.id,
                dry_run=upload.dry_run,
                created_at=now,
                given_up_at=now + round(seconds * SECOND) + MINUTE,
            )
            await self._db.write(Session.add, job)
            self._task = asyncio.create_task(self._run(job.id, actor, as_sent))
        return from_row(Job, job)

    async def job(self, job_id: str) -> Job:
        row = await self._db.read(_by_id, job_id) if is_sortable_id(job_id) else None
        if not row:
            raise NotFound("No job has this id. Each is kept for seven days.")
        if row.status is JobStatus.RUNNING and row.given_up_at <= self._clock.now():
            return from_row(Job, row, status=JobStatus.FAILED, error=_STOPPED)
        return from_row(Job, row)

    async def drop_old_jobs(self) -> None:
        await drop_expired(self._db, JobRow.given_up_at, self._clock.now() - _KEPT_FOR)

    async def close(self) -> None:
        if self._task:
            await stop(self._task)

    async def _run(self, job_id: str, actor: Actor, as_sent: bytes) -> None:
        report: str = ""
        error: str | None = _STOPPED
        try:
            report, error = await self._import(actor, as_sent)
        except TimeoutError:
            seconds = self._settings.max_upload_seconds
            error = f"The import took over {seconds:g} s. `wordnet lexicon add` has no such limit."
        except OSError as cause:
            error = f"The import's process could not be started: {cause.strerror}."
        finally:
            with suppress(Busy, LostRace):  # it is then given up in time
                await self._db.write(_finish, job_id, report, error)

    async def _import(self, actor: Actor, as_sent: bytes) -> tuple[str, str | None]:
        """What the command printed, and its error."""
        seconds = self._settings.max_upload_seconds
        variables = {name: value for name, value in os.environ.items() if name != SHARED_FOLDER}
        variables |= {"WORDNET_DATABASE_URL": self._settings.database_url, "PYTHONUTF8": "1"}
        process = await asyncio.create_subprocess_exec(
            *(*_COMMAND, actor.id or "", str(seconds)),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=variables,
        )
        try:
            async with asyncio.timeout(seconds):
                report, complaints = map(_as_text, await process.communicate(as_sent))
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
        if process.returncode == 0:
            return report, None
        if error := f"\n{complaints}".partition("\nError: ")[2].strip():
            return report, error
        log.error("an import crashed", status=process.returncode, output=complaints[-2000:])
        return report, "The import crashed, perhaps for lack of memory. The server's log has more."


def _as_text(output: bytes) -> str:
    text = output.decode(errors="replace").replace("\0", "")
    half = _LONGEST_REPORT // 2
    return text if len(text) <= _LONGEST_REPORT else f"{text[:half]}\n…\n{text[-half:]}"


def _by_id(session: Session, job_id: str) -> JobRow | None:
    return session.get(JobRow, job_id)


def _finish(session: Session, job_id: str, report: str, error: str | None) -> None:
    row = session.get_one(JobRow, job_id)
    row.status, row.report, row.error = JobStatus.FAILED if error else JobStatus.DONE, report, error
