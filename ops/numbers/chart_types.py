"""The queries that each type of chart sends.

Superset builds them in the browser, in each type's own plugin, so they are built again here.
`bench.chart_data` holds the results against what a browser receives.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from core.text import Text
from db.columns import Json
from ops.kinds import chart_queries
from ops.kinds.chart_queries import Field, distinct, in_its_mode, order_in, values
from ops.kinds.fields import parsed
from ops.numbers import time_series
from ops.numbers.query import basic, by_metric, fields, labels, number, on_axis, step

LEFT_OUT = {
    "time_compare": Text("time comparison"),
    "time_compare_b": Text("time comparison"),
    "forecastEnabled": Text("forecast"),
    "server_pagination": Text("paging"),
    "show_totals": Text("totals"),
    "matrixify_enable": Text("matrix"),
}
"""Settings that alter a chart's numbers, and are not followed."""

METRIC_SETTINGS = {
    **dict.fromkeys(("big_number", "big_number_total", "funnel", "gauge_chart"), "metric"),
    **dict.fromkeys(("heatmap_v2", "pie", "sankey_v2"), "metric"),
    **dict.fromkeys(("mixed_timeseries", "pivot_table_v2", "radar"), "metrics"),
}
"""Without this setting the type shows an error or no number, whatever others hold a metric."""

PERCENTILES = re.compile(r"(\d+)/(\d+) percentiles")


def queries(params: Json) -> list[Json]:
    """Empty if the chart names no column or metric in any control that we know."""
    built = TYPES.get(params.get("viz_type") or "", plain_queries)(params)
    return [query for query in built if query["columns"] or query["metrics"]]


def plain_queries(params: Json) -> list[Json]:
    """All its metrics by all its columns, whatever its type. They fail if the chart does."""
    axis = params.get("x_axis")
    return [
        basic(form)
        | {
            "columns": [on_axis(each, form) if each == axis else each for each in asked.columns],
            "metrics": asked.metrics or None,
            "series_limit": None,
            "series_limit_metric": None,
        }
        for form in chart_queries.forms(params)
        for asked in [chart_queries.query_of(form)]
        if asked.columns or asked.metrics
    ]


def missing_metric(params: Json) -> str | None:
    """Return the path of the setting in which its type needs a metric, if that is empty."""
    setting = METRIC_SETTINGS.get(params.get("viz_type") or "")
    return f"params.{setting}" if setting and not params.get(setting) else None


def unknown(params: Json) -> Text:
    return Text(
        "No query can be built for this chart of type {type}. Open it in Superset.",
        type=params.get("viz_type"),
    )


def approximations(params: Json) -> list[Text]:
    """Why the numbers may not be those that a viewer sees."""
    if params.get("viz_type") not in TYPES:
        return [
            Text(
                "The query of a chart of type {type} is not known in full. These are its metrics "
                "by its columns.",
                type=params.get("viz_type"),
            )
        ]
    left = list(dict.fromkeys(name for key, name in LEFT_OUT.items() if params.get(key)))
    return [Text("These settings are left out: {settings}.", settings=left)] if left else []


def _parts(params: Json, *, limit: int = 10_000, is_sorted: bool = False) -> list[Json]:
    """Of a whole: one metric by some columns."""
    query = basic(params, row_limit=limit)
    is_sorted = params.get("sort_by_metric", is_sorted)
    return [query | {"orderby": [(m, False) for m in fields(params, "metric") if is_sorted]}]


def _pie(params: Json) -> list[Json]:
    [query] = _parts(params, limit=100, is_sorted=True)
    metrics = labels(fields(params, "metric"))
    shares = [f"{label}__contribution" for label in metrics]
    return [query | _then(step("contribution", columns=metrics, rename_columns=shares))]


