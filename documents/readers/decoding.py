"""From bytes to clean text."""

import re
import unicodedata

import chardet

from core.text import Text
from documents import limits
from documents.limits import Unreadable

ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "gb18030", "cp866", "cp932", "cp949"),
]
"""Not KOI8-R or Big5, which chardet takes capitals in Windows-1251 and Windows-1252 for."""
EVIDENT = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
"""A byte-order mark or the bytes themselves prove these. Any other is a guess."""

CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\ud800-\udfff]")
BINARY = re.compile(r"[\x01-\x08\x0e-\x1a]")


def decode(content: bytes, encoding: str | None) -> tuple[str, list[Text]]:
    """The text, with a note if its encoding had to be guessed."""
    chosen, notes = encoding or _detect(content), []
    if not encoding and chosen not in EVIDENT:
        notes.append(
            Text("The file names no encoding. It was read as {encoding}.", encoding=chosen)
        )
    try:
        text = content.decode(chosen)
    except (UnicodeError, LookupError):
        raise (_not_valid(encoding) if encoding else _not_text()) from None
    cleaned = clean(text)
    if len(BINARY.findall(text[:4096])) > 100:
        raise _not_text()
    if not cleaned.strip():
        raise limits.empty()
    return cleaned, notes


def clean(text: str) -> str:
    """One kind of line end, space and accent, and nothing that a terminal would act on."""
    if text.isascii() and text.isprintable():
        return text
    text = CONTROL.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    return unicodedata.normalize("NFC", text.replace("\xa0", " ").replace("\u202f", " "))


def _detect(content: bytes) -> str:
    found = chardet.detect(
        content, max_bytes=len(content) + 1, include_encodings=ENCODINGS, compat_names=False
    )
    # It names none for what looks binary, as does a table whose first heading is "BMI".
    return found["encoding"] or "utf-8"


def _not_valid(encoding: str) -> Unreadable:
    return Unreadable(
        Text("The file is not valid {encoding}. Choose another encoding.", encoding=encoding)
    )


def _not_text() -> Unreadable:
    return Unreadable(
        Text(
            "The file is binary or corrupt, not text in a known encoding. "
            "Check its extension, or save it as UTF-8."
        )
    )
