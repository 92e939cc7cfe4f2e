"""The datasets that would lose something along with a table or a column, and what they lose."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from core.names import fold
from core.text import Text
from db.columns import Json
from ops.kinds import DATASET
from ops.kinds.chart_queries import Query
from ops.sql.references import Table, Use, columns_in, use_of


@dataclass
class Loss:
    dataset: Json
    backend: str
    reason: Text
    parent: int | None = None
    """The dataset through which it is reached. None if it reads the table itself."""
    columns: set[str] = field(default_factory=set)
    """Folded names, calculated columns included. Empty when the whole dataset is lost."""
    metrics: set[str] = field(default_factory=set)
    is_sure: bool = True
    """False if its SQL cannot be analysed."""
    is_listed: bool = True
    """False if it does not list the column, which a chart's or a rule's SQL can still name."""

    @property
    def is_whole(self) -> bool:
        return not (self.columns or self.metrics)

    def felt_by(self, queries: list[Query]) -> Text | None:
        """Why these queries of the dataset would break, if they would."""
        name = self.dataset["table_name"]
        if self.is_whole:
            return Text("It is built on {dataset}.", dataset=name)
        used: set[str] = set()
        for query in queries:
            used |= self.columns & set(map(fold, query.names()))
            used |= self.metrics & query.saved_metrics()
            for expression in query.expressions():
                used |= columns_in(expression, self.columns, self.backend)
        if not used:
            return None
        return Text("It uses {names} of {dataset}.", names=sorted(used), dataset=name)


class Tracer:
    """`outline` gives the `columns` and `metrics` of a dataset's row."""

    def __init__(
        self, outline: Callable[[Json], Json], datasets: list[Json], backends: dict[int, str]
    ) -> None:
        self._outline = outline
        self._datasets = datasets
        self._virtual = [dataset for dataset in datasets if dataset["sql"]]
        self._embedded = {
            reference.key
            for dataset in self._virtual
            for reference in DATASET.references({"sql": dataset["sql"]})
            if reference.kind == "dataset"
        }
        self._backends = backends
        self.columns_seen: set[str] = set()
        """The columns of the datasets that were looked into, for suggesting near matches."""

    def losses(self, table: str, column: str | None) -> dict[int, Loss]:
        """Return by id the datasets that have this name or read such a table, and lose by it."""
        readers = self._readers(Table.parse(table), column, None, self._virtual)
        first = [*self._named(table, column), *readers]
        return {key: loss for key, loss in self._followed(first).items() if loss.is_listed}

    def losses_of(self, readers: list[Json], table: Table, column: str | None) -> dict[int, Loss]:
        """Return the same for a table whose readers are known, so that no namesake counts."""
        first = list(self._readers(table, column, None, [row for row in readers if row["sql"]]))
        for dataset in (row for row in readers if not row["sql"]):
            first.append(self._on_it(dataset, column))
        return self._followed(first)

    def _followed(self, first: Iterable[Loss]) -> dict[int, Loss]:
        """Follow `{{ dataset(id) }}` from one virtual dataset to the next."""
        found: dict[int, Loss] = {}
        waiting = deque(first)
        while waiting:
            loss = waiting.popleft()
            dataset_id = loss.dataset["id"]
            known = found.get(dataset_id)
            if known and (not known.columns or (loss.columns and loss.columns <= known.columns)):
                continue
            if known and loss.columns:
                loss.columns |= known.columns
                loss.metrics |= known.metrics
                loss.is_listed |= known.is_listed
            found[dataset_id] = loss
            if dataset_id not in self._embedded or not loss.is_listed:
                continue
            itself = Table.of_dataset(dataset_id)
            if not loss.columns:
                waiting.extend(self._readers(itself, None, dataset_id, self._virtual))
            for lost in sorted(loss.columns):
                waiting.extend(self._readers(itself, lost, dataset_id, self._virtual))
        return found

    def _named(self, table: str, column: str | None) -> Iterator[Loss]:
        wanted = Table.parse(table)
        for dataset in self._datasets:
            own = Table.of(dataset["table_name"], dataset["schema"], dataset.get("catalog"))
            if wanted.may_be(own) or own.name == fold(table):
                yield self._on_it(dataset, column)

    def _on_it(self, dataset: Json, column: str | None) -> Loss:
        if column is None:
            return Loss(dataset, self._backend(dataset), Text("It has the table's name."))
        return self._part(dataset, column, None)

    def _readers(
        self, table: Table, column: str | None, parent: int | None, among: list[Json]
    ) -> Iterator[Loss]:
        for dataset in among:
            sql, backend = dataset["sql"], self._backend(dataset)
            match use_of(table, column, sql=sql, backend=backend, schema=dataset["schema"]):
                case Use.NEEDS:
                    yield Loss(dataset, backend, Text("Its SQL would fail."), parent)
                case Use.MENTIONS:
                    reason = Text("Its SQL cannot be analysed, but names the table.")
                    yield Loss(dataset, backend, reason, parent, is_sure=False)
                case Use.PASSES if column:
                    yield self._part(dataset, column, parent)

    def _part(self, dataset: Json, column: str, parent: int | None) -> Loss:
        """The column, and the calculated columns and metrics that are made from it."""
        outline = self._outline(dataset)
        backend = self._backend(dataset)
        self.columns_seen |= outline.get("columns", {}).keys()
        lost = {fold(column)}
        columns = [
            name
            for name, entry in outline.get("columns", {}).items()
            if fold(name) in lost or columns_in(entry.get("expression") or "", lost, backend)
        ]
        metrics = [
            name
            for name, entry in outline.get("metrics", {}).items()
            if columns_in(entry.get("expression") or "", lost | set(map(fold, columns)), backend)
        ]
        reason = Text("It would lose: {names}.", names=columns + metrics)
        lost |= set(map(fold, columns))
        is_listed = bool(columns or metrics)
        return Loss(dataset, backend, reason, parent, lost, set(metrics), is_listed=is_listed)

    def _backend(self, dataset: Json) -> str:
        return self._backends.get(dataset["database"]["id"], "")
