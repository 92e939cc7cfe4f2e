"""What an instance holds, from its lists: ids, UUIDs, names, owners and links."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from typing import Any

from core import parallel, runtime
from db.columns import Json
from ops.assets import KINDS, Kind, Scope
from ops.kinds import SPECS, AssetSpec
from ops.kinds.resolver import Resolver
from ops.live import estate
from ops.live.chart_list import ChartList, Index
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
        self._closed: set[str] = set()
        self.charts = ChartList(superset, partial(self._list, "chart"))

    def load(self, scope: Scope | None = None) -> None:
        """Read the lists that nearly everything needs, all at once, with the charts of `scope`."""
        self.charts.expect([uuid for uuid, kind in (scope or {}).items() if kind == "chart"])
        unread = [name for name in ("database", "dashboard", "dataset") if name not in self._by_id]
        parallel.both(self.charts.load, lambda: parallel.each(self.by_id, unread))

    def forget(self, kind: str) -> None:
        self._by_id.pop(kind, None)
        if kind == "chart":
            self.charts.forget()

    def seed(self, kind: str, rows: Collection[Json] | None) -> None:
        """Take these for the whole list. None is a list that the account may not read."""
        if kind == "chart":
            self.charts.seed(rows or [])
            return
        if rows is None:
            self._closed.add(kind)
        self._by_key[kind] = {row["key"]: row for row in rows or []}
        self._by_id[kind] = {row["id"]: row for row in rows or []}

    def by_id(self, what: str) -> Mapping[int, Json]:
        if what == "chart":
            return Index(self.charts, "id")
        if what not in self._by_id:
            self.seed(what, self._list(what))
        return self._by_id[what]

    def by_key(self, what: str) -> Mapping[str, Json]:
        if what == "chart":
            return Index(self.charts, "uuid")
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

    def database_of(self, dataset: Json) -> Json:
        return self.by_id("database").get(dataset["database"]["id"], {})

    def _list(self, what: str, filters: Sequence[Json] = ()) -> list[Json]:
        listed = estate.read_if_open(self._superset, what, *access_columns(what), filters=filters)
        if listed is None:
            self._closed.add(what)
        return keyed(self._superset, what, list((listed or {}).values()))


def access_columns(kind: str) -> tuple[str, ...]:
    return spec.access_columns if isinstance(spec := SPECS[kind], AssetSpec) else ()


def keyed(
    superset: Superset, kind: str, rows: list[Json], known: Collection[Json] = ()
) -> list[Json]:
    """Gives each row its `name` and its `key`. `known` are rows that were keyed earlier."""
    if kind in KINDS and rows and "uuid" not in rows[0]:
        _learn_uuids(superset, kind, rows, known)
    for row in rows:
        row["name"] = SPECS[kind].name_of(row)
        row["key"] = row["uuid"] if kind in KINDS else row["name"]
    return rows


def _learn_uuids(superset: Superset, kind: Kind, rows: list[Json], known: Collection[Json]) -> None:
    """Superset 4.1 tells them only in exports."""
    learnt = runtime.shared(_LearntUuids).setdefault((superset.connection.url, kind), {})
    learnt |= {(row["id"], row["changed_on_utc"]): row["uuid"] for row in known}
    unknown = [row for row in rows if (row["id"], row["changed_on_utc"]) not in learnt]
    if kind == "dataset":
        found = _dataset_uuids(superset, unknown)
    else:
        export = Export()
        export.fetch(superset, kind, [row["id"] for row in unknown])
        configs = export.charts if kind == "chart" else export.dashboards
        found = {number: config["uuid"] for number, config in configs.items()}
    learnt |= {(row["id"], row["changed_on_utc"]): found[row["id"]] for row in unknown}
    for row in rows:
        row["uuid"] = learnt[row["id"], row["changed_on_utc"]]


def _dataset_uuids(superset: Superset, rows: list[Json]) -> dict[int, str]:
    """A dataset's file has no id, so each export is of datasets that names tell apart."""
    found: dict[int, str] = {}
    while ids := {row["table_name"]: row["id"] for row in rows if row["id"] not in found}:
        export = Export()
        export.fetch(superset, "dataset", list(ids.values()))
        found |= {ids[config["table_name"]]: uuid for uuid, config in export.datasets.items()}
    return found
