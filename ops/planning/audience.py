"""Who will notice a change: the people who use its dashboards, and the readers of its reports."""

from collections.abc import Iterator, Sequence

from core.names import some
from core.text import Text
from db.columns import Json
from ops.assets import State
from ops.kinds.fields import full_name
from ops.live import Instance
from ops.permissions import reading, runners
from ops.permissions.rights import Rights
from ops.planning import usage
from ops.planning.desired import Findings
from ops.planning.payload import Payload
from ops.records import Edit, reports, store_of
from ops.usage import lately

NOT_ON_ITS_ROW = {"owners", "recipients"}
"""An edit of these alone does not make us a report's last editor."""


def describe(payload: Payload, present: State, target: Instance, findings: Findings) -> None:
    altered = {
        uuid: asset.kind
        for uuid, asset in present.only(payload.touched).assets.items()
        if uuid in payload.remove or not asset.satisfies(payload.write.assets[uuid])
    }
    charts = usage.charts_of(target, altered)
    rows = target.inventory.by_id("dashboard")
    shown = {link["id"] for chart in charts for link in chart["dashboards"]} & rows.keys()
    shown |= {number for number, row in rows.items() if row["uuid"] in altered}
    if shown:
        findings.notes += lately.describe(target.name, [rows[number] for number in sorted(shown)])
    if altered and (sent := sending(target, {chart["id"] for chart in charts}, shown)):
        names = some(row["name"] for row in sent if row["active"])
        if names:
            findings.warnings.append(
                Text("These alerts and reports send what this changes: {names}.", names=names)
            )
    if edited := [e for e in payload.edits if e.kind == "report" and e.after is not None]:
        rights = reading.rights_if_open(target)
        after = rights and rights.after(payload.edits, payload.write)
        for edit in edited:
            _tell_runner(edit, target, after, findings)
    findings.warnings += _of_leavers(payload.edits, target)


def sending(target: Instance, charts: set[int], dashboards: set[int]) -> list[Json]:
    return [
        row
        for row in target.inventory.by_id("report").values()
        if row["chart_id"] in charts or row["dashboard_id"] in dashboards
    ]


def _of_leavers(edits: Sequence[Edit], target: Instance) -> Iterator[Text]:
    mended = {edit.id for edit in edits if edit.kind == "report"}
    for edit in edits:
        if edit.kind == "user" and (edit.after or {}).get("active") is False:
            owned = [
                row["name"]
                for row in target.inventory.by_id("report").values()
                if row["active"] and row["id"] not in mended
                if any(owner["id"] == edit.id for owner in row["owners"])
            ]
            if owned:
                yield Text(
                    "{user} owns these alerts and reports, which may stop: {names}. Offboard them "
                    "instead, to hand those over too.",
                    user=edit.name,
                    names=some(owned),
                )


def _tell_runner(edit: Edit, target: Instance, rights: Rights | None, findings: Findings) -> None:
    """A report shows what the person as whom it runs may see, row-level rules included."""
    row, after = store_of("report", target).row_of(edit) or {}, edit.after or {}
    old = {owner["id"]: full_name(owner) for owner in row.get("owners", [])}
    new = {n: old.get(n) or target.people.name_of(n) or f"#{n}" for n in after.get("owners", old)}
    editor = target.people.account.id if edit.changed - NOT_ON_ITS_ROW else None
    was, will_be = reports.runners(old, row), reports.runners(new, row, editor)
    if not will_be:
        findings.warnings.append(Text("“{name}” has no owner, so it cannot run.", name=edit.name))
        return
    sent = reports.subject_of(row, target) | {
        k: after[k] for k in after.keys() & {"dashboard", "chart"}
    }
    if rights and (cause := runners.obstacle(rights, will_be, target, **sent)):
        findings.warnings.append(Text("“{name}” will fail. {cause}", name=edit.name, cause=cause))
    names = [new[number] for number in will_be]
    who = names[0] if len(names) == 1 else Text("one of {names}", names=names)
    if was == will_be or not row:
        findings.notes.append(Text("“{name}” will run as {who}.", name=edit.name, who=who))
    else:
        findings.warnings.append(
            Text(
                "“{name}” will run as {who}, and so send the data that they may see. Until now: "
                "{former}.",
                name=edit.name,
                who=who,
                former=[old[number] for number in was] or Text("nobody"),
            )
        )
    default = Text("Superset's ALERT_REPORTS_EXECUTORS can overrule as whom a report runs.")
    findings.notes[:] = [*(note for note in findings.notes if note != default), default]
