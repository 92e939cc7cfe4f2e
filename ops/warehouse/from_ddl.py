"""How tables would differ after a migration. Its statements are followed, and never run."""

import re
from dataclasses import dataclass, field

from sqlglot import exp

from core.names import fold
from core.text import Text
from ops.live.warehouse import Place
from ops.sql import migrations, outputs
from ops.sql.outputs import Shape, stored_name
from ops.sql.parsing import dialect_of
from ops.warehouse.differences import Comparison, Difference, Doubt
from ops.warehouse.project import Columns
from ops.warehouse.tables import Tables

RELATIONS = ("TABLE", "VIEW", "DICTIONARY")
LONGEST_QUOTE = 100


@dataclass
class _Table:
    """A table as the statements so far have left it."""

    origin: Place | None
    """Where it was before the migration."""
    columns: Columns | None
    """None if they are not known."""
    first_names: dict[str, str] = field(default_factory=dict)
    """By a column's folded name, the one that it had before the migration."""

    def drop(self, name: str) -> None:
        self.first_names.pop(fold(name), None)
        if self.columns and (own := self._spelt(name)):
            del self.columns[own]

    def rename(self, old: str, new: str) -> None:
        if self.columns and (own := self._spelt(old)):
            self.columns[new] = self.columns.pop(own)
            if first := self.first_names.pop(fold(old), None):
                self.first_names[fold(new)] = first

    def retype(self, name: str, kind: str) -> None:
        if self.columns and (own := self._spelt(name)):
            self.columns[own] = kind

    def _spelt(self, name: str) -> str | None:
        return next((each for each in self.columns or {} if fold(each) == fold(name)), None)


def compare(sql: str, database: str, tables: Tables) -> Comparison:
    """Only where it ends counts, so a table that is dropped and made again is not gone."""
    migration = _Migration(database, tables)
    for text, statement in migrations.statements_of(sql, tables.backend(database)):
        migration.follow(text, statement)
    return migration.compared()


