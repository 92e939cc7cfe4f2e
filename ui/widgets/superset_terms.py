"""What Superset's own screens call a definition's fields and its types of chart."""

from core.text import Text, tr
from db.columns import Json
from ops.kinds.datasets import COLUMN_FIELDS, METRIC_FIELDS
from tools.labels import LABELS

CHART_TYPES = {
    "big_number": Text("Big Number with Trendline"),
    "big_number_total": Text("Big Number"),
    "box_plot": Text("Box Plot"),
    "bubble_v2": Text("Bubble Chart"),
    "bullet": Text("Bullet Chart"),
    "cal_heatmap": Text("Calendar Heatmap"),
    "chord": Text("Chord Diagram"),
    "country_map": Text("Country Map"),
    "echarts_area": Text("Area Chart"),
    "echarts_timeseries": Text("Generic Chart"),
    "echarts_timeseries_bar": Text("Bar Chart"),
    "echarts_timeseries_line": Text("Line Chart"),
    "echarts_timeseries_scatter": Text("Scatter Plot"),
    "echarts_timeseries_smooth": Text("Smooth Line"),
    "echarts_timeseries_step": Text("Stepped Line"),
    "funnel": Text("Funnel Chart"),
    "gantt_chart": Text("Gantt Chart"),
    "gauge_chart": Text("Gauge Chart"),
    "graph_chart": Text("Graph Chart"),
    "heatmap_v2": Text("Heatmap"),
    "histogram_v2": Text("Histogram"),
    "horizon": Text("Horizon Chart"),
    "mixed_timeseries": Text("Mixed Chart"),
    "para": Text("Parallel Coordinates"),
    "partition": Text("Partition Chart"),
    "pie": Text("Pie Chart"),
    "pivot_table_v2": Text("Pivot Table"),
    "radar": Text("Radar Chart"),
    "rose": Text("Nightingale Rose Chart"),
    "sankey_v2": Text("Sankey Chart"),
    "sunburst_v2": Text("Sunburst Chart"),
    "table": Text("Table"),
    "time_table": Text("Time-series Table"),
    "tree_chart": Text("Tree Chart"),
    "treemap_v2": Text("Treemap"),
    "waterfall": Text("Waterfall Chart"),
    "word_cloud": Text("Word Cloud"),
    "world_map": Text("World Map"),
}

FIELDS = LABELS | {
    "always_filter_main_dttm": Text("Always filter by the time column"),
    "banner": Text("Banner"),
    "banner.lasts": Text("Lasts"),
    "banner.starts": Text("Starts"),
    "banner.until": Text("Ends"),
    "column_order": Text("Order of columns"),
    "css": Text("CSS"),
    "currency": Text("Currency"),
    "d3format": Text("Number format"),
    "default_endpoint": Text("Default URL"),
    "embedded_on": Text("Embedded on"),
    "fetch_values_predicate": Text("Autocomplete query predicate"),
    "filter_select_enabled": Text("Autocomplete filters"),
    "filterable": Text("Is filterable"),
    "filters.order": Text("Order of filters"),
    "groupby": Text("Is dimension"),
    "is_dttm": Text("Is temporal"),
    "layout": Text("Layout"),
    "layout.added": Text("Added to the layout"),
    "layout.moved": Text("Moved"),
    "layout.removed": Text("Removed from the layout"),
    "layout.resized": Text("Resized"),
    "main_dttm_col": Text("Time column"),
    "metadata.color_scheme": Text("Color scheme"),
    "metadata.cross_filters_enabled": Text("Cross-filtering"),
    "metadata.filter_bar_orientation": Text("Filter bar"),
    "metadata.label_colors": Text("Label colors"),
    "metadata.refresh_frequency": Text("Refresh frequency, s"),
    "metric_order": Text("Order of metrics"),
    "offset": Text("Hours offset"),
    "params.adhoc_filters": Text("Filters"),
    "params.all_columns": Text("Columns"),
    "params.annotation_layers": Text("Annotation layers"),
    "params.color_scheme": Text("Color scheme"),
    "params.granularity_sqla": Text("Time column"),
    "params.groupby": Text("Dimensions"),
    "params.limit": Text("Series limit"),
    "params.metric": Text("Metric"),
    "params.metrics": Text("Metrics"),
    "params.number_format": Text("Number format"),
    "params.order_desc": Text("Sort descending"),
    "params.row_limit": Text("Row limit"),
    "params.series_limit": Text("Series limit"),
    "params.show_legend": Text("Show legend"),
    "params.show_value": Text("Show value"),
    "params.sort_by_metric": Text("Sort by metric"),
    "params.subheader": Text("Subtitle"),
    "params.subtitle": Text("Subtitle"),
    "params.time_grain_sqla": Text("Time grain"),
    "params.time_range": Text("Time range"),
    "params.x_axis": Text("X-axis"),
    "params.x_axis_title": Text("X-axis title"),
    "params.y_axis_format": Text("Y-axis format"),
    "params.y_axis_title": Text("Y-axis title"),
    "python_date_format": Text("Datetime format"),
    "query_context": Text("Saved query"),
    "row_rules": Text("Row-level security rules"),
    "template_params": Text("Template parameters"),
    "viz_type": Text("Chart type"),
    "warning_text": Text("Warning"),
}

MEMBER_FIELDS = FIELDS.keys() & {*COLUMN_FIELDS, *METRIC_FIELDS, "clause", "roles"}
"""A column's own name may have a dot in it, so only these count as a field after one."""

NO_VALUES = ("name", "environment", "source_by", "target_by")
"""The columns of a row about a field that hold names, which could be spelt like a type."""

SETTINGS = ("params", "metadata")
"""No label leads to the path of one of these, which a person needs to set or to pin it."""


def chart_type(key: str) -> str:
    """A plugin's chart, or a retired one, goes by its key."""
    return str(CHART_TYPES.get(key, key))


def row(values: Json) -> Json:
    """Return a row that may be about one field, with its values in words."""
    if "viz_type" not in (values.get("path"), values.get("field")):
        return values
    return {
        key: chart_type(value) if isinstance(value, str) and key not in NO_VALUES else value
        for key, value in values.items()
    }


def field(path: str) -> str:
    """Return the words for a field's path, or the path where there are none."""
    part, _, rest = path.partition(".")
    if path in FIELDS:
        return f"{FIELDS[path]} ({path})" if part in SETTINGS else str(FIELDS[path])
    if part == "pins":
        return tr("Pin: {field}", field=field(rest))
    name, _, key = rest.rpartition(".")
    if name and key in MEMBER_FIELDS and (member := _member(part, name)):
        return f"{member} · {FIELDS[key]}"
    return (_member(part, rest) if rest and not name else None) or path


def _member(part: str, name: str) -> str | None:
    return {
        "columns": tr("Column {name}", name=name),
        "metrics": tr("Metric {name}", name=name),
        "filters": tr("Filter {name}", name=name),
        "row_rules": tr("Row-level security rule {name}", name=name),
    }.get(part)
