"""A dataset's columns, brought in line with its table or its SQL."""

import re

from core.errors import NotFound
from core.text import Text
from db.columns import Json
from ops.kinds.datasets import reordered
from ops.kinds.fields import stated, without
from ops.live import Instance
from ops.live.warehouse import Place, Warehouse
from ops.numbers import execution
from ops.objects import Asset

TEMPORAL = re.compile(r"date|time", re.IGNORECASE)
UPPER_CASE = ("oracle", "snowflake")
"""Superset describes their tables in lower case, and keeps a dataset's columns in upper."""


def refreshed(dataset: Asset, target: Instance, warehouse: Warehouse) -> tuple[Asset, list[Text]]:
    """Return a saved dataset with the columns that Superset's own sync finds, and warnings."""
    found = target.superset.databases.synced_columns(
        target.inventory.by_key("dataset")[dataset.uuid]["id"]
    )
    if found:
        return synced(dataset, {column["column_name"]: _fields(column) for column in found})
    # This also raises the reason, if it is that the table is gone or the SQL fails.
    columns, own = described(dataset, target, warehouse), dataset.content["columns"]
    dataset, warnings = synced(dataset, {name: own.get(name, its) for name, its in columns.items()})
    doubt = Text(
        "The column types of {dataset} are not checked, as Superset tells them only to an account "
        "that its login form accepts and that has “can external metadata on Datasource”.",
        dataset=dataset.name,
    )
    return dataset, [*warnings, doubt]


def described(dataset: Asset, target: Instance, warehouse: Warehouse) -> dict[str, Json]:
    """Return the columns as SQL Lab sees them, for which SQL is run but need not be saved.

    It spells a table's types otherwise than the sync does: no time zone, and no type of an array.
    """
    place = Place.of(dataset)
    if "sql" in dataset.content:
        database = target.inventory.by_key("database")[place.database]
        reply = execution.try_out(
            target.superset, database, target.superset.as_written(dataset).content
        )
        return {column["column_name"]: _fields(column) for column in reply.columns}
    if not (columns := warehouse.columns(place)):
        raise NotFound(
            Text(
                "The table {table} is gone from {database}. If it was renamed, replace the "
                "references to it.",
                table=str(place),
                database=place.database,
            )
        )
    is_upper = warehouse.backend(place.database) in UPPER_CASE
    is_upper &= "normalize_columns" not in dataset.content
    return {
        name.upper() if is_upper and name.islower() else name: column
        | ({"is_dttm": True} if TEMPORAL.match(column["type"]) else {})
        for name, column in columns.items()
    }


def synced(dataset: Asset, columns: dict[str, Json]) -> tuple[Asset, list[Text]]:
    """What people wrote stays, and so do calculated columns. Also returns warnings."""
    content, own = dict(dataset.content), dataset.content["columns"]
    kept = {
        name: _updated(column, columns.get(name, {}))
        for name, column in own.items()
        if name in columns or column.get("expression")
    }
    added = {name: column for name, column in columns.items() if name not in own}
    content = reordered(content | {"columns": kept | added}, "columns")
    gone = sorted(own.keys() - kept.keys())
    for key in ("main_dttm_col", "currency_code_column"):
        if content.get(key) in gone:
            del content[key]
    times = [name for name in columns if content["columns"][name].get("is_dttm")]
    if times and content["columns"] != own:
        content.setdefault("main_dttm_col", times[0])
    warnings = []
    if hiding := [name for name in kept if name in columns and kept[name].get("expression")]:
        warnings.append(
            Text(
                "In {dataset}, these calculated columns hide the table's own: {names}.",
                dataset=dataset.name,
                names=hiding,
            )
        )
    if gone and added:
        warnings.append(
            Text(
                "If {gone} of {dataset} was only renamed to {added}, replace the references "
                "instead. That keeps its description and fixes what uses it.",
                dataset=dataset.name,
                gone=gone,
                added=list(added),
            )
        )
    return dataset.holding(content), warnings


def _fields(found: Json) -> Json:
    comment = {"description": found.get("comment")}
    return stated(found | comment, {"type": None, "is_dttm": False, "description": None})


def _updated(column: Json, actual: Json) -> Json:
    """As in Superset, a column that is there keeps whether it is temporal."""
    if column.get("expression"):
        return column
    kept = without(column, "type")
    return stated(actual, {"description": None, "type": None}) | kept
