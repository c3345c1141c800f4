"""Turn a file's bytes into text, and refuse what is not text.

Nothing in a short file tells Windows-1252 from Mac Roman, so no such guess is used. A byte that is
not Unicode stays unread, and the import stops if a word or a definition has one.
"""

import re
import unicodedata
from collections.abc import Iterable

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.lexicon.importing.entries import Entry

UNREAD = re.compile("[\udc80-\udcff]")

_AROUND_UNREAD = re.compile(
    "[^\ud800-\udfff]{0,20}[\udc80-\udcff][^\ud800-\udc7f\udd00-\udfff]{0,20}"
)
_SPREADSHEETS = ("windows-1252", "mac-roman")
# What older programs saved in, where the language needs more than Western Europe's letters.
_OLD_ENCODINGS = {
    language: encodings
    for languages, encodings in {
        "bs cs hr hu pl ro sk sl sq": ("windows-1250", "iso-8859-2"),
        "be bg mk ru sr uk": ("windows-1251", "koi8-u"),
        "el": ("windows-1253",),
        "az tr": ("windows-1254",),
        "et lt lv": ("windows-1257",),
    }.items()
    for language in languages.split()
}
_NOT_TEXT = {
    b"PK\x03\x04": "a ZIP archive, a spreadsheet or a word-processor document",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word document",
    b"\x1f\x8b": "compressed with gzip",
    b"\xfd7zXZ": "compressed with xz",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a rich-text document",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Byte-order marks (of files joined together), zero-width marks, soft hyphens, DOS's end of file.
# A joiner stays where a definition needs it: in an emoji, or in a script such as Persian.
_INVISIBLE = re.compile(
    "[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]|[\u200c\u200d](?![\u0600-\u0dff\u2190-\U0001faff])"
)
_LINE_END = re.compile(r"\r\n|[\n\r\x0b\x0c\x85\u2028\u2029]")


def decode(data: bytes, encoding: str | None = None) -> str:
    """`encoding` is for a file that is not Unicode, so that the two kinds can be read together."""
    import chardet  # Slow to load, and most programs read no list.

    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise Malformed(f"The file is {kind}. Save it as plain text or CSV.")
    found = (chardet.detect(data)["encoding"] or "").lower()
    text = _decoded(data, found if found.startswith(("utf-16", "utf-32")) else "utf-8")
    if encoding and ("\0" in text or UNREAD.search(text)):
        text = _decoded(data, encoding)
    if _CONTROLS.search(text):
        raise Malformed("The file is not text: it holds control bytes. Save it as UTF-8.")
    return text


def read_text(data: bytes, encoding: str | None = None) -> str:
    """A saved file's whole text. Raises `Malformed` if any of it depends on a guess."""
    text = decode(data, encoding)
    refuse_unread(Entry(n, line, line) for n, line in enumerate(split_lines(text), 1))
    return text.removeprefix("\ufeff")


def check_encoding(encoding: str) -> None:
    try:
        "a".encode(encoding)
    except (LookupError, ValueError):
        raise Malformed(
            f"Expected an encoding such as {' or '.join(_SPREADSHEETS)}, got {quoted(encoding)}."
        ) from None


def refuse_unread(entries: Iterable[Entry], language: str = "en") -> None:
    for entry in entries:
        for text in (entry.word, *entry.definitions):
            if UNREAD.search(text) and (found := _AROUND_UNREAD.search(text)):
                data = found[0].encode(errors="surrogateescape")
                readings = ", or ".join(
                    f"{data.decode(each, 'replace')!r} with --encoding {each}"
                    for each in _OLD_ENCODINGS.get(language, _SPREADSHEETS)
                )
                raise Malformed(
                    f"The file is not UTF-8, and line {entry.line} depends on its encoding. It has "
                    f"{readings}. Give the one that reads right, or save the file as UTF-8 (in "
                    "Excel, 'CSV UTF-8')."
                )


def tidy(text: str) -> str:
    """Without invisible marks, and with one way to write an accent or a space."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text).replace("\xa0", " "))


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text)


def _decoded(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding, "surrogateescape" if encoding == "utf-8" else "strict")
    except UnicodeError:
        raise Malformed(
            f"The file is not valid {encoding}: it has another encoding, or is cut short. "
            "Save it as UTF-8."
        ) from None
