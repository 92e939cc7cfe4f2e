"""Plain text and Markdown."""

import re

from documents.readers import delimited
from documents.readers.content import Content, Source
from documents.readers.decoding import decode

QUOTED_CELL = re.compile(r'(?<![^\t\n])"(?:[^"]|"")*+"(?![^\t\n])')
"""Excel quotes a cell that has a line break in it."""


def read(source: Source) -> Content:
    text, notes = decode(source.path.read_bytes(), source.choices.encoding)
    if separator := source.choices.separator or ("\t" if _is_tabular(text) else None):
        return Content(grids=[delimited.grid(text, separator)], notes=notes)
    lines = [line.rstrip() for line in text.split("\n")]
    return Content(pages=["\n".join(lines).rstrip()], notes=notes)


def _is_tabular(text: str) -> bool:
    """Excel saves a sheet as "Unicode Text" with tabs, under .txt."""
    sample = QUOTED_CELL.sub("cell", "\n".join(text.split("\n", 400)[:400]))
    lines = [line for line in sample.split("\n")[:200] if line.strip()]
    counts = {line.count("\t") for line in lines}
    indented = any(line.startswith("\t") for line in lines)
    return len(lines) > 1 and len(counts) == 1 and counts != {0} and not indented
