"""Rows as a table. A row's `url` becomes a link on its first cell."""

from contextlib import suppress
from datetime import datetime
from html import escape
from typing import Any

import streamlit as st

from core.text import localised, tr
from db.columns import Json
from tools.labels import TIME_COLUMNS
from tools.presentation import cell, is_changes, label
from ui.shell.session import local, when
from ui.widgets import superset_terms
from ui.widgets.markup import link

MOST_ROWS_AS_HTML = 100
"""Beyond this, a grid that sorts and searches is worth more than cells that wrap."""

LONGEST_NARROW_NAME = 16
"""A table that is too wide for its card would give a longer name a line for each word."""

LETTER_WIDTH, TIME_WIDTH, WIDEST = 7, 135, 240
"""In pixels."""

TONES = {
    "good": {"ok", "applied", "done", "pass", "same", "resolved"},
    "middling": {
        "warning",
        "warn",
        "empty",
        "slow",
        "unchecked",
        "unjudged",
        "differs",
        "changed",
        "active",
        "at_risk",
    },
    "bad": {
        "failed",
        "fail",
        "broken",
        "unreachable",
        "overdue",
        "failing",
        "stuck",
        "gone",
        "open",
    },
}


def table(rows: list[Json]) -> None:
    rows = localised(rows)
    if len(rows) <= MOST_ROWS_AS_HTML:
        st.html(as_html(rows))
        return
    rows = list(map(superset_terms.row, rows))
    names = _names(rows)
    columns = {name: _sortable(name, [row.get(name) for row in rows]) for name in names}
    st.dataframe(
        columns,
        column_config={name: heading(name, values) for name, values in columns.items()}
        | {"url": st.column_config.LinkColumn(label("url"), display_text=tr("Open"))},
        hide_index=True,
    )


def as_html(rows: list[Json]) -> str:
    names = [name for name in _names(rows) if name != "url"]
    head = "".join(f"<th>{escape(label(name))}</th>" for name in names)
    body = "".join(
        "<tr>"
        + "".join(
            _cell(name, row.get(name), row.get("url") if name == names[0] else None)
            for name in names
        )
        + "</tr>"
        for row in map(superset_terms.row, rows)
    )
    return f'<div class="dw-table"><table><tr>{head}</tr>{body}</table></div>'


def heading(name: str, values: list[Any]) -> Any:
    """Return how a grid draws a column. Times stay times there, so that they sort."""
    filled = [value for value in values if value not in (None, "")]
    # A grid sizes a column by its usual cell, so it would cut the few that are not empty.
    is_sparse = 0 < len(filled) < len(values)
    if not any(isinstance(value, datetime) for value in values):
        longest = max(len(str(each)) for each in [label(name), *filled]) if is_sparse else 0
        width = min(20 + longest * LETTER_WIDTH, WIDEST) if is_sparse else None
        return st.column_config.Column(label(name), width=width)
    # In Moment.js's notation. It knows the names of the months only in English.
    return st.column_config.DatetimeColumn(
        label(name), format=tr("MMM D, YYYY, HH:mm"), width=TIME_WIDTH if is_sparse else None
    )


def tone(status: object) -> str:
    return next((name for name, codes in TONES.items() if status in codes), "plain")


def _names(rows: list[Json]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name in row))


def _cell(name: str, value: Any, url: str | None) -> str:
    text = text_of(name, value)
    style = _style(name, value)
    shown = link(text, url) if url else escape(text)
    return f'<td><div data-label="{escape(label(name))}" class="dw-{style}">{shown}</div></td>'


def _style(name: str, value: Any) -> str:
    if name == "status":
        return f"status dw-{tone(value)}"
    if name in TIME_COLUMNS:
        return "time"
    if name == "name" and len(str(value)) > LONGEST_NARROW_NAME:
        return "long-name"
    return "changes" if value and is_changes(name, value) else "plain"


def _sortable(name: str, values: list[Any]) -> list[Any]:
    moments = [_moment(name, value) for value in values]
    if any(moments) and list(map(bool, moments)) == list(map(bool, values)):
        return [moment and local(moment).replace(tzinfo=None) for moment in moments]
    return [v if v is None or type(v) in (int, float) else text_of(name, v) for v in values]


def text_of(name: str, value: Any) -> str:
    if name in ("field", "path") and isinstance(value, str):
        return superset_terms.field(value)
    if name in ("field", "found_in") and isinstance(value, list):
        return cell(name, list(map(superset_terms.field, value)))
    if is_changes(name, value):
        rows = map(superset_terms.row, value)
        return cell(name, [row | {"path": superset_terms.field(row["path"])} for row in rows])
    if name == "type" and isinstance(value, str):
        return superset_terms.chart_type(value)
    return when(moment) if (moment := _moment(name, value)) else cell(name, value)


def _moment(name: str, value: Any) -> datetime | None:
    if isinstance(value, str) and name in TIME_COLUMNS:
        with suppress(ValueError):
            return datetime.fromisoformat(value)
    return None
