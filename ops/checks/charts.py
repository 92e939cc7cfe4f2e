"""Runs each chart's query and says how it went."""

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from core import parallel, steps
from core.text import Text, verbatim
from db.columns import Json
from ops.checks.request import data_request
from ops.kinds import DASHBOARD, dashboards, layout
from ops.kinds.fields import parsed
from ops.kinds.references import Reference
from ops.superset import OutcomeUnknown, Rejected, Superset

SLOW_SECONDS = 10.0
TIMEOUT_SECONDS = 90.0
NO_VERDICT = {401, 403, 429}
"""These statuses speak of our account, not of the chart."""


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


@dataclass(frozen=True)
class _Verdict:
    status: ChartStatus
    message: Text
    rows: list[Json] = field(default_factory=list)


def check_charts(
    superset: Superset,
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

    def contents(dashboard_id: int) -> tuple[Json, list[Json]]:
        path = f"dashboard/{dashboard_id}"
        board = superset.get(path)["result"]
        charts = superset.get(f"{path}/charts")["result"]
        return board, [chart for chart in charts if only is None or chart["id"] in only]

    def run(params: Json) -> _Verdict:
        return _run(superset, params, max(sample_rows, 1), slow_seconds)

    boards = dict(zip(dashboard_ids, parallel.each(contents, dashboard_ids), strict=True))
    params = {chart["id"]: chart["form_data"] for _, charts in boards.values() for chart in charts}
    verdicts = dict(zip(params, steps.take(run, list(params.values()), progress), strict=True))
    gaps = [
        gap
        for board, charts in (boards.values() if with_gaps else [])
        for gap in _gaps(board, charts) + _broken_filters(superset, board)
    ]
    return gaps + [
        ChartCheck(
            id=chart["id"],
            name=chart["slice_name"] or "",
            dashboard_id=dashboard_id,
            dashboard=board["dashboard_title"] or "",
            status=verdict.status,
            message=verdict.message,
            sample=verdict.rows[:sample_rows],
        )
        for dashboard_id, (board, charts) in boards.items()
        for chart in charts
        for verdict in [verdicts[chart["id"]]]
    ]


def _gaps(board: Json, charts: list[Json]) -> list[ChartCheck]:
    """Superset keeps a deleted chart's place in the layout, and shows viewers an error there."""
    position = parsed(board["position_json"])
    shown = (
        [position[path[-1]] for path in layout.walk(position)] if layout.ROOT in position else []
    )
    present = {chart["id"] for chart in charts}
    return [
        ChartCheck(
            id=meta["chartId"],
            name=meta.get("sliceName") or "",
            dashboard_id=board["id"],
            dashboard=board["dashboard_title"] or "",
            status=ChartStatus.BROKEN,
            message=Text(
                "It was deleted or unlinked, and its place shows an error. "
                "Restore it, or remove that place in Superset."
            ),
            sample=[],
            is_gap=True,
        )
        for meta in (node.get("meta", {}) for node in shown if node.get("type") == "CHART")
        if meta.get("chartId") and meta["chartId"] not in present
    ]


def _broken_filters(superset: Superset, board: Json) -> list[ChartCheck]:
    """A filter lists its choices by a query of its own."""

    def failure(found: Reference) -> Text | None:
        if not _exists(superset, found.key):
            return Text("This filter has lost its dataset. Give it one, or remove it.")
        params = {**(found.settings or {}), "datasource": f"{found.key}__table"}
        verdict = _run(superset, params, 1, SLOW_SECONDS)
        if verdict.status is not ChartStatus.BROKEN:
            return None
        return Text("This filter cannot list its choices: {cause}", cause=verdict.message)

    definition = DASHBOARD.definition(board)
    lost = [Reference("dataset", None, name) for name in dashboards.dead_controls(definition)]
    filters = lost + [found for found in DASHBOARD.references(definition) if found.settings]
    return [
        ChartCheck(
            id=0,
            name=found.part or "",
            dashboard_id=board["id"],
            dashboard=board["dashboard_title"] or "",
            status=ChartStatus.BROKEN,
            message=message,
            sample=[],
            is_gap=True,
        )
        for found, message in zip(filters, parallel.each(failure, filters), strict=True)
        if message
    ]


def _exists(superset: Superset, dataset_id: object) -> bool:
    if not str(dataset_id).isdecimal():
        return False
    try:
        superset.get(f"dataset/{dataset_id}", q={"columns": ["id"]})
    except Rejected as error:
        return error.status != 404
    return True


def _run(superset: Superset, params: Json, rows: int, slow_seconds: float) -> _Verdict:
    dataset_id = str(params.get("datasource")).partition("__")[0]
    if not dataset_id.isdecimal():
        return _Verdict(ChartStatus.BROKEN, Text("It has no dataset. Choose one in Superset."))
    request = data_request(params, int(dataset_id), rows=rows)
    if request is None:
        message = Text(
            "No query can be built for this chart of type {type}. Open it in Superset.",
            type=params.get("viz_type"),
        )
        return _Verdict(ChartStatus.UNCHECKED, message)
    started = time.monotonic()
    try:
        results = superset.post("chart/data", json=request, timeout=TIMEOUT_SECONDS)["result"]
    except OutcomeUnknown:
        message = Text("Its query got no answer in time. Open the chart in Superset.")
        return _Verdict(ChartStatus.UNCHECKED, message)
    except Rejected as error:
        if error.status in NO_VERDICT:
            return _Verdict(ChartStatus.UNCHECKED, error.text)
        return _Verdict(ChartStatus.BROKEN, verbatim(error.detail.removeprefix("Error: ")))
    return _judge(request, results, time.monotonic() - started, slow_seconds)


def _judge(request: Json, results: list[Json], seconds: float, slow_seconds: float) -> _Verdict:
    # Superset drops a filter on a missing column and answers 200, with numbers that are wrong.
    dropped = [entry["column"] for one in results for entry in one.get("rejected_filters") or []]
    if dropped:
        message = Text("It filters on what its dataset does not have: {names}.", names=dropped)
        return _Verdict(ChartStatus.BROKEN, message)
    rows = [
        row
        for query, result in zip(request["queries"], results, strict=True)
        for row in result["data"]
        # A total over no rows at all is still one row, of nulls.
        if "columns" in query or any(value is not None for value in row.values())
    ]
    if seconds > slow_seconds:
        message = Text("Its query took {seconds} s.", seconds=f"{seconds:.1f}")
        return _Verdict(ChartStatus.SLOW, message, rows)
    if not rows:
        return _Verdict(ChartStatus.EMPTY, Text("Its query returns no data."))
    return _Verdict(ChartStatus.OK, Text("Its query returns data."), rows)
