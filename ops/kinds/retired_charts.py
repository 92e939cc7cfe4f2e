"""The types of chart that Superset no longer draws, and what its own import makes of them.

That import tells its result only by storing it, and a plan has to show it first. A test holds
each conversion against Superset's.
"""

from collections.abc import Callable
from copy import deepcopy

from db.columns import Json
from ops.kinds.fields import without

ALONG_TIME = ("area", "bar", "dual_line", "line")
"""Their time column becomes the axis."""

NO_RANGE = "No filter"

MARGINS = {"bottom_margin": "x_axis_title_margin", "left_margin": "y_axis_title_margin"}
TITLES = {"x_axis_label": "x_axis_title", "y_axis_label": "y_axis_title"}
AXES = MARGINS | {"x_ticks_layout": "xAxisLabelRotation", "y_axis_showminmax": "truncateYAxis"}
AGGREGATES = {
    "sum": "Sum",
    "mean": "Average",
    "median": "Median",
    "min": "Minimum",
    "max": "Maximum",
    "std": "Sample Standard Deviation",
    "var": "Sample Variance",
}


def converted(content: Json, params: Json) -> Json:
    """Return the chart as its successor. `params` are those that are in effect."""
    old = content["viz_type"]
    params = _with_time_filter(CONVERSIONS[old](deepcopy(params)), is_axis=old in ALONG_TIME)
    if old == "dual_line":
        params["adhoc_filters_b"] = params.get("adhoc_filters") or []
    content = content | {"viz_type": params["viz_type"], "params": params}
    if "form_data" in content.get("query_context", {}):
        content["query_context"] = content["query_context"] | {"form_data": deepcopy(params)}
    return content


def _with_time_filter(form: Json, *, is_axis: bool) -> Json:
    column, span = form.get("granularity_sqla"), form.get("time_range") or NO_RANGE
    if column and is_axis:
        form |= {"x_axis": column, "time_grain_sqla": form.get("time_grain_sqla") or "P1D"}
    if isinstance(column, dict) and span != NO_RANGE:
        return form  # Superset would freeze today's dates into SQL. The old controls still work.
    if column and isinstance(column, str):
        condition = {"clause": "WHERE", "expressionType": "SIMPLE", "operator": "TEMPORAL_RANGE"}
        condition |= {"subject": column, "comparator": span}
        form["adhoc_filters"] = [*(form.get("adhoc_filters") or []), condition]
    return without(form, "granularity_sqla", "time_range")


def _as(viz_type: str, form: Json, renamed: dict[str, str], *dropped: str) -> Json:
    moved = {new: form[old] for old, new in renamed.items() if old in form}
    return without(form, *renamed, *dropped) | moved | {"viz_type": viz_type}


def _with_axes(form: Json, **margins: str) -> Json:
    """Give each axis that has a title the room for it."""
    for margin, title in margins.items():
        if form.get(title) and (form.get(margin) or "auto") == "auto":
            form[margin] = 30
    if layout := form.get("x_ticks_layout"):
        form["x_ticks_layout"] = 45 if layout == "45°" else 0
    return form | {"y_axis_showminmax": True}


def _series(viz_type: str, form: Json) -> Json:
    comparison = form.get("comparison_type") or "values"
    form = _with_axes(form, bottom_margin="x_axis_label", left_margin="y_axis_label") | {
        "contributionMode": "row" if form.get("contribution") else None,
        "zoomable": form.get("show_brush") == "yes",
        "markerEnabled": form.get("show_markers") or False,
        "comparison_type": "difference" if comparison == "absolute" else comparison,
    }
    if (shifts := form.get("time_compare")) is not None:
        spans = (str(each).strip() for each in (shifts if isinstance(shifts, list) else [shifts]))
        form["time_compare"] = [f"{span.removesuffix(' ago')} ago" for span in spans if span]
    renamed = {
        "show_controls": "show_extra_controls",
        "x_axis_format": "x_axis_time_format",
        "x_axis_showminmax": "truncateXAxis",
        "y_log_scale": "logAxis",
    }
    dropped = "contribution", "line_interpolation", "reduce_x_ticks", "show_brush", "show_markers"
    return _as(viz_type, form, AXES | TITLES | renamed, *dropped)


def _line(form: Json) -> Json:
    style = str(form.get("line_interpolation"))
    if edge := {"step-before": "start", "step-after": "end"}.get(style):
        return _series("echarts_timeseries_step", form) | {"seriesType": edge}
    return _series(f"echarts_timeseries_{'smooth' if style == 'cardinal' else 'line'}", form)


