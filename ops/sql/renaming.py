"""Giving a column or a table its new name in SQL. What is in doubt is left, and reported."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sqlglot import exp
from sqlglot.optimizer.scope import Scope

from core.names import fold
from core.text import Text
from ops.sql.in_place import Source, source_called
from ops.sql.references import Table


@dataclass
class Renamed:
    doubts: list[Text] = field(default_factory=list)
    passes_on: bool = False
    """The query's own result has the column, and so has it under the new name."""
    alters_unnamed: bool = False
    """A column of the result has no alias, so the database names it after what was rewritten."""


def column(
    source: Source, old: str, new: str, *, tables: Collection[Table], schema: str | None
) -> Renamed:
    """`tables` have the column. `schema` is that of a table named without one."""
    return _Column(source, old, new, tables, schema).renamed()


def table(
    source: Source, old: Table, new: str, *, new_schema: str | None, schema: str | None
) -> None:
    """`new_schema` is given if the table has moved."""

    def rename(name: exp.Identifier, its_schema: exp.Identifier | None, *, is_table: bool) -> None:
        text = source.spelt(new, name)
        if its_schema and source.share_quotes(name, its_schema):
            *outer, old_schema, _ = source.written(name)[1:-1].split(".")
            text = source.spelt(".".join([*outer, new_schema or old_schema, new]), name)
        elif new_schema and its_schema:
            source.replace(its_schema, source.spelt(new_schema, its_schema))
        elif new_schema and is_table:
            text = f"{source.spelt(new_schema, name)}.{text}"
        source.replace(name, text)

    for scope in source.scopes:
        for alias, node in scope.references:
            if _is_among(scope.sources.get(alias), [old], schema):
                rename(node.this, node.args.get("db"), is_table=True)
        for named in (each for each in scope.find_all(exp.Column) if each.table):
            meant = source_called(scope, named.table)
            if isinstance(meant, exp.Table) and not meant.alias and _is_among(meant, [old], schema):
                rename(named.args["table"], named.args.get("db"), is_table=False)


def _is_among(node: object, tables: Collection[Table], schema: str | None) -> bool:
    if not (isinstance(node, exp.Table) and isinstance(node.this, exp.Identifier)):
        return False
    named = Table.of(node.name, node.db or schema, node.catalog)
    return any(each.may_be(named) for each in tables)


class _Column:
    def __init__(
        self, source: Source, old: str, new: str, tables: Collection[Table], schema: str | None
    ) -> None:
        self._source, self._old, self._new = source, old, new
        self._tables, self._schema = tables, schema
        self._passing: set[int] = set()
        """The ids of the subqueries whose result has the column."""
        self._result = Renamed()

    def renamed(self) -> Renamed:
        scopes = self._source.scopes
        for scope in scopes:  # Innermost first, so each finds its subqueries judged.
            passes_on = self._visit(scope)
            if passes_on and not scope.outer_columns:
                self._passing.add(id(scope.expression))
        if any(map(self._reads_it, scopes)):
            self._doubt_the_rest()
        self._result.passes_on = id(scopes[-1].expression) in self._passing
        return self._result

    def _visit(self, scope: Scope) -> bool:
        """Renames it there, and says whether the scope's result has it."""
        query = scope.expression
        named = [n for n in scope.find_all(exp.Column) if self._source.is_called(n.this, self._old)]
        named = [node for node in named if not self._source.is_call(node)]
        if not isinstance(query, exp.Select):  # A union's columns are named by its first part.
            passes_on = any(id(part) in self._passing for part in _first_parts(query))
            for node in named if passes_on else []:
                self._rename(node)
            return passes_on
        passes_on = any(self._is_star_over_it(scope, each) for each in query.selects)
        for node in (node for node in named if self._means_it(scope, node)):
            selected = next((each for each in query.selects if _is_within(node, each)), None)
            is_bare = selected is not None and selected.unnest() is node
            is_taken = is_bare and any(fold(s.alias) == fold(self._new) for s in query.selects)
            self._rename(node, keeps_name=is_taken)
            passes_on |= is_bare and not is_taken
            is_unnamed = selected is not None and not (is_bare or selected.alias)
            self._result.alters_unnamed |= is_unnamed and scope is self._source.scopes[-1]
        return passes_on

    def _means_it(self, scope: Scope, node: exp.Column) -> bool:
        if node.table:
            return self._has_it(source_called(scope, node.table))
        if self._reads_it(scope):
            # Had another of the scope's tables a namesake, the query would have been ambiguous.
            return not self._means_an_alias(scope, node)
        outer = scope.parent if scope.can_be_correlated else None
        while outer and not self._reads_it(outer):
            outer = outer.parent if outer.can_be_correlated else None
        if outer and scope.references:
            self._doubt(Text("In a subquery, {name} may be another table's.", name=self._old))
        return bool(outer) and not scope.references

    def _means_an_alias(self, scope: Scope, node: exp.Column) -> bool:
        """As in `SELECT SUM(sales) AS sales … ORDER BY sales`."""
        query = scope.expression
        aliases = [each.args.get("alias") for each in query.expressions]
        clause = node.find_ancestor(exp.Order, exp.Having, exp.Qualify, exp.AggFunc, exp.Select)
        if clause is None or clause.parent is not query or clause.arg_key == "expressions":
            return False
        return any(self._source.is_called(alias, self._old) for alias in aliases)

    def _is_star_over_it(self, scope: Scope, selected: exp.Expr) -> bool:
        if isinstance(selected, exp.Column) and selected.is_star:
            return self._has_it(source_called(scope, selected.table))
        return isinstance(selected, exp.Star) and self._reads_it(scope)

    def _reads_it(self, scope: Scope) -> bool:
        return any(self._has_it(scope.sources.get(alias)) for alias, _ in scope.references)

    def _has_it(self, source: object) -> bool:
        if isinstance(source, Scope):
            return id(source.expression) in self._passing
        return _is_among(source, self._tables, self._schema)

    def _rename(self, node: exp.Column, *, keeps_name: bool = False) -> None:
        alias = f" AS {self._source.written(node.this)}" if keeps_name else ""
        self._source.replace(node.this, self._source.spelt(self._new, node.this) + alias)

    def _doubt_the_rest(self) -> None:
        """Such as `USING (sales)`, where two tables must agree on the name."""
        understood = exp.Column | exp.Alias | exp.Table | exp.TableAlias
        for name in self._source.identifiers(self._old):
            if not isinstance(name.parent, understood):
                self._doubt(Text("It joins on {name}, or uses it unusually.", name=self._old))
        joins = (join for tree in self._source.trees for join in tree.find_all(exp.Join))
        if any(join.method == "NATURAL" for join in joins):
            self._doubt(Text("It has a NATURAL JOIN, which goes by the names of columns."))

    def _doubt(self, doubt: Text) -> None:
        if doubt not in self._result.doubts:
            self._result.doubts.append(doubt)


def _first_parts(query: exp.Expr) -> list[exp.Expr]:
    is_compound = isinstance(query, exp.SetOperation | exp.Subquery)
    return [query.this.unnest()] if is_compound else []


def _is_within(node: exp.Expr, other: exp.Expr) -> bool:
    return any(each is node for each in other.walk())
