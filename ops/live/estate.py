"""An environment's objects as list rows, and how a row is shown."""

from db.columns import Json
from ops.kinds import ASSETS, SPECS
from ops.kinds.fields import full_name
from ops.superset import Rejected, Superset

OWNERS = ["owners.id", "owners.first_name", "owners.last_name"]


def columns_of(kind: str) -> list[str]:
    return SPECS[kind].list_columns + (OWNERS if kind in ASSETS else [])


def read(superset: Superset, kind: str, *more_columns: str) -> dict[int, Json]:
    """Every row, by id. Unfiltered, because Superset can mix up the filters of two requests."""
    rows = superset.list(SPECS[kind].resource, columns=[*columns_of(kind), *more_columns])
    return {row["id"]: row for row in rows}


def read_if_open(superset: Superset, kind: str, *more_columns: str) -> dict[int, Json] | None:
    """None where the account may not list an optional kind. A feature that is off has no rows."""
    try:
        return read(superset, kind, *more_columns)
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
