"""An environment's objects as list rows, and how a row is shown."""

from collections.abc import Sequence

from db.columns import Json
from ops.kinds import ASSETS, DASHBOARD, SPECS
from ops.kinds.fields import full_name
from ops.superset import Rejected, Superset

OWNERS = ["owners.id", "owners.first_name", "owners.last_name"]


def columns_of(kind: str) -> list[str]:
    return SPECS[kind].list_columns + (OWNERS if kind in ASSETS else [])


def read(
    superset: Superset, kind: str, *more_columns: str, filters: Sequence[Json] = ()
) -> dict[int, Json]:
    """By id. Beware of `filters`: Superset can mix up those of two requests."""
    columns = [*columns_of(kind), *more_columns]
    return {
        row["id"]: row
        for row in superset.list(SPECS[kind].resource, columns=columns, filters=filters)
    }


def read_if_open(
    superset: Superset, kind: str, *more_columns: str, filters: Sequence[Json] = ()
) -> dict[int, Json] | None:
    """None where the account may not list an optional kind. A feature that is off has no rows."""
    try:
        return read(superset, kind, *more_columns, filters=filters)
    except Rejected as error:
        if not (SPECS[kind].is_optional and error.status in (403, 404)):
            raise
        return None if error.status == 403 else {}


def entry(superset: Superset, kind: str, row: Json, /, **details: object) -> Json:
    return {
        "name": SPECS[kind].name_of(row),
        "url": link(superset, kind, row["id"]),
        "id": row["id"],
        **details,
        "owners": owners(row),
    }


def link(superset: Superset, kind: str, asset_id: int) -> str:
    return superset.link((SPECS[kind].page or "").format(id=asset_id))


def owners(row: Json) -> list[str]:
    return [full_name(owner) for owner in row["owners"]]


def dashboard_link(superset: Superset, row: Json) -> dict[str, str]:
    return {"title": DASHBOARD.name_of(row), "url": link(superset, "dashboard", row["id"])}
