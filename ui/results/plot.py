"""A simple drawing of a result's rows."""

from uuid import uuid4

import streamlit as st

from core.text import tr
from db.columns import Json
from ops.results import DataRows, Plot, Trend
from tools.presentation import label
from ui.widgets.markup import quiet

MOST_BARS = 30
MOST_POINTS = 100
MOST_DAYS_BY_THE_HOUR = 7
HEIGHT = 340


def show(plot: Plot, grid: DataRows) -> None:
    """Its fields have our own names, since Vega reads dots and brackets in those as paths."""
    mark, x, series = plot.plot["mark"], plot.plot["x"], plot.plot["y"]
    rows = grid.rows if mark == "line" else grid.rows[:MOST_BARS]
    points = [
        {"x": "NULL" if row[x] is None else str(row[x]), "series": grid.columns[y], "y": row[y]}
        for row in rows
        for y in series
    ]
    axis: Json = (
        {"type": "temporal", "scale": {"type": "utc"}}
        if mark == "line"
        else {"type": "nominal", "sort": None}
    )
    if mark == "line" and len({point["x"][:10] for point in points}) > MOST_DAYS_BY_THE_HOUR:
        axis |= {
            "axis": {"format": "%Y-%m-%d"}
        }  # Vega's own labels are English, and lack the year.
    legend = {"orient": "bottom", "title": None} if len(series) > 1 else None
    encoding = {
        "x": {"field": "x", "title": grid.columns[x], **axis},
        "y": {"field": "y", "type": "quantitative", "title": None},
        "color": {"field": "series", "type": "nominal", "legend": legend},
    } | ({"xOffset": {"field": "series"}} if mark == "bar" else {})
    spec = {
        "mark": {"type": mark, "tooltip": True, "point": len(rows) <= MOST_POINTS},
        "encoding": encoding,
        "height": HEIGHT,
    }
    # The style sheet hides its toolbar, which leads to a CSV download that we could not make safe.
    with st.container(key=f"plot-{uuid4().hex}"):
        st.vega_lite_chart(points, spec)
    if len(rows) < len(grid.rows):
        quiet(
            tr(
                "The chart shows {shown:#} of {total:# row|# rows}.",
                shown=len(rows),
                total=len(grid.rows),
            )
        )


def trend(part: Trend) -> None:
    names = list(part.trend[0])
    grid = DataRows(
        columns=list(map(label, names)), rows=[list(day.values()) for day in part.trend]
    )
    show(Plot({"mark": "line", "x": 0, "y": list(range(1, len(names)))}), grid)
