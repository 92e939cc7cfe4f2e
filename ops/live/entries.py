"""How a list's row is shown in a result."""

from db.columns import Json
from ops.kinds.fields import full_name
from ops.superset import Reader


def entry(superset: Reader, kind: str, row: Json, /, **details: object) -> Json:
    return {
        "name": row["name"],
        "url": superset.link(kind, row["id"]),
        "id": row["id"],
        **details,
        "owners": owners(row),
    }


def owners(row: Json) -> list[str]:
    return [full_name(owner) for owner in row["owners"]]


def dashboard_link(superset: Reader, row: Json) -> dict[str, str]:
    return {"title": row["name"], "url": superset.link("dashboard", row["id"])}
