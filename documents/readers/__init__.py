"""From a file's bytes to its extract. All of this runs in the child process.

A reader for each format gives text and raw grids. `layout` finds the table in a grid, and
`columns` settles what its cells mean, in one way for every format.
"""

from importlib import import_module
from pathlib import Path
from typing import Any

from documents import limits
from documents.extract import Extract
from documents.outline import PAGE_ROWS, Choices, Kind, Outline
from documents.readers import columns, layout
from documents.readers.content import Content, Source

READERS = {
    Kind.PDF: "pdf",
    Kind.XLSX: "workbook",
    Kind.CSV: "delimited",
    Kind.JSON: "records",
    Kind.TEXT: "prose",
    Kind.PNG: "picture",
    Kind.JPEG: "picture",
    Kind.ZIP: "archive",
}
ROWS_WORTH_A_PREVIEW = 10_000


def extract(path: str, kind: str, choices: dict[str, Any], folder: str, frugal: bool) -> None:
    target, chosen = Extract(Path(folder)), Choices.model_validate(choices)
    reader = import_module(f"{__name__}.{READERS[Kind(kind)]}")
    content: Content = reader.read(Source(Path(path), chosen, target, frugal))
    if not (content.pages or content.pixels or any(grid.rows for grid in content.grids)):
        raise limits.empty()
    layouts = [layout.find(grid, chosen) for grid in content.grids]
    if not content.pages and sum(len(each.rows) for each in layouts) >= ROWS_WORTH_A_PREVIEW:
        heads = [columns.settle(each, chosen, most=PAGE_ROWS)[0] for each in layouts]
        target.write_outline(Outline(tables=heads, notes=content.notes, is_complete=False))
    outline = Outline(
        pages=len(content.pages) if kind == Kind.PDF else 0,
        files=len(layouts[0].rows) if kind == Kind.ZIP else 0,
        characters=sum(map(len, content.pages)),
        may_have_tables=content.may_have_tables,
        pixels=content.pixels,
        notes=content.notes,
    )
    for index, found in enumerate(layouts):
        table, cells = columns.settle(found, chosen)
        target.write_rows(index, zip(*cells, strict=True))
        outline.tables.append(table)
    target.write_pages(content.pages)
    target.write_outline(outline)
