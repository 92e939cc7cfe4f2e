"""Charts and datasets that nothing uses, and dashboards that are empty or left alone."""

from dataclasses import dataclass
from datetime import datetime

from core import steps
from core.text import Text
from db.columns import Json
from ops.kinds.fields import parsed
from ops.lineage.filters import native_filters
from ops.live import estate
from ops.sql.references import datasets_in
from ops.superset import Superset


@dataclass(frozen=True)
class Unused:
    charts: list[Json]
    datasets: list[Json]
    dashboards: list[Json]


def find_unused(
    superset: Superset, *, stale_before: datetime, progress: steps.Progress = steps.unwatched
) -> Unused:
    charts = estate.read(superset, "chart", "changed_on_utc", "params").values()
    datasets = estate.read(superset, "dataset", "changed_on_utc", "sql").values()
    dashboards = estate.read(superset, "dashboard", "changed_on_utc")

    layers = {layer for chart in charts for layer in _layers(parsed(chart["params"]))}
    filled = {dashboard["id"] for chart in charts for dashboard in chart["dashboards"]}
    used_datasets = (
        {chart["datasource_id"] for chart in charts}
        | {other for dataset in datasets for other in datasets_in(dataset["sql"] or "")}
        | {native.dataset_id for native in native_filters(superset, list(dashboards), progress)}
    )

    def entry(kind: str, row: Json, reason: Text) -> Json:
        return estate.entry(superset, kind, row, reason=reason, changed_at=row["changed_on_utc"])

    return Unused(
        charts=[
            entry("chart", chart, Text("It is on no dashboard."))
            for chart in charts
            if not chart["dashboards"] and str(chart["id"]) not in layers
        ],
        datasets=[
            entry("dataset", dataset, Text("No chart, filter or other dataset uses it."))
            for dataset in datasets
            if dataset["id"] not in used_datasets
        ],
        dashboards=[
            entry("dashboard", dashboard, reason)
            for dashboard in dashboards.values()
            if (reason := _neglect(dashboard, filled, stale_before))
        ],
    )


def _layers(params: Json) -> list[str]:
    """The ids of the charts that this one draws as map layers or annotations."""
    annotations = [
        layer.get("value")
        for layer in params.get("annotation_layers") or []
        if layer.get("sourceType") not in (None, "", "NATIVE")
    ]
    return [str(chart_id) for chart_id in [*(params.get("deck_slices") or []), *annotations]]


def _neglect(dashboard: Json, filled: set[int], stale_before: datetime) -> Text | None:
    if dashboard["id"] not in filled:
        return Text("It has no charts.")
    changed = dashboard["changed_on_utc"]
    if changed and datetime.fromisoformat(changed) < stale_before:
        return Text("It has not been edited since {date}.", date=changed[:10])
    return None
