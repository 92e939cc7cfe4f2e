"""An alert or a scheduled report. Superset refuses to delete what one is attached to."""

import json
from collections.abc import Callable

from core.text import Text
from db.columns import Json
from ops.kinds import query_fields, texts
from ops.kinds.dashboards import controls
from ops.kinds.fields import full_name, objects, parsed
from ops.kinds.query_fields import Fields
from ops.kinds.references import Reference, Translate, Visit, visit_all, visit_field
from ops.kinds.spec import Spec

OF_A_COLUMN = ("filter_select", "filter_range")


def walk(report: Json, visit: Visit) -> Json:
    """Visit what it sends, the `filter`s and `tab`s of that dashboard, and an alert's database."""
    report = texts.visited(report, visit)
    visit_field(visit, "chart", report, "chart_id")
    visit_field(visit, "dashboard", report, "dashboard_id")
    visit_field(visit, "database", parsed(report.get("database")), "id", sql=report.get("sql"))
    view = _view(report)
    if view.get("nativeFilters"):
        view["nativeFilters"] = [
            entry | {"nativeFilterId": key}
            for entry in objects(view["nativeFilters"])
            if (key := visit(_filter(entry))) is not None or not entry.get("nativeFilterId")
        ]
    if view.get("dataMask"):
        view["dataMask"] = {
            key: mask
            for old, mask in parsed(view["dataMask"]).items()
            if (key := _visit_mask(old, parsed(mask), visit)) is not None
        }
    if view.get("activeTabs"):
        view["activeTabs"] = visit_all(visit, "tab", view["activeTabs"])
    if anchor := view.get("anchor"):
        several = parsed(f'{{"tabs": {anchor}}}').get("tabs")  # "All tabs" is JSON in a string.
        tabs = several if isinstance(several, list) else [anchor]
        if (kept := visit_all(visit, "tab", tabs)) != tabs:
            view["anchor"] = json.dumps(kept) if several and kept else "".join(kept)
    return report


def with_fields(report: Json, fields_of: Callable[[str], Fields]) -> Json:
    """Return its `extra` with the columns in its filters rewritten. `fields_of` takes their ids."""
    view = dict(_view(report))
    if view.get("nativeFilters"):
        view["nativeFilters"] = [
            _renamed(entry, fields_of(entry.get("nativeFilterId") or ""))
            for entry in objects(view["nativeFilters"])
        ]
    if view.get("dataMask"):
        view["dataMask"] = {
            key: query_fields.in_control({"defaultDataMask": m}, fields_of(key))["defaultDataMask"]
            for key, m in parsed(view["dataMask"]).items()
        }
    return parsed(report.get("extra")) | ({"dashboard": view} if view else {})


def pins(report: Json) -> list[Reference]:
    """Return the filters and the tabs of its dashboard that it sets."""
    found = REPORT.references({"extra": report.get("extra")})
    return [each for each in found if each.kind in ("filter", "tab") and each.key]


def missing_from(dashboard: Json, report: Json) -> list[Reference]:
    """Return those of its pins that are gone. Superset keeps such a report, but stores none."""
    there = {*dashboard["layout"], *(c.get("id") for c in controls(dashboard["metadata"]))}
    return [each for each in pins(report) if each.key not in there]


def subject_of(row: Json, translate: Translate) -> dict[str, str | None]:
    """Return the UUID of the `dashboard` or the `chart` that a listed report sends."""
    return {kind: translate(kind, row.get(f"{kind}_id")) for kind in ("dashboard", "chart")}


def runners(owners: dict[int, str], row: Json, editor: int | None = None) -> list[int]:
    """As whom it runs, by Superset's default. Several, where that depends on the order of rows.

    `owners` has full names by id, since the list tells its last editor and its creator by name.
    """
    if editor in owners:
        assert editor is not None
        return [editor]
    for person in filter(None, [None if editor else row.get("changed_by"), row.get("created_by")]):
        if found := [number for number, name in owners.items() if name == full_name(person)]:
            return found
    return sorted(owners)


def filters(report: Json) -> list[Reference]:
    return [each for each in pins(report) if each.kind == "filter"]


def has_lost_a_filter(dashboard: Json, report: Json) -> bool:
    """Tell whether a filter that it sets is gone from the dashboard, or is on another column."""
    targets = {c.get("id"): objects(c.get("targets")) for c in controls(dashboard["metadata"])}
    for pin in filters(report):
        own = {parsed(each.get("column")).get("name") for each in targets.get(pin.key, [])} - {None}
        named = {name for query in pin.queries() for name in query.names()}
        if pin.key not in targets or (own and not named <= own):
            return True
    return False


def _view(report: Json) -> Json:
    """Return the state in which it opens its dashboard."""
    return parsed(parsed(report.get("extra")).get("dashboard"))


def _filter(entry: Json) -> Reference:
    kind = entry.get("filterType")
    columns = [entry.get("columnName")] if kind in (*OF_A_COLUMN, None) else []
    if kind == "filter_timecolumn":
        columns = entry.get("filterValues") or []
    key = entry.get("nativeFilterId")
    return Reference("filter", key, entry.get("filterName") or key, {"groupby": columns})


def _visit_mask(key: str, mask: Json, visit: Visit) -> str | None:
    """A mask that narrows nothing is no reference, and nor is a chart's, whose key is its id."""
    if key.isdecimal() or not (narrowing := parsed(mask.get("extraFormData"))):
        return key
    columns = [each.get("col") for each in objects(narrowing.get("filters"))]
    new: str | None = visit(Reference("filter", key, key, {"groupby": columns}))
    return new


def _renamed(entry: Json, fields: Fields) -> Json:
    if entry.get("filterType") == "filter_timecolumn" and entry.get("filterValues"):
        entry = entry | {"filterValues": list(map(fields.column, entry["filterValues"]))}
    if entry.get("columnName"):
        entry = entry | {"columnName": fields.column(entry["columnName"])}
    return entry


REPORT = Spec(
    kind="report",
    title=Text("report"),
    unique_field="id",  # An alert may have the name of a report.
    walk=walk,
    keeps_in_use=("chart", "dashboard", "dataset"),
    headlines=("type", "active", "dashboard", "chart", "crontab", "owners"),
    relied_on=("owners",),
)
