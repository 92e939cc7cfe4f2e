"""What Superset hands to a browser that opens a dashboard or a chart, or exports one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from db.columns import Json
from ops.kinds.fields import parsed
from ops.superset.errors import Rejected
from ops.superset.http.client import Superset
from ops.superset.rest import exports, subjects


@dataclass(frozen=True)
class ShownChart:
    id: int
    name: str
    params: Json
    """With its `viz_type` and its `datasource`."""


@dataclass(frozen=True)
class ShownDashboard:
    id: int
    title: str
    position: Json
    metadata: Json
    charts: list[ShownChart]


class Pages:
    def __init__(self, client: Superset) -> None:
        self._client = client

    def dashboard(self, number: int) -> ShownDashboard:
        shown = self._client.get(f"dashboard/{number}")["result"]
        return ShownDashboard(
            number,
            shown["dashboard_title"] or "",
            parsed(shown["position_json"]),
            parsed(shown["json_metadata"]),
            self.charts_on(number),
        )

    def heading(self, dashboard: int) -> Json:
        """Return its `owners` and `roles` as a list's row has them, and its certification."""
        shown = self._client.get(f"dashboard/{dashboard}")["result"]
        [row] = subjects.translated(self._client, "dashboard", [shown])
        return {k: row[k] for k in ("owners", "roles", "certified_by", "certification_details")}

    def charts_on(self, dashboard: int) -> list[ShownChart]:
        return [
            ShownChart(chart["id"], chart["slice_name"] or "", chart["form_data"])
            for chart in self._client.get(f"dashboard/{dashboard}/charts")["result"]
        ]

    def datasets_on(self, dashboard: int) -> list[Json]:
        """Return the `name`, the `schema` and the `database` of each."""
        return [
            {
                "name": dataset["table_name"],
                "schema": dataset.get("schema"),
                "database": dataset.get("database", {}).get("name"),
            }
            for dataset in self._client.get(f"dashboard/{dashboard}/datasets")["result"]
        ]

    def chart(self, row: Json) -> ShownChart:
        """Read a chart by itself. Its row has the dataset, which its params may have wrong."""
        shown = self._client.get(f"chart/{row['id']}")["result"]
        own = {"viz_type": shown["viz_type"], "datasource": f"{row['datasource_id']}__table"}
        return ShownChart(row["id"], shown["slice_name"], parsed(shown["params"]) | own)

    def export(self, dashboards: Sequence[int]) -> Iterator[tuple[PurePosixPath, Json]]:
        """Yield the files of Superset's own export, each by its path below the top folder."""
        return exports.files(self._client, "dashboard", dashboards)

    def has_dataset(self, number: object) -> bool:
        """Tell whether it exists, even if the account may not open it."""
        if not str(number).isdecimal():
            return False
        try:
            self._client.get(f"dataset/{number}", q={"columns": ["id"]})
        except Rejected as error:
            return error.status != 404
        return True
