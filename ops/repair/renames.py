"""What each kind of rename does to a dataset, to a name in a chart, and to a piece of SQL.

Assets here are as they are written on the instance, with its own ids in their Jinja.
"""

from collections.abc import Callable, Mapping
from copy import copy
from typing import Any, Self

from core.names import fold
from core.text import Text
from db.columns import Json
from ops.kinds.datasets import ORDERS, reordered
from ops.kinds.fields import without
from ops.kinds.query_fields import Fields
from ops.live.warehouse import Place, Warehouse
from ops.objects import Asset
from ops.repair.locating import Located, as_table, moved
from ops.sql import renaming
from ops.sql.identifiers import identifier
from ops.sql.in_place import JINJA, Source
from ops.sql.parsing import Unreadable
from ops.sql.references import Table, columns_in, has_word

Doubt = Callable[[Text], None]
"""Takes the reason why something was left as it is."""

Earlier = Callable[[Asset, str], Json]
"""What a dataset's `columns` or `metrics` last said of the old name, if it has lost that."""


class Rename:
    def __init__(
        self, located: Located, warehouse: Warehouse, ids: Mapping[str, int], earlier: Earlier
    ) -> None:
        self.old, self.new = located.old, located.new
        self.named = {dataset.uuid for dataset in located.datasets}
        """The datasets in which the name changes."""
        self._located = located
        self._warehouse = warehouse
        self._ids = ids
        self._earlier = earlier
        self._always_quotes = False

    @property
    def is_old_gone(self) -> bool:
        """Whether a table is known to have lost a column of the old name."""
        return False

    def always_quoting(self) -> Self:
        """The same rename, which leaves the database no doubt that the new name is a name."""
        twin = copy(self)
        twin._always_quotes = True
        return twin

    def follow(self, datasets: list[Asset]) -> None:
        """Work out which of these it reaches."""

    def fields(self, dataset: Asset, doubt: Doubt) -> Fields:
        """For a chart or a filter on this dataset."""
        return Fields(sql=lambda sql: self.expression(sql, dataset, doubt))

    def dataset(self, dataset: Asset, doubt: Doubt) -> Json:
        def rewritten(holder: Json, key: str) -> Json:
            return (
                holder | {key: self.expression(holder[key], dataset, doubt)}
                if holder.get(key)
                else holder
            )

        content: Json = rewritten(dataset.content, "fetch_values_predicate") | {
            part: {
                name: rewritten(each, "expression") for name, each in dataset.content[part].items()
            }
            for part in ORDERS
        }
        if "sql" in content:
            content["sql"] = self.query(dataset.content["sql"], Place.of(dataset), doubt)
        return content

    def expression(self, sql: str, dataset: Asset, doubt: Doubt) -> str:
        place = Place.of(dataset)
        parts = [identifier(part, self._backend(place)) for part in place[1:] if part]
        virtual = f"{self._as_embedded(dataset).name} AS virtual_table"
        return self._edited(
            sql, place, virtual if "sql" in dataset.content else ".".join(parts), doubt
        )

    def query(self, sql: str, place: Place, doubt: Doubt) -> str:
        """`place` has the database, and the schema of a table that is named without one."""
        return self._edited(sql, place, None, doubt)

    def _edited(self, sql: str, place: Place, table: str | None, doubt: Doubt) -> str:
        if not (has_word(sql, self._word) and self._may_reach(sql, place, table)):
            return sql
        if any(has_word(jinja, self._word) for jinja in JINJA.findall(sql)):
            doubt(Text("Its Jinja has {name}, and Jinja is not rewritten.", name=self.old))
        try:
            source = Source(sql, self._backend(place), table, always_quotes=self._always_quotes)
        except Unreadable as error:
            doubt(Text("Its SQL cannot be analysed: {cause}.", cause=str(error)))
            return sql
        self._edit(source, place, doubt)
        return source.edited()

    @property
    def _word(self) -> str:
        return fold(self.old)

    def _tables(self, database: str) -> list[Table]:
        return [as_table(place) for place in self._located.tables if place.database == database]

    def _may_reach(self, sql: str, place: Place, table: str | None) -> bool:
        """A cheap test, which also keeps SQL about other tables out of the list of doubts."""
        text = JINJA.sub(lambda jinja: jinja[0].replace("(", "_").replace(" ", ""), sql)
        return any(each.name in fold(f"{text} {table}") for each in self._tables(place.database))

    def _edit(self, source: Source, place: Place, doubt: Doubt) -> None:
        raise NotImplementedError

    def _backend(self, place: Place) -> str:
        return self._warehouse.backend(place.database)

    def _as_embedded(self, dataset: Asset) -> Table:
        return Table.of_dataset(self._ids[dataset.uuid])

    def _name(self, name: str) -> str:
        return self.new if name == self.old else name

    def _with_member_renamed(self, dataset: Asset, content: Json, part: str, fresh: Json) -> Json:
        """What people wrote moves to the new name, and the old name stays on as its label."""
        members = content[part]
        if self._located.old_remains:
            added = {self.new: members.get(self.new, fresh)} if self.old in members else {}
            return reordered(content | {part: members | added}, part)
        if self.old not in members and self.new not in members:
            return content
        written = members.get(self.old) or self._earlier(dataset, part)
        there = members.get(self.new, fresh)
        member = {"verbose_name": self.old} | written | there
        order = [
            name
            for name in content.get(ORDERS[part], [])
            if self.old not in members or name != self.new
        ]
        ordered = {ORDERS[part]: list(map(self._name, order))} if len(order) > 1 else {}
        members = without(members, self.old) | {self.new: member}
        return without(content, ORDERS[part]) | {part: members} | ordered


