"""The tables behind an instance's datasets, as the databases have them now."""

from contextvars import ContextVar
from typing import NamedTuple

from core.names import fold
from db.columns import Json
from ops.live.instance import Instance
from ops.objects import Asset
from ops.superset import Rejected

LOOK_SECONDS = 20

UNKNOWN_TABLES = "?"
"""Starts the name of a place that stands for the tables of SQL that cannot be analysed."""

IS_AHEAD: ContextVar[bool] = ContextVar("is_ahead", default=False)
"""True while planning what will be applied only once the warehouse has its tables and columns."""


class Place(NamedTuple):
    database: str
    catalog: str | None
    schema: str | None
    name: str

    @classmethod
    def of(cls, dataset: Asset) -> "Place":
        content = dataset.content
        return cls(content["database"], content.get("catalog"), content.get("schema"), dataset.name)

    @property
    def is_unknown(self) -> bool:
        return self.name.startswith(UNKNOWN_TABLES)

    @property
    def is_named(self) -> bool:
        return bool(self.name) and not self.is_unknown

    def __str__(self) -> str:
        return ".".join(filter(None, self[1:]))


class Warehouse:
    """Remembers what it has read. A database that does not answer is a SupersetError."""

    def __init__(self, instance: Instance) -> None:
        self._superset = instance.superset
        self._databases = instance.inventory.by_key("database")
        self._tables: dict[Place, list[str]] = {}
        self._columns: dict[Place, dict[str, Json]] = {}

    def backend(self, database: str) -> str:
        return str(self._databases.get(database, {}).get("backend", ""))

    def read_by(self, dataset: Asset) -> list[Place]:
        """Return its own table, or those that its SQL names."""
        own = Place.of(dataset)
        if "sql" not in dataset.content:
            return [own]

        from ops.sql.references import tables_in  # sqlglot is slow to load, and only this needs it.

        return [
            Place(own.database, table.catalog or own.catalog, table.db or own.schema, table.name)
            for table in tables_in(dataset.content["sql"], self.backend(own.database))
        ]

    def has(self, table: Place) -> bool:
        if table.schema is None:  # The default one, whose name Superset does not tell.
            return bool(self.columns(table))
        return fold(table.name) in map(fold, self.neighbours(table))

    def neighbours(self, table: Place) -> list[str]:
        """Return the names of all the tables in its schema."""
        schema = table._replace(name="")
        if schema not in self._tables:
            self._tables[schema] = self._list(schema)
        return self._tables[schema]

    def columns(self, table: Place) -> dict[str, Json]:
        """Return a table's columns, each with its `type`. One that is not there has none."""
        if table not in self._columns:
            self._columns[table] = {
                column["name"]: {"type": column["type"]} for column in self._describe(table)
            }
        return self._columns[table]

    def _list(self, place: Place) -> list[str]:
        databases, number = self._superset.databases, self._databases[place.database]["id"]
        schemas = databases.schemas(number, place.catalog, LOOK_SECONDS)
        spelt = next((name for name in schemas if fold(name) == fold(place.schema or "")), None)
        tables = (
            [] if spelt is None else databases.tables(number, spelt, place.catalog, LOOK_SECONDS)
        )
        return [table["name"] for table in tables]

    def _describe(self, table: Place) -> list[Json]:
        number = self._databases[table.database]["id"]
        try:
            return self._superset.databases.columns(
                number, table.name, table.schema, table.catalog, LOOK_SECONDS
            )
        except Rejected as error:
            if error.status in (404, 422) or table.name in error.detail:
                return []
            raise
