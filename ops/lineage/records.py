"""The alerts, reports and row-level rules that would break with a table, a column or a metric."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from core.names import fold
from core.text import Text
from db.columns import Json
from ops.kinds import REPORT, ROW_RULE
from ops.kinds.references import Reference
from ops.lineage.datasets import Loss
from ops.live import Instance
from ops.live.graph import Key
from ops.sql.references import Table, Use, has_word, use_of


class Gone(NamedTuple):
    """A table, or one column of it, that is no longer in its database."""

    table: Table
    column: str | None
    database_id: int | None
    """Without one, it is meant in every database."""


class Broken(NamedTuple):
    kind: str
    row: Json
    reason: Text
    through: list[Key]


class Records:
    """`losses` is by dataset id, and `sent` has the names of the broken charts and dashboards."""

    def __init__(
        self,
        instance: Instance,
        gone: Collection[Gone],
        losses: Mapping[int, Loss],
        sent: Mapping[Key, str],
    ) -> None:
        self._instance, self._inventory = instance, instance.inventory
        self._losses, self._sent = losses, sent
        self._gone = [*gone] + [
            Gone(Table.of_dataset(number), column, None)
            for number, loss in losses.items()
            for column in ([None] if loss.is_whole else [*loss.columns])
        ]

    @cached_property
    def _shown(self) -> defaultdict[int, set[int]]:
        """Return, by dashboard, those of the datasets that its charts are on."""
        shown = defaultdict(set)
        for chart in self._inventory.charts.on_datasets(set(self._losses)):
            for link in chart["dashboards"]:
                shown[link["id"]].add(chart["datasource_id"])
        return shown

    def broken(self) -> Iterator[Broken]:
        for spec in (REPORT, ROW_RULE):
            for row in self._instance.graph.outlines(spec.kind).values():
                found = [cause for each in spec.references(row) for cause in self._felt(each, row)]
                if found:
                    through = dict.fromkeys(key for _reason, key in found if key)
                    yield Broken(spec.kind, row, found[-1][0], list(through))

    def _felt(self, reference: Reference, row: Json) -> Iterator[tuple[Text, Key | None]]:
        """Yield why the reference would break, and through what. The most telling comes last."""
        key = reference.kind, reference.key
        if key in self._sent and not reference.is_link:
            yield Text("It sends “{name}”.", name=self._sent[key]), key
        elif reference.kind == "filter":
            for number in sorted(self._shown[row["dashboard_id"]]):
                loss = self._losses[number]
                if not loss.is_whole and (reason := loss.felt_by(reference.queries())):
                    yield reason, ("dataset", number)
        elif reference.kind == "database":
            if self._reads(reference.sql or "", reference.key, None):
                yield Text("Its own SQL reads it."), None
        elif reference.kind == "dataset" and not reference.is_link:
            yield from self._felt_in_dataset(reference, row)

    def _felt_in_dataset(
        self, reference: Reference, row: Json
    ) -> Iterator[tuple[Text, Key | None]]:
        dataset = self._inventory.by_id("dataset").get(reference.key)
        for clause in (sql for query in reference.queries() for sql in query.expressions()):
            sql = f"SELECT 1 WHERE ({clause}\n)"
            if dataset and self._reads(sql, dataset["database"]["id"], dataset["schema"]):
                yield Text("Its own SQL reads it."), None
        if loss := self._losses.get(reference.key):
            queries = reference.queries()
            if reference.is_in_jinja:  # As in `metric('revenue', 7)`.
                text = row.get("sql") or row.get("clause") or ""
                named = [name for name in loss.metrics if has_word(text, fold(name))]
                queries = reference._replace(settings={"metrics": named}).queries()
            if reason := loss.felt_by(queries):
                yield reason, ("dataset", reference.key)

    def _reads(self, sql: str, database_id: int, schema: str | None) -> bool:
        backend = self._inventory.by_id("database").get(database_id, {}).get("backend", "")
        return any(
            use_of(each.table, each.column, sql=sql, backend=backend, schema=schema)
            in (Use.NEEDS, Use.MENTIONS)
            for each in self._gone
            if each.database_id in (None, database_id)
        )