class ColumnRename(Rename):
    """A virtual dataset that selects the column has it under the new name too, so that a
    dashboard's filter, which goes by the name, still reaches the charts on both."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._embedded: dict[str, list[Table]] = {}

    @property
    def is_old_gone(self) -> bool:
        found = self._located
        return bool(found.tables) and not (found.old_remains or found.objection or found.doubt)

    def follow(self, datasets: list[Asset]) -> None:
        waiting = [dataset for dataset in datasets if dataset.uuid not in self.named]
        reached = [dataset for dataset in datasets if dataset.uuid in self.named]
        while reached := reached or list(filter(self._passes_it_on, waiting)):
            for dataset in reached:
                self.named.add(dataset.uuid)
                self._embedded.setdefault(Place.of(dataset).database, []).append(
                    self._as_embedded(dataset)
                )
            waiting, reached = [each for each in waiting if each not in reached], []

    def fields(self, dataset: Asset, doubt: Doubt) -> Fields:
        sql = super().fields(dataset, doubt).sql
        if dataset.uuid not in self.named:
            return Fields(sql=sql)
        is_listed = not dataset.content["columns"].keys().isdisjoint({self.old, self.new})
        return Fields(column=self._name, sql=sql, is_listed=is_listed)

    def dataset(self, dataset: Asset, doubt: Doubt) -> Json:
        content = super().dataset(dataset, doubt)
        if dataset.uuid not in self.named:
            return content
        if self._located.tables and content["columns"].get(self.new, {}).get("expression"):
            doubt(
                Text("It has a calculated column {name}, which hides the table's.", name=self.new)
            )
            return content
        for key in {"main_dttm_col", "currency_code_column"} & content.keys():
            content[key] = self._name(content[key])
        fresh = {"type": content["columns"].get(self.old, {}).get("type")}
        return self._with_member_renamed(
            dataset, content, "columns", fresh if fresh["type"] else {}
        )

    def _passes_it_on(self, dataset: Asset) -> bool:
        place, sql = Place.of(dataset), dataset.content.get("sql")
        if dataset.content["columns"].get(self.old, {}).get("expression"):
            return False  # Its charts mean the calculated column of that name.
        if sql is None:
            return any(as_table(place).may_be(each) for each in self._tables(place.database))
        try:
            source = (
                Source(sql, self._backend(place)) if self._may_reach(sql, place, None) else None
            )
        except Unreadable:
            return False
        return source is not None and self._renamed_in(source, place).passes_on

    def _tables(self, database: str) -> list[Table]:
        return super()._tables(database) + self._embedded.get(database, [])

    def _edit(self, source: Source, place: Place, doubt: Doubt) -> None:
        renamed = self._renamed_in(source, place)
        for each in renamed.doubts:
            doubt(each)
        if renamed.alters_unnamed and place.name:
            doubt(Text("Its SQL computes a column without an alias, whose name may change too."))

    def _renamed_in(self, source: Source, place: Place) -> renaming.Renamed:
        tables = self._tables(place.database)
        return renaming.column(source, self.old, self.new, tables=tables, schema=place.schema)


class MetricRename(Rename):
    def fields(self, dataset: Asset, doubt: Doubt) -> Fields:
        sql = super().fields(dataset, doubt).sql
        return Fields(metric=self._name, sql=sql) if dataset.uuid in self.named else Fields(sql=sql)

    def dataset(self, dataset: Asset, doubt: Doubt) -> Json:
        content = super().dataset(dataset, doubt)
        if dataset.uuid not in self.named:
            return content
        return self._with_member_renamed(dataset, content, "metrics", {})

    def expression(self, sql: str, dataset: Asset, doubt: Doubt) -> str:
        is_own = dataset.uuid in self.named
        is_no_column = is_own and self._word not in map(fold, dataset.content["columns"])
        backend = self._backend(Place.of(dataset))
        if is_no_column and columns_in(JINJA.sub("0", sql), [self._word], backend):
            doubt(Text("Its SQL has {name} as the name of a result.", name=self.old))
        return self.query(sql, Place.of(dataset), doubt, is_own=is_own)

    def query(self, sql: str, place: Place, doubt: Doubt, *, is_own: bool = False) -> str:
        """SQL names a metric only through the macro `metric`, which takes its dataset's id."""
        for jinja in JINJA.findall(sql):
            is_meant = is_own or any(has_word(jinja, str(self._ids[each])) for each in self.named)
            if is_meant and has_word(jinja, "metric") and has_word(jinja, self._word):
                doubt(Text("Its Jinja has {name}, and Jinja is not rewritten.", name=self.old))
        return sql


class TableRename(Rename):
    def dataset(self, dataset: Asset, doubt: Doubt) -> Json:
        content, place = super().dataset(dataset, doubt), Place.of(dataset)
        is_it = any(as_table(place).may_be(each) for each in self._tables(place.database))
        if "sql" in content or not is_it:
            return content
        new = moved(place, self.new)
        return content | {"name": new.name} | ({"schema": new.schema} if new.schema else {})

    @property
    def _word(self) -> str:
        return fold(self._located.tables[0].name)

    def _edit(self, source: Source, place: Place, doubt: Doubt) -> None:
        for old in (each for each in self._located.tables if each.database == place.database):
            new = moved(old, self.new)
            schema = new.schema if new.schema != old.schema else None
            renaming.table(source, as_table(old), new.name, new_schema=schema, schema=place.schema)
