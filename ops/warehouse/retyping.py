"""Whether a use of a column still works once the column is of another kind of type."""

from collections.abc import Collection, Iterable
from enum import IntEnum

from sqlglot import exp

from core.names import fold
from db.columns import Json
from ops.kinds.chart_queries import Query
from ops.sql.parsing import Unreadable, statements
from ops.sql.references import has_word, with_datasets_as_tables, without_jinja
from ops.warehouse.differences import family_of

INDIFFERENT = (
    *(exp.Select, exp.Alias, exp.Group, exp.Ordered, exp.Distinct),
    *(exp.Count, exp.Is, exp.Min, exp.Max),
)
NEEDING = {
    "number": (exp.Sum, exp.Avg, exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Round, exp.Abs),
    "time": (exp.DateTrunc, exp.TimestampTrunc, exp.Extract, exp.DateDiff, exp.DateAdd),
    "text": (exp.Lower, exp.Upper, exp.Like, exp.ILike, exp.Substring, exp.Trim),
}
"""What takes only that family of types."""


class Verdict(IntEnum):
    WORKS = 0
    UNKNOWN = 1
    BREAKS = 2


class Retyping:
    def __init__(self, names: Iterable[str], old_type: str, backend: str) -> None:
        """`names` are those under which the column is known."""
        self._names, self._old_type, self._backend = set(map(fold, names)), old_type, backend
        self._family = family_of(old_type)

    def after(self, sql: str) -> "Retyping":
        """Return it as the readers of this SQL meet it, which can give it other names."""
        trees = self._parsed(sql) or []
        names = self._names_in(trees)
        last = (each for tree in trees if isinstance(tree, exp.Query) for each in tree.selects)
        computed = {fold(e.alias) for e in last if e.alias and not _hands_on(e.this, names)}
        return Retyping(names - computed, self._old_type, self._backend)

    def of_sql(self, sql: str) -> Verdict:
        if (trees := self._parsed(sql)) is None:
            return Verdict.UNKNOWN
        names = self._names_in(trees)
        columns = (node for tree in trees for node in tree.find_all(exp.Column))
        return _worst(self._of_use(node) for node in columns if fold(node.name) in names)

    def of_expressions(self, expressions: Iterable[str]) -> Verdict:
        return _worst(self.of_sql(f"SELECT {each}") for each in expressions)

    def of_dataset(self, dataset: Json) -> Verdict:
        members = [*dataset["columns"].values(), *dataset["metrics"].values()]
        sql = dataset.get("sql", "")
        given = self.after(sql)
        is_its_time = given._is_time([n for n, c in dataset["columns"].items() if c.get("is_dttm")])
        own = given.of_expressions(each.get("expression", "") for each in members)
        return Verdict.BREAKS if is_its_time else max(own, self.of_sql(sql))

    def of_query(self, query: Query, dataset: Json, params: Json) -> Verdict:
        """Grouping by it, listing it and counting it work with any type."""
        ranges = [
            each["col"]
            for each in query.filters
            if each["op"] == "TEMPORAL_RANGE" and each["val"] != "No filter"
        ]
        axis = [params.get("x_axis")] if params.get("time_grain_sqla") else []
        if self._is_time([query.time_column, *ranges, *axis]):
            return Verdict.BREAKS
        members = [dataset["columns"].get(name, {}) for name in query.names()]
        members += [dataset["metrics"].get(name, {}) for name in query.saved_metrics()]
        written = [*query.expressions(), *(each.get("expression", "") for each in members)]
        is_summed = self._family == "number" and self._is_among(
            (each.get("column") or {}).get("column_name")
            for each in query.metrics
            if isinstance(each, dict) and each.get("expressionType") != "SQL"
            if each.get("aggregate") in ("SUM", "AVG")
        )
        is_compared = self._is_among(e["col"] for e in query.filters if e["op"] != "TEMPORAL_RANGE")
        if is_summed:
            return Verdict.BREAKS
        return max(self.of_expressions(written), Verdict(is_compared))

    def _parsed(self, sql: str) -> list[exp.Expr] | None:
        """Return nothing of SQL that does not name it, and None if it cannot be read."""
        if not any(has_word(sql, name) for name in self._names):
            return []
        try:
            return statements(without_jinja(with_datasets_as_tables(sql)), self._backend)
        except Unreadable:
            return None

    def _names_in(self, trees: list[exp.Expr]) -> set[str]:
        aliases = [node for tree in trees for node in tree.find_all(exp.Alias)]
        names = set(self._names)
        while more := {fold(e.alias) for e in aliases if _hands_on(e.this, names)} - names:
            names |= more
        return names

    def _of_use(self, column: exp.Column) -> Verdict:
        user = column.parent
        while isinstance(user, exp.Paren | exp.Coalesce):
            user = user.parent
        if isinstance(user, NEEDING.get(self._family, ())):
            return Verdict.BREAKS
        return Verdict.WORKS if isinstance(user, INDIFFERENT) else Verdict.UNKNOWN

    def _is_time(self, fields: Collection[object]) -> bool:
        return self._family == "time" and self._is_among(fields)

    def _is_among(self, fields: Iterable[object]) -> bool:
        return any(isinstance(each, str) and fold(each) in self._names for each in fields)


def _hands_on(node: exp.Expr, names: set[str]) -> bool:
    """Tell whether the expression has the type of a column of these names."""
    while isinstance(node, exp.Paren | exp.Coalesce | exp.Min | exp.Max):
        node = node.this
    return isinstance(node, exp.Column) and fold(node.name) in names


def _worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, default=Verdict.WORKS)
