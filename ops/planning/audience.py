"""Who will notice a change: the people who use its dashboards, and the readers of its reports."""

from collections.abc import Iterator, Sequence

from core.names import some
from core.text import Text
from db.columns import Json
from ops.kinds import reports
from ops.kinds.fields import full_name
from ops.live import Instance
from ops.objects import Edit
from ops.permissions import forecast, reading, runners
from ops.permissions.rights import Rights
from ops.planning import usage
from ops.planning.findings import Findings
from ops.planning.outlook import Outlook
from ops.usage import recent_viewers

NOT_ON_ITS_ROW = {"owners", "recipients"}
"""An edit of these alone does not make us a report's last editor."""


def viewers_and_reports(outlook: Outlook) -> Findings:
    payload, present, target, findings = (
        outlook.payload,
        outlook.present,
        outlook.target,
        Findings(),
    )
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
        findings.notes += recent_viewers.describe(
            target.name, [rows[number] for number in sorted(shown)]
        )
    if altered and (sent := sending(target, {chart["id"] for chart in charts}, shown)):
        names = some(row["name"] for row in sent if row["active"])
        if names:
            findings.warnings.append(
                Text("These alerts and reports send what this changes: {names}.", names=names)
            )
    if edited := _edited_reports(outlook):
        rights = _rights(outlook)
        for edit in edited:
            _tell_runner(edit, target, rights, findings)
    findings.warnings += _of_leavers(payload.edits, target)
    return findings


def sending_more(outlook: Outlook) -> bool:
    """Whether a report will send a dashboard that has roles, or rows that its sender lacked."""
    target = outlook.target
    boards = target.inventory.by_key("dashboard")
    for edit in _edited_reports(outlook):
        shown = boards.get((edit.after or {}).get("dashboard") or "")
        if edit.before and "dashboard" in edit.changed and shown and shown["roles"]:
            return True
    senders = [(edit, _senders(edit, target)) for edit in _edited_reports(outlook)]
    changed = [(edit, was, now) for edit, (was, now) in senders if was and now.keys() - was.keys()]
    if not changed:
        return False
    if (rights := _rights(outlook)) is None:
        return bool(target.inventory.by_id("row_rule")) or not target.inventory.is_open("row_rule")
    return any(
        runners.sends_more(rights, was, now, **_subject(edit, target)) for edit, was, now in changed
    )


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


def _edited_reports(outlook: Outlook) -> list[Edit]:
    return [e for e in outlook.payload.edits if e.kind == "report" and e.after is not None]


def _rights(outlook: Outlook) -> Rights | None:
    """Return all the rights as they will be, if Superset tells them."""
    before = reading.rights_if_open(outlook.target)
    return before and forecast.after(before, outlook.access.transition)


def _senders(edit: Edit, target: Instance) -> tuple[dict[int, str], dict[int, str]]:
    """Return the names, by id, of those as whom the report may run: until now, and afterwards."""
    row = target.superset.row_of(edit) or {}
    old = {owner["id"]: full_name(owner) for owner in row.get("owners", [])}
    owners = (edit.after or {}).get("owners", old)
    new = {n: old.get(n) or target.people.name_of(n) or f"#{n}" for n in owners}
    editor = target.people.account.id if edit.changed - NOT_ON_ITS_ROW else None
    was, will_be = reports.runners(old, row), reports.runners(new, row, editor)
    return {n: old[n] for n in was}, {n: new[n] for n in will_be}


def _subject(edit: Edit, target: Instance) -> dict[str, str | None]:
    sent = reports.subject_of(target.superset.row_of(edit) or {}, target.inventory.key_of)
    return {kind: (edit.after or {}).get(kind, uuid) for kind, uuid in sent.items()}


def _tell_runner(edit: Edit, target: Instance, rights: Rights | None, findings: Findings) -> None:
    """A report shows what the person as whom it runs may see, row-level rules included."""
    was, will_be = _senders(edit, target)
    if not will_be:
        findings.warnings.append(Text("“{name}” has no owner, so it cannot run.", name=edit.name))
        return
    sent = _subject(edit, target)
    if rights and (cause := runners.obstacle(rights, will_be, target, **sent)):
        findings.warnings.append(Text("“{name}” will fail. {cause}", name=edit.name, cause=cause))
    names = [*will_be.values()]
    who = names[0] if len(names) == 1 else Text("one of {names}", names=names)
    if was == will_be or edit.before is None:
        findings.notes.append(Text("“{name}” will run as {who}.", name=edit.name, who=who))
    else:
        findings.warnings.append(
            Text(
                "“{name}” will run as {who}, and so send the data that they may see. Until now: "
                "{former}.",
                name=edit.name,
                who=who,
                former=[*was.values()] or Text("nobody"),
            )
        )
    default = Text("Superset's ALERT_REPORTS_EXECUTORS can overrule as whom a report runs.")
    findings.notes[:] = [*(note for note in findings.notes if note != default), default]
