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
}
ROWS_WORTH_A_PREVIEW = 10_000


def extract(path: str, kind: str, choices: dict[str, Any], folder: str, frugal: bool) -> None:
    target = Extract(Path(folder))
    source = Source(Path(path), Choices.model_validate(choices), target, frugal)
    content: Content = import_module(f"{__name__}.{READERS[Kind(kind)]}").read(source)
    found = [layout.find(grid, source.choices) for grid in content.grids]
    outline = Outline(
        pages=len(content.pages) if kind == Kind.PDF else 0,
        characters=sum(map(len, content.pages)),
        may_have_tables=content.may_have_tables,
        pixels=content.pixels,
        notes=content.notes,
    )
    if not (
        outline.pages or outline.characters or outline.pixels or any(g.rows for g in content.grids)
    ):
        raise limits.empty()
    if sum(len(each.rows) for each in found) >= ROWS_WORTH_A_PREVIEW:
        heads = [columns.settle(each, source.choices, most=PAGE_ROWS)[0] for each in found]
        target.write_outline(outline.model_copy(update={"tables": heads, "is_complete": False}))
    for index, each in enumerate(found):
        table, cells = columns.settle(each, source.choices)
        target.write_rows(index, zip(*cells, strict=True))
        outline.tables.append(table)
    target.write_pages(content.pages)
    target.write_outline(outline)
