"""Pausing the reports that a change would leave without a filter or a tab.

Such a report gives no error. It sends the dashboard unfiltered, or on its first tab. Superset
pauses it when the dashboard's editor removes one of those, but not on an import, as ours is.
"""

from collections.abc import Iterator

from core.text import Text
from db.columns import Json
from ops.kinds import dashboards, layout, reports
from ops.kinds.fields import objects, parsed
from ops.kinds.references import Reference
from ops.live import Instance
from ops.numbers import filters
from ops.objects import Asset, Edit, State
from ops.planning import usage
from ops.planning.findings import Findings


def added_to(
    edits: list[Edit], write: State, present: State, target: Instance, findings: Findings
) -> list[Edit]:
    """Return the edits, with a pause for each report that needs one."""
    altered = {
        uuid: old.kind
        for uuid, old in present.only(write.assets).assets.items()
        if not old.satisfies(write.assets[uuid])
    }
    if not altered:
        return edits
    if not target.inventory.is_open("report"):
        findings.blockers += _unseen(present.only(altered), write, target)
        return edits
    rows = [row for row in target.inventory.by_id("report").values() if reports.pins(row)]
    charts = usage.charts_of(target, altered) if rows else []
    shown = {link["id"] for chart in charts for link in chart["dashboards"]}
    # A chart may move to a dataset that the change does not otherwise look at.
    needed = {key: kind for asset in write.all() for key, kind in asset.dependencies.items()}
    edits = list(edits)
    for row in rows:
        uuid = target.inventory.key_of("dashboard", row["dashboard_id"])
        own = next((e for e in edits if e.kind == "report" and e.id == row["id"]), None)
        if uuid is None or not (uuid in altered or row["dashboard_id"] in shown):
            continue
        if own and (own.before is None or own.after is None or "dashboard" in own.changed):
            continue
        edited = row | ((own and own.after) or {})
        before = present.updated(target.skim(needed | {uuid: "dashboard"}).all())
        after = before.updated(write.all())
        lost = list(_lost(row, edited, uuid, before, after))
        if edited["active"] and not row["active"]:  # It was not set for the dashboard as it is.
            lost = lost if reports.missing_from(after.assets[uuid].content, edited) else []
        if lost and not edited["active"]:
            findings.warnings.append(
                Text(
                    "“{name}” is paused, and loses {parts}. Set that again before you resume it.",
                    name=row["name"],
                    parts=lost,
                )
            )
        elif lost and (pause := _pause(row, own, lost, target, findings)):
            edits = [*(edit for edit in edits if edit is not own), pause]
    return edits


def are_lacking(edits: list[Edit], write: State, present: State, target: Instance) -> bool:
    """Tell whether a report has come to need a pause that is not among the edits."""
    findings = Findings()
    return added_to(edits, write, present, target, findings) != edits or bool(findings.blockers)


def _pause(
    row: Json, own: Edit | None, lost: list[Text], target: Instance, findings: Findings
) -> Edit | None:
    about, people = {"name": row["name"], "parts": lost}, target.people
    if not (people.account_is_admin or people.account.id in [o["id"] for o in row["owners"]]):
        findings.blockers.append(
            Text(
                "“{name}” would lose {parts}, and send something other than what was chosen. Only "
                "its owners can pause it: have them do so first.",
                **about,
            )
        )
        return None
    findings.warnings.append(
        Text(
            "“{name}” is paused, because it loses {parts} and would send something other than "
            "what was chosen. Set that again in Superset and resume it. An undo resumes it too.",
            **about,
        )
    )
    record = target.record("report", row)
    wanted = ((own and own.after) or {}) | {"active": False}
    return Edit.of("report", row, record, wanted) if record else None


def _lost(report: Json, edited: Json, uuid: str, before: State, after: State) -> Iterator[Text]:
    old, new = before.assets[uuid], after.assets[uuid]
    pins = {(each.kind, each.key): each for each in reports.pins(report)}
    for (kind, key), pin in {(each.kind, each.key): each for each in reports.pins(edited)}.items():
        if kind == "tab":
            if (tab := old.content["layout"].get(key)) and key not in new.content["layout"]:
                yield Text("the tab “{name}”", name=parsed(tab.get("meta")).get("text") or key)
        elif control := _controls(old).get(key):
            was, successor = pins.get((kind, key), pin), _controls(new).get(key)
            staying = _narrowed(old, was, before) & set(layout.charts(new.content["layout"]))
            right = [_subject(control), (control.get("filterType"), [*_columns(pin)])]
            is_same = successor and _subject(successor) in right
            if not (is_same and staying <= _narrowed(new, pin, after)):
                yield Text("the filter “{name}”", name=control.get("name") or key)


def _narrowed(dashboard: Asset, pin: Reference, state: State) -> set[str]:
    """Return the charts that the filter narrows. Superset skips it where a column is missing."""
    return {
        uuid
        for uuid in layout.charts(dashboard.content["layout"])
        if any(each.get("id") == pin.key for each in filters.reaching(dashboard.content, uuid))
        for chart in state.only([uuid]).all()
        for dataset in state.only([chart.content.get("dataset", "")]).all()
        if _columns(pin) <= dataset.content["columns"].keys()
    }


def _unseen(altered: State, write: State, target: Instance) -> list[Text]:
    return [
        Text(
            "This removes or redirects filters of “{name}”: {filters}. A report that sets one "
            "would go out unfiltered, and the account may not list the reports of {target}. "
            "Give it “can read on ReportSchedule”.",
            name=old.name,
            filters=lost,
            target=target.name,
        )
        for old in altered.all("dashboard")
        for new in [_controls(write.assets[old.uuid])]
        if (
            lost := [
                control.get("name") or key
                for key, control in _controls(old).items()
                if "filterType" in control and _subject(new.get(key, {})) != _subject(control)
            ]
        )
    ]


def _controls(dashboard: Asset) -> dict[str, Json]:
    return {each.get("id", ""): each for each in dashboards.controls(dashboard.content["metadata"])}


def _subject(control: Json) -> tuple[str | None, list[str | None]]:
    """Return what gives a value of the filter its meaning: its type and its column."""
    columns = [parsed(each.get("column")).get("name") for each in objects(control.get("targets"))]
    return control.get("filterType"), columns


def _columns(pin: Reference) -> set[str]:
    return {name for query in pin.queries() for name in query.names()}
