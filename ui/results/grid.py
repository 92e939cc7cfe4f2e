"""The rows of a query, and their downloads."""

from functools import partial
from html import escape
from uuid import uuid4

import streamlit as st

from core.text import formatted, tr
from ops.results import DataRows, spreadsheets
from ui.widgets.markup import quiet

MOST_ROWS_SHOWN = 200
FORMATS = {
    "csv": (spreadsheets.as_csv, "text/csv"),
    "xlsx": (
        spreadsheets.as_xlsx,
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ),
}


def show(grid: DataRows) -> None:
    # Not st.dataframe, which brings a CSV download of its own that we could not make safe.
    st.html(as_html(grid))
    if len(grid.rows) > MOST_ROWS_SHOWN:
        quiet(
            tr(
                "Showing {shown:#} of {total:# row|# rows}. A download has them all.",
                shown=MOST_ROWS_SHOWN,
                total=len(grid.rows),
            )
        )
    with st.container(horizontal=True):
        for extension, (write, mime) in FORMATS.items():
            st.download_button(
                extension.upper(),
                partial(write, grid.columns, grid.rows),
                file_name=f"query.{extension}",
                mime=mime,
                icon=":material/download:",
                on_click="ignore",
                # The button keeps no state, and two results on a page may be exactly alike.
                key=f"download-{uuid4().hex}",
            )


def as_html(grid: DataRows) -> str:
    head = "".join(f"<th>{escape(name)}</th>" for name in grid.columns)
    body = "".join(
        "<tr>" + "".join(map(_cell, values, texts)) + "</tr>"
        for values, texts in zip(grid.rows, grid.texts(MOST_ROWS_SHOWN), strict=False)
    )
    return f'<div class="dw-table dw-grid"><table><tr>{head}</tr>{body}</table></div>'


def _cell(value: object, text: str) -> str:
    """A whole number may be a year or an id, so only a large fraction is rounded and grouped."""
    if not (isinstance(value, float) and 0 < value % 1 < 1 and abs(value) >= 1000):
        return f"<td><div>{escape(text)}</div></td>"
    return f'<td><div title="{text}">{formatted(round(value, 2))}</div></td>'
