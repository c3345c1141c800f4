"""One attempt at handing one mail to the operator's SMTP server."""

import asyncio
import ssl
from contextlib import suppress
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate, make_msgid, parseaddr
from functools import cached_property
from urllib.parse import unquote, urlsplit

import aiosmtplib

from wordnet_api.hosting.mail.letters import Letter
from wordnet_api.hosting.outbox.courier import Failure
from wordnet_api.platform.core.outside import is_loopback
from wordnet_api.platform.core.settings import Settings

TIMEOUT_SECONDS = 30.0
_GOODBYE_SECONDS = 2
# At the usual 78 columns, Python would encode a link in a header, and break one in the text.
_POLICY = SMTP.clone(max_line_length=998, cte_type="7bit")


class MailServer:
    def __init__(self, settings: Settings) -> None:
        assert settings.smtp_url and settings.mail_from and settings.public_url
        self._url = urlsplit(settings.smtp_url.get_secret_value())
        name, self._sender = parseaddr(settings.mail_from)
        self._from = Address(name, addr_spec=self._sender)
        self._page = settings.public_url

    async def send(self, address: str, letter: Letter) -> Failure | None:
        url, is_smtps = self._url, self._url.scheme == "smtps"
        upgrades = not is_smtps and not is_loopback(url.hostname or "")
        context = await asyncio.to_thread(lambda: self._tls) if is_smtps or upgrades else None
        server = aiosmtplib.SMTP(
            hostname=url.hostname,
            port=url.port or (465 if is_smtps else 587),
            username=unquote(url.username) if url.username else None,
            password=unquote(url.password or "") if url.username else None,
            local_hostname=self._from.domain,
            use_tls=is_smtps,
            start_tls=upgrades,
            tls_context=context,
        )
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await server.connect()
                await server.sendmail(self._sender, [address], self._message(address, letter))
        except aiosmtplib.SMTPRecipientsRefused as error:
            code = error.recipients[0].code
            return Failure(f"the server answered {code} to the recipient", is_final=code >= 500)
        except aiosmtplib.SMTPResponseException as error:  # whose text may quote the address
            return Failure(f"the server answered {error.code} ({type(error).__name__})")
        except (aiosmtplib.SMTPException, OSError) as error:
            return Failure(_cause(error))
        else:
            with suppress(aiosmtplib.SMTPException, OSError):  # it has the mail, whatever it says
                await server.quit(timeout=_GOODBYE_SECONDS)
            return None
        finally:
            server.close()

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return ssl.create_default_context()

    def _message(self, address: str, letter: Letter) -> bytes:
        message = EmailMessage(_POLICY)
        message["From"], message["To"], message["Subject"] = self._from, address, letter.subject
        message["Date"] = formatdate(usegmt=True)
        message["Message-ID"] = make_msgid(domain=self._from.domain)
        message["Auto-Submitted"] = "auto-generated"
        if token := letter.unsubscribe_token:  # as RFC 8058 has it
            message["List-Unsubscribe"] = f"<{self._page}/v1/email/unsubscribe?token={token}>"
            message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        message.set_content("\n\n".join(letter.paragraphs))
        return message.as_bytes()


def _cause(error: BaseException) -> str:
    if isinstance(error.__cause__ or error, ssl.SSLCertVerificationError):
        return "its certificate could not be verified"
    if "STARTTLS" in str(error):
        return "it does not offer TLS"
    return type(error).__name__
