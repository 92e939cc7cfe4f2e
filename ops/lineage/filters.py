"""The native filters of dashboards, which use datasets without any chart."""

from collections.abc import Sequence
from dataclasses import dataclass

from core import steps
from db.columns import Json
from ops.kinds.chart_queries import Query, queries
from ops.kinds.fields import parsed
from ops.superset import Rejected, Superset


@dataclass(frozen=True)
class NativeFilter:
    name: str
    dashboard_id: int
    dataset_id: int
    query: Query
    """What it asks of the dataset to list its choices."""


def native_filters(
    superset: Superset, dashboard_ids: Sequence[int], progress: steps.Progress
) -> list[NativeFilter]:
    """One request for each dashboard, since the list leaves their metadata out."""

    def read(dashboard_id: int) -> list[NativeFilter]:
        try:
            dashboard = superset.get(f"dashboard/{dashboard_id}")["result"]
        except Rejected as error:
            if error.status == 404:  # Deleted since it was listed.
                return []
            raise
        metadata = parsed(dashboard.get("json_metadata"))
        return [
            NativeFilter(
                entry.get("name") or "", dashboard_id, target["datasetId"], _query(entry, target)
            )
            for entry in metadata.get("native_filter_configuration") or []
            for target in entry.get("targets") or []
            if target.get("datasetId")
        ]

    return [one for found in steps.take(read, dashboard_ids, progress) for one in found]


def _query(entry: Json, target: Json) -> Query:
    params = {
        "groupby": (target.get("column") or {}).get("name"),
        "metric": entry.get("sortMetric") or (entry.get("controlValues") or {}).get("sortMetric"),
        "adhoc_filters": entry.get("adhoc_filters"),
        "granularity_sqla": entry.get("granularity_sqla"),
    }
    return queries(params)[0]
