"""The part of a virtual dataset's SQL on which the meaning of a rule's clause depends."""

from sqlglot import exp

from core.names import fold
from ops.sql.parsing import statements
from ops.sql.references import has_word, without_jinja


def basis_of(clause: str, sql: str, backend: str) -> str:
    """Return the SQL less what cannot alter which of its source rows the clause lets through.

    That is its own condition and order, the names of its tables, and the columns that it passes on
    as they are, or that the clause does not name and that draw on no other row.
    """
    try:
        [query] = statements(without_jinja(sql), backend)
    except ValueError:  # It cannot be parsed, or is several statements.
        return sql
    if not isinstance(query, exp.Select) or query.args.get("group"):
        return sql
    for part in ("where", "order", "limit"):
        query.set(part, None)
    for table in query.find_all(exp.Table):
        table.set("this", exp.to_identifier("source"))
        table.set("db", None)
    matter = [
        column
        for column in query.expressions
        if query.args.get("joins") or not _is_passed_on(column)
        if column.is_star
        or has_word(clause, fold(column.alias_or_name))
        or column.find(exp.Select, exp.Window, exp.AggFunc)
    ]
    query.set("expressions", matter)
    return query.sql()


def _is_passed_on(column: exp.Expr) -> bool:
    """A star that replaces or renames columns does more than that."""
    return not any(star.args.get(k) for star in column.find_all(exp.Star) for k in star.args) and (
        isinstance(column, exp.Column | exp.Star)
    )
