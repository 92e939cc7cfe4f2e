"""CSV and TSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from core.fences import unfenced
from core.text import Text
from documents import kinds, limits
from documents.readers.content import Content, Grid, Source, is_blank
from documents.readers.decoding import decode

SEPARATORS = ("\t", ";", ",", "|")
"""Of two that fit equally well the earlier wins, as commas are also found within values."""
NO_SEPARATOR = "\x1f"
SEPARATOR_NAMES = {
    ",": Text("comma"),
    ";": Text("semicolon"),
    "\t": Text("tab"),
    "|": Text("vertical bar"),
    NO_SEPARATOR: Text("none"),
}
EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)
WEB_PAGE = re.compile(r"\s*<(!doctype html|html)\b", re.IGNORECASE)
SAMPLE_ROWS = 200


def read(source: Source) -> Content:
    text, notes = decode(source.path.read_bytes(), source.choices.encoding)
    if WEB_PAGE.match(text):  # What an export gives once its session has expired.
        raise kinds.mislabelled("csv", "HTML")
    if not text.strip(",;\t \n"):
        raise limits.empty()
    text, separator = unfenced(text), source.choices.separator
    if hint := EXCEL_HINT.match(text):
        text, separator = text[hint.end() :], separator or hint[1]
    if separator is None:
        fits = {each: _fit(text, each) for each in SEPARATORS}
        best = max(fits, key=fits.__getitem__)
        separator = best if fits[best] else NO_SEPARATOR
        if sum(fit > 0 and fit >= fits[best] - 0.01 for fit in fits.values()) > 1:
            name = SEPARATOR_NAMES[separator]
            notes.append(
                Text("More than one separator fits, so the {separator} was chosen.", separator=name)
            )
    return Content(grids=[grid(text, separator)], notes=notes)


def grid(text: str, separator: str) -> Grid:
    notes, quoting = [], True
    if line := _unclosed_quote(text, separator):
        quoting = False
        notes.append(
            Text(
                "The quotation mark on line {line} is not closed, so all were read as plain text.",
                line=line,
            )
        )
    records = enumerate(_records(text, separator, quoting=quoting), 1)
    rows = {number: row for number, row in records if not is_blank(row)}
    width = max(map(len, rows.values()), default=0)
    limits.check_cells(width * len(rows))
    for row in rows.values():
        row[:] = [*map(str.strip, row), *[""] * (width - len(row))]
    return Grid("", rows, decimal="," if separator == ";" else ".", notes=notes)


def _records(text: str, separator: str, *, quoting: bool = True) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if quoting else csv.QUOTE_NONE,
    )


def _fit(text: str, separator: str) -> float:
    """The share of rows that split into the usual number of cells, or 0 if that is one."""
    rows = [row for row in islice(_records(text[:500_000], separator), SAMPLE_ROWS) if any(row)]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0
    width, count = widths.most_common(1)[0]
    first = next(row for row in rows if len(row) > 1)
    # Under a lone heading, these are names with commas in them, or numbers with decimal commas.
    if separator == "," and len(rows[0]) == 1 and _is_one_column(rows, first):
        return 0
    if len(rows[0]) == 1 and widths.total() * 3 < len(rows):
        return 0
    return count / len(rows) + (len(rows[0]) == width) / 100


def _is_one_column(rows: list[list[str]], first_split: list[str]) -> bool:
    after = rows[rows.index(first_split) :]
    decimals = all(re.fullmatch(r"-?[\d .]+(,\d+)?", ",".join(row)) for row in rows[1:])
    return decimals or len(after) == 1 or sum(len(row) == 1 for row in after) * 2 >= len(after)


def _unclosed_quote(text: str, separator: str) -> int | None:
    """The line of a quotation mark that would take the following rows into one cell."""
    if '"' not in text:
        return None
    # A space after a closing mark is an error to the strict reader, but harms nothing.
    tidy = re.sub(f'" +(?=\n|{re.escape(separator)})', '"', text)
    reader = csv.reader(io.StringIO(tidy), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        line = reader.line_num + 1
        try:
            next(reader)
        except StopIteration:
            return None
        except csv.Error:
            if reader.line_num > line:
                return line
