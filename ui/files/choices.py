"""The form that settles what a file leaves ambiguous."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from core.text import tr
from db.models import Document
from documents import store
from documents.outline import Choices, Kind, Table
from documents.readers.delimited import SEPARATOR_NAMES
from ui.shell.session import action

TEXTUAL = (Kind.CSV, Kind.JSON, Kind.TEXT)
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "cp1251": "Windows-1251",
    "cp1252": "Windows-1252",
    "cp1250": "Windows-1250",
    "koi8_r": "KOI8-R",
    "cp866": "CP866",
    "gb18030": "GBK, GB18030",
    "big5": "Big5",
    "cp932": "Shift JIS",
    "cp949": "EUC-KR",
}


def form(document: Document, table: Table | None) -> None:
    """The header row is the shown table's. All else holds for the whole file."""
    current = Choices.model_validate(document.choices)
    key = f"reading-{document.id}-{table.title if table else ''}"
    keys: dict[str, str] = {}

    def field(name: str) -> str:
        return keys.setdefault(name, f"{key}-{name}")

    def choose(name: str, title: str, options: Mapping[str, object]) -> None:
        value = getattr(current, name)
        st.selectbox(
            title,
            ["", *options],
            list(options).index(value) + 1 if value in options else 0,
            format_func=lambda option: str(options.get(option) or tr("automatic")),
            key=field(name),
        )

    def apply(user: str) -> None:
        given = {name: st.session_state[widget] for name, widget in keys.items()}
        store.reread(user, document.id, _changed(current, table, given))

    panel = st.expander(tr("Change how it is read"), icon=":material/tune:", type="compact")
    with panel, st.form(key, border=False):
        with st.container(horizontal=True):
            if document.kind in TEXTUAL:
                choose("encoding", tr("Encoding"), ENCODINGS)
            if document.kind in (Kind.CSV, Kind.TEXT):
                choose("separator", tr("Separator"), SEPARATOR_NAMES)
            if table:
                choose("decimal", tr("Numbers"), {".": "1,234.5", ",": "1.234,5"})
                choose("dates", tr("Dates"), {"dmy": tr("day first"), "mdy": tr("month first")})
        if table and document.kind != Kind.JSON:
            with st.container(horizontal=True, vertical_alignment="bottom"):
                st.number_input(
                    tr("Header row, or 0 for none"),
                    0,
                    value=current.header_row.get(table.title),
                    placeholder=str(table.header_row),
                    key=field("header_row"),
                    width=220,
                )
                title = tr("Count totals and remarks as rows")
                st.checkbox(title, current.keep_footer, key=field("keep_footer"))
        st.form_submit_button(tr("Read again"), key=f"reread-{document.id}", on_click=action(apply))


def _changed(current: Choices, table: Table | None, given: dict[str, Any]) -> Choices:
    if table and "header_row" in given:
        rows = current.header_row | {table.title: given["header_row"]}
        given["header_row"] = {title: row for title, row in rows.items() if row is not None}
    settled = {name: None if value == "" else value for name, value in given.items()}
    return Choices.model_validate(current.model_dump() | settled)
