"""The columns that a query gives, and what each is computed from."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import NamedTuple, Self

from sqlglot import exp
from sqlglot.dialects.dialect import Dialect, NormalizationStrategy

from core.names import fold
from ops.sql.parsing import Unreadable, dialect_of, statements

CONSTANT = "="
"""Starts the origin of a column that is computed from no other."""


class Output(NamedTuple):
    name: str
    origin: str = ""
    """The same for the same expression over the same tables, whatever was renamed on the way."""
    type: str = ""
    """Known only where the query casts it."""


@dataclass(frozen=True)
class Shape:
    columns: dict[str, Output] = field(default_factory=dict)
    """By folded name."""
    unknown: frozenset[str] = frozenset()
    """What gives it further columns whose names cannot be told, such as a table behind `*`."""

    @classmethod
    def of_table(cls, table: str, names: Iterable[str]) -> Self:
        return cls({fold(name): Output(name, f"{table}.{fold(name)}") for name in names})

    @classmethod
    def of_unknown(cls, source: str) -> Self:
        return cls(unknown=frozenset([source]))

    def origin_of(self, name: str) -> str | None:
        if name in self.columns:
            return self.columns[name].origin
        return f"{'|'.join(sorted(self.unknown))}.{name}" if self.unknown else None


Sources = Mapping[str, Callable[[], Shape]]
"""By folded alias. Each is worked out only if a `*` or an origin needs it."""


def of_query(
    query: str | exp.Expr,
    backend: str,
    table: Callable[[exp.Table], Shape],
    *,
    with_origins: bool = False,
) -> Shape | None:
    """Return the shape of its result, or None if it is not one query that can be read."""
    try:
        trees = statements(query, backend) if isinstance(query, str) else [query]
        if len(trees) != 1 or not isinstance(trees[0], exp.Query):
            return None
        return _Reader(backend, table, with_origins).shape(trees[0], {})
    except (Unreadable, RecursionError):
        return None


def stored_name(name: exp.Expr, backend: str) -> str:
    """Return an identifier as the database keeps it: PostgreSQL folds `Net` to `net`."""
    dialect = dialect_of(backend)
    strategy = Dialect.get_or_raise(dialect).normalization_strategy
    is_folded = dialect and strategy is NormalizationStrategy.LOWERCASE
    return name.name.lower() if is_folded and not name.args.get("quoted") else name.name


class _Reader:
    def __init__(
        self, backend: str, table: Callable[[exp.Table], Shape], with_origins: bool
    ) -> None:
        self._backend, self._table, self._with_origins = backend, table, with_origins

    def shape(self, query: exp.Expr, ctes: Sources) -> Shape:
        for cte in query.ctes if isinstance(query, exp.Query) else []:
            ctes = {**ctes, fold(cte.alias): cache(partial(self._source, cte, ctes))}
        match query:
            case exp.Subquery():
                return self.shape(query.this, ctes)
            case exp.SetOperation():
                return self._united(query, ctes)
            case exp.Select():
                return self._selected(query, ctes)
        return Shape.of_unknown(query.sql())

    def _source(self, node: exp.Expr, ctes: Sources) -> Shape:
        if node.args.get("pivots"):
            return Shape.of_unknown(node.sql())
        if isinstance(node, exp.Table) and isinstance(node.this, exp.Identifier):
            cte = None if node.db else ctes.get(fold(node.name))
            shape = cte() if cte else self._table(node)
        else:
            shape = self.shape(node.this if isinstance(node, exp.CTE) else node, ctes)
        if not (names := node.alias_column_names):
            return shape
        if shape.unknown:
            is_whole = isinstance(node, exp.Values)
            named = Shape.of_table(_digest(node.sql()), names)
            return Shape(named.columns, frozenset() if is_whole else shape.unknown)
        old = list(shape.columns.values())
        new = [each._replace(name=name) for each, name in zip(old, names, strict=False)]
        return Shape({fold(each.name): each for each in new + old[len(new) :]})

    def _united(self, query: exp.SetOperation, ctes: Sources) -> Shape:
        first = self.shape(query.this, ctes)
        if not (self._with_origins or query.args.get("by_name")):
            return first
        second = self.shape(query.expression, ctes)
        if query.args.get("by_name"):
            return Shape(second.columns | first.columns, first.unknown | second.unknown)
        others = [] if first.unknown or second.unknown else list(second.columns.values())
        columns = {}
        for at, (key, each) in enumerate(first.columns.items()):
            other = others[at].origin if at < len(others) else key
            columns[key] = each._replace(origin=_digest(f"{each.origin} {other}"))
        return Shape(columns, first.unknown)

    def _selected(self, query: exp.Select, ctes: Sources) -> Shape:
        sources = {
            fold(node.alias_or_name) or str(at): cache(partial(self._source, node, ctes))
            for at, node in enumerate(_read_by(query))
        }
        columns: dict[str, Output] = {}
        unknown: set[str] = set()
        for node in query.expressions:
            if isinstance(node, exp.Star | exp.Column) and node.is_star:
                expanded = self._expanded(node, sources)
                columns |= {k: v for k, v in expanded.columns.items() if k not in columns}
                unknown |= expanded.unknown
            elif name := _name_of(node):
                origin = self._origin(node.unalias(), sources)
                origin = self._with_rows(origin, node, query, sources)
                cast = node.unalias()
                kind = cast.to.sql(dialect_of(self._backend)) if isinstance(cast, exp.Cast) else ""
                columns[fold(name.name)] = Output(stored_name(name, self._backend), origin, kind)
            else:  # Each engine has its own name for it.
                unknown.add(node.sql())
        return Shape(columns, frozenset(unknown))

    def _expanded(self, node: exp.Expr, sources: Sources) -> Shape:
        star, alias = (node.this, fold(node.table)) if isinstance(node, exp.Column) else (node, "")
        if (alias and alias not in sources) or star.args.get("ilike"):
            return Shape.of_unknown(node.sql())
        shapes = [sources[alias]()] if alias else [source() for source in sources.values()]
        columns: dict[str, Output] = {}
        for shape in shapes:
            columns |= {key: each for key, each in shape.columns.items() if key not in columns}
        for left_out in star.args.get("except_") or []:
            columns.pop(fold(left_out.name), None)
        for replaced in star.args.get("replace") or []:
            origin = self._origin(replaced.unalias(), sources)
            columns[fold(replaced.alias)] = Output(replaced.alias, origin)
        for renamed in star.args.get("rename") or []:
            columns.pop(fold(renamed.this.name), None)
            origin = self._origin(renamed.this, sources)
            columns[fold(renamed.alias)] = Output(renamed.alias, origin)
        unknown = frozenset[str]().union(*(shape.unknown for shape in shapes))
        is_altered = unknown and any(star.args.values())
        return Shape(columns, unknown | {star.sql()} if is_altered else unknown)

    def _with_rows(self, origin: str, node: exp.Expr, query: exp.Select, sources: Sources) -> str:
        """A total is also of its rows: `COUNT(*)` of orders is not that of refunds."""
        if not origin or origin.startswith(CONSTANT) or not node.find(exp.AggFunc):
            return origin
        where = query.args.get("where")
        condition = self._origin(where.this, sources) if where else ""
        counted = sorted(sources) if node.find(exp.Star) else []
        return _digest(f"{origin} {condition} {counted}")

    def _origin(self, node: exp.Expr, sources: Sources) -> str:
        if not self._with_origins:
            return ""
        if isinstance(node := node.unnest(), exp.Column):
            return _origin_of(node, sources)
        if not node.find(exp.Column, exp.Star):
            return CONSTANT + node.sql(comments=False)

        def traced(part: exp.Expr) -> exp.Expr:
            return exp.var(_origin_of(part, sources)) if isinstance(part, exp.Column) else part

        return _digest(node.transform(traced).sql(comments=False))


def _read_by(query: exp.Select) -> Iterator[exp.Expr]:
    if first := query.args.get("from_"):
        yield first.this
    yield from (j.this for j in query.args.get("joins") or [] if not j.is_semi_or_anti_join)
    yield from query.args.get("laterals") or []


def _name_of(node: exp.Expr) -> exp.Expr | None:
    name = node.args.get("alias") if isinstance(node, exp.Alias) else None
    while isinstance(node, exp.Paren):
        node = node.this
    return name or (node.this if isinstance(node, exp.Column) else None)


def _origin_of(column: exp.Column, sources: Sources) -> str:
    name, alias = fold(column.name), fold(column.table)
    origins = {key: origin for key, its in sources.items() if (origin := its().origin_of(name))}
    if not alias:
        having = [key for key in origins if name in sources[key]().columns] or list(origins)
        alias = having[0] if len(having) == 1 else ""
    if alias not in origins:
        return f"{alias}?{name}"
    # A table that is joined twice, as for a billing and a shipping address, gives two things.
    is_twice = list(origins.values()).count(origins[alias]) > 1
    return f"{alias}:{origins[alias]}" if is_twice else origins[alias]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]
