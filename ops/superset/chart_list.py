"""The list of charts, the longest by far. A plan asks only for the rows that concern it."""

from collections.abc import Collection, ItemsView, Iterator, Mapping, ValuesView
from typing import TYPE_CHECKING, Any

from db.columns import Json

if TYPE_CHECKING:
    from ops.superset.reader import Reader

FEW = 50
"""For no more than these, it is not worth asking how many there are in all."""

MOST_QUESTIONS = 10
"""Whoever goes on asking for other charts, as a backup does, is better off with them all."""


class ChartList:
    def __init__(self, superset: "Reader") -> None:
        self._superset = superset
        self._concerned: set[str] = set()
        self._total: int | None = None
        self.forget()

    def forget(self) -> None:
        """Drop the rows, but not which charts are concerned, so that those are read together."""
        self._rows: dict[str, dict[Any, Json]] = {"id": {}, "uuid": {}}
        self._links: dict[int, dict[int, str]] = {}
        self._asked: dict[str, set[Any]] = {"id": set(), "uuid": set()}
        self._questions = 0
        self._is_whole = False

    def expect(self, uuids: Collection[str]) -> None:
        self._concerned.update(uuids)

    def seed(self, rows: Collection[Json]) -> None:
        self.forget()
        self._keep(rows)
        self._is_whole = True

    def load(self) -> None:
        """Read those that are concerned."""
        self._ask("uuid", self._concerned)

    def row(self, column: str, value: Any) -> Json | None:
        if not self._is_whole and value not in self._rows[column]:
            self.expect([value] if column == "uuid" else [])
            self._ask(column, self._concerned if column == "uuid" else {value})
        return self._rows[column].get(value)

    def whole(self, column: str) -> dict[Any, Json]:
        """Return all the charts, by this column.

        Rows that were read before stay as they were, since definitions went with them.
        """
        if not self._is_whole:
            rows = self._superset.rows("chart") or []
            self.seed(({row["id"]: row for row in rows} | self._rows["id"]).values())
        return self._rows[column]

    def on_dashboard(self, dashboard_id: int) -> dict[int, str]:
        """Return the UUIDs, by id, of those of its charts that are concerned."""
        self.load()
        return self._links.get(dashboard_id, {})

    def on_datasets(self, ids: Collection[int]) -> list[Json]:
        rows = None if self._is_whole or not ids else self._filtered("datasource_id", ids)
        everything = self.whole("id").values() if rows is None and ids else rows or []
        return [row for row in everything if row["datasource_id"] in ids]

    def _ask(self, column: str, values: set[Any]) -> None:
        unasked = values - self._asked[column] - self._rows[column].keys()
        if self._is_whole or not unasked:
            return
        # Superset can answer with the rows for somebody else's filter, so an absence is confirmed.
        for _ in range(2):
            if (rows := self._filtered(column, unasked - self._rows[column].keys())) is None:
                self.whole(column)
                return
            self._keep(rows)
        self._asked[column] |= unasked

    def _filtered(self, column: str, values: Collection[Any]) -> list[Json] | None:
        """None where the whole list is no more work, or this Superset has no such filter."""
        self._questions += bool(values)
        if self._questions > MOST_QUESTIONS or self._is_most(len(values)):
            return None
        return self._superset.charts_with(column, values)

    def _is_most(self, count: int) -> bool:
        if count <= FEW:
            return False
        if self._total is None:
            self._total = self._superset.count("chart")
        return self._total <= 2 * count

    def _keep(self, rows: Collection[Json]) -> None:
        for row in rows:
            self._rows["id"][row["id"]] = self._rows["uuid"][row["uuid"]] = row
            for dashboard in row["dashboards"]:
                self._links.setdefault(dashboard["id"], {})[row["id"]] = row["uuid"]


class Index(Mapping[Any, Json]):
    """The charts by `id` or by `uuid`. Only going through them all reads them all."""

    def __init__(self, charts: ChartList, column: str) -> None:
        self._charts = charts
        self._column = column

    def __getitem__(self, value: Any) -> Json:
        if (row := self._charts.row(self._column, value)) is None:
            raise KeyError(value)
        return row

    def __iter__(self) -> Iterator[Any]:
        return iter(self._charts.whole(self._column))

    def __len__(self) -> int:
        return len(self._charts.whole(self._column))

    # Mapping's own versions of these two would look each chart up by itself.

    def values(self) -> ValuesView[Json]:
        return self._charts.whole(self._column).values()

    def items(self) -> ItemsView[Any, Json]:
        return self._charts.whole(self._column).items()
