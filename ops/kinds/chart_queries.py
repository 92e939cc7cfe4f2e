"""What a chart asks of its dataset, read from its `params`.

Superset builds a chart's query in the browser, in the chart type's own plugin, and saves it only
now and then. This follows the plugins as far as columns, metrics and filters go.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from db.columns import Json
from ops.kinds.fields import parsed, without

Field = str | Json
"""The name of a saved column or metric, or one that the chart defines for itself."""

COLUMN_CONTROLS = ("x_axis", "groupby", "columns", "all_columns", "series")
METRIC_CONTROLS = (
    *("metrics", "metric", "metric_2", "secondary_metric", "percent_metrics", "x", "y", "size"),
    *("timeseries_limit_metric", "series_limit_metric", "tooltip_metrics", "point_radius_fixed"),
)
OWN_COLUMN_CONTROLS = {
    "bubble": ("entity",),
    "bubble_v2": ("entity",),
    "country_map": ("entity",),
    "gantt_chart": ("start_time", "end_time", "y_axis", "tooltip_columns"),
    "graph_chart": ("source", "target", "source_category", "target_category"),
    "heatmap": ("all_columns_x", "all_columns_y"),
    "histogram": ("all_columns_x",),
    "histogram_v2": ("column",),
    "mapbox": ("all_columns_x", "all_columns_y"),
    "pivot_table_v2": ("groupbyRows", "groupbyColumns"),
    "sankey_v2": ("source", "target"),
    "tree_chart": ("id", "parent", "name"),
    "world_map": ("entity",),
}
"""Read for these types alone, since a chart keeps the controls of every type it has ever had."""
MAP_COLUMN_CONTROLS = ("line_column", "geojson", "dimension", "js_columns")
MAP_PLACE_CONTROLS = ("spatial", "start_spatial", "end_spatial")
PLACE_COLUMNS = {
    "latlong": ("lonCol", "latCol"),
    "delimited": ("lonlatCol",),
    "geohash": ("geohashCol",),
}
TABLES = ("table", "ag-grid-table", "handlebars")
SECOND_QUERY_CONTROLS = (
    *("metrics", "groupby", "adhoc_filters", "timeseries_limit_metric", "limit", "row_limit"),
    *("order_desc", "rolling_type", "resample_rule", "time_compare"),
)


@dataclass(frozen=True)
class Query:
    columns: list[Field]
    metrics: list[Field]
    filters: list[Json]
    """Each a `col`, an `op` and a `val`."""
    where: list[str]
    having: list[str]
    time_column: Field | None
    time_range: str | None

    def names(self) -> set[str]:
        """The dataset's columns that it uses by name."""
        own_metrics = [metric for metric in self.metrics if isinstance(metric, dict)]
        aggregated = [
            (metric.get("column") or {}).get("column_name")
            for metric in own_metrics
            if metric.get("expressionType") != "SQL"
        ]
        return {field for field in [*self._dimensions(), *aggregated] if isinstance(field, str)}

    def saved_metrics(self) -> set[str]:
        return {metric for metric in self.metrics if isinstance(metric, str)}

    def expressions(self) -> list[str]:
        """The SQL that is written in the chart itself."""
        own = [
            field.get("sqlExpression")
            for field in [*self._dimensions(), *self.metrics]
            if isinstance(field, dict) and field.get("expressionType") != "SIMPLE"
        ]
        return [sql for sql in [*own, *self.where, *self.having] if sql]

    def _dimensions(self) -> list[Field | None]:
        return [*self.columns, *(entry["col"] for entry in self.filters), self.time_column]


def queries(params: Json) -> list[Query]:
    return list(map(query_of, forms(params)))


def forms(params: Json) -> list[Json]:
    """The params of each of its queries."""
    is_mixed = params.get("viz_type") == "mixed_timeseries"
    return [params, second_query(params)] if is_mixed else [params]


