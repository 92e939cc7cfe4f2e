"""The parts of a result, for people."""

from uuid import uuid4

import streamlit as st

from core.text import localised, tr
from db.columns import Json
from ops.interchange import exporting
from ops.kinds.fields import without
from ops.results import (
    Code,
    DataRows,
    Definition,
    Download,
    Facts,
    Graph,
    Image,
    Links,
    Notes,
    Numbers,
    Part,
    PlanOutline,
    Plot,
    Tally,
    Trend,
)
from tools import presentation
from tools.presentation import label, merged, of_type, without_empty_columns
from ui.results import definition, graph, grid, picture, plan, plot, tally
from ui.widgets.markup import plain, quiet
from ui.widgets.tables import table, text_of

MOST_BUTTONS = 9
MOST_UNSCROLLED_LINES, CODE_HEIGHT = 16, 360


def show(parts: list[Part]) -> None:
    """All but the links, files and pictures, which belong outside a card that may be closed."""
    tables = presentation.tables(parts)
    outlines, totals = of_type(parts, PlanOutline), merged(parts, Numbers).get("numbers", [])
    for outline in outlines:
        plan.show(outline.outline, totals)
    for described in of_type(parts, Definition):
        definition.in_words(described)
    facts(merged(parts, Facts))
    if totals and not outlines:
        st.markdown(f"**{plain(label('numbers'))}**")
        table(without_empty_columns(Numbers(totals).rows))
    for counted in of_type(parts, Tally):
        tally.show(counted.counts)
    for drawn in of_type(parts, Graph):
        graph.show(drawn.graph, tables)
    for days in of_type(parts, Trend):
        plot.trend(days)
    _rows(parts)
    for name, text in merged(parts, Code).items():
        _code(name, text)
    for name, rows in tables.items():
        if len(tables) > 1 or of_type(parts, Definition):
            st.markdown(f"**{plain(label(name))}**")
        table(rows)
    for described in of_type(parts, Definition):
        definition.in_full(described)
    for note in (note for part in of_type(parts, Notes) for note in part.notes):
        quiet(note)


def facts(values: Json) -> None:
    if told := without(values, "warnings"):
        quiet("  ·  ".join(f"{label(name)}: {text_of(name, each)}" for name, each in told.items()))
    if warnings := values.get("warnings"):
        st.html("".join(map(plan.risk, warnings if isinstance(warnings, list) else [warnings])))


def links(parts: list[Part]) -> None:
    for image in of_type(parts, Image):
        picture.of_result(image.path)
    for download in of_type(parts, Download):
        _download(download.path)
    rows = localised([link for part in of_type(parts, Links) for link in part.links])
    if len(rows) > MOST_BUTTONS:
        table(rows)
    elif rows:
        with st.container(horizontal=True):
            for row in rows:
                st.link_button(
                    plain(row["title"]), row["url"], icon=":material/open_in_new:", wrap=True
                )


def _code(name: str, text: str) -> None:
    st.code(
        text,
        language=name if name in ("diff", "sql") else None,
        wrap_lines=True,
        height=CODE_HEIGHT if str(text).count("\n") > MOST_UNSCROLLED_LINES else "content",
    )


def _rows(parts: list[Part]) -> None:
    for answer in of_type(parts, DataRows):
        for drawing in of_type(parts, Plot):
            plot.show(drawing, answer)
        grid.show(answer)


def _download(path: str) -> None:
    if (file := exporting.saved(path)) is None:
        quiet(tr("The file is no longer kept. Export it again."))
        return
    st.download_button(
        plain(file.name),
        file.read_bytes,
        file_name=file.name,
        mime="application/zip" if file.suffix == ".zip" else "application/yaml",
        icon=":material/download:",
        on_click="ignore",
        key=f"download-{uuid4().hex}",
    )
