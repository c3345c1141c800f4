"""Emptying the queue of mail. It is imported only where mail is on."""

from collections.abc import Awaitable, Iterable, Sequence

from wordnet_api.hosting.mail.smtp import MailServer
from wordnet_api.hosting.mail.tables import MailRow
from wordnet_api.hosting.mail.writing import Writer
from wordnet_api.hosting.outbox.courier import Courier, Failure
from wordnet_api.platform.core.clock import MINUTE, Clock
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.database import Database


class Mailer(Courier[MailRow]):
    name = "mail"
    at_once = 5
    claimed_for = MINUTE

    def __init__(self, db: Database, clock: Clock, settings: Settings) -> None:
        super().__init__(db, clock, MailRow)
        self._writer = Writer(clock, settings)
        self._server = MailServer(settings)

    async def _attempts(self, rows: Sequence[MailRow]) -> Iterable[Awaitable[Failure | None]]:
        return map(self._send, rows)

    async def _send(self, mail: MailRow) -> Failure | None:
        if (written := await self._db.write(self._writer.write, mail)) is None:
            return None
        failure = await self._server.send(*written)
        is_ours = failure and not failure.is_final  # and not one player's mistyped address
        self.warnings = (
            [f"The last mail was not sent: {failure.cause}."] if failure and is_ours else []
        )
        return failure
