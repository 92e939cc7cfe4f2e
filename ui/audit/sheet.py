"""A page of rows, with their count and their export."""

import json
from collections.abc import Callable
from functools import partial

import streamlit as st

from core.text import localised, tr
from db.columns import Json
from ops.results import spreadsheets
from ui.shell.session import zone
from ui.widgets import paging
from ui.widgets.markup import quiet
from ui.widgets.tables import as_html

PAGE_SIZE = 50
MOST_EXPORTED = 200_000

Rows = Callable[[], list[Json]]


def offset(name: str, wanted: object) -> int:
    return (paging.current(name, wanted) - 1) * PAGE_SIZE


def show(name: str, rows: list[Json], start: int, total: int, exported: Rows) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        quiet(tr("Found {count:# entry|# entries}. Times are in {zone}.", count=total, zone=zone()))
        for extension, write in {"csv": _as_csv, "jsonl": _as_lines}.items():
            st.download_button(
                extension.upper(),
                partial(write, exported),
                file_name=f"{name}.{extension}",
                icon=":material/download:",
                on_click="ignore",
                disabled=not 0 < total <= MOST_EXPORTED,
            )
    if total > MOST_EXPORTED:
        quiet(
            tr(
                "An export holds up to {count:# entry|# entries}. Narrow the days.",
                count=MOST_EXPORTED,
            )
        )
    if rows:
        st.html(f'<div class="dw-long">{as_html(localised(rows))}</div>')
    paging.buttons(name, has_next=start + PAGE_SIZE < total)


def _as_csv(exported: Rows) -> bytes:
    rows = exported()
    cells = [[_json(v) if isinstance(v, dict | list) else v for v in row.values()] for row in rows]
    return spreadsheets.as_csv(list(rows[0]) if rows else [], cells)


def _as_lines(exported: Rows) -> bytes:
    return "".join(f"{_json(row)}\n" for row in exported()).encode()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