def _steady(params: Json, *controls: str, limit: int = 10_000) -> list[Json]:
    """Under a row limit its columns settle the order too, so that it shows the same each time."""
    [query] = _parts(params, limit=limit)
    ties = _ascending(fields(params, *controls)) if query["row_limit"] else []
    return [query | {"orderby": query["orderby"] + ties}]


def _total(params: Json) -> list[Json]:
    return [basic(params, row_limit=None) | {"columns": [], "metrics": fields(params, "metric")}]


def _table(params: Json) -> list[Json]:
    params, query = in_its_mode(params), basic(params, row_limit=1000)
    shares = fields(params, "percent_metrics")
    if params.get("all_columns"):
        return [query | {"metrics": None, "orderby": _written_orders(params)}]
    orders = by_metric(
        query | {"order_desc": query["order_desc"] or not query["series_limit_metric"]}
    )
    query |= {
        "columns": _with_grains(query["columns"], params),
        "metrics": distinct(query["metrics"] + shares),
        "orderby": orders,
    }
    names = [f"%{label}" for label in labels(shares)]
    sharing = step("contribution", columns=labels(shares), rename_columns=names)
    return [query | _then(sharing) if shares else query]


def _pivot_table(params: Json) -> list[Json]:
    query, columns = basic(params), fields(params, "groupbyColumns", "groupbyRows")
    return [query | {"columns": _with_grains(columns, params), "orderby": by_metric(query)}]


def _box_plot(params: Json) -> list[Json]:
    query, groups = basic(params), fields(params, "groupby")
    across = fields(params, "columns") or fields(params, "granularity_sqla")
    whiskers = params.get("whiskerOptions") or "Tukey"
    options: Json = {"whisker_type": "tukey" if whiskers == "Tukey" else "min/max"}
    if found := PERCENTILES.fullmatch(whiskers):
        options = {"whisker_type": "percentile", "percentiles": list(map(int, found.groups()))}
    boxes = step("boxplot", groupby=labels(groups), metrics=labels(query["metrics"]), **options)
    columns = distinct(_with_grains(across, params) + groups)
    return [query | {"columns": columns, "series_columns": groups} | _then(boxes)]


def _histogram(params: Json) -> list[Json]:
    groups, counted = fields(params, "groupby"), fields(params, "column")
    bins = step(
        "histogram",
        column=next(iter(labels(counted)), None),
        groupby=labels(groups),
        bins=number(params.get("bins")) or 5,
        cumulative=bool(params.get("cumulative")),
        normalize=bool(params.get("normalize")),
    )
    return [basic(params) | {"columns": groups + counted, "metrics": None} | _then(bins)]


def _heatmap(params: Json) -> list[Json]:
    x, y, metric = (fields(params, name) for name in ("x_axis", "groupby", "metric"))
    orders = [
        (field, "asc" in how)
        for axis, how in [(x, params.get("sort_x_axis")), (y, params.get("sort_y_axis"))]
        if how
        for field in (metric if "value" in how else axis)[:1]
    ]
    within = labels({"x": x, "y": y}.get(params.get("normalize_across", ""), []))
    ranks = step("rank", metric=next(iter(labels(metric)), None), group_by=next(iter(within), None))
    columns = [on_axis(column, params) for column in x] + y
    return [basic(params) | {"columns": columns, "orderby": orders} | _then(ranks)]


def _waterfall(params: Json) -> list[Json]:
    axis, groups = fields(params, "x_axis"), fields(params, "groupby")
    along = [on_axis(each, params) for each in axis] or fields(params, "granularity_sqla")
    orders = _ascending((axis or along) + groups)
    return [basic(params) | {"columns": along + groups, "orderby": orders}]


def _bubbles(params: Json) -> list[Json]:
    query = basic(params)
    orders = [(metric, not query["order_desc"]) for metric in fields(params, "orderby")]
    return [query | {"columns": fields(params, "entity", "series"), "orderby": orders}]


def _radar(params: Json) -> list[Json]:
    query = basic(params, row_limit=10)
    return [query | {"orderby": by_metric(query | {"order_desc": True})}]


