"""Telling which datasets read the same tables, so that a table's trouble is one trouble."""

from collections import defaultdict
from collections.abc import Collection

from ops.live.warehouse import Warehouse
from ops.objects import Asset
from ops.objects.assets import digest


class Sources:
    def __init__(self, datasets: Collection[Asset], warehouse: Warehouse) -> None:
        self._tables = {each.uuid: warehouse.read_by(each) for each in datasets}
        self._full_names: dict[tuple[str, str], set[str]] = defaultdict(set)
        for tables in self._tables.values():
            for table in (each for each in tables if each.schema):
                self._full_names[table.database, table.name].add(str(table))

    def in_full(self, database: str, table: str) -> str:
        """Return a name with its schema, if it has none and only one schema has such a table."""
        known = self._full_names.get((database, table), set())
        return min(known) if len(known) == 1 else table

    def key_of(self, dataset: Asset) -> str:
        """Return a key that datasets share if they read the same tables."""
        tables = self._tables[dataset.uuid]
        names = {(each.database, self.in_full(each.database, str(each))) for each in tables}
        return digest(sorted(names) or dataset.uuid)
