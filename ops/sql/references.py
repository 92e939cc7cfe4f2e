"""Which tables and columns a piece of SQL refers to."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from sqlglot import exp
from sqlglot.errors import SqlglotError
from sqlglot.optimizer.scope import Scope, traverse_scope

from core.names import fold
from ops.kinds import macros
from ops.sql.parsing import Unreadable, statements

JINJA_VALUE = re.compile(r"\{\{.*?\}\}", re.DOTALL)
JINJA_STATEMENT = re.compile(r"\{%.*?%\}|\{#.*?#\}", re.DOTALL)
PLACEHOLDER = "__jinja__"


@dataclass(frozen=True)
class Table:
    """Its parts are folded, and empty where they are not known."""

    name: str
    schema: str = ""
    catalog: str = ""

    @classmethod
    def of(cls, *parts: str | None) -> Self:
        return cls(*(fold(part or "") for part in parts))

    @classmethod
    def parse(cls, text: str) -> Self:
        """From `table`, `schema.table` or `catalog.schema.table`."""
        return cls.of(*(part.strip('"`[] ') for part in reversed(text.rsplit(".", 2))))

    @classmethod
    def of_dataset(cls, dataset_id: int) -> Self:
        """Superset's own name for the subquery that `{{ dataset(id) }}` becomes."""
        return cls(f"dataset_{dataset_id}")

    def may_be(self, other: "Table") -> bool:
        pairs = [(self.schema, other.schema), (self.catalog, other.catalog)]
        return self.name == other.name and all(a == b or not (a and b) for a, b in pairs)


class Use(Enum):
    NONE = auto()
    PASSES = auto()
    """It hands the column on through `*`, so only what uses that column would break."""
    NEEDS = auto()
    MENTIONS = auto()
    """The SQL cannot be analysed, but the table's name is in it."""


def use_of(table: Table, column: str | None, *, sql: str, backend: str, schema: str | None) -> Use:
    """How a virtual dataset, whose own schema is `schema`, uses the table or one column of it."""
    sql = with_datasets_as_tables(sql)
    if not has_word(sql, table.name):
        return Use.NONE
    scopes = _scopes(sql, backend)

    def is_it(source: object) -> bool:
        return isinstance(source, exp.Table) and table.may_be(
            Table.of(source.name, source.db or schema, source.catalog)
        )

    if any(is_it(source) for scope in scopes for source in scope.sources.values()):
        return _use_of_column(scopes, is_it, fold(column)) if column else Use.NEEDS
    hidden = " ".join(JINJA_VALUE.findall(sql) + JINJA_STATEMENT.findall(sql))
    return Use.MENTIONS if not scopes or has_word(hidden, table.name) else Use.NONE


def columns_in(expression: str, among: Collection[str], backend: str) -> set[str]:
    """Those of the folded names that a metric, a calculated column or a condition refers to."""
    mentioned = {name for name in among if has_word(expression, name)}
    if not mentioned or without_jinja(expression) != expression:
        return mentioned
    try:
        trees = statements(f"SELECT {expression}", backend)
    except Unreadable:
        return mentioned
    return mentioned & {fold(node.name) for tree in trees for node in tree.find_all(exp.Column)}


def names_in(sql: str, backend: str) -> set[str]:
    """The columns that a query asks of its tables, as far as it can be parsed."""
    scopes = _scopes(sql, backend)
    aliases = {fold(node.alias) for scope in scopes for node in scope.find_all(exp.Alias)}
    columns = [node for scope in scopes for node in scope.find_all(exp.Column)]
    return {
        node.name
        for node in columns
        if not node.is_star and PLACEHOLDER not in node.name
        if fold(node.name) not in aliases or node.find_ancestor(exp.Alias)
    }


def tables_in(sql: str, backend: str) -> list[exp.Table]:
    """The tables that it reads, as far as it can be parsed and Jinja does not compute them."""
    sources = [source for scope in _scopes(sql, backend) for source in scope.sources.values()]
    tables = [source for source in sources if isinstance(source, exp.Table) and source.name]
    return [table for table in tables if not any(PLACEHOLDER in part.name for part in table.parts)]


def names_all_its_tables(sql: str, backend: str) -> bool:
    """False if the SQL cannot be parsed, or Jinja computes the name of a table."""
    scopes = _scopes(sql, backend)
    tables = [table for scope in scopes for table in scope.tables]
    return bool(scopes) and not any(PLACEHOLDER in table.sql() for table in tables)


def computes_a_table(sql: str, backend: str) -> bool:
    """Tell whether Jinja may give the name of a table that it reads."""
    return PLACEHOLDER in without_jinja(sql) and not names_all_its_tables(sql, backend)


def _scopes(sql: str, backend: str) -> list[Scope]:
    """Innermost first. There are none in SQL that cannot be analysed."""
    try:
        trees = statements(without_jinja(sql), backend)
        return [scope for tree in trees for scope in traverse_scope(tree)]
    except (Unreadable, SqlglotError):
        return []


def _use_of_column(scopes: list[Scope], is_it: Callable[[object], bool], column: str) -> Use:
    """Scopes come innermost first, so each finds its subqueries already judged."""
    passing: list[Scope] = []
    for scope in scopes:
        carriers = {
            fold(node.alias_or_name)
            for name, node in scope.references
            if is_it(source := scope.sources.get(name)) or source in passing
        }
        if carriers and _names(scope, column, carriers):
            return Use.NEEDS
        unites_one = isinstance(scope.expression, exp.SetOperation) and any(
            part.parent is scope and not part.is_cte for part in passing
        )
        if unites_one or _selects_all(scope, carriers):
            passing.append(scope)
    return Use.PASSES if scopes[-1] in passing else Use.NONE


def _names(scope: Scope, column: str, carriers: set[str]) -> bool:
    """A name without a table counts: which of several tables has it is not known here."""
    joins = scope.expression.args.get("joins") or []
    shared = [key.name for join in joins for key in join.args.get("using") or []]
    used = [
        node.name
        for node in [*scope.columns, *scope.find_all(exp.Column)]
        if not node.table or fold(node.table) in carriers
    ]
    return column in map(fold, shared + used)


def _selects_all(scope: Scope, carriers: set[str]) -> bool:
    if not carriers or not isinstance(scope.expression, exp.Select):
        return False
    return any(
        isinstance(node, exp.Star)
        or (isinstance(node, exp.Column) and node.is_star and fold(node.table) in carriers)
        for node in scope.expression.expressions
    )


def with_datasets_as_tables(sql: str) -> str:
    return JINJA_VALUE.sub(_as_table, sql)


def _as_table(jinja: re.Match[str]) -> str:
    number = macros.embedded_by(jinja[0])
    return jinja[0] if number is None else Table.of_dataset(number).name


def without_jinja(sql: str) -> str:
    return JINJA_VALUE.sub(PLACEHOLDER, JINJA_STATEMENT.sub(" ", sql))


def has_word(text: str, word: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(word)}(?!\w)", fold(text)) is not None
