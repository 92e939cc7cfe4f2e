"""What the differences in tables would newly break in Superset."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from core.names import fold
from core.text import Text
from db.columns import Json
from ops.kinds import row_rules
from ops.kinds.chart_queries import queries
from ops.lineage.datasets import Loss, Tracer
from ops.lineage.dependents import Dependent, dependents_of
from ops.lineage.records import Gone
from ops.live.graph import Key
from ops.live.warehouse import Place
from ops.mirror import View
from ops.repair.locating import as_table
from ops.sql.references import computes_a_table, names_in, tables_in
from ops.warehouse.differences import Comparison, Difference, Doubt
from ops.warehouse.retyping import Retyping, Verdict
from ops.warehouse.tables import Tables

Identity = tuple[str, object]


@dataclass
class Break:
    kind: str
    entry: Json
    causes: dict[Difference, Text] = field(default_factory=dict)
    """How each of them reaches it."""
    dashboards: set[int] = field(default_factory=set)
    """Those on which people would notice."""


class Impact:
    """The view's definitions must be up to date."""

    def __init__(self, view: View, tables: Tables, comparison: Comparison) -> None:
        self._view, self._tables = view, tables
        self._datasets = view.rows("dataset")
        self._content = cache(self._content_of)
        backends = {number: row["backend"] for number, row in view.rows("database").items()}
        rows = list(self._datasets.values())
        self._tracer = Tracer(lambda row: self._content("dataset", row["id"]), rows, backends)
        self.breaks: dict[Identity, Break] = {}
        self.already_broken: dict[Identity, str] = {}
        """The names of what the change reaches, but which fails today too."""
        self._doubts: dict[Identity, Doubt] = {}
        altered = dict.fromkeys(each.table for each in comparison.differences)
        self._failing = {
            identity
            for table in altered
            for identity in self._failing_on(table, comparison.present.get(table, {}))
        }
        for difference in comparison.differences:
            self._follow(difference)
        reached = tables.connections if comparison.alters_unread else (t.database for t in altered)
        self._doubt_unclear(set(reached))

    @property
    def doubts(self) -> list[Doubt]:
        return [doubt for key, doubt in self._doubts.items() if key not in self.breaks]

    def _follow(self, difference: Difference) -> None:
        losses, found = self._traced(difference.table, difference.column)
        verdicts: dict[Key, Verdict] = {}
        for key, dependent in found.items():
            identity, name = _identity(key, dependent), dependent.entry["name"]
            verdicts[key] = self._verdict(key, dependent, difference, losses, verdicts)
            if verdicts[key] is Verdict.WORKS or key[0] == "dashboard":
                continue
            if identity in self._failing or self._lacks_a_metric(key):
                self.already_broken[identity], verdicts[key] = name, Verdict.WORKS
            elif verdicts[key] is Verdict.UNKNOWN:
                self._doubts[identity] = Doubt(key[0], name, _why_unknown(difference))
            elif key[0] != "dataset" or losses[key[1]].is_listed:
                broken = self.breaks.setdefault(identity, Break(key[0], dependent.entry))
                broken.causes[difference] = dependent.entry["reason"]
        self._add_dashboards(found, verdicts)

    def _traced(
        self, table: Place, column: str | None
    ) -> tuple[dict[int, Loss], dict[Key, Dependent]]:
        readers = self._tables.readers(table)
        unclear = [e.reader for e in self._tables.unclear if e.origin.database == table.database]
        rows = [self._datasets[n] for kind, n in {*readers, *unclear} if kind == "dataset"]
        rows.sort(key=lambda row: row["id"])
        losses = self._tracer.losses_of(rows, as_table(table), column)
        gone = Gone(as_table(table), column, self._tables.connections[table.database]["id"])
        found = dependents_of(self._view, gone, losses)
        # To lineage, a table that an alert names without a schema may be in any.
        return losses, {
            key: each
            for key, each in found.items()
            if each.through or key[0] == "dataset" or key in readers or key in unclear
        }

    def _verdict(
        self,
        key: Key,
        dependent: Dependent,
        difference: Difference,
        losses: dict[int, Loss],
        verdicts: dict[Key, Verdict],
    ) -> Verdict:
        kind, number = key
        is_unclear = any(each.reader == key for each in self._tables.unclear)
        above = [verdicts.get(each, Verdict.BREAKS) for each in dependent.through]
        if kind == "dashboard" or any(
            each in ("chart", "dashboard") for each, _ in dependent.through
        ):
            return max(above)
        if difference.column and difference.types:
            backend = self._tables.backend(difference.table.database)
            retyping = Retyping([difference.column], difference.types[0], backend)
            return self._after_retyping(key, dependent, retyping, losses)
        if not (losses[number].is_sure if kind == "dataset" else above or not is_unclear):
            return Verdict.UNKNOWN
        return max(above, default=Verdict.BREAKS)

    def _after_retyping(
        self, key: Key, dependent: Dependent, retyping: Retyping, losses: dict[int, Loss]
    ) -> Verdict:
        kind, number = key
        if kind == "dataset":
            return retyping.of_dataset(self._content(kind, number))
        if kind == "row_rule":
            return retyping.of_expressions([self._view.rows(kind)[number]["clause"]])
        if not dependent.through:
            return retyping.of_sql(self._view.graph.outlines(kind)[number].get("sql") or "")
        dataset = self._content(*dependent.through[0])
        verdict = retyping.of_sql(dataset.get("sql", ""))
        if kind != "chart":
            is_on_it = not losses[dependent.through[0][1]].is_whole
            return max(verdict, Verdict(is_on_it))
        chart = self._content(kind, number)
        params = chart.get("params", {}) | {"viz_type": chart.get("viz_type")}
        given = retyping.after(dataset.get("sql", ""))
        return max([verdict, *(given.of_query(each, dataset, params) for each in queries(params))])

    def _add_dashboards(self, found: dict[Key, Dependent], verdicts: dict[Key, Verdict]) -> None:
        """Give each break the dashboards that fail through it, or that it sends or filters."""
        shown: defaultdict[Key, set[int]] = defaultdict(set)
        for key, dependent in reversed(found.items()):
            if verdicts[key] is not Verdict.BREAKS:
                continue
            if key[0] in ("report", "row_rule"):
                shown[key] = self._dashboards_of_record(key, dependent)
            else:
                shown[key] |= {key[1]} if key[0] == "dashboard" else set()
                for above in dependent.through:
                    shown[above] |= shown[key]
            if broken := self.breaks.get(_identity(key, dependent)):
                broken.dashboards |= shown[key]

    def _dashboards_of_record(self, key: Key, dependent: Dependent) -> set[int]:
        row = self._view.rows(key[0])[key[1]]
        if key[0] == "report":
            return {number for kind, number in dependent.through if kind == "dashboard"}
        charts = self._view.inventory.charts.on_datasets(set(row_rules.dataset_ids(row)))
        return {link["id"] for chart in charts for link in chart["dashboards"]}

    def _failing_on(self, table: Place, present: dict[str, str]) -> Iterator[Identity]:
        """Yield what needs a column that the table has lost already."""
        there = set(map(fold, present))
        for column in sorted(self._expected_of(table) - there if there else ()):
            losses, found = self._traced(table, column)
            if not all(loss.is_sure for loss in losses.values()):
                found = {k: v for k, v in found.items() if _rests_on_sure(v, losses)}
            for key, dependent in found.items():
                is_partial = key[0] == "dataset" and not losses[key[1]].is_whole
                if not is_partial and key[0] != "report":
                    yield _identity(key, dependent)

    def _expected_of(self, table: Place) -> set[str]:
        """Return the columns that datasets take the table to have."""
        expected: set[str] = set()
        backend = self._tables.backend(table.database)
        for kind, number in self._tables.readers(table):
            if kind == "dataset":
                content = self._content(kind, number)
                listed = {fold(n) for n, c in content["columns"].items() if not c.get("expression")}
                if not (sql := content.get("sql")):
                    expected |= listed
                elif len(tables_in(sql, backend)) == 1:
                    expected |= listed & set(map(fold, names_in(sql, backend)))
        return expected

    def _lacks_a_metric(self, key: Key) -> bool:
        if key[0] != "chart":
            return False
        dataset = self._content("dataset", self._view.rows("chart")[key[1]]["datasource_id"])
        chart = self._content(*key)
        params = chart.get("params", {})
        # Only this control is sure to be in use: a chart keeps those of types that it once had.
        used = params.get("metrics") if "metric" not in params else None
        named = {each for each in used or [] if isinstance(each, str)}
        is_heeded = params.get("query_mode") != "raw" and not params.get("all_columns")
        return is_heeded and bool(named - dataset["metrics"].keys())

    def _doubt_unclear(self, databases: set[str]) -> None:
        cause = Text("Jinja computes a table's name in its SQL, so it may read what changes.")
        for query in self._tables.unclear:
            backend = self._tables.backend(query.origin.database)
            if query.origin.database in databases and computes_a_table(query.sql, backend):
                name = self._view.graph.name_of(query.reader)
                self._doubts.setdefault(query.reader, Doubt(query.reader[0], name, cause))

    def _content_of(self, kind: str, number: int) -> Json:
        """Return an asset's definition, which is empty if it could not be read."""
        uuid = self._view.inventory.key_of(kind, number) or ""
        asset = self._view.assets([uuid]).get(uuid)
        return asset.content if asset else {"columns": {}, "metrics": {}}


def _identity(key: Key, dependent: Dependent) -> Identity:
    """A filter's number holds only within one tracing."""
    entry = dependent.entry
    return ("filter", (entry["dashboard"], entry["name"])) if key[0] == "filter" else key


def _rests_on_sure(dependent: Dependent, losses: dict[int, Loss]) -> bool:
    datasets = [number for kind, number in dependent.through if kind == "dataset"]
    return bool(datasets) and all(losses[number].is_sure for number in datasets)


def _why_unknown(difference: Difference) -> Text:
    if difference.types:
        return Text("{cause} Whether it works with that is not known.", cause=difference.cause)
    return Text("{cause} It rests on SQL that cannot be analysed.", cause=difference.cause)
