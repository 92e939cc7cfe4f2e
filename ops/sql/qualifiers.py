"""Giving schemas and catalogs other names in SQL, in place."""

import re
from collections.abc import Collection, Mapping

from sqlglot import exp

from core.errors import InvalidInput
from core.names import fold
from core.text import Text
from ops.sql import identifiers
from ops.sql.in_place import JINJA, Source
from ops.sql.parsing import Unreadable
from ops.sql.references import has_word

Names = Mapping[str, str]
"""New names by old ones."""

STRINGS_AND_COMMENTS = re.compile(r"'[^']*'|--[^\n]*|/\*.*?\*/", re.DOTALL)
MASKED_JINJA = "____"


class Unsafe(InvalidInput):
    """The SQL may name one of the schemas or catalogs in a place that cannot be rewritten."""


def renamed(
    sql: str,
    schemas: Names,
    catalogs: Names,
    backend: str,
    *,
    is_query: bool,
    variables: str = "",
    keeps_quotes: bool = True,
) -> str:
    """Return a query or an expression with the new names, or raise Unsafe.

    `variables` is the text of the values that its Jinja is given.
    """
    names = [*schemas, *catalogs]
    jinja = " ".join(each for each in JINJA.findall(sql) if not each.startswith("{#"))
    hidden = f"{jinja} {variables}" if jinja else ""
    in_jinja = Text("Jinja is not rewritten.")
    if _qualifies(hidden, names):
        raise Unsafe(in_jinja)
    is_in_jinja = any(has_word(hidden, fold(name)) for name in names)
    try:
        source = Source(sql, backend, None if is_query else "_")
    except Unreadable as error:
        if is_in_jinja or _qualifies(STRINGS_AND_COMMENTS.sub(" ", JINJA.sub(" ", sql)), names):
            raise Unsafe(Text("Its SQL cannot be analysed: {cause}.", cause=str(error))) from error
        return sql
    nodes = [node for tree in source.trees for node in tree.walk()]
    tables = [node for node in nodes if isinstance(node, exp.Table)]
    if is_in_jinja and any(MASKED_JINJA in part.name for table in tables for part in table.parts):
        raise Unsafe(in_jinja)
    if any(_qualifies(text, names) for text in map(_unparsed_name, nodes)):
        raise Unsafe(Text("It is part of a name that cannot be taken apart."))
    sources = {fold(node.alias_or_name) for node in nodes if isinstance(node, exp.Table)}
    sources |= {fold(node.name) for node in nodes if isinstance(node, exp.TableAlias)}
    for node in nodes:
        places = zip(_qualifiers(node, sources), (schemas, catalogs), strict=False)
        new = {
            id(part): (part, wanted[old])
            for part, wanted in places
            for old in sorted(wanted, key=lambda name: name == getattr(part, "name", ""))
            if isinstance(part, exp.Identifier) and source.is_called(part, old)
        }
        for part, _name in new.values():
            source.replace(part, _spelt(source, part, [*new.values()], backend, keeps_quotes))
    return source.edited()


def qualified(sql: str, schema: str, backend: str) -> str:
    """Return a query in which each table names its schema, this one if it named none.

    Not every engine looks for a table in its dataset's schema. Unreadable SQL stays as it is.
    """
    try:
        source = Source(sql, backend)
    except Unreadable:
        return sql
    for table in (each for scope in source.scopes for each in scope.sources.values()):
        name = table.this if isinstance(table, exp.Table) and not table.db else None
        if isinstance(name, exp.Identifier) and source.written(name).strip('"`[]') == name.name:
            spelt = source.spelt(schema, exp.to_identifier(schema, quoted=False))
            source.replace(name, f"{spelt}.{source.written(name)}")
    return source.edited()


def _qualifiers(node: exp.Expr, sources: Collection[str]) -> list[object]:
    """Return what stands where its schema and its catalog would."""
    if isinstance(node, exp.Column):
        # In `alias.record.field` the first part is no schema.
        is_field = fold(node.db) in sources and fold(node.table) not in sources
        return [] if is_field else [node.args.get("db"), node.args.get("catalog")]
    if isinstance(node, exp.Table):
        return [node.args.get("db"), node.args.get("catalog")]
    if isinstance(node, exp.Dot) and isinstance(node.expression, exp.Func):
        owner = node.this
        return [owner.expression, owner.this] if isinstance(owner, exp.Dot) else [owner]
    return []


def _spelt(
    source: Source,
    part: exp.Identifier,
    new: list[tuple[exp.Identifier, str]],
    backend: str,
    keeps_quotes: bool,
) -> str:
    """Return the text that takes the part's place. `new` has the renamed parts of its name."""
    written = source.written(part) if "start" in part.meta else ""
    inner = written[1:-1] if written[:1] in ('"', "`", "[") else written
    if inner.replace(written[-1:] * 2, written[-1:]) == part.name or inner == part.name:
        name = next(name for each, name in new if each is part)
        return source.spelt(name, part) if keeps_quotes else identifiers.identifier(name, backend)
    # BigQuery's `project.dataset.table` is in one pair of quotes.
    pieces = inner.split(".")
    sharing = [(each, name) for each, name in new if inner and source.share_quotes(each, part)]
    places = [(-2 if each.arg_key == "db" else -3, each.name, name) for each, name in sharing]
    if not places or any(pieces[at:][:1] != [old] for at, old, _name in places):
        raise Unsafe(Text("It is part of a name that cannot be taken apart."))
    for at, _old, name in places:
        pieces[at] = name
    return identifiers.quoted(".".join(pieces), backend, keeps_case=True)


def _unparsed_name(node: exp.Expr) -> str:
    """Return the text of a type, or of a string that names a table, as in `IDENTIFIER('a.b')`."""
    if isinstance(node, exp.DataType):
        return node.sql()
    is_table = isinstance(node, exp.Literal) and isinstance(
        node.find_ancestor(exp.Table, exp.TableFromRows, exp.Select, exp.Join),
        exp.Table | exp.TableFromRows,
    )
    return node.name if is_table else ""


def _qualifies(text: str, names: Collection[str]) -> bool:
    choices = "|".join(re.escape(fold(name)) for name in names)
    return re.search(rf"(?<!\w)(?:{choices})[]`\"\\]*\s*\.", fold(text)) is not None
