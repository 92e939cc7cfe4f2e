"""An environment's datasets, charts and dashboards as list rows, and how a row is shown."""

from db.columns import Json
from ops.superset import Superset

OWNERS = ["owners.id", "owners.first_name", "owners.last_name"]
COLUMNS = {
    "dataset": ["table_name", "catalog", "schema", "database.id", "database.database_name"],
    "chart": ["slice_name", "datasource_id", "dashboards.id"],
    "dashboard": ["dashboard_title"],
}
NAMES = {"dataset": "table_name", "chart": "slice_name", "dashboard": "dashboard_title"}
PAGES = {
    "dataset": "/explore/?datasource_type=table&datasource_id={id}",
    "chart": "/explore/?slice_id={id}",
    "dashboard": "/superset/dashboard/{id}/",
}


def read(superset: Superset, kind: str, *more_columns: str) -> dict[int, Json]:
    """Every row, by id. Unfiltered, because Superset can mix up the filters of two requests."""
    rows = superset.list(kind, columns=["id", *COLUMNS[kind], *OWNERS, *more_columns])
    return {row["id"]: row for row in rows}


def entry(superset: Superset, kind: str, row: Json, /, **details: object) -> Json:
    return {
        "name": row[NAMES[kind]] or "",
        "url": link(superset, kind, row["id"]),
        "id": row["id"],
        **details,
        "owners": owners(row),
    }


def link(superset: Superset, kind: str, asset_id: int) -> str:
    return superset.link(PAGES[kind].format(id=asset_id))


def owners(row: Json) -> list[str]:
    return [full_name(owner) for owner in row["owners"]]


def full_name(person: Json) -> str:
    return f"{person['first_name']} {person['last_name']}".strip()
