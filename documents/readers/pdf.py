"""The text of a PDF, by PDFium."""

import io
import math
from collections import Counter
from unicodedata import normalize

import pypdfium2 as pdfium
from pypdfium2 import raw

from core.text import Text
from documents import limits
from documents.limits import Unreadable
from documents.readers import overprint
from documents.readers.content import Content, Source
from documents.readers.decoding import clean

SPELLED_OUT = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "\ufffe": "-", "\x02": "-"}
    | {radical: normalize("NFKC", radical) for radical in map(chr, range(0x2F00, 0x2FD6))}
)
"""Ligatures, PDFium's marks for a hyphen at a line's end, and radicals that stand for hanzi."""
LISTED_PAGES = 20


def read(source: Source) -> Content:
    document = _open(source)
    content, ruled, is_turned = Content(), {}, False
    for number, page in enumerate(document, 1):
        objects = list(page.get_objects())
        overprinted = overprint.is_likely(o for o in objects if o.type == raw.FPDF_PAGEOBJ_TEXT)
        letters = page.get_textpage()
        if (rotation := _upright(letters)) not in (None, page.get_rotation()):
            page.set_rotation(rotation)
            letters, is_turned = page.get_textpage(), True
        text = overprint.printed_once(letters) if overprinted else letters.get_text_range()
        lines = (line.rstrip() for line in clean(text.translate(SPELLED_OUT)).split("\n"))
        content.pages.append("\n".join(filter(None, lines)))
        if content.pages[-1] and any(each.type == raw.FPDF_PAGEOBJ_PATH for each in objects):
            ruled[number] = overprinted
        page.close()
    content.notes += _about_scans(content.pages)
    if ruled and source.choices.pdf_tables:
        from documents.readers import pdf_tables

        if is_turned:
            document.save(copy := io.BytesIO())
        pdf_tables.add(content, copy if is_turned else source.path, ruled)
    else:
        content.may_have_tables = bool(ruled)
    return content


def _open(source: Source) -> pdfium.PdfDocument:
    try:
        document = pdfium.PdfDocument(source.path)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise limits.encrypted() from None
        raise limits.damaged(error) from None
    if len(document) > limits.PAGES:
        raise Unreadable(
            Text(
                "The file has more than {most:# page|# pages}. Split it into smaller files.",
                most=limits.PAGES,
            )
        )
    return document


def _upright(letters: pdfium.PdfTextPage) -> int | None:
    """The rotation under which most of the text is upright. Under another, words come reversed."""
    count = letters.count_chars()
    turns = Counter(
        -round(raw.FPDFText_GetCharAngle(letters, index) / (math.pi / 2)) % 4
        for index in range(0, count, count // 50 + 1)
        if not raw.FPDFText_IsGenerated(letters, index)
    )
    return 90 * turns.most_common(1)[0][0] if turns else None


def _about_scans(pages: list[str]) -> list[Text]:
    bare = [number for number, text in enumerate(pages, 1) if not text]
    if len(bare) == len(pages):
        return [Text("This PDF has no text, so it is probably a scan. Run OCR on it first.")]
    listed = [*bare[:LISTED_PAGES], *["…"] * (len(bare) > LISTED_PAGES)]
    return [Text("Pages with no text, which may be scans: {pages}.", pages=listed)] if bare else []