def _area(form: Json) -> Json:
    stack = str(form.pop("stacked_style", None) or "stack").capitalize()
    return _series("echarts_area", form) | {"stack": stack, "opacity": 0.7}


def _bar(form: Json) -> Json:
    form["stack"] = "Stack" if form.pop("bar_stacked", None) else None
    form = _series("echarts_timeseries_bar", form)
    return _as(form["viz_type"], form, {"show_bar_value": "show_value"})


def _bar_by_category(form: Json) -> Json:
    groups, breakdowns = _listed(form.get("groupby")), _listed(form.pop("columns", None))
    form |= {"groupby": groups[1:] + breakdowns} | ({"x_axis": groups[0]} if groups else {})
    return _bar(form) | {"xAxisLabelRotation": 45}


def _dual_line(form: Json) -> Json:
    form |= {"metrics": [form.get("metric")], "metrics_b": [form.get("metric_2")]}
    form |= {"yAxisIndex": 0, "yAxisIndexB": 1, "truncateYAxis": True}
    renamed = {
        "x_axis_format": "x_axis_time_format",
        "y_axis_2_format": "y_axis_format_secondary",
        "y_axis_2_bounds": "y_axis_bounds_secondary",
    }
    return _as("mixed_timeseries", form, renamed, "metric", "metric_2")


def _pivot_table(form: Json) -> Json:
    if margins := form.pop("pivot_margins", None):
        form |= {"colTotals": margins, "colSubTotals": margins}
    if function := form.get("pandas_aggfunc"):
        form["pandas_aggfunc"] = AGGREGATES.get(function, function)
    renamed = {
        "columns": "groupbyColumns",
        "combine_metric": "combineMetric",
        "groupby": "groupbyRows",
        "number_format": "valueFormat",
        "pandas_aggfunc": "aggregateFunction",
        "row_limit": "series_limit",
        "timeseries_limit_metric": "series_limit_metric",
        "transpose_pivot": "transposePivot",
    }
    return _as("pivot_table_v2", form, renamed) | {"rowOrder": "value_z_to_a"}


def _treemap(form: Json) -> Json:
    if metrics := _listed(form.pop("metrics", None)):
        form["metric"] = metrics[0]
    return _as("treemap_v2", form, {"order_desc": "sort_by_metric"})


def _bubble(form: Json) -> Json:
    renamed = {
        "limit": "row_limit",
        "x_axis_format": "xAxisFormat",
        "x_log_scale": "logXAxis",
        "y_log_scale": "logYAxis",
    }
    form = _with_axes(form, bottom_margin="x_axis_label")
    return _as("bubble_v2", form, AXES | renamed, "x_axis_showminmax")


def _heatmap(form: Json) -> Json:
    renamed = {
        "all_columns_x": "x_axis",
        "all_columns_y": "groupby",
        "y_axis_bounds": "value_bounds",
        "show_perc": "show_percentage",
    }
    form["legend_type"] = "continuous"
    return _as("heatmap_v2", form, renamed, "sort_by_metric", "canvas_image_rendering")


def _histogram(form: Json) -> Json:
    if columns := _listed(form.pop("all_columns_x", None)):
        form["column"] = columns[0]
    bins = str(form.pop("link_length", None) or "")
    form |= {"bins": int(bins) if bins.isdecimal() else 5, "groupby": form.get("groupby") or []}
    return _as("histogram_v2", form, TITLES | {"normalized": "normalize"}, "queryFields")


def _sankey(form: Json) -> Json:
    if len(ends := _listed(form.pop("groupby", None))) > 1:
        form |= {"source": ends[0], "target": ends[1]}
    return _as("sankey_v2", form, {})


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value] if value else []


CONVERSIONS: dict[str, Callable[[Json], Json]] = {
    "area": _area,
    "bar": _bar,
    "bubble": _bubble,
    "dist_bar": _bar_by_category,
    "dual_line": _dual_line,
    "heatmap": _heatmap,
    "histogram": _histogram,
    "line": _line,
    "pivot_table": _pivot_table,
    "sankey": _sankey,
    "sunburst": lambda form: _as("sunburst_v2", form, {"groupby": "columns"}),
    "treemap": _treemap,
}
"""Superset's import applies these in every version, even to `bubble`, which it still draws."""
