"""A chart's params as a request to `POST chart/data`."""

from db.columns import Json
from ops.kinds.chart_queries import Field, Query, queries


def data_request(params: Json, dataset_id: int, *, rows: int) -> Json | None:
    """None if the chart names no column or metric in any control that we know."""
    asked = [query for query in queries(params) if query.columns or query.metrics]
    if not asked:
        return None
    return {
        "datasource": {"id": dataset_id, "type": "table"},
        "queries": [_query_object(query, params, rows) for query in asked],
        "force": True,
        "result_format": "json",
        # The same as "full" here, but answered at once even under GLOBAL_ASYNC_QUERIES.
        "result_type": "post_processed",
    }


def _query_object(query: Query, params: Json, rows: int) -> Json:
    body = {
        "columns": [_with_grain(column, params) for column in query.columns],
        "metrics": query.metrics,
        "filters": query.filters,
        "extras": {"where": _all_of(query.where), "having": _all_of(query.having)},
        "granularity": query.time_column if isinstance(query.time_column, str) else None,
        "time_range": query.time_range,
        "url_params": params.get("url_params"),
        "row_limit": rows,
    }
    # Even an empty list of metrics would make Superset group the rows.
    return {key: value for key, value in body.items() if value}


def _with_grain(column: Field, params: Json) -> Field:
    grain = params.get("time_grain_sqla")
    if not grain or column != params.get("x_axis"):
        return column
    axis = {"label": column, "sqlExpression": column} if isinstance(column, str) else column
    return axis | {"expressionType": "SQL", "columnType": "BASE_AXIS", "timeGrain": grain}


def _all_of(conditions: list[str]) -> str:
    # The line break ends a trailing comment, which would swallow the bracket.
    return " AND ".join(f"({condition}\n)" for condition in conditions)
