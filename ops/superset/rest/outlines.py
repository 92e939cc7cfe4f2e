"""As much of each object as it takes to find what it names, with the fewest requests."""

from collections.abc import Collection

from core import parallel
from db.columns import Json
from ops.kinds.datasets import PARTS
from ops.kinds.fields import parsed, stated
from ops.superset.errors import Rejected
from ops.superset.http.client import Superset
from ops.superset.resources import path_of

DETAILS = {
    "dashboard": ["json_metadata"],
    "dataset": [
        "fetch_values_predicate",
        *(f"{part}.{key}" for part, name in PARTS.items() for key in (name, "expression")),
    ],
    "report": ["sql", "database.id"],
}
"""What its list leaves out. That costs a request for each object."""


def read(superset: Superset, kind: str, rows: Collection[Json]) -> dict[int, Json]:
    """Return them by id, without any that has been deleted since it was listed."""
    if kind == "chart" and rows:
        listed = superset.list("chart", columns=["id", "datasource_id", "viz_type", "params"])
        wanted = {row["id"] for row in rows}
        return {row["id"]: _outline(kind, row) for row in listed if row["id"] in wanted}

    def detailed(row: Json) -> Json | None:
        if kind not in DETAILS or row.get("type") == "Report":  # Only an alert has SQL.
            return row
        try:
            shown = superset.get(path_of(kind, row["id"]), q={"columns": DETAILS[kind]})
        except Rejected as error:
            if error.status == 404:
                return None
            raise
        return row | dict(shown["result"])

    return {row["id"]: _outline(kind, row) for row in parallel.each(detailed, rows) if row}


def _outline(kind: str, row: Json) -> Json:
    if kind == "dashboard":
        return {"metadata": parsed(row["json_metadata"]), "layout": {}}
    if kind == "chart":
        params = parsed(row["params"])
        return {"dataset": row["datasource_id"], "viz_type": row["viz_type"], "params": params}
    if kind == "dataset":
        return {
            **stated(row, dict.fromkeys(("sql", "fetch_values_predicate"))),
            **{part: {each[name]: each for each in row[part]} for part, name in PARTS.items()},
            "database": row["database"]["id"],
        }
    return row
