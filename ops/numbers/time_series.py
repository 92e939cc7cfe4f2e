"""The queries of charts along an axis: lines, bars, areas, and big numbers with a trend."""

from db.columns import Json
from ops.kinds.chart_queries import Field, distinct, label_of, second_query
from ops.numbers.query import basic, by_metric, fields, labels, number, on_axis, step

TIME = "__timestamp"
"""The axis of a chart that has only a time column."""


def series(params: Json) -> list[Json]:
    return [_series({"show_empty_columns": True, "truncate_metric": True} | params)]


def mixed(params: Json) -> list[Json]:
    both = params, second_query(params)
    return [_series({"truncate_metric": True} | each) for each in both]


def trend(params: Json) -> list[Json]:
    query = _along_axis(params, basic(params, row_limit=None), [])
    query["metrics"] = fields(params, "metric")
    steps = [_pivot(params, query), *_resampling(params), *_rolling(params, query)]
    return [query | {"post_processing": [*steps, step("flatten")]}]


def _series(params: Json) -> Json:
    groups = fields(params, "groupby")
    query = _along_axis(params, basic(params), groups)
    query["metrics"] = fields(params, "metrics")
    query["orderby"] = by_metric(query)
    sorting = query["series_limit_metric"]
    if sorting and not groups and params.get("x_axis_sort") == label_of(sorting):
        query["metrics"] = distinct([*query["metrics"], sorting])
    steps = [_pivot(params, query), *_rolling(params, query), *_resampling(params)]
    if groups and len(query["metrics"]) == 1 and params["truncate_metric"]:
        unnamed = dict.fromkeys(labels(query["metrics"]))
        steps.append(step("rename", columns=unnamed, level=0, inplace=True))
    if params.get("contributionMode"):
        steps.append(step("contribution", orientation=params["contributionMode"]))
    return query | {"post_processing": [*steps, *_sorting(params, query), step("flatten")]}


def _along_axis(params: Json, query: Json, groups: list[Field]) -> Json:
    axis = [on_axis(column, params) for column in fields(params, "x_axis")]
    return query | {"columns": axis + groups, "series_columns": groups, "is_timeseries": not axis}


def _axis(params: Json) -> str:
    return next(iter(labels(fields(params, "x_axis"))), TIME)


def _pivot(params: Json, query: Json) -> Json:
    return step(
        "pivot",
        index=[_axis(params)],
        columns=labels(query["series_columns"]),
        aggregates={label: {"operator": "mean"} for label in labels(query["metrics"])},
        drop_missing_columns=not params.get("show_empty_columns"),
    )


def _rolling(params: Json, query: Json) -> list[Json]:
    kind, columns = params.get("rolling_type"), {each: each for each in labels(query["metrics"])}
    if kind == "cumsum":
        return [step("cum", operator="sum", columns=columns)]
    if kind not in ("sum", "mean", "std"):
        return []
    window, least = number(params.get("rolling_periods")), number(params.get("min_periods"))
    return [
        step(
            "rolling",
            rolling_type=kind,
            window=window or 1,
            min_periods=least or 0,
            columns=columns,
        )
    ]


def _resampling(params: Json) -> list[Json]:
    rule, method = params.get("resample_rule"), params.get("resample_method")
    if not (rule and method):
        return []
    if method == "zerofill":
        return [step("resample", rule=rule, method="asfreq", fill_value=0)]
    return [step("resample", rule=rule, method=method)]


def _sorting(params: Json, query: Json) -> list[Json]:
    by, ascending = params.get("x_axis_sort"), params.get("x_axis_sort_asc", True)
    if query["series_columns"]:
        return []
    if by == _axis(params):
        return [step("sort", is_sort_index=True, ascending=ascending)]
    return [step("sort", by=by, ascending=ascending)] if by in labels(query["metrics"]) else []
