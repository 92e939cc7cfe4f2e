"""Superset's lists, as rows that each have an `id`, a `name` and a `key`."""

from collections.abc import Collection, Sequence

from core import runtime
from db.columns import Json
from ops.kinds import Kind, is_asset
from ops.superset.http.client import Superset
from ops.superset.inventory import keyed
from ops.superset.resources import RESOURCES, columns_of
from ops.superset.rest import subjects
from ops.superset.rest.exports import Export


class _LearntUuids(dict[tuple[str, str], dict[tuple[int, str], str]]):
    """For 4.1, by address and kind. An id may be reused, but not with the same time of change."""


def read(
    superset: Superset,
    kind: str,
    *more_columns: str,
    filters: Sequence[Json] = (),
    known: Collection[Json] = (),
) -> list[Json]:
    """Read a list. Beware of `filters`: Superset can mix up those of two requests."""
    columns = [*columns_of(kind), *more_columns]
    rows = superset.list(RESOURCES[kind].path, columns=columns, filters=filters)
    return completed(superset, kind, rows, known)


def completed(
    superset: Superset, kind: str, rows: list[Json], known: Collection[Json] = ()
) -> list[Json]:
    """Return the rows in the form that a Reader gives. `known` were completed earlier."""
    if is_asset(kind) and rows and "uuid" not in rows[0]:
        _learn_uuids(superset, kind, rows, known)
    return [keyed(kind, row) for row in subjects.translated(superset, kind, rows)]


def _learn_uuids(superset: Superset, kind: Kind, rows: list[Json], known: Collection[Json]) -> None:
    """Superset 4.1 tells them only in exports."""
    learnt = runtime.shared(_LearntUuids).setdefault((superset.connection.url, kind), {})
    learnt |= {(row["id"], row["changed_on_utc"]): row["uuid"] for row in known}
    unknown = [row for row in rows if (row["id"], row["changed_on_utc"]) not in learnt]
    if kind == "dataset":
        found = _dataset_uuids(superset, unknown)
    else:
        export = Export()
        export.fetch(superset, kind, [row["id"] for row in unknown])
        configs = export.charts if kind == "chart" else export.dashboards
        found = {number: config["uuid"] for number, config in configs.items()}
    learnt |= {(row["id"], row["changed_on_utc"]): found[row["id"]] for row in unknown}
    for row in rows:
        row["uuid"] = learnt[row["id"], row["changed_on_utc"]]


def _dataset_uuids(superset: Superset, rows: list[Json]) -> dict[int, str]:
    """A dataset's file has no id, so each export is of datasets that names tell apart."""
    found: dict[int, str] = {}
    while ids := {row["table_name"]: row["id"] for row in rows if row["id"] not in found}:
        export = Export()
        export.fetch(superset, "dataset", list(ids.values()))
        found |= {ids[config["table_name"]]: uuid for uuid, config in export.datasets.items()}
    return found