def second_query(params: Json) -> Json:
    """The params of a mixed chart, with those of its second query in the place of the first's."""
    shared = without(params, *SECOND_QUERY_CONTROLS)
    return shared | {key[:-2]: value for key, value in params.items() if key.endswith("_b")}


def label_of(field: Field) -> str:
    """The name of its column in a query's result."""
    return field if isinstance(field, str) else field.get("label") or formula_of(field)


def formula_of(field: Json) -> str:
    """What a chart's own metric or column computes."""
    if field.get("expressionType") != "SIMPLE":
        return str(field.get("sqlExpression") or "")
    return f"{field.get('aggregate')}({parsed(field.get('column')).get('column_name')})"


def order_in(text: object) -> list[Any]:
    """A table's order is JSON in a string: '["name", false]'."""
    order = parsed(f'{{"by": {text}}}').get("by")
    return order if isinstance(order, list) else []


def query_of(params: Json) -> Query:
    params = in_its_mode(params)
    filters = [entry for entry in values(params, ["adhoc_filters"]) if isinstance(entry, dict)]
    return Query(
        columns=distinct(_columns(params)),
        metrics=distinct(map(_metric, values(params, METRIC_CONTROLS))),
        filters=[
            {"col": entry["subject"], "op": entry.get("operator"), "val": entry.get("comparator")}
            for entry in filters
            if entry.get("expressionType") == "SIMPLE"
            and entry.get("clause", "WHERE") == "WHERE"
            and entry.get("subject")
        ],
        where=values(params, ["where"]) + _conditions(filters, "WHERE"),
        having=_conditions(filters, "HAVING"),
        time_column=next(iter(values(params, ["granularity_sqla"])), None),
        time_range=params.get("time_range"),
    )


def in_its_mode(params: Json) -> Json:
    """A table keeps the controls of both its modes, and heeds one set."""
    if params.get("viz_type") not in TABLES:
        return params
    mode = params.get("query_mode") or ("raw" if params.get("all_columns") else "aggregate")
    idle = ("groupby", *METRIC_CONTROLS) if mode == "raw" else ("all_columns", "order_by_cols")
    return {key: value for key, value in params.items() if key not in (*idle, "x_axis")}


def _columns(params: Json) -> list[Field]:
    kind = params.get("viz_type") or ""
    if kind.startswith("deck_"):
        places = [place for place in values(params, MAP_PLACE_CONTROLS) if isinstance(place, dict)]
        return values(params, MAP_COLUMN_CONTROLS) + [
            column
            for place in places
            for column in values(place, PLACE_COLUMNS.get(place.get("type", ""), ()))
        ]
    columns = values(params, (*COLUMN_CONTROLS, *OWN_COLUMN_CONTROLS.get(kind, ())))
    if kind in (*TABLES, "gantt_chart"):
        columns += [order[0] for order in map(order_in, values(params, ["order_by_cols"])) if order]
    return columns


def _metric(value: Any) -> Any:
    """A map's point size is either a fixed number or a metric in a wrapper."""
    if isinstance(value, dict) and "expressionType" not in value:
        return value.get("value") if value.get("type") == "metric" else None
    return value


def _conditions(filters: list[Json], clause: str) -> list[str]:
    return [
        entry["sqlExpression"]
        for entry in filters
        if entry.get("expressionType") == "SQL"
        and entry.get("clause", "WHERE") == clause
        and entry.get("sqlExpression")
    ]


def values(params: Json, controls: Iterable[str]) -> list[Any]:
    """A control holds one value or several, depending on the chart's type and age."""
    held = [params.get(control) for control in controls]
    return [item for one in held for item in (one if isinstance(one, list) else [one]) if item]


def distinct(fields: Iterable[Any]) -> list[Field]:
    """Superset refuses a query in which two fields have one label."""
    labelled: dict[str, Field] = {}
    for field in fields:
        if isinstance(field, str):
            labelled.setdefault(field, field)
        elif isinstance(field, dict):
            labelled.setdefault(field.get("label") or json.dumps(field, sort_keys=True), field)
    return list(labelled.values())
