"""What an instance holds, from its lists: ids, UUIDs, names, owners and links."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any

from core import parallel
from db.columns import Json
from ops.kinds import ASSETS, SPECS
from ops.kinds.resolver import Resolver
from ops.objects import Scope
from ops.superset.chart_list import ChartList, Index

if TYPE_CHECKING:
    from ops.superset.reader import Reader


class Inventory:
    """Each list is read when it is first needed. Every row has `id`, `name` and `key`.

    The key is what the canonical form calls it by: the UUID of an asset, or else the name.
    """

    def __init__(self, superset: "Reader") -> None:
        self._superset = superset
        self._by_id: dict[str, dict[int, Json]] = {}
        self._by_key: dict[str, dict[str, Json]] = {}
        self._closed: set[str] = set()
        self.charts = ChartList(superset)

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
            self.seed(what, self._superset.rows(what))
        return self._by_id[what]

    def by_key(self, what: str) -> Mapping[str, Json]:
        if what == "chart":
            return Index(self.charts, "uuid")
        self.by_id(what)
        return self._by_key[what]

    def is_open(self, kind: str) -> bool:
        """Tell whether the account may list them. If not, their having no rows says nothing."""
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


def keyed(kind: str, row: Json) -> Json:
    """Return the row with its `name` and its `key`."""
    name = SPECS[kind].name_of(row)
    return row | {"name": name, "key": row["uuid"] if kind in ASSETS else name}
