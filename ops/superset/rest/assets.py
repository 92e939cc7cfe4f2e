"""Dashboards, charts and datasets, from Superset's export and its answers to the canonical form."""

from collections.abc import Sequence
from functools import partial

from core import parallel, steps
from db.columns import Json
from ops.kinds import Kind, charts, dashboards, datasets, layout, local_fields
from ops.kinds.fields import objects, parsed, without
from ops.superset.http.client import Superset
from ops.superset.inventory import Inventory
from ops.superset.resources import EXPORTED_AT_ONCE
from ops.superset.rest.exports import Export

ROW_OF_UNPLACED_CHARTS = "ROW-N-"


class Definitions:
    """An export brings along all that its assets need, so that is kept until it is asked for."""

    def __init__(self, superset: Superset, inventory: Inventory) -> None:
        self._superset = superset
        self._inventory = inventory
        self._export = Export()
        self.cached_colours: dict[str, Json] = {}

    def read(self, kind: Kind, rows: Sequence[Json]) -> list[Json]:
        read = {"dashboard": self._dashboards, "chart": self._charts, "dataset": self._datasets}
        return read[kind](rows)

    def _dashboards(self, rows: Sequence[Json]) -> list[Json]:
        inventory, export, contents = self._inventory, self._export, []
        for batch in steps.batches(rows, EXPORTED_AT_ONCE["dashboard"]):
            export.fetch(self._superset, "dashboard", [row["id"] for row in batch])
            inventory.charts.expect([chart["uuid"] for chart in export.charts.values()])
            answers, _ = parallel.both(
                partial(parallel.each, self._shown, batch), inventory.charts.load
            )
            for row, shown in zip(batch, answers, strict=True):
                self.cached_colours[row["uuid"]] = dashboards.cached_colours(shown)
                linked = inventory.charts.on_dashboard(row["id"])
                contents.append(dashboards.canonical(shown, linked, inventory.key_of))
        return contents

    def _shown(self, row: Json) -> Json:
        """Return a dashboard as Superset stores it. Most exports tell that, and spare a request."""
        config = self._export.dashboards.pop(row["id"])
        if not _is_as_stored(config) or self._has_other_chart_ids(config):
            shown: Json = self._superset.get(f"dashboard/{row['id']}")["result"]
            return shown | {"description": config.get("description")}  # Only the export has it.
        metadata = parsed(config.get("metadata"))
        for control in dashboards.controls(metadata):
            for target in objects(control.get("targets")):
                # Where the export has left the id, that is what Superset goes by.
                uuid = target.get("datasetUuid", "")
                target.setdefault("datasetId", self._inventory.id_of("dataset", uuid))
        return config | {"position_json": config["position"], "json_metadata": metadata}

    def _has_other_chart_ids(self, dashboard: Json) -> bool:
        """Tell whether the export has numbered its charts anew, as Superset 7's does.

        The export itself is asked, as the mirror can get here before the release is known.
        """
        ids = {chart["uuid"]: number for number, chart in self._export.charts.items()}
        places = layout.nodes(parsed(dashboard.get("position")), "CHART").values()
        return any(
            meta.get("uuid") in ids and ids[meta["uuid"]] != meta.get("chartId")
            for meta in (parsed(place.get("meta")) for place in places)
        )

    def _charts(self, rows: Sequence[Json]) -> list[Json]:
        exported = self._export.charts
        missing = [row["id"] for row in rows if row["id"] not in exported]
        self._export.fetch(self._superset, "chart", missing)
        return [charts.canonical(exported.pop(row["id"]), self._inventory.key_of) for row in rows]

    def _datasets(self, rows: Sequence[Json]) -> list[Json]:
        exported = self._export.datasets
        missing = [row for row in rows if row["uuid"] not in exported]
        self._export.fetch(self._superset, "dataset", [row["id"] for row in missing])
        for row in missing:
            if row["uuid"] not in exported:  # A namesake took its place in the archive.
                self._export.fetch(self._superset, "dataset", [row["id"]])
        return [self._dataset(row, exported.pop(row["uuid"])) for row in rows]

    def _dataset(self, row: Json, exported: Json) -> Json:
        database = self._inventory.database_of(row)
        content = datasets.canonical(exported, database.get("name") or exported["database_uuid"])
        # A connection to a single catalog decides which one that is, so it is no content.
        return content if database.get("allow_multi_catalog") else without(content, "catalog")


def members(superset: Superset, dataset: int) -> Json:
    """Read a dataset's local fields, and its columns and metrics in the order that exports lose."""
    parts = datasets.PARTS
    columns = [f"{part}.{key}" for part in parts for key in ("id", "uuid", parts[part])]
    query = {"columns": [*columns, *local_fields.LOCAL_FIELDS]}
    shown: Json = superset.get(f"dataset/{dataset}", q=query)["result"]
    return shown | {part: sorted(shown[part], key=lambda each: each["id"]) for part in parts}


def _is_as_stored(exported: Json) -> bool:
    """Tell whether an exported dashboard is whole, and shows no trace of the export's own work.

    That makes up a layout where there is none, and random places for the charts that it leaves out:
    in a last row of the grid, or with no parents. It names a theme only by UUID.
    """
    position = parsed(exported.get("position"))
    places = layout.nodes(position, "CHART").values()
    last_rows = parsed(position.get(layout.GRID)).get("children", [])[-1:]
    return (
        dashboards.FIELDS.keys() <= exported.keys()
        and not exported.get("theme_uuid")
        and bool(places)
        and all("parents" in place for place in places)
        and not any(str(row).startswith(ROW_OF_UNPLACED_CHARTS) for row in last_rows)
    )
