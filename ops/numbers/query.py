"""The query from which every type of chart starts, as `POST chart/data` takes it."""

from typing import Any

from db.columns import Json
from ops.kinds.chart_queries import Field, distinct, in_its_mode, label_of, query_of, values

COLUMNS = ("groupby", "columns", "all_columns", "series")
METRICS = ("metrics", "metric", "metric_2", "secondary_metric", "x", "y", "size")
"""The controls that Superset's frontend reads for every type."""

ROW_LIMIT = 10_000
"""Where a chart's params have none. An empty one leaves the limit to the server."""

COUNT: Json = {"expressionType": "SQL", "sqlExpression": "COUNT(*)", "label": "COUNT(*)"}


def basic(params: Json, *, row_limit: int | None = ROW_LIMIT) -> Json:
    params = in_its_mode(params)
    asked = query_of(params)
    sorting = values(params, ("series_limit_metric", "timeseries_limit_metric"))
    return {
        "columns": fields(params, *COLUMNS),
        "metrics": fields(params, *METRICS),
        "filters": asked.filters,
        "extras": {
            "where": _all_of(asked.where),
            "having": _all_of(asked.having),
            "time_grain_sqla": params.get("time_grain_sqla") or None,
        },
        "granularity": asked.time_column if isinstance(asked.time_column, str) else None,
        "time_range": asked.time_range,
        "row_limit": number(params.get("row_limit", row_limit)),
        "series_limit": number(params.get("series_limit") or params.get("limit")),
        "series_limit_metric": next(iter(sorting), None),
        "order_desc": params.get("order_desc", True),
        "url_params": params.get("url_params"),
    }


def fields(params: Json, *controls: str) -> list[Field]:
    return distinct(values(params, controls))


def labels(some: list[Field]) -> list[str]:
    return list(map(label_of, some))


def on_axis(column: Field, params: Json) -> Json:
    """The column in steps of the chart's time grain."""
    axis = {"label": column, "sqlExpression": column} if isinstance(column, str) else column
    grain = params.get("time_grain_sqla")
    return axis | {"expressionType": "SQL", "columnType": "BASE_AXIS", "timeGrain": grain}


def by_metric(query: Json) -> list[tuple[Field, bool]]:
    """The usual order: by the metric that was chosen for it, or else by the first."""
    metric = query["series_limit_metric"] or next(iter(query["metrics"]), None)
    return [(metric, not query["order_desc"])] if metric else []


def step(operation: str, **options: Any) -> Json:
    """Of post-processing."""
    return {"operation": operation} | ({"options": options} if options else {})


def number(value: object) -> int | None:
    """Controls store numbers as text now and then."""
    return int(str(value)) if str(value).isdecimal() else None


def _all_of(conditions: list[str]) -> str:
    # The line break ends a trailing comment, which would swallow the bracket.
    return " AND ".join(f"({condition}\n)" for condition in conditions)
