"""Handing mail over with TLS and a password, and what a server without mail loads."""

import ipaddress
import ssl
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.mailbox import Mailbox
from wordnet_api.hosting.mail import smtp
from wordnet_api.hosting.mail.letters import Letter
from wordnet_api.platform.core.settings import Settings

FOX = "fox@example.org"


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """For 127.0.0.1, signed by itself, with its key."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, host = x509.Name.from_rfc4514_string("CN=mail"), ipaddress.ip_address("127.0.0.1")
    valid = now - timedelta(days=1), now + timedelta(days=1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *valid)
    names = x509.SubjectAlternativeName([x509.IPAddress(host)])
    signed = builder.add_extension(names, critical=False).sign(key, hashes.SHA256())
    pem, file = serialization.Encoding.PEM, tmp_path_factory.mktemp("tls") / "mail.pem"
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(signed.public_bytes(pem) + secret)
    return file


async def send(mailbox, lead):
    server = smtp.MailServer(Settings(_env_file=None, **mailbox.settings(lead=lead)))
    return await server.send(FOX, Letter("Hello", ["Hello."]))


@pytest.mark.parametrize(("scheme", "option"), [("smtp", "tls_context"), ("smtps", "ssl_context")])
@pytest.mark.filterwarnings("ignore:Session.login_data")
async def test_tls_is_verified_before_the_password_is_sent(
    certificate, monkeypatch, scheme, option
):
    def check(_server, _session, _envelope, _mechanism, given):
        logins.append(given)
        return AuthResult(success=True)

    monkeypatch.setattr(smtp, "is_loopback", lambda _host: False)
    context, logins = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), []
    context.load_cert_chain(certificate)
    lead = f"{scheme}://me%40example.org:p%2Fw@"
    with Mailbox(**{option: context}, authenticator=check, auth_require_tls=False) as mailbox:
        assert "could not be verified" in (await send(mailbox, lead)).cause
        assert logins == mailbox.mail == []
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert await send(mailbox, lead) is None
    assert logins == [(b"me@example.org", b"p/w")] and len(mailbox.mail) == 1


async def test_tls_is_required_except_on_loopback(monkeypatch):
    with Mailbox() as mailbox:
        assert await send(mailbox, "smtp://") is None
        monkeypatch.setattr(smtp, "is_loopback", lambda _host: False)
        assert (await send(mailbox, "smtp://")).cause == "it does not offer TLS"
    assert len(mailbox.mail) == 1


def test_a_server_without_mail_imports_no_mail_library():
    check = (
        "import sys; from wordnet_api.app import *; create_app(Settings(_env_file=None));"
        "assert 'fastapi' in sys.modules and 'aiosmtplib' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", check], check=True)
