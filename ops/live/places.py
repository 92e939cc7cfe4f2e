"""Superset's import knows a dashboard by its slug too, and a dataset by its table."""

from db.columns import Json
from ops.assets import Asset
from ops.live.inventory import Inventory


def occupants(inventory: Inventory, asset: Asset) -> list[Json]:
    """The rows of other assets that an import of this one would overwrite."""
    if asset.kind == "chart":
        return []
    rows = [row for row in inventory.by_id(asset.kind).values() if row["uuid"] != asset.uuid]
    if asset.kind == "dashboard":
        return [row for row in rows if row["slug"] and row["slug"] == asset.content.get("slug")]
    return [row for row in rows if row["name"] == asset.name and _same_table(inventory, row, asset)]


def _same_table(inventory: Inventory, row: Json, dataset: Asset) -> bool:
    """A schema or a catalog that the dataset leaves open matches any."""
    return inventory.database_of(row).get("name") == dataset.content["database"] and all(
        dataset.content.get(key) in (None, row[key]) for key in ("catalog", "schema")
    )
