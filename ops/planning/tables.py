"""Whether the tables that datasets read are in the target's database. Import does not check."""

from collections import defaultdict

from core.names import some
from core.text import Text
from ops import environments
from ops.live import Instance
from ops.live.warehouse import Warehouse
from ops.objects import Asset
from ops.superset import SupersetError


def warnings(datasets: list[Asset], target: Instance) -> list[Text]:
    warehouse = Warehouse(target)
    missing = defaultdict(set)
    unchecked: dict[str, Text] = {}
    for table in (table for dataset in datasets for table in warehouse.read_by(dataset)):
        try:
            if table.database not in unchecked and not warehouse.has(table):
                missing[table.database].add(str(table))
        except SupersetError as error:
            unchecked[table.database] = error.text
    told = [
        Text(
            "These tables are missing from the database {database} of {target}, so the charts "
            "that read them will fail: {tables}.",
            database=name,
            target=target.name,
            tables=some(sorted(tables)),
        )
        for name, tables in missing.items()
    ]
    if missing and environments.get(target.name).protected:
        told.append(
            Text(
                "{target} is protected, so a failing chart rolls the change back.",
                target=target.name,
            )
        )
    return told + [
        Text("The tables of {database} could not be checked. {cause}", database=name, cause=cause)
        for name, cause in unchecked.items()
    ]
