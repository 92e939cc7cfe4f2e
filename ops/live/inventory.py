"""What an instance holds, from its lists: ids, UUIDs, names, owners and links."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from core import parallel, runtime
from db.columns import Json
from ops.assets import KINDS, Kind
from ops.kinds import SPECS, AssetSpec
from ops.kinds.resolver import Resolver
from ops.live import estate
from ops.live.exports import Export
from ops.superset import Superset


class _LearntUuids(dict[tuple[str, str], dict[tuple[int, str], str]]):
    """For 4.1, by address and kind. An id may be reused, but not with the same time of change."""


class Inventory:
    """Each list is read when it is first needed. Every row has `id`, `name` and `key`.

    The key is what the canonical form calls it by: the UUID of an asset, or else the name.
    """

    def __init__(self, superset: Superset) -> None:
        self._superset = superset
        self._by_id: dict[str, dict[int, Json]] = {}
        self._by_key: dict[str, dict[str, Json]] = {}
        self._charts_on: dict[int, dict[int, str]] = {}
        self._closed: set[str] = set()

    def load(self) -> None:
        """Read the lists that nearly everything needs, all at once."""
        parallel.each(
            self.by_id, [name for name in ("database", *KINDS) if name not in self._by_id]
        )

    def forget(self, kind: str) -> None:
        self._by_id.pop(kind, None)

    def by_id(self, what: str) -> Mapping[int, Json]:
        if what not in self._by_id:
            rows = self._list(what)
            self._by_key[what] = {row["key"]: row for row in rows}
            if what == "chart":
                self._charts_on = _by_dashboard(rows)
            self._by_id[what] = {row["id"]: row for row in rows}
        return self._by_id[what]

    def by_key(self, what: str) -> Mapping[str, Json]:
        self.by_id(what)
        return self._by_key[what]

    def is_open(self, kind: str) -> bool:
        """False if the account may not list them, so that their having no rows says nothing."""
        self.by_id(kind)
        return kind not in self._closed

    def resolver(self, kind: str) -> Resolver[Json]:
        return Resolver(SPECS[kind], list(self.by_id(kind).values()), self._superset.name)

    def key_of(self, kind: str, value: Any) -> str | None:
        row = self.by_id(kind).get(int(value)) if str(value).isdecimal() else None
        return row["key"] if row else None

    def id_of(self, kind: str, key: str) -> int | None:
        row = self.by_key(kind).get(key)
        return row["id"] if row else None

    def charts_on(self, dashboard_id: int) -> dict[int, str]:
        """The UUIDs, by id, of the charts that are linked to the dashboard."""
        self.by_id("chart")
        return self._charts_on.get(dashboard_id, {})

    def database_of(self, dataset: Json) -> Json:
        return self.by_id("database").get(dataset["database"]["id"], {})

    def _list(self, what: str) -> list[Json]:
        spec = SPECS[what]
        access = spec.access_columns if isinstance(spec, AssetSpec) else ()
        listed = estate.read_if_open(self._superset, what, *access)
        if listed is None:
            self._closed.add(what)
        rows = list((listed or {}).values())
        if what in KINDS and rows and "uuid" not in rows[0]:
            self._learn_uuids(what, rows)
        for row in rows:
            row["name"] = spec.name_of(row)
            row["key"] = row["uuid"] if what in KINDS else row["name"]
        return rows

    def _learn_uuids(self, kind: Kind, rows: list[Json]) -> None:
        """Superset 4.1 tells them only in exports."""
        place = (self._superset.connection.url, kind)
        known = runtime.shared(_LearntUuids).get(place, {})
        unknown = [row for row in rows if (row["id"], row["changed_on_utc"]) not in known]
        if kind == "dataset":
            found = self._dataset_uuids(unknown)
        else:
            export = Export()
            export.fetch(self._superset, kind, [row["id"] for row in unknown])
            configs = export.charts if kind == "chart" else export.dashboards
            found = {number: config["uuid"] for number, config in configs.items()}
        for row in rows:
            row["uuid"] = found.get(row["id"]) or known[row["id"], row["changed_on_utc"]]
        runtime.shared(_LearntUuids)[place] = {
            (row["id"], row["changed_on_utc"]): row["uuid"] for row in rows
        }

    def _dataset_uuids(self, rows: list[Json]) -> dict[int, str]:
        """A dataset's file has no id, so each export is of datasets that names tell apart."""
        found: dict[int, str] = {}
        while ids := {row["table_name"]: row["id"] for row in rows if row["id"] not in found}:
            export = Export()
            export.fetch(self._superset, "dataset", list(ids.values()))
            found |= {ids[config["table_name"]]: uuid for uuid, config in export.datasets.items()}
        return found


def _by_dashboard(charts: list[Json]) -> dict[int, dict[int, str]]:
    linked: dict[int, dict[int, str]] = defaultdict(dict)
    for chart in charts:
        for dashboard in chart["dashboards"]:
            linked[dashboard["id"]][chart["id"]] = chart["uuid"]
    return linked
