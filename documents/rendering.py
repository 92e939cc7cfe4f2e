"""An extract as plain text, for a terminal and for a model. Cells are separated by tabs."""

from collections.abc import Iterable, Iterator

from core.text import Text, tr
from documents.extract import FORMAT_VERSION
from documents.outline import Outline, Table
from documents.reading import Reading
from documents.vision import model_sees_images


def lines(reading: Reading) -> Iterator[str]:
    """All of it, lazily, so that a caller may stop once it has too much."""
    outline = reading.complete()
    yield from (f"[{note}]" for note in outline.notes)
    if outline.pixels:
        yield f"[{extent(outline)}]"
    for number, text in enumerate(reading.extract.pages(), 1):
        if outline.pages and text:
            yield f"[{tr('Page {number}', number=number)}]"
        if text:
            yield text
    for index, table in enumerate(outline.tables):
        yield from table_lines(table, reading.extract.rows(index))


def as_data(reading: Reading) -> dict[str, object]:
    """All of it for a script, with each cell exactly as it is stored."""
    outline = reading.complete()
    tables = [
        table.model_dump(exclude={"head"}) | {"rows": list(reading.extract.rows(index))}
        for index, table in enumerate(outline.tables)
    ]
    return {
        "version": FORMAT_VERSION,
        "kind": reading.kind,
        "notes": outline.notes,
        "pages": reading.extract.pages(),
        "tables": tables,
    }


def table_lines(table: Table, rows: Iterable[list[str]]) -> Iterator[str]:
    yield f"[{' · '.join(filter(None, [title(table), str(size(table))]))}]"
    yield from (f"[{note}]" for note in table.notes)
    yield from table.above
    if table.columns:
        yield "\t".join(column.name for column in table.columns)
    for row in rows:
        yield "\t".join(cell.replace("\t", " ").replace("\n", " ") for cell in row)
    yield from table.below


def cautions(outline: Outline) -> list[Text]:
    """What the sender should know of the file as a whole."""
    if outline.pixels and not model_sees_images():
        return [Text("The model cannot see images. If it is able to, say so in Settings → Model.")]
    return outline.notes


def title(table: Table) -> str:
    return tr("{title} (hidden)", title=table.title) if table.hidden else table.title


def size(table: Table) -> Text:
    return Text(
        "{rows:# row|# rows}, {columns:# column|# columns}",
        rows=table.row_count,
        columns=len(table.columns),
    )


def extent(outline: Outline) -> Text:
    """How much there is, in a few words."""
    if outline.pixels:
        return Text("image, {width} × {height}", width=outline.pixels[0], height=outline.pixels[1])
    if outline.files:
        return Text("{count:# file|# files}", count=outline.files)
    if outline.pages:
        return (
            Text("{count:# page|# pages}", count=outline.pages)
            if outline.characters
            else Text("no text")
        )
    if len(outline.tables) == 1:
        return size(outline.tables[0])
    if outline.tables:
        rows = sum(table.row_count for table in outline.tables)
        return Text(
            "{tables:# table|# tables}, {rows:# row|# rows}", tables=len(outline.tables), rows=rows
        )
    return Text("{count:# character|# characters}", count=outline.characters)
