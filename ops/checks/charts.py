"""Runs each chart's query and says how it went."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from core import parallel, steps
from core.text import Text
from db.columns import Json
from ops.kinds import DASHBOARD, dashboards, layout
from ops.kinds.references import Reference
from ops.numbers import chart_types, running
from ops.numbers.running import Answer, QueryFailed
from ops.superset import Reader, Rejected
from ops.superset.pages import ShownDashboard
from ops.superset.release import RETIRED_SINCE

SLOW_SECONDS = 10.0
TIMEOUT_SECONDS = 90.0


class ChartStatus(StrEnum):
    """From worst to best."""

    BROKEN = "broken"
    UNCHECKED = "unchecked"
    SLOW = "slow"
    EMPTY = "empty"
    OK = "ok"


@dataclass(frozen=True)
class ChartCheck:
    id: int
    name: str
    dashboard_id: int
    dashboard: str
    status: ChartStatus
    message: Text
    sample: list[Json]
    is_gap: bool = False
    """It is a chart's place that shows an error, or a filter that does."""
    seconds: float | None = None
    """How long its query took, if it ran."""
    params: Json = field(default_factory=dict)


@dataclass(frozen=True)
class _Verdict:
    status: ChartStatus
    message: Text
    rows: list[Json] = field(default_factory=list)
    seconds: float | None = None


def check_charts(
    superset: Reader,
    dashboard_ids: Sequence[int],
    *,
    progress: steps.Progress = steps.unwatched,
    only: Collection[int] | None = None,
    with_gaps: bool = False,
    sample_rows: int = 0,
    slow_seconds: float = SLOW_SECONDS,
) -> list[ChartCheck]:
    """A row for each chart on each dashboard. A chart that several of them share is run once.

    `only` has the ids of the charts to run, if not all are wanted.
    A failing chart is a row. An unreachable Superset or an unknown dashboard is an error.
    """

    def run(params: Json) -> _Verdict:
        return _run(superset, params, max(sample_rows, 1), slow_seconds)

    boards = parallel.each(superset.pages.dashboard, list(dict.fromkeys(dashboard_ids)))
    shown = [(board, c) for board in boards for c in board.charts if only is None or c.id in only]
    params = {chart.id: chart.params for _, chart in shown}
    verdicts = dict(zip(params, steps.take(run, list(params.values()), progress), strict=True))
    gaps = [
        gap
        for board in (boards if with_gaps else [])
        for gap in _gaps(board) + _broken_filters(superset, board)
    ]
    return gaps + [
        ChartCheck(
            id=chart.id,
            name=chart.name,
            dashboard_id=board.id,
            dashboard=board.title,
            status=verdict.status,
            message=verdict.message,
            sample=verdict.rows[:sample_rows],
            seconds=verdict.seconds,
            params=chart.params,
        )
        for board, chart in shown
        for verdict in [verdicts[chart.id]]
    ]


def check_chart(superset: Reader, row: Json) -> ChartCheck:
    """Run a chart by itself, on no dashboard."""
    chart = superset.pages.chart(row)
    verdict = _run(superset, chart.params, 1, SLOW_SECONDS)
    return ChartCheck(chart.id, chart.name, 0, "", verdict.status, verdict.message, [])


def check_settings(superset: Reader, name: str, params: Json) -> ChartCheck:
    """Run the query of a chart or a filter that is known only by its settings."""
    verdict = _run(superset, params, 1, SLOW_SECONDS)
    outcome = (verdict.status, verdict.message, verdict.rows)
    return ChartCheck(0, name, 0, "", *outcome, seconds=verdict.seconds, params=params)


def _gaps(board: ShownDashboard) -> list[ChartCheck]:
    """Superset keeps a deleted chart's place in the layout, and shows viewers an error there."""
    position = board.position
    shown = (
        [position[path[-1]] for path in layout.walk(position)] if layout.ROOT in position else []
    )
    present = {chart.id for chart in board.charts}
    return [
        ChartCheck(
            id=meta["chartId"],
            name=meta.get("sliceName") or "",
            dashboard_id=board.id,
            dashboard=board.title,
            status=ChartStatus.BROKEN,
            message=Text(
                "It was deleted or unlinked, and the dashboard shows an error instead. Restore "
                "it, or remove it from the layout in Superset."
            ),
            sample=[],
            is_gap=True,
        )
        for meta in (node.get("meta", {}) for node in shown if node.get("type") == "CHART")
        if meta.get("chartId") and meta["chartId"] not in present
    ]


