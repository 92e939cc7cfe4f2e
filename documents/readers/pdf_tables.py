"""The ruled tables of a PDF, by pdfplumber."""

import io
import time
from collections.abc import Iterator
from pathlib import Path

import pdfplumber
from pdfplumber.page import Page
from pdfplumber.table import Table
from pdfplumber.utils.exceptions import PdfminerException

from core.text import Text
from documents import limits
from documents.readers import values
from documents.readers.content import Content, Grid, Row
from documents.readers.decoding import clean

GAP_RATIO = 0.15
"""The default gap between words is a fixed three points, which runs small print together."""


def add(content: Content, file: Path | io.BytesIO, ruled: dict[int, bool]) -> None:
    """`ruled` tells of each page that has lines on it whether it is overprinted."""
    deadline = time.monotonic() + limits.PDF_TABLE_SECONDS
    tables: list[tuple[list[int], list[Row]]] = []
    try:
        with pdfplumber.open(file, pages=list(ruled)) as document:
            for page in document.pages:
                if time.monotonic() > deadline:
                    content.notes.append(
                        Text(
                            "Time ran out, so tables from page {page} on are missing. "
                            "Attach those pages as a file of their own.",
                            page=page.page_number,
                        )
                    )
                    break
                _gather(page.dedupe_chars() if ruled[page.page_number] else page, tables)
                page.close()
    except PdfminerException as error:
        content.notes.append(Text("Its tables could not be read ({cause}).", cause=str(error)))
    for count, (pages, rows) in enumerate(tables, 1):
        span = f"{pages[0]}-{pages[-1]}" if len(pages) > 1 else pages[0]
        content.grids.append(Grid(f"{count} (p. {span})", dict(enumerate(rows, 1))))
    if not tables:
        content.notes.append(Text("No ruled tables were found."))


def _gather(page: Page, tables: list[tuple[list[int], list[Row]]]) -> None:
    for position, found in enumerate(page.find_tables()):
        rows = [row for cells in _cells(page, found) for row in _lines(cells) if any(row)]
        if not rows or len(rows[0]) < 2:
            continue  # A box around a paragraph.
        pages, earlier = tables[-1] if tables else ([-1], [])
        if position == 0 and pages[-1] == page.page_number - 1 and _continues(earlier, rows):
            pages.append(page.page_number)
            earlier += rows[1:] if rows[0] in earlier[:3] else rows
        else:
            tables.append(([page.page_number], rows))


def _cells(page: Page, table: Table) -> list[list[str | None]]:
    """A header is often one box, with no rules between its words. The columns below divide it."""
    cells = table.extract(x_tolerance_ratio=GAP_RATIO)
    first = next((at for at, row in enumerate(cells) if None not in row), 0)
    if not first or not any(
        values.kind_of((cell or "").partition("\n")[0]) for cell in cells[first]
    ):
        return cells
    words = page.within_bbox(table.rows[first - 1].bbox, strict=False).extract_words(
        x_tolerance_ratio=GAP_RATIO
    )
    divided: list[str | None] = [
        " ".join(word["text"] for word in words if left <= (word["x0"] + word["x1"]) / 2 < right)
        for left, _top, right, _bottom in filter(None, table.rows[first].cells)
    ]
    if all(divided) and not all(cells[first - 1]):
        cells[first - 1] = divided
    return cells


def _lines(cells: list[str | None]) -> Iterator[Row]:
    """One row, or several if the table has a rule only under every few lines of figures."""
    stacks = [clean(cell or "").split("\n") for cell in cells]
    used = [stack for stack in stacks if stack != [""]]
    figures = any(all(map(values.kind_of, stack)) for stack in used)
    if figures and len(heights := {len(stack) for stack in used}) == 1:
        for line in range(heights.pop()):
            yield [stack[line].strip() if stack != [""] else "" for stack in stacks]
    else:
        yield [" ".join(stack).strip() for stack in stacks]


def _continues(earlier: list[Row], rows: list[Row]) -> bool:
    """It repeats the header, or goes on with figures in the same columns."""
    before, after = (list(map(values.kind_of, row)) for row in (earlier[-1], rows[0]))
    return rows[0] in earlier[:3] or (before == after and any(after))
