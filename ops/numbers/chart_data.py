"""The numbers that one chart shows, as it is or narrowed and regrouped."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from core.errors import InvalidInput
from core.text import Text
from db.columns import Json
from ops.kinds import COLUMN, chart_queries, charts
from ops.kinds.resolver import Resolver
from ops.live import Instance
from ops.numbers import chart_types, filters, running, transforms
from ops.numbers.query import COUNT, basic, by_metric, on_axis
from ops.numbers.running import Answer, QueryFailed
from ops.objects import Asset, State

MOST_ROWS = 10_000


@dataclass(frozen=True)
class Question:
    """It names only columns and values, and so holds no SQL."""

    dashboard: Asset | None = None
    filters: Sequence[Json] = ()
    """Each a `col`, an `op` and a `val`."""
    group_by: Sequence[str] | None = None
    time_range: str | None = None


@dataclass
class ChartData:
    columns: list[str]
    rows: list[list[Any]]
    has_series: bool
    """Its columns are named after values in the data."""
    is_over_time: bool
    """Its first column holds times."""
    approximations: list[Text] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)
    transforms: list[Text] = field(default_factory=list)
    """Without these words the numbers would be misread."""


def of(
    instance: Instance, chart: Asset, state: State, question: Question | None = None
) -> ChartData:
    """`state` has the chart's dataset. Raises QueryFailed for a chart that is broken."""
    question, dataset = question or Question(), dataset_of(chart, state)
    params, notes = params_of(instance, chart), []
    doubts: list[Text] = []
    if question.dashboard:
        controls = filters.reaching(question.dashboard.content, chart.uuid)
        params, names, doubts = filters.with_defaults(params, controls, dataset.content)
        notes.append(Text("The dashboard's default filters: {names}.", names=names or Text("none")))
    params = _as_asked(params, question, dataset)
    if question.time_range:
        notes.append(Text("Time range: {range}.", range=question.time_range))
    if question.group_by is None:
        queries, doubts = queries_of(params), chart_types.approximations(params) + doubts
    else:
        queries = [_regrouped(params, [_column(name, dataset) for name in question.group_by])]
    answers = running.run(instance.superset, datasource(instance, dataset), queries, params)
    shaping = transforms.applied(queries, answers) + transforms.left_out(params, queries)
    has_series = any(
        query.get("series_columns") and each["operation"] == "pivot"
        for query in queries
        for each in query.get("post_processing", [])
    )
    columns, rows = _joined(answers)
    return ChartData(
        columns, rows, has_series, bool(answers[0].times & {*columns[:1]}), doubts, notes, shaping
    )


def sql_of(instance: Instance, chart: Asset, state: State) -> tuple[str, list[Text]]:
    """What Superset generates for it, and why a viewer's may differ."""
    params, source = params_of(instance, chart), datasource(instance, dataset_of(chart, state))
    sql = running.sql_of(instance.superset, source, queries_of(params), params)
    return sql, chart_types.approximations(params)


def params_of(instance: Instance, chart: Asset) -> Json:
    return charts.in_effect(instance.superset.as_written(chart).content)


def queries_of(params: Json) -> list[Json]:
    if queries := chart_types.queries(params):
        return queries
    raise InvalidInput(chart_types.unknown(params))


def dataset_of(chart: Asset, state: State) -> Asset:
    if dataset := state.assets.get(chart.content.get("dataset", "")):
        return dataset
    raise QueryFailed(Text("It has no dataset. Choose one in Superset."))


def datasource(instance: Instance, dataset: Asset) -> Json:
    return running.table(instance.inventory.by_key("dataset")[dataset.uuid]["id"])


def _as_asked(params: Json, question: Question, dataset: Asset) -> Json:
    conditions = [each | {"col": _column(each["col"], dataset)} for each in question.filters]
    asked = chart_queries.query_of(params)
    has_time = asked.time_column or any(each["op"] == "TEMPORAL_RANGE" for each in asked.filters)
    if question.time_range and not has_time:
        if not (column := dataset.content.get("main_dttm_col")):
            raise InvalidInput(
                Text("Neither the chart nor its dataset has a time column. Use a filter instead.")
            )
        conditions.append({"col": column, "op": "TEMPORAL_RANGE", "val": question.time_range})
    return filters.narrowed(params, {"filters": conditions, "time_range": question.time_range})


def _regrouped(params: Json, names: list[str]) -> Json:
    """The chart's metrics by other columns. Its own axis keeps the time grain."""
    axis = params.get("x_axis") or params.get("granularity_sqla")
    query = basic(params) | {
        "columns": [on_axis(name, params) if name == axis else name for name in names],
        "metrics": chart_queries.query_of(params).metrics or [COUNT],
        "series_limit": None,
        "series_limit_metric": None,
        "order_desc": True,
        "row_limit": MOST_ROWS + 1,
    }
    return query | {"orderby": [(axis, True)] if names[:1] == [axis] else by_metric(query)}


def _column(name: str, dataset: Asset) -> str:
    columns = dataset.content["columns"].items()
    rows = [{"name": key, "label": column.get("verbose_name")} for key, column in columns]
    return str(Resolver(COLUMN, rows, dataset.name).one(name)["name"])


def _joined(answers: list[Answer]) -> tuple[list[str], list[list[Any]]]:
    """A mixed chart has two answers along one axis."""
    first, *others = answers
    if not others:
        return first.columns, first.rows
    [second] = others
    left, right = ({row[0]: row[1:] for row in answer.rows} for answer in answers)
    names = [f"{name} (1)" if name in first.columns else name for name in second.columns[1:]]
    return first.columns + names, [
        [x, *left.get(x, [None] * len(first.columns[1:])), *right.get(x, [None] * len(names))]
        for x in dict.fromkeys([*left, *right])
    ]
