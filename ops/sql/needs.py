"""The columns of its dataset without which a chart or a filter fails."""

from db.columns import Json
from ops.kinds.chart_queries import Query
from ops.sql.references import has_word, names_in


def columns(queries: list[Query], dataset: Json, backend: str) -> set[str]:
    """Those that it names, and those from which its metrics and calculated columns are made."""
    named = {name for query in queries for name in query.names()}
    metrics = {name for query in queries for name in query.saved_metrics()}
    members = [dataset["columns"].get(name, {}) for name in named]
    members += [dataset["metrics"].get(name, {}) for name in metrics]
    written = [sql for query in queries for sql in query.expressions()]
    written += [member["expression"] for member in members if member.get("expression")]
    return named.union(*(of_expression(sql, dataset, backend) for sql in written))


def of_expression(sql: str, dataset: Json, backend: str) -> set[str]:
    if sql in dataset["columns"]:
        return {sql}
    # A subquery reads tables of its own.
    return set() if has_word(sql, "select") else names_in(f"SELECT {sql}", backend)
