"""What was read from a file: a tab for each table, and its text page by page."""

import math
from collections.abc import Callable
from functools import partial

import streamlit as st

from core.text import tr
from db.models import Document
from documents import rendering, search, store
from documents.outline import PAGE_ROWS, Outline, Table, distinct
from ops.results import DataRows
from ui.files import choices
from ui.results import grid
from ui.widgets.markup import plain, quiet
from ui.widgets.slow_work import SlowWork

Extra = Callable[[Document, int, Table], None]
"""Draws under a table, given its index."""

PAGE_CHARACTERS = 5000
MOST_LINES_AROUND = 10


def show(user: str, document: Document, *, may_change: bool, below_table: Extra | None) -> None:
    reading = store.reading(document)
    outline = reading.preview()
    if outline.pixels:
        st.image(reading.extract.picture.read_bytes(), width=min(outline.pixels[0], 640))
    index = _content(document, outline)
    table = None if index is None or outline.files else outline.tables[index]
    if below_table and index is not None and table and table.row_count:
        below_table(document, index, table)
    if may_change and (table or reading.kind in choices.TEXTUAL):
        choices.form(document, table)
    extraction = SlowWork[Document](f"tables-{document.id}", tr("Extracting tables…"))
    with st.container(horizontal=True):
        if outline.may_have_tables and st.button(
            tr("Extract tables"), icon=":material/table:", key=f"tables-{document.id}"
        ):
            extraction.start(partial(store.with_tables, document))
        st.download_button(
            tr("Download"),
            reading.original().read_bytes,
            file_name=document.name,
            mime="application/octet-stream",
            icon=":material/download:",
            type="tertiary",
            on_click="ignore",
            key=f"original-{document.id}",
        )
    if extraction.take():
        st.rerun()


def _content(document: Document, outline: Outline) -> int | None:
    """Returns the index of the table on show, if one is."""
    parts: list[int | None] = [None] if outline.characters else []
    parts += range(len(outline.tables))
    if not parts:
        return None
    shown, place = parts[0], st.container()
    if len(parts) > 1 or (outline.tables and outline.tables[0].title):
        titles = [tr("Text") if at is None else rendering.title(outline.tables[at]) for at in parts]
        tabs = place.tabs(
            [plain(title) for title in distinct(titles)],
            key=f"sheet-{document.id}",
            on_change="rerun",
        )
        shown, place = next((at, tab) for at, tab in zip(parts, tabs, strict=True) if tab.open)
    with place:
        if shown is None:
            _text(document, outline)
        else:
            _table(document, outline, shown)
    return shown


def _text(document: Document, outline: Outline) -> None:
    reading = store.reading(document)
    reading.complete()
    pages = reading.extract.pages()
    if not outline.pages:
        starts = range(0, len(pages[0]), PAGE_CHARACTERS)
        pages = [pages[0][start : start + PAGE_CHARACTERS] for start in starts]
    body = st.container(height=360 if outline.characters > 600 else "content", border=False)
    body.text(pages[_page(len(pages), f"text-{document.id}") - 1] or tr("no text"))


def _table(document: Document, outline: Outline, index: int) -> None:
    table = outline.tables[index]
    name = search.table_names(document, outline)[index]
    if not outline.files:
        quiet(f"{rendering.size(table)} · {tr('in SQL: {name}', name=name)}")
    if table.notes:
        st.info("  \n".join(map(plain, table.notes)), icon=":material/info:")
    _aside(table.above)
    body = st.container()
    _aside(table.below)
    page = _page(math.ceil(table.row_count / PAGE_ROWS), f"rows-{document.id}-{index}")
    rows = store.reading(document).page_of_rows(index, page)
    numbered = [[number, *row] for number, row in enumerate(rows, (page - 1) * PAGE_ROWS + 1)]
    if table.columns:
        columns = ["", *(column.name for column in table.columns)]
        body.html(grid.as_html(DataRows(columns=columns, rows=numbered)))


def _aside(lines: list[str]) -> None:
    if lines:
        quiet(" / ".join(lines[:MOST_LINES_AROUND]))


def _page(count: int, key: str) -> int:
    # The count is in the key, since another reading of the file may have fewer pages.
    return st.pagination(count, key=f"{key}-{count}") if count > 1 else 1
