"""The numbers that a chart shows."""

import re
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BeforeValidator, Field, model_validator

from access.readers import Topic
from core.errors import InvalidInput, NotFound
from core.names import quoted
from core.text import Text
from db.columns import Json
from ops import mirror
from ops.kinds import CHART
from ops.kinds.resolver import Resolver
from ops.live import Instance
from ops.numbers import chart_data, time_ranges
from ops.numbers.chart_data import MOST_ROWS, ChartData, Question
from ops.numbers.running import QueryFailed
from ops.objects import Kind
from ops.plan import Result
from ops.results import DataRows, ForPrograms, Links, Notes, Part, Plot, SeriesRows
from tools.arguments import Hint, NameList, Names
from tools.spec import Arguments, Context, Dashboard, EnvironmentName, Name, tool

Value = bool | int | float | str
Operator = Literal[
    "==", "!=", ">", ">=", "<", "<=", "IN", "NOT IN", "LIKE", "ILIKE", "IS NULL", "IS NOT NULL"
]
MOST_SERIES = 12
SHARE = re.compile(r"^%|__contribution$")
"""Columns that Superset adds, on another scale than the metric's own."""


def _operator(given: Any) -> Any:
    return {"=": "==", "<>": "!="}.get(str(given), str(given).upper())


class Condition(Arguments):
    column: Name = Field(validation_alias=AliasChoices("column", "col"))
    op: Annotated[Operator, BeforeValidator(_operator)] = Field(
        "==", validation_alias=AliasChoices("op", "operator")
    )
    value: Value | list[Value] | None = Field(None, validation_alias=AliasChoices("value", "val"))

    @model_validator(mode="after")
    def _has_value(self) -> "Condition":
        if self.value in (None, []) and "NULL" not in self.op:
            raise ValueError("it needs a value")
        return self

    def as_filter(self) -> Json:
        op: str = self.op
        if isinstance(self.value, list):
            op = {"==": "IN", "!=": "NOT IN"}.get(op, op)
        return {"col": self.column, "op": op, "val": self.value}


def _conditions(given: Any) -> Any:
    """`{"country": "USA"}` is short for one of equality."""
    if isinstance(given, dict) and not {"column", "col"} & given.keys():
        return [{"column": column, "value": value} for column, value in given.items()]
    return [given] if isinstance(given, dict) else given


class Numbers(Arguments):
    environment: EnvironmentName
    chart: Annotated[Name, Names("chart")] = Field(description="Name, id or UUID")
    dashboard: Dashboard | None = Field(None, description="Apply this one's default filters")
    filters: Annotated[
        list[Condition] | None, BeforeValidator(_conditions), Hint('{"country": "USA"}')
    ] = None
    group_by: NameList | None = Field(None, description="Columns, in the place of the chart's own")
    time_range: Annotated[Name | None, Hint("2026-01-01 : 2026-04-01")] = Field(
        None, description="As in Superset: Last month, or 2026-01-01 : 2026-04-01"
    )
    limit: int = Field(MOST_ROWS, ge=1, le=MOST_ROWS, description="The most rows to return")


@tool(Text("Show a chart's numbers"), about=Topic.ROWS)
def get_chart_data(context: Context, args: Numbers) -> Result:
    """Get the numbers that a chart shows. It can also filter them or group them by other columns,
    with no SQL."""
    # A command cannot tell a chart called "Sales by Month" from "Sales", grouped.
    whole = " by ".join([args.chart, *(args.group_by or [])])
    as_one_name = args.model_copy(update={"chart": whole, "group_by": None})
    if args.group_by and context.conversation_id and not context.by_model:
        charts = mirror.listed(args.environment).rows("chart").values()
        if any(row["name"] == whole for row in charts):
            return _answer(as_one_name)
    try:
        return _answer(args)
    except NotFound:
        named = mirror.listed(args.environment).inventory.resolver("chart")
        if not (args.group_by and named.find(whole)):
            raise
        return _answer(as_one_name)


def _answer(args: Numbers) -> Result:
    listing, instance = mirror.listed(args.environment), Instance.of(args.environment)
    board = listing.dashboard_row(args.dashboard) if args.dashboard else None
    row = _chart(listing, args.chart, board)
    scope: dict[str, Kind] = {row["uuid"]: "chart"}
    if board:
        scope[board["uuid"]] = "dashboard"
    state = instance.read(scope)
    question = Question(
        state.assets[board["uuid"]] if board else None,
        [condition.as_filter() for condition in args.filters or []],
        args.group_by,
        args.time_range and time_ranges.for_superset(args.time_range),
    )
    try:
        data = chart_data.of(instance, state.assets[row["uuid"]], state, question)
    except QueryFailed as error:
        raise InvalidInput(
            Text("“{chart}” gives no numbers: {cause}", chart=row["name"], cause=error.text)
        ) from error
    rows, is_cut = data.rows[: args.limit], len(data.rows) > args.limit
    summary = Text(
        "“{chart}” on {name} returned {count:# row|# rows}.",
        chart=row["name"],
        name=instance.name,
        count=len(rows),
    )
    for transform in data.transforms:
        summary = Text("{first} {rest}", first=summary, rest=transform)
    if is_cut:
        summary = Text(
            "{summary} There are more. Filter them, or raise the limit.", summary=summary
        )
    if data.approximations:
        summary = Text(
            "{summary} They are approximate. {why}", summary=summary, why=data.approximations[0]
        )
    return Result.of(
        summary,
        *Notes.if_any(data.approximations[1:] + data.notes),
        ForPrograms(approximate=bool(data.approximations)),
        *_plot(data),
        (SeriesRows if data.has_series else DataRows)(
            columns=data.columns, rows=rows, truncated=is_cut
        ),
        Links([{"title": row["name"], "url": instance.superset.link("chart", row["id"])}]),
    )


def _chart(listing: Instance, name: str, board: Json | None) -> Json:
    if board is None:
        return listing.inventory.resolver("chart").one(name)
    charts = listing.rows("chart").values()
    shown = [row for row in charts if any(link["id"] == board["id"] for link in row["dashboards"])]
    return Resolver(CHART, shown, quoted(board["name"])).one(name)


def _plot(data: ChartData) -> list[Part]:
    """Numbers against one column of names or times. Other shapes have only their table."""
    cells = list(zip(*data.rows, strict=True))
    numeric = [all(type(v) in (int, float, type(None)) for v in column) for column in cells]
    if len(data.rows) < 2 or len(cells) < 2 or not all(numeric[1:]):
        return []
    if len(set(cells[0])) < len(data.rows):
        return []
    shown = [at for at, name in enumerate(data.columns) if at and not SHARE.search(name)]
    mark = "line" if data.is_over_time else "bar"
    return [Plot({"mark": mark, "x": 0, "y": shown[:MOST_SERIES]})]
