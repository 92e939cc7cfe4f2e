"""A dataset's columns, brought in line with its table or its SQL."""

import re

from core.errors import NotFound
from core.names import fold
from core.text import Text
from db.columns import Json
from ops.assets import Asset
from ops.kinds.datasets import reordered
from ops.kinds.fields import stated
from ops.live import Instance
from ops.live.warehouse import Place, Warehouse
from ops.sql import execution

TEMPORAL = re.compile(r"date|time", re.IGNORECASE)
UPPER_CASE = ("oracle", "snowflake")
"""Superset describes their tables in lower case, and keeps a dataset's columns in upper."""


def present(dataset: Asset, target: Instance, warehouse: Warehouse) -> dict[str, Json]:
    """As the database has them now, in its order. A virtual dataset's SQL is run for one row."""
    place = Place.of(dataset)
    if "sql" in dataset.content:
        database = target.inventory.by_key("database")[place.database]
        reply = execution.try_out(target.superset, database, target.as_written(dataset).content)
        return {
            column["column_name"]: stated(column, {"type": None, "is_dttm": False})
            for column in reply["columns"]
        }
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
        name: column if "sql" in content else _retyped(column, columns.get(name, {}))
        for name, column in own.items()
        if name in columns or column.get("expression")
    }
    added = {name: column for name, column in columns.items() if name not in own}
    content = reordered(content | {"columns": kept | added}, "columns")
    gone = sorted(own.keys() - kept.keys())
    for key in ("main_dttm_col", "currency_code_column"):
        if content.get(key) in gone:
            del content[key]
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
                "instead. That keeps its description and mends what uses it.",
                dataset=dataset.name,
                gone=gone,
                added=list(added),
            )
        )
    return dataset.holding(content), warnings


def _retyped(column: Json, actual: Json) -> Json:
    """`VARCHAR` and `VARCHAR(255)` are one type, spelt by two of Superset's functions."""
    old, new = (fold(each.get("type") or "").partition("(")[0] for each in (column, actual))
    if old == new or not new or column.get("expression"):
        return column
    return column | actual
