"""The parts of a result, for people."""

import streamlit as st

from core.text import localised
from db.columns import Json
from ops.results import Code, DataRows, Facts, Graph, Links, Notes, Part, PlanOutline, Table, Tally
from tools.presentation import cell, label, merged, of_type, without_empty_columns
from ui.results import graph, grid, plan, tally
from ui.widgets.markup import plain, quiet
from ui.widgets.tables import table

MOST_BUTTONS = 9


def show(parts: list[Part]) -> None:
    """All but the links, which belong outside a card that may be closed."""
    tables = {name: without_empty_columns(rows) for name, rows in merged(parts, Table).items()}
    for outline in of_type(parts, PlanOutline):
        plan.show(outline.outline)
    facts(merged(parts, Facts))
    for counted in of_type(parts, Tally):
        tally.show(counted.counts)
    for drawn in of_type(parts, Graph):
        graph.show(drawn.graph, tables)
    for answer in of_type(parts, DataRows):
        grid.show(answer)
    for name, rows in tables.items():
        if len(tables) > 1:
            st.markdown(f"**{plain(label(name))}**")
        table(rows)
    for name, text in merged(parts, Code).items():
        st.code(text, language=name if name in ("diff", "sql") else None, wrap_lines=True)
    for note in (note for part in of_type(parts, Notes) for note in part.notes):
        quiet(note)


def facts(values: Json) -> None:
    if values:
        quiet("  ·  ".join(f"{label(name)}: {cell(name, value)}" for name, value in values.items()))


def links(parts: list[Part]) -> None:
    rows = localised([link for part in of_type(parts, Links) for link in part.links])
    if len(rows) > MOST_BUTTONS:
        table(rows)
    elif rows:
        with st.container(horizontal=True):
            for row in rows:
                st.link_button(plain(row["title"]), row["url"], icon=":material/open_in_new:")