class _Migration:
    def __init__(self, database: str, tables: Tables) -> None:
        self._database, self._tables = database, tables
        self._backend = tables.backend(database)
        self._schema: str | None = None
        self._now: dict[Place, _Table | None] = {}
        self._found = Comparison()
        self._statement = ""

    def follow(self, text: str, statement: exp.Expr | None) -> None:
        self._statement = re.sub(r"\s+", " ", text)[:LONGEST_QUOTE]
        match statement:
            case exp.Use():
                self._schema = statement.this.name
            case exp.Drop():
                self._drop(statement)
            case exp.Create() if statement.kind in RELATIONS:
                self._create(statement)
            case exp.Alter() if statement.kind == "SCHEMA":
                for place in self._in_schema(statement.this.name):
                    self._move(place, place._replace(schema=statement.actions[0].this.name))
            case exp.Alter() if statement.kind in RELATIONS:
                for action in statement.actions:
                    self._alter(self._place(statement.this), action)
            case None:
                self._doubt(Text("This statement cannot be analysed."))

    def compared(self) -> Comparison:
        moved = {each.origin: (place, each) for place, each in self._now.items() if each}
        for place, table in self._now.items():
            self._found.alters_unread |= not self._tables.is_read(place)
            if not self._tables.is_read(place) or (old := self._tables.columns(place)) == {}:
                continue
            later, table = (place, table) if table else moved.get(place, (None, None))
            if table and old and table.columns is not None:
                names = {fold(name): name for name in table.columns}
                firsts = table.first_names.items() if table.origin == place else []
                renamed = {fold(first): names[now] for now, first in firsts if now != fold(first)}
                self._found.add_columns(place, old, table.columns, renamed)
            elif table:
                cause = Text("Its columns before or after the change are not known.")
                self._found.doubts.append(Doubt("table", Difference(place).name, cause))
            if later != place:
                is_near = later and later.schema == place.schema
                name = later and (later.name if is_near else Difference(later).name)
                self._found.differences.append(Difference(place, new=name, is_sure=bool(name)))
        return self._found

    def _drop(self, drop: exp.Drop) -> None:
        for node in drop.args.get("tables") or []:
            if drop.kind in RELATIONS:
                self._now[self._place(node)] = None
            elif drop.kind in ("SCHEMA", "DATABASE"):
                self._now |= dict.fromkeys(self._in_schema(node.name or node.db))
        if drop.kind not in ("INDEX", "TRIGGER", "CONSTRAINT"):
            self._heed_cascade(drop)

    def _heed_cascade(self, drop: exp.Drop) -> None:
        if drop.args.get("cascade"):
            self._doubt(
                Text("CASCADE also drops the views that depend on it, which are not known.")
            )

    def _create(self, create: exp.Create) -> None:
        is_listed = isinstance(create.this, exp.Schema)
        place = self._place(create.this.this if is_listed else create.this)
        if create.find(exp.TemporaryProperty) or (create.args.get("exists") and self._at(place)):
            return
        listed = [
            each
            for each in (create.this.expressions if is_listed else [])
            if isinstance(each, exp.ColumnDef | exp.Identifier)
        ]
        columns: Columns = dict(map(self._defined, listed))
        if like := create.find(exp.LikeProperty):
            model = self._at(self._place(like.this))
            copied = model.columns if model else None
            self._now[place] = _Table(None, copied | columns if copied else None)
        elif create.expression and not columns:
            self._now[place] = self._selected(place, create.expression)
        else:
            self._now[place] = _Table(None, columns or None)

    def _selected(self, place: Place, query: exp.Expr) -> _Table:
        def shape_of(node: exp.Table) -> Shape:
            table = self._at(self._place(node))
            known = table and table.columns
            return Shape.of_table(node.name, known) if known else Shape.of_unknown(node.name)

        shape = outputs.of_query(query, self._backend, shape_of)
        if not shape or shape.unknown:
            return _Table(None, None)
        return _Table(None, {each.name: each.type for each in shape.columns.values()})

    def _alter(self, place: Place, action: exp.Expr) -> None:
        if (table := self._at(place)) is None:
            return
        match action:
            case exp.AlterRename():
                new = action.this
                name = stored_name(new.this, self._backend) if new.name else place.name
                self._move(place, place._replace(schema=new.db or place.schema, name=name))
            case exp.SwapTable():
                other = self._place(action.this)
                self._now[place], self._now[other] = self._at(other), table
            case exp.Query():
                self._now[place] = self._selected(place, action)
            case _:
                self._alter_column(table, action)

    def _alter_column(self, table: _Table, action: exp.Expr) -> None:
        match action:
            case exp.Drop() if action.kind == "COLUMN":
                for column in action.args["tables"]:
                    table.drop(column.name)
                self._heed_cascade(action)
            case exp.RenameColumn():
                table.rename(action.this.name, stored_name(action.args["to"].this, self._backend))
            case exp.AlterColumn() if kind := action.args.get("dtype"):
                table.retype(action.name, kind.sql(dialect_of(self._backend)))
            case exp.ModifyColumn():
                name, kind = self._defined(action.this)
                if old := action.args.get("rename_from"):
                    table.rename(old.name, name)
                table.retype(name, kind)
            case exp.ColumnDef() | exp.Schema() if table.columns is not None:
                added = dict(map(self._defined, action.find_all(exp.ColumnDef)))
                table.columns = added | table.columns

    def _defined(self, column: exp.Expr) -> tuple[str, str]:
        name = column.this if isinstance(column, exp.ColumnDef) else column
        kind = column.args.get("kind")
        return stored_name(name, self._backend), kind.sql(dialect_of(self._backend)) if kind else ""

    def _move(self, old: Place, new: Place) -> None:
        new = self._known(new)
        table, self._now[old] = self._at(old), None
        self._now[new] = table

    def _at(self, place: Place) -> _Table | None:
        if place not in self._now:
            columns = self._tables.columns(place)
            names = {fold(name): name for name in columns or {}}
            there = _Table(place, columns and dict(columns), names)
            self._now[place] = None if columns == {} else there
        return self._now[place]

    def _in_schema(self, schema: str) -> list[Place]:
        places = [*self._now, *self._tables.all_in(self._database)]
        inside = [each for each in places if fold(each.schema or "") == fold(schema)]
        return list(dict.fromkeys(map(self._known, inside)))

    def _place(self, node: exp.Table) -> Place:
        place = Place(self._database, node.catalog or None, node.db or self._schema, node.name)
        return self._known(place if place.schema else self._with_schema(place))

    def _with_schema(self, place: Place) -> Place:
        """Take the engine's usual schema if that has it, or else the only one where it is read."""
        places = [*self._now, *self._tables.named(place.name)]
        namesakes = [each for each in places if fold(each.name) == fold(place.name)]
        schemas = {each.schema for each in namesakes if each.database == place.database} - {None}
        usual = place._replace(schema=self._tables.usual_schema(place.database))
        if not schemas or usual.schema in schemas or (usual.schema and self._tables.columns(usual)):
            return usual
        if len(schemas) > 1:
            self._doubt(Text("Several schemas have {name}. Name the schema.", name=place.name))
            return place._replace(schema="?")
        return place._replace(schema=schemas.pop())

    def _known(self, place: Place) -> Place:
        """Return it as it was spelt before, by the migration or by Superset."""
        for each in [*self._now, *self._tables.named(place.name)]:
            is_namesake = each.schema and fold(each.name) == fold(place.name)
            if is_namesake and self._tables.is_same(each, place):
                return each
        return place

    def _doubt(self, cause: Text) -> None:
        doubt = Doubt("statement", self._statement, cause)
        if doubt not in self._found.doubts:
            self._found.doubts.append(doubt)
