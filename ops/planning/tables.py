"""Whether the tables that datasets read are in the target's database. Import does not check."""

from functools import cache
from typing import NamedTuple
from urllib.parse import urlencode

from core.text import Text
from ops.assets import Asset
from ops.live import Instance
from ops.superset import Rejected, SupersetError

LOOK_SECONDS = 20


class Table(NamedTuple):
    catalog: str | None
    schema: str | None
    name: str

    def __str__(self) -> str:
        return ".".join(filter(None, self))


def warnings(datasets: list[Asset], target: Instance) -> list[Text]:
    listed = cache(lambda *place: _tables_in(target, *place))
    missing: dict[str, set[str]] = {}
    unchecked: dict[str, Text] = {}
    for dataset in datasets:
        name = dataset.content["database"]
        database = target.inventory.by_key("database")[name]
        for table in _read_by(dataset, database["backend"]) if name not in unchecked else []:
            try:
                if table.schema is None:
                    exists = _has_table(target, database["id"], table)
                else:
                    exists = table.name.casefold() in listed(database["id"], *table[:2])
            except SupersetError as error:
                unchecked[name] = error.text
                break
            if not exists:
                missing.setdefault(name, set()).add(str(table))
    return [
        Text(
            "These tables are missing from the database {database} of {target}, so the charts "
            "that read them will fail: {tables}.",
            database=name,
            target=target.name,
            tables=sorted(tables),
        )
        for name, tables in missing.items()
    ] + [
        Text("The tables of {database} could not be checked. {cause}", database=name, cause=cause)
        for name, cause in unchecked.items()
    ]


def _read_by(dataset: Asset, backend: str) -> list[Table]:
    own = Table(dataset.content.get("catalog"), dataset.content.get("schema"), dataset.name)
    if "sql" not in dataset.content:
        return [own]

    from ops.sql.references import tables_in  # sqlglot is slow to load, and only this needs it.

    return [
        Table(table.catalog or own.catalog, table.db or own.schema, table.name)
        for table in tables_in(dataset.content["sql"], backend)
    ]


def _tables_in(target: Instance, database_id: int, catalog: str | None, schema: str) -> set[str]:
    path, superset = f"database/{database_id}", target.superset
    query = {"force": True} | ({"catalog": catalog} if catalog else {})
    schemas = superset.get(f"{path}/schemas/", q=query, timeout=LOOK_SECONDS)["result"]
    spelt = next((name for name in schemas if name.casefold() == schema.casefold()), None)
    if spelt is None:
        return set()
    query = {"force": True, "schema_name": spelt} | ({"catalog_name": catalog} if catalog else {})
    tables = superset.get(f"{path}/tables/", q=query, timeout=LOOK_SECONDS)["result"]
    return {table["value"].casefold() for table in tables}


def _has_table(target: Instance, database_id: int, table: Table) -> bool:
    """For the default schema, whose name Superset does not tell."""
    query = {"name": table.name} | ({"catalog": table.catalog} if table.catalog else {})
    try:
        answer = target.superset.get(
            f"database/{database_id}/table_metadata/?{urlencode(query)}", timeout=LOOK_SECONDS
        )
    except Rejected as error:
        if error.status in (404, 422) or table.name in error.detail:
            return False
        raise
    return bool(answer["columns"])
