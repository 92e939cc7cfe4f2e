"""Superset's lists as they are now, from the rows that we know and few requests.

No list can be filtered by time, but each can be ordered by it, and gives its total.
"""

from collections.abc import Collection, Mapping
from functools import partial

from core import parallel
from db.columns import Json
from ops.objects import Kind
from ops.superset.http.client import Superset
from ops.superset.http.paging import PAGE_SIZES
from ops.superset.resources import columns_of
from ops.superset.rest import lists

Rows = dict[int, Json]

PAGE = PAGE_SIZES[0]
FEW = 5
"""With more deletions, or more edited dashboards, than this, a whole list is quicker."""

EDITOR = ("changed_by.id", "changed_by.first_name", "changed_by.last_name")
SAVER = ("last_saved_at", "last_saved_by.id", "last_saved_by.first_name", "last_saved_by.last_name")
MORE_COLUMNS: dict[Kind, tuple[str, ...]] = {
    "dashboard": EDITOR,
    "chart": (*EDITOR, *SAVER, "viz_type"),
    "dataset": EDITOR,
}


class Lister:
    def __init__(
        self,
        superset: Superset,
        known: Mapping[Kind, Rows],
        doubtful: Collection[str],
        *,
        whole: bool,
    ) -> None:
        self._superset = superset
        self._known = known
        self._whole = whole
        self._doubtful = doubtful

    def rows(self) -> dict[Kind, Rows]:
        """Read the lists. Charts come last, so their links are no older than the dashboards."""
        dashboards, datasets = parallel.both(
            lambda: self._updated("dashboard") or self._all("dashboard"),
            lambda: self._updated("dataset") or self._all("dataset"),
        )
        charts = self._updated("chart")
        charts = (charts and self._relinked(charts, dashboards)) or self._all("chart")
        return {"dashboard": dashboards, "chart": charts, "dataset": datasets}

    def _all(self, kind: Kind) -> Rows:
        """What seems deleted is looked for twice: Superset can apply somebody else's filter."""
        known = self._known[kind]
        read = partial(lists.read, self._superset, kind, *MORE_COLUMNS[kind], known=known.values())
        rows = _by_id(read())
        if known.keys() - rows.keys() and self._superset.count(kind) != len(rows):
            rows = _by_id(read())
        return rows

    def _updated(self, kind: Kind) -> Rows | None:
        """None if it takes the whole list to know."""
        known = self._known[kind]
        if self._whole or len(known) <= PAGE:
            return None
        newest, total = self._superset.newest(kind, PAGE, ["id", "changed_on_utc"])
        moved = [at for at, row in enumerate(newest, start=1) if self._has_moved(kind, row)]
        if not newest or len(newest) in moved or newest[-1]["changed_on_utc"] is None:
            return None
        rows = dict(known)
        if moved:
            columns = [*columns_of(kind), *MORE_COLUMNS[kind]]
            edited, total = self._superset.newest(kind, moved[-1], columns)
            rows |= _by_id(lists.completed(self._superset, kind, edited, known.values()))
        missing = len(rows) - total
        gone = self._gone(kind, sorted(rows), missing) if 0 <= missing <= FEW else None
        if gone is None or len(gone) != missing:
            return None
        return {number: row for number, row in rows.items() if number not in gone}

    def _has_moved(self, kind: Kind, row: Json) -> bool:
        known = self._known[kind].get(row["id"])
        return (
            not known
            or known["changed_on_utc"] != row["changed_on_utc"]
            or known["uuid"] in self._doubtful
        )

    def _gone(self, kind: Kind, ids: list[int], missing: int) -> set[int]:
        """The `missing` ones among these ids, found by counting each half."""
        if missing <= 0:
            return set()
        if len(ids) <= PAGE:
            listed = self._superset.list(kind, columns=["id"], filters=_between(ids))
            return set(ids) - {row["id"] for row in listed}
        low, high = ids[: len(ids) // 2], ids[len(ids) // 2 :]
        in_low = len(low) - self._superset.count(kind, _between(low))
        return self._gone(kind, low, in_low) | self._gone(kind, high, missing - in_low)

    def _relinked(self, charts: Rows, dashboards: Rows) -> Rows | None:
        """Saving or deleting a dashboard alters the links of charts, but not their times."""
        edited = [number for number, row in dashboards.items() if self._has_moved("dashboard", row)]
        if len(edited) > FEW:
            return None
        outdated = {*edited, *(self._known["dashboard"].keys() - dashboards.keys())}
        links: dict[int, list[Json]] = {}
        for number in edited:
            on_it = [{"col": "dashboards", "opr": "rel_m_m", "value": number}]
            for row in self._superset.list("chart", columns=["id", "dashboards.id"], filters=on_it):
                if {"id": number} not in row["dashboards"]:
                    return None
                links[row["id"]] = _sorted(row["dashboards"])
        for number, chart in charts.items():
            if any(link["id"] in outdated for link in chart["dashboards"]):
                links.setdefault(
                    number, [a for a in chart["dashboards"] if a["id"] not in outdated]
                )
        return charts | {k: charts[k] | {"dashboards": links[k]} for k in links if k in charts}


def _by_id(rows: list[Json]) -> Rows:
    """Superset lists a row's owners, roles, tags and links in any order."""
    return {
        row["id"]: {k: _sorted(v) if isinstance(v, list) else v for k, v in row.items()}
        for row in rows
    }


def _between(ids: list[int]) -> list[Json]:
    return [
        {"col": "id", "opr": "gt", "value": ids[0] - 1},
        {"col": "id", "opr": "lt", "value": ids[-1] + 1},
    ]


def _sorted(related: list[Json]) -> list[Json]:
    return sorted(related, key=lambda each: each["id"])