def _broken_filters(superset: Reader, board: ShownDashboard) -> list[ChartCheck]:
    """A filter lists its choices by a query of its own."""

    def params_of(found: Reference) -> Json:
        return {**(found.settings or {}), "datasource": f"{found.key}__table"}

    def failure(found: Reference) -> Text | None:
        if not superset.pages.has_dataset(found.key):
            return Text("This filter has lost its dataset. Give it one, or remove it.")
        verdict = _run(superset, params_of(found), 1, SLOW_SECONDS)
        if verdict.status is not ChartStatus.BROKEN:
            return None
        return Text("This filter cannot list its choices: {cause}", cause=verdict.message)

    definition = {"metadata": board.metadata, "layout": {}}
    lost = [Reference("dataset", None, name) for name in dashboards.dead_controls(definition)]
    filters = lost + [found for found in DASHBOARD.references(definition) if found.settings]
    return [
        ChartCheck(
            id=0,
            name=found.part or "",
            dashboard_id=board.id,
            dashboard=board.title,
            status=ChartStatus.BROKEN,
            message=message,
            sample=[],
            is_gap=True,
            params=params_of(found),
        )
        for found, message in zip(filters, parallel.each(failure, filters), strict=True)
        if message
    ]


def _run(superset: Reader, params: Json, rows: int, slow_seconds: float) -> _Verdict:
    dataset_id = str(params.get("datasource")).partition("__")[0]
    if not dataset_id.isdecimal():
        return _Verdict(ChartStatus.BROKEN, Text("It has no dataset. Choose one in Superset."))
    # Its query would still run. The version costs a request, so it is asked only for these.
    if (kind := params.get("viz_type")) in RETIRED_SINCE and not superset.release.draws(kind):
        message = Text(
            "Its type, {type}, is retired, and this Superset cannot draw it. Convert it with "
            "`superset migrate-viz`, or choose another type.",
            type=kind,
        )
        return _Verdict(ChartStatus.BROKEN, message)
    if path := chart_types.missing_metric(params):
        message = Text(
            "Its type needs a metric in {path}, and it has none. Choose one in Superset.", path=path
        )
        return _Verdict(ChartStatus.BROKEN, message)
    queries = [query | {"row_limit": rows} for query in chart_types.plain_queries(params)]
    if not queries:
        return _Verdict(ChartStatus.UNCHECKED, chart_types.unknown(params))
    started, source = time.monotonic(), running.table(int(dataset_id))
    try:
        answers = running.run(superset, source, queries, params, TIMEOUT_SECONDS)
    except QueryFailed as error:
        return _Verdict(ChartStatus.BROKEN, error.text)
    except (running.TooSlow, Rejected) as error:
        return _Verdict(ChartStatus.UNCHECKED, error.text)
    return _judge(queries, answers, round(time.monotonic() - started, 2), slow_seconds)


def _judge(
    queries: list[Json], answers: list[Answer], seconds: float, slow_seconds: float
) -> _Verdict:
    rows = [
        row
        for query, answer in zip(queries, answers, strict=True)
        for row in answer.records
        # A total over no rows at all is still one row, of nulls.
        if query["columns"] or any(value is not None for value in row.values())
    ]
    if seconds > slow_seconds:
        message = Text("Its query took {seconds:# second|# seconds}.", seconds=round(seconds, 1))
        return _Verdict(ChartStatus.SLOW, message, rows, seconds)
    if not rows:
        return _Verdict(ChartStatus.EMPTY, Text("Its query returns no data."), rows, seconds)
    return _Verdict(ChartStatus.OK, Text("Its query returns data."), rows, seconds)
