"""The tables that an environment reads, and which of them a dbt project makes."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from typing import NamedTuple

from core.errors import Ambiguous
from core.names import fold
from core.text import Text
from db.columns import Json
from ops.environments import mappings
from ops.environments.sql_names import Renaming
from ops.kinds import row_rules
from ops.live import Instance
from ops.live.graph import Key
from ops.live.warehouse import Place, Warehouse
from ops.sql.parsing import dialect_of
from ops.sql.references import has_word, names_all_its_tables, tables_in, with_datasets_as_tables
from ops.superset import SupersetError
from ops.warehouse.project import Columns, Model, Project

WORD = re.compile(r"\w+")
USUAL_SCHEMAS = {"postgres": "public", "redshift": "public", "snowflake": "public", "tsql": "dbo"}
"""By dialect, where a table is that is named without a schema."""


class Read(NamedTuple):
    place: Place
    reader: Key


class Query(NamedTuple):
    """The SQL of a virtual dataset, an alert or a row-level rule."""

    sql: str
    origin: Place
    """Where the tables are that it names without a schema or a catalog."""
    reader: Key


class Tables:
    """With `database`, it knows only that connection."""

    def __init__(self, instance: Instance, database: str | None = None) -> None:
        self._instance = instance
        self._warehouse = Warehouse(instance)
        self._is_chosen = database is not None
        inventory = instance.inventory
        rows = [inventory.resolver("database").one(database)] if database else None
        self.connections = {r["name"]: r for r in rows or instance.rows("database").values()}
        self.failures: dict[str, Text] = {}
        """Why a connection did not tell a table's columns."""
        self.unclear: list[Query] = []
        """Those that cannot be parsed, or in which Jinja computes a table."""
        self._reads: defaultdict[str, list[Read]] = defaultdict(list)
        self._unclear_words: defaultdict[str, set[str]] = defaultdict(set)
        self.columns = cache(self._columns)
        self._catalogs = cache(self._read_catalogs)
        self._index()

    def backend(self, database: str) -> str:
        return self._warehouse.backend(database)

    def named(self, table: str) -> list[Place]:
        """Return the tables of this name that something reads, in any schema and connection."""
        return list(dict.fromkeys(each.place for each in self._reads.get(fold(table), [])))

    def readers(self, table: Place) -> list[Key]:
        reads = self._reads.get(fold(table.name), [])
        return list(dict.fromkeys(e.reader for e in reads if self.is_same(e.place, table)))

    def is_read(self, table: Place) -> bool:
        """Tell whether something reads it, or has its name in SQL that cannot be analysed."""
        return bool(self.readers(table)) or self._is_mentioned(table.database, table.name)

    def all_in(self, database: str) -> list[Place]:
        places = (each.place for reads in self._reads.values() for each in reads)
        return list(dict.fromkeys(each for each in places if each.database == database))

    def is_named_in(self, sql: str, database: str) -> bool:
        """Tell whether the SQL has the name of a table or a schema that the connection reads."""
        names = {fold(part) for place in self.all_in(database) for part in place[2:] if part}
        folded = fold(sql)
        return any(name in folded for name in names)

    def usual_schema(self, database: str) -> str | None:
        return USUAL_SCHEMAS.get(dialect_of(self.backend(database)))

    def of_project(self, project: Project) -> dict[str, list[Place]]:
        """Return, by key, the tables of those of its models and sources that something reads."""
        models = [each for each in project.models.values() if each.has_table]
        found: dict[str, dict[str, Place]] = {}
        for name in self._likely(project):
            places = {
                each.key: self._place_of(each, name)
                for each in models
                if self._is_mentioned(name, each.table)
                or any(place.database == name for place in self.named(each.table))
            }
            if read := {key: place for key, place in places.items() if self.is_read(place)}:
                found[name] = read
        places_of = defaultdict(list)
        for name in self._told_apart(found, project):
            for key, place in found[name].items():
                places_of[key].append(self._as_spelt(place))
        return dict(places_of)

    def _likely(self, project: Project) -> list[str]:
        """Return the connections to the project's engine, or all if there is none."""
        engine = dialect_of(project.backend)
        fitting = [name for name in self.connections if dialect_of(self.backend(name)) == engine]
        return fitting or list(self.connections)

    def _told_apart(self, found: dict[str, dict[str, Place]], project: Project) -> list[str]:
        """Return the connections that lead to the project's database, and not to a namesake."""
        named = {fold(each.catalog or "") for each in project.models.values()}
        sure = [
            name
            for name, places in found.items()
            if any(place.catalog for place in places.values())
        ] or [name for name in found if fold(name) in named]
        if sure or len(found) < 2:
            return sure or list(found)
        raise self.ambiguous(found)

    def ambiguous(self, connections: Iterable[str]) -> Ambiguous:
        return Ambiguous(
            Text(
                "Several connections on {name} have such tables: {names}. Name the database.",
                name=self._instance.name,
                names=sorted(connections),
            )
        )

    def _place_of(self, model: Model, database: str) -> Place:
        """The project may have the names of an environment that is mapped to this one."""
        schemas, catalogs = self._mapped[database]
        catalog = catalogs.get(fold(model.catalog or ""), model.catalog)
        own = self._catalogs(database)
        if not own or (self._is_chosen and fold(catalog or "") not in own):
            catalog = None
        return Place(database, catalog, schemas.get(fold(model.schema), model.schema), model.table)

    def _is_mentioned(self, database: str, table: str) -> bool:
        return self._unclear_words[database].issuperset(WORD.findall(fold(table)))

    def _read_catalogs(self, database: str) -> set[str]:
        """An engine such as MySQL has none."""
        return {fold(each) for each in map(self._catalog_of, self.all_in(database)) if each}

    @cached_property
    def _mapped(self) -> dict[str, tuple[dict[str, str], dict[str, str]]]:
        """For each connection, its own schemas and catalogs by the names that others have."""
        found, stored = {}, mappings.everything()
        for name, own in mappings.of_databases(self._instance.name, self.connections).items():
            others = [each for each in stored if each.logical_name == own.logical_name]
            ways = [Renaming.between(each, own, "") for each in others]
            read = {fold(part or "") for place in self.all_in(name) for part in place[1:3]}
            found[name] = (
                {fold(a): b for way in ways for a, b in way.schemas.items() if fold(a) not in read},
                {
                    fold(a): b
                    for way in ways
                    for a, b in way.catalogs.items()
                    if fold(a) not in read
                },
            )
        return found

    def _as_spelt(self, table: Place) -> Place:
        """Snowflake's artifacts have capitals where Superset has none."""
        same = (each for each in self.named(table.name) if self.is_same(each, table))
        spelt = next((each for each in same if each.schema), table)
        return table._replace(schema=spelt.schema, name=spelt.name)

    def is_same(self, read: Place, table: Place) -> bool:
        if read.database != table.database:
            return False
        if read.schema and table.schema:
            is_there = fold(read.schema) == fold(table.schema)
        else:
            is_there = self._may_be_default(read if read.schema else table)
        if not (is_there and (read.catalog or table.catalog)):
            return is_there
        one, other = self._catalog_of(read), self._catalog_of(table)
        return not (one and other) or fold(one) == fold(other)

    def _may_be_default(self, table: Place) -> bool:
        """Superset does not tell a connection's default schema, so the columns have to."""
        usual = self.usual_schema(table.database)
        if not table.schema or fold(table.schema) == usual:
            return True
        if usual and self.columns(table._replace(schema=usual)):
            return False
        default = self.columns(table._replace(schema=None))
        return default is None or default == self.columns(table)

    def _catalog_of(self, place: Place) -> str | None:
        number = self.connections[place.database]["id"]
        return place.catalog or self._instance.superset.databases.default_catalog(number)

    def _columns(self, table: Place) -> Columns | None:
        """Return none for a table that is not there, and None if its database does not answer."""
        if table.database in self.failures:
            return None
        try:
            return {name: its["type"] for name, its in self._warehouse.columns(table).items()}
        except SupersetError as error:
            self.failures[table.database] = error.text
            return None

    def _index(self) -> None:
        for number, row in self._instance.rows("dataset").items():
            if not row["sql"] and (place := _place(row)).database in self.connections:
                self._reads[fold(place.name)].append(Read(place, ("dataset", number)))
        for query in self._queries():
            origin, backend = query.origin, self.backend(query.origin.database)
            if origin.database not in self.connections:
                continue
            for table in tables_in(query.sql, backend):
                parts = table.catalog or origin.catalog, table.db or origin.schema, table.name
                self._reads[fold(table.name)].append(
                    Read(Place(origin.database, *parts), query.reader)
                )
            if not names_all_its_tables(query.sql, backend):
                self.unclear.append(query)
                self._unclear_words[origin.database].update(WORD.findall(fold(query.sql)))

    def _queries(self) -> Iterable[Query]:
        instance = self._instance
        datasets, databases = instance.rows("dataset"), instance.rows("database")
        for number, row in datasets.items():
            if row["sql"]:
                yield Query(with_datasets_as_tables(row["sql"]), _place(row), ("dataset", number))
        for number, row in instance.graph.outlines("report").items():
            if row.get("sql") and (its := databases.get((row.get("database") or {}).get("id", 0))):
                yield Query(row["sql"], Place(its["name"], None, None, ""), ("report", number))
        for number, row in instance.rows("row_rule").items():
            if has_word(row["clause"], "select"):
                for dataset in filter(None, map(datasets.get, row_rules.dataset_ids(row))):
                    sql = f"SELECT 1 WHERE ({row['clause']}\n)"
                    yield Query(sql, _place(dataset), ("row_rule", number))


def _place(dataset: Json) -> Place:
    database = dataset["database"]["database_name"]
    return Place(database, dataset.get("catalog"), dataset["schema"] or None, dataset["table_name"])