def _links(params: Json, *, ends: tuple[str, ...], more: tuple[str, ...] = ()) -> list[Json]:
    return [_steady(params, *ends)[0] | {"columns": fields(params, *ends, *more)}]


def _flows(params: Json) -> list[Json]:
    return [_parts(params)[0] | {"columns": fields(params, "source", "target")}]


def _gantt(params: Json) -> list[Json]:
    orders = _written_orders(params)
    named = fields(params, "start_time", "end_time", "y_axis", "series", "tooltip_columns")
    columns = distinct(named + [order[0] for order in orders])
    metrics = fields(params, "tooltip_metrics")
    return [basic(params) | {"columns": columns, "metrics": metrics, "orderby": orders}]


def _map(params: Json, *, weight: str | None = None) -> list[Json]:
    """A layer of deck.gl leaves out what has no place, and shows the weightiest first."""
    asked, query = chart_queries.query_of(params), basic(params)
    extras = fields(params, "js_columns", "dimension")
    places = [column for column in asked.columns if column not in extras + query["columns"]]
    metrics = asked.metrics if weight or params["viz_type"] == "deck_polygon" else []
    if weight:
        size = params.get(weight)
        is_wrapped = isinstance(size, dict) and "expressionType" not in size
        metrics = [m for m in metrics if m == (parsed(size).get("value") if is_wrapped else size)]
    query["filters"] += [{"col": column, "op": "IS NOT NULL"} for column in places]
    orders = [(metric, False) for metric in metrics if weight]
    return [query | {"columns": distinct(places + extras), "metrics": metrics, "orderby": orders}]


def _with_grains(columns: list[Field], params: Json) -> list[Field]:
    temporal = parsed(params.get("temporal_columns_lookup"))
    return [
        on_axis(column, params)
        if isinstance(column, str) and params.get("time_grain_sqla") and temporal.get(column)
        else column
        for column in columns
    ]


def _written_orders(params: Json) -> list[list[Any]]:
    return list(filter(None, map(order_in, values(params, ["order_by_cols"]))))


def _ascending(columns: list[Field]) -> list[tuple[Field, bool]]:
    return [(column, True) for column in columns]


def _then(processing: Json) -> Json:
    return {"post_processing": [processing]}


SERIES = ("", "_bar", "_line", "_scatter", "_smooth", "_step")
TYPES: dict[str, Callable[[Json], list[Json]]] = {
    **{f"echarts_timeseries{style}": time_series.series for style in SERIES},
    "echarts_area": time_series.series,
    "mixed_timeseries": time_series.mixed,
    "big_number": time_series.trend,
    "big_number_total": _total,
    **dict.fromkeys(chart_queries.TABLES, _table),
    "pivot_table_v2": _pivot_table,
    "pie": _pie,
    "funnel": partial(_parts, limit=10, is_sorted=True),
    "gauge_chart": partial(_parts, limit=10),
    "sunburst_v2": _parts,
    "treemap_v2": lambda params: _steady(params, "groupby"),
    "word_cloud": lambda params: _steady(params, "series", limit=100),
    "box_plot": _box_plot,
    "bubble_v2": _bubbles,
    "gantt_chart": _gantt,
    "graph_chart": partial(
        _links, ends=("source", "target"), more=("source_category", "target_category")
    ),
    "heatmap_v2": _heatmap,
    "histogram_v2": _histogram,
    "radar": _radar,
    "sankey_v2": _flows,
    "tree_chart": partial(_links, ends=("parent", "id", "name")),
    "waterfall": _waterfall,
    **dict.fromkeys(("deck_arc", "deck_path", "deck_polygon"), _map),
    **dict.fromkeys(("deck_grid", "deck_hex", "deck_screengrid"), partial(_map, weight="size")),
    "deck_scatter": partial(_map, weight="point_radius_fixed"),
}
