"""Which email addresses are taken. None can break out of a header or an SMTP command."""

import re

LONGEST_EMAIL = 254
# Without quotes, comments, routes or the `=?` of an encoded word, which mail software rewrites.
_ATOM = r"[A-Za-z0-9#$&'*+/=^_`{|}~-]+"
_LABEL = r"[A-Za-z0-9]([A-Za-z0-9-]{0,61}[A-Za-z0-9])?"
_EMAIL = re.compile(rf"(?!-)(?=.{{1,64}}@){_ATOM}(\.{_ATOM})*@{_LABEL}(\.{_LABEL})+")


def checked_email(text: str) -> str:
    address = text.strip(" ")  # a phone's keyboard adds a space
    if len(address) > LONGEST_EMAIL or not _EMAIL.fullmatch(address):
        raise ValueError("expected one email address in ASCII, such as fox@example.org")
    return address
