"""The dashboards that a person means on an environment."""

from collections.abc import Sequence

from core.errors import Ambiguous
from core.names import fold
from core.text import Text
from db.columns import Json
from ops.kinds import DASHBOARD
from ops.kinds.fields import UUID
from ops.kinds.resolver import ALL, Resolver
from ops.live import estate
from ops.superset import Rejected, Superset


def resolve(superset: Superset, references: Sequence[str]) -> list[Json]:
    """List rows, for titles, slugs, ids, UUIDs or `*`."""
    return _resolver(superset, references).several(references)


def resolve_one(superset: Superset, reference: str) -> Json:
    rows = resolve(superset, [reference])
    if len(rows) != 1:
        raise Ambiguous(Text("“{name}” is not one dashboard. Name just one.", name=reference))
    return rows[0]


def unmatched(superset: Superset, names: Sequence[str]) -> dict[str, Text]:
    """Those of a list's names that are not exactly one dashboard, each with the reason."""
    resolver, reasons = _resolver(superset, names), {}
    for name in names:
        try:
            if name.strip() == ALL or resolver.find(name) is None:
                similar = resolver.similar(name)
                advice = Text("Did you mean: {similar}?", similar=similar)
                reasons[name] = advice if similar else Text("No dashboard has this name.")
        except Ambiguous as error:
            reasons[name] = error.text
    return reasons


def link(superset: Superset, row: Json) -> dict[str, str]:
    return {"title": DASHBOARD.name_of(row), "url": estate.link(superset, "dashboard", row["id"])}


def _resolver(superset: Superset, references: Sequence[str]) -> Resolver[Json]:
    rows = superset.list(DASHBOARD.resource, columns=DASHBOARD.list_columns)
    for reference in map(fold, references):
        if UUID.fullmatch(reference) and not all("uuid" in row for row in rows):
            _look_up_uuid(superset, reference, rows)
    return Resolver(DASHBOARD, rows, superset.name)


def _look_up_uuid(superset: Superset, uuid: str, rows: list[Json]) -> None:
    """Superset 4.1 lists no UUIDs."""
    try:
        found = superset.get(f"dashboard/{uuid}")["result"]["id"]
    except Rejected as error:
        if error.status != 404:
            raise
        return
    for row in rows:
        if row["id"] == found:
            row["uuid"] = uuid
