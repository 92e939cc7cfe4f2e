"""A small dbt change for a newcomer to check: it renames one column and drops another.

The demo installs no dbt, so these manifests have only those of its fields that are read.
"""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile

from db.columns import Json
from sandbox.instance import Instance

TABLE = "cleaned_sales_data"
RENAMED, NEW_NAME, DROPPED = "product_line", "product_category", "deal_size"


def write(site: Instance, folder: Path) -> None:
    """Write `production.zip` and `change.zip`, which are of the Sales Dashboard's table."""
    names = [
        name
        for (name,) in site.warehouse_store.sql(f"SELECT name FROM pragma_table_info('{TABLE}')")
    ]
    changed = [
        f"{name} AS {NEW_NAME}" if name == RENAMED else name for name in names if name != DROPPED
    ]
    for file, schema, columns in [("production", "main", names), ("change", "pr_42", changed)]:
        models = {TABLE: f"SELECT {', '.join(columns)} FROM raw.sales"}
        pack(
            folder / f"{file}.zip",
            models,
            schema=schema,
            description="One row for each line of an order.",
        )


def pack(
    path: Path, models: Mapping[str, str], *, schema: str = "main", description: str = ""
) -> None:
    """Write a ZIP of a `target` folder in which these queries, by name, are compiled."""
    nodes = [node(name, sql, schema) | {"description": description} for name, sql in models.items()]
    with ZipFile(path, "w") as archive:
        archive.writestr("target/manifest.json", json.dumps(manifest(nodes)))


def manifest(nodes: list[Json]) -> Json:
    return {
        "metadata": {
            "dbt_schema_version": "https://schemas.getdbt.com/dbt/manifest/v12.json",
            "project_name": "shop",
            "adapter_type": "sqlite",
        },
        "nodes": {each["unique_id"]: each for each in nodes},
    }


def node(name: str, sql: str, schema: str) -> Json:
    return {
        "unique_id": f"model.shop.{name}",
        "resource_type": "model",
        "package_name": "shop",
        "name": name,
        "schema": schema,
        "alias": name,
        "relation_name": f"{schema}.{name}",
        "config": {"materialized": "table"},
        "checksum": {"checksum": hashlib.sha256(sql.encode()).hexdigest()},
        "compiled_code": sql,
    }
