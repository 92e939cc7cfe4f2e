"""A tool's data, for people."""

import streamlit as st

from core.text import localised
from db.columns import Json
from tools.presentation import cell, label, split
from ui.results import graph, grid, plan, tally
from ui.widgets.markup import plain, quiet
from ui.widgets.tables import table

MOST_BUTTONS = 9


def show(data: Json) -> None:
    """All but the links, which belong outside a card that may be closed."""
    parts = split(localised(data))
    if parts.plan:
        plan.show(parts.plan)
    facts(parts.facts)
    if parts.tally:
        tally.show(parts.tally)
    if parts.graph:
        graph.show(parts.graph, parts.tables)
    if parts.grid:
        grid.show(parts.grid)
    for name, rows in parts.tables.items():
        if len(parts.tables) > 1:
            st.markdown(f"**{plain(label(name))}**")
        table(rows)
    for name, text in parts.passages.items():
        st.code(text, language=name if name in ("diff", "sql") else None, wrap_lines=True)
    for note in parts.notes:
        quiet(note)


def facts(values: Json) -> None:
    if values:
        quiet("  ·  ".join(f"{label(name)}: {cell(name, value)}" for name, value in values.items()))


def links(data: Json) -> None:
    rows = data.get("links", [])
    if len(rows) > MOST_BUTTONS:
        table(rows)
    elif rows:
        with st.container(horizontal=True):
            for row in rows:
                st.link_button(plain(row["title"]), row["url"], icon=":material/open_in_new:")
