"""From bytes to clean text."""

import codecs
import re
import unicodedata
from itertools import islice

from core.text import Text
from documents import limits
from documents.limits import Unreadable

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
OTHERS = ["cp1252", "cp1251", "gb18030", "koi8_r", "cp866", "cp932", "cp949", "big5"]
WORD = re.compile(r"(?<![a-zA-Z])[a-zA-Z]*(?:[^\x00-\x7f\W][a-zA-Z]*)+|[^\x00-\x7f]")
SIGNS = r"|[\xa0«»“”„‘’–—…№€£°•·©®]"
NATURAL = {
    "cp1252": re.compile(r"(?=.*[a-zA-Z])(?!.*[À-ÿ]{3})[a-zA-ZÀ-ÿŒœŠšŽž]+|à" + SIGNS),
    "cp1251": re.compile(r"[А-ЯЁЄІЇ]?[а-яёєії]+|[А-ЯЁЄІЇ]+" + SIGNS),
}
"""A word with a letter beyond ASCII, as it looks when the encoding is the right one."""
COMMON_HANZI = re.compile(rb"[\xa1\xa3\xb0-\xd7][\xa1-\xfe]")
"""GBK's punctuation and its 3,755 everyday characters."""

CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\ud800-\udfff]")
BINARY = re.compile(r"[\x01-\x08\x0e-\x1a]")
FENCED = re.compile(r"\s*```\w*\n(.*)\n```\s*", re.DOTALL)


def decode(content: bytes, encoding: str | None) -> tuple[str, list[Text]]:
    """The text, with a note if its encoding had to be guessed."""
    notes = []
    encoding = encoding or _certain(content)
    if encoding is None:
        encoding = _guess(content)
        notes.append(
            Text("The file names no encoding. It was read as {encoding}.", encoding=encoding)
        )
    try:
        text = content.decode(encoding)
    except (UnicodeError, LookupError):
        raise Unreadable(
            Text("The file is not valid {encoding}. Choose another encoding.", encoding=encoding)
        ) from None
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


def unfenced(text: str) -> str:
    """Data that was copied from a chat comes with its code fence."""
    return match[1] if (match := FENCED.fullmatch(text)) else text


def _certain(content: bytes) -> str | None:
    if marked := next((name for mark, name in MARKS.items() if content.startswith(mark)), None):
        return marked
    even, odd = content[0::2].count(0), content[1::2].count(0)
    if abs(even - odd) > max(len(content) // 20, min(even, odd)) and len(content) % 2 == 0:
        return "utf-16-be" if even > odd else "utf-16-le"  # Its NULs would pass for UTF-8.
    return "utf-8" if _decodes(content, "utf-8") else None


def _guess(content: bytes) -> str:
    """The encodings of our three languages first: on a short file, the library mixes them up."""
    sample = b"\n".join(islice((line for line in content.split(b"\n") if not line.isascii()), 500))
    scores = {name: _naturalness(sample[:50_000], name) for name in [*NATURAL, "gb18030"]}
    likeliest = max(scores, key=scores.__getitem__)
    if scores[likeliest] >= 0.7 and _decodes(content, likeliest):
        return likeliest
    from charset_normalizer import from_bytes

    if (best := from_bytes(content, cp_isolation=OTHERS).best()) is None:
        raise _not_text()
    return best.encoding


def _naturalness(sample: bytes, encoding: str) -> float:
    text = sample.decode(encoding, errors="replace")
    if encoding in NATURAL:
        marks = [NATURAL[encoding].fullmatch(word) is not None for word in WORD.findall(text)]
    else:
        signs = (sign.encode(encoding) for sign in text if not sign.isascii())
        marks = [COMMON_HANZI.fullmatch(sign) is not None for sign in signs]
    return sum(marks) / max(len(marks), 1)


def _decodes(content: bytes, encoding: str) -> bool:
    try:
        content.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _not_text() -> Unreadable:
    return Unreadable(
        Text(
            "The file is binary or corrupt, not text in a known encoding. "
            "Check its extension, or save it as UTF-8."
        )
    )
