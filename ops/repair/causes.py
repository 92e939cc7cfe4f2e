"""Why charts are broken, grouped by cause, each with the repair that may mend it."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from core.names import fold, near
from core.text import Text
from db.columns import Json
from ops.checks import ChartCheck
from ops.kinds.chart_queries import queries
from ops.live import Instance
from ops.live.warehouse import Place, Warehouse
from ops.objects import Asset
from ops.results import offer
from ops.sql import needs
from ops.sql.references import has_word, names_in
from ops.superset import SupersetError

MOST_GUESSES = 3


@dataclass(frozen=True)
class Gone:
    kind: str
    name: str
    table: str | None
    text: Text = field(compare=False)
    guesses: Sequence[str] = field(compare=False)
    """What it may be called now."""


def of(broken: list[ChartCheck], instance: Instance) -> tuple[list[Json], list[Json]]:
    """A row for each cause, the commonest first, and the offers."""
    finder = Finder(instance, broken, Warehouse(instance))
    groups: defaultdict[Gone | str, dict[object, ChartCheck]] = defaultdict(dict)
    for check in broken:
        cause = finder.gone(check) or str(check.message)
        groups[cause][check.id or (check.dashboard_id, check.name)] = check
    ranked = sorted(groups.items(), key=lambda group: -len(group[1]))
    rows = [
        {
            "cause": cause.text if isinstance(cause, Gone) else next(iter(checks.values())).message,
            "count": len(checks),
            "charts": sorted(check.name for check in checks.values()),
        }
        for cause, checks in ranked
    ]
    gone = [cause for cause, _ in ranked if isinstance(cause, Gone)]
    return rows, [each for cause in gone for each in offers(cause, instance.name)]


def offers(gone: Gone, environment: str) -> list[Json]:
    """Without a guess, the form asks for the new name."""
    given = {"environment": environment, "kind": gone.kind, "old": gone.name}
    given |= {"table": gone.table} if gone.table else {}
    return [
        offer(
            Text("Replace {old} with {new}", old=gone.name, new=new),
            "replace_references",
            **given,
            new=new,
        )
        for new in gone.guesses
    ] or [offer(Text("Replace {old}…", old=gone.name), "replace_references", **given)]


class Finder:
    """Finds the table, metric or column without which a chart cannot work. It runs no chart."""

    def __init__(self, instance: Instance, broken: list[ChartCheck], warehouse: Warehouse) -> None:
        self._instance = instance
        self._warehouse = warehouse
        uuids = filter(None, map(self._dataset_of, broken))
        self._datasets = instance.read(dict.fromkeys(uuids, "dataset")).assets

    def gone(self, check: ChartCheck) -> Gone | None:
        if (dataset := self._datasets.get(self._dataset_of(check) or "")) is None:
            return None
        with suppress(SupersetError):  # The chart's own message then stands for the cause.
            return (
                self._table(dataset) or self._metric(dataset, check) or self._column(dataset, check)
            )
        return None

    def _table(self, dataset: Asset) -> Gone | None:
        warehouse = self._warehouse
        # Superset does not list all that can be read, such as a database's own catalog.
        unlisted = (t for t in warehouse.read_by(dataset) if not warehouse.has(t))
        if (table := next((t for t in unlisted if not warehouse.columns(t)), None)) is None:
            return None
        taken = {row["name"] for row in self._instance.inventory.by_id("dataset").values()}
        free = [
            name
            for name in (warehouse.neighbours(table) if table.schema else [])
            if name not in taken
        ]
        own = {
            name for name, each in dataset.content["columns"].items() if not each.get("expression")
        }
        alike = [
            name
            for name in (free if len(free) <= 10 else near(table.name, free, 10))
            if "sql" not in dataset.content
            and own <= warehouse.columns(table._replace(name=name)).keys()
        ]
        guesses = (alike or near(table.name, free))[:MOST_GUESSES]
        text = Text("The table {name} is gone.", name=str(table))
        if guesses:
            text = Text("{gone} The database now has {names}.", gone=text, names=guesses)
        return Gone("table", str(table), None, text, guesses)

    def _metric(self, dataset: Asset, check: ChartCheck) -> Gone | None:
        used, metrics = queries(check.params), dataset.content["metrics"]
        if not (
            lacking := {name for query in used for name in query.saved_metrics()} - set(metrics)
        ):
            return None
        name = min(lacking)
        text = Text("The metric {name} is gone from {dataset}.", name=name, dataset=dataset.name)
        others = sorted(set(metrics) - {"count"})
        guesses = near(name, others) or (others if len(others) <= MOST_GUESSES else [])
        if guesses:
            text = Text("{gone} It has {names}.", gone=text, names=guesses)
        return Gone("metric", name, dataset.name, text, guesses)

    def _column(self, dataset: Asset, check: ChartCheck) -> Gone | None:
        content, tables = dataset.content, self._warehouse.read_by(dataset)
        backend = self._warehouse.backend(content["database"])
        used = needs.columns(queries(check.params), content, backend)
        used -= {name for name, column in content["columns"].items() if column.get("expression")}
        message = str(check.message)
        if "sql" in content:  # Its own aliases are no table's, so only the error can tell.
            used = {
                n for n in used | names_in(content["sql"], backend) if has_word(message, fold(n))
            }
        there = {fold(name) for table in tables for name in self._warehouse.columns(table)}
        if (
            not (lacking := [name for name in sorted(used) if fold(name) not in there])
            or not tables
        ):
            return None
        name = next((name for name in lacking if has_word(message, fold(name))), lacking[0])
        holders = [table for table in tables if name in self._known_columns(table)] or tables
        text = Text("The column {name} is gone.", name=name)
        if len(holders) > 1:
            return Gone("column", name, None, text, [])
        columns = list(self._warehouse.columns(holders[0]))
        known = self._known_columns(holders[0])
        new = [each for each in columns if each not in known] if name in known else []
        guesses = new if 0 < len(new) <= MOST_GUESSES else near(name, new or columns)
        text = Text("The column {name} is gone from {table}.", name=name, table=str(holders[0]))
        if guesses:
            text = Text("{gone} The table now has {names}.", gone=text, names=guesses)
        return Gone("column", name, str(holders[0]), text, guesses)

    def _known_columns(self, table: Place) -> set[str]:
        """Those that the datasets on the table itself list."""
        rows = self._instance.inventory.by_id("dataset").values()
        uuids = [row["uuid"] for row in rows if row["name"] == table.name]
        return {
            name
            for dataset in self._instance.read(dict.fromkeys(uuids, "dataset")).all("dataset")
            if Place.of(dataset) == table and "sql" not in dataset.content
            for name in dataset.content["columns"]
        }

    def _dataset_of(self, check: ChartCheck) -> str | None:
        number = str(check.params.get("datasource")).partition("__")[0]
        return self._instance.inventory.key_of("dataset", number)
