"""The opposite of a change's steps: restore what it altered or removed, remove what it created."""

from typing import Any

from core.text import Text
from ops import memos
from ops.changes.payload import Payload
from ops.execution.writing import curtain
from ops.kinds import REPORT, reports, texts
from ops.kinds.references import Reference
from ops.live import Instance
from ops.live.edits import taken_back
from ops.objects import Access, Asset, Edit, State
from ops.permissions import safeguards
from ops.planning import row_rules, usage
from ops.planning.checks import edited_after_change
from ops.planning.desired import Desired
from ops.planning.findings import Findings
from ops.planning.steps import Put, Remove, RemoveRule, SetAccess, Step, Supply


def opposite(payload: Payload, before: State, target: Instance, change_id: str) -> Desired:
    """Return the steps back to the snapshot `before`, from the target as it is by now."""
    access = _access_taken_back(payload, before, target)
    edits, edited_since = taken_back([curtain(change_id), *payload.edits], target)
    going = _going(payload, before, target)
    idle = row_rules.left_idle(payload.created_rules, going, target) if going else []
    edits, kept = safeguards.sparing_roles_in_use(
        edits, access | dict.fromkeys(going, Access()), idle, target
    )
    findings = Findings(warnings=kept)
    edits = [_without_lost_pins(edit, before, target, findings) for edit in edits]
    names = {name for edit in edits for name in edit.names} - {curtain(change_id).name}
    if lost := [name for name in edited_since if name in names]:
        findings.warnings.append(edited_after_change(lost, target.name))
    findings.warnings += _of_missing_records(payload.edits, target)
    steps: list[Step] = [
        *_definitions(payload, before, target),
        *(SetAccess(uuid, before.assets[uuid].kind, its) for uuid, its in access.items()),
        *(
            Remove(
                asset.uuid,
                asset.kind,
                if_unused=True,
                expects=asset.fingerprint(),
                leaves_rules=[*payload.seen_rules, curtain(change_id).name],
            )
            for asset in payload.transition(before).created.all()
        ),
        *map(RemoveRule, payload.created_rules),
        *edits,
        *memos.taken_back(payload.memos, target.name),
    ]
    return Desired(steps, findings)


def _of_missing_records(edits: list[Edit], target: Instance) -> list[Text]:
    """An id does not find a renamed record, as Superset may have given it to another."""
    names = [
        edit.name
        for edit in edits
        if edit.before and edit.after and target.superset.row_of(edit) is None
    ]
    warning = Text(
        "These have been renamed or deleted since, so they do not get back what they had: "
        "{names}. To include one, give it its former name first.",
        names=names,
    )
    return [warning] if names else []


def _definitions(payload: Payload, before: State, target: Instance) -> list[Put]:
    """Where the change altered only access, later edits to the content are none of its business."""
    steps: dict[str, Put] = {}
    for uuid, old in before.assets.items():
        written, access = payload.write.assets.get(uuid), before.access[uuid]
        if uuid in payload.remove or (written and not old.satisfies(written)):
            expects = (written or old).fingerprint()
            steps[uuid] = Put(old, access, expects=expects)
        else:
            steps[uuid] = Supply(old, access)
    return list((steps | {asset.uuid: Put(asset) for asset in _relinked(payload, target)}).values())


def _access_taken_back(payload: Payload, before: State, target: Instance) -> dict[str, Access]:
    """Only what the change set. Roles that others have given or taken since stay so."""
    written = payload.write
    reset = {
        uuid: written.assets[uuid].kind
        for uuid, access in written.access.items()
        if uuid in before.access and before.access[uuid].essence() != access.essence()
    }
    present = target.with_access(target.read(reset).only(reset), identified=True)
    return {
        uuid: now.stepped(written.access[uuid], before.access[uuid])
        for uuid, now in present.access.items()
    }


def _going(payload: Payload, before: State, target: Instance) -> set[str]:
    """Return the assets that the undo removes. They are no cause to keep a role that came along."""
    if not any(edit.kind == "role" and edit.before is None for edit in payload.edits):
        return set()
    created = payload.transition(before).created.all()
    going = {each.uuid: each.kind for each in created if target.has(each.kind, each.uuid)}
    return going.keys() - usage.still_used(target, going, State(), payload.seen_rules)


def _without_lost_pins(edit: Edit, before: State, target: Instance, findings: Findings) -> Edit:
    """Superset stores no report that sets a filter or a tab which its dashboard has lost."""
    if edit.kind != "report" or edit.after is None or not reports.pins(edit.after):
        return edit
    now = target.record_of(edit) or {}
    uuid = (now | edit.after).get("dashboard") or ""
    board = before.assets.get(uuid) or target.read({uuid: "dashboard"}).assets.get(uuid)
    lost = {p.key: p.kind for p in reports.missing_from(board.content, edit.after)} if board else {}
    if not lost:
        return edit
    kept = REPORT.walk({"extra": edit.after["extra"]}, lambda r: None if r.key in lost else r.key)
    was, kept = edit.before, kept if reports.pins(kept) else {"extra": None}
    if "filter" in lost.values():
        was, kept["active"] = was and {"active": now.get("active")} | was, False
        warning = Text(
            "A filter that “{name}” set is gone, so it is paused. Set the filter again in "
            "Superset, and resume the report.",
            name=edit.name,
        )
    else:
        warning = Text(
            "The tab that “{name}” sent is gone, so it will send the first.", name=edit.name
        )
    findings.warnings.append(warning)
    return edit.model_copy(update={"before": was, "after": edit.after | kept})


def _relinked(payload: Payload, target: Instance) -> list[Asset]:
    """What comes back gets a new id, so links that still have the old one are led to it."""
    uuids: dict[tuple[str, int], str] = {
        (payload.remove[uuid], number): uuid for uuid, number in payload.former_ids.items()
    }

    def visit(found: Reference) -> Any:
        return uuids.get((found.kind, found.key), found.key) if found.is_link else found.key

    linking = target.read(payload.linking).only(payload.linking)
    return [asset.holding(texts.visited(asset.content, visit)) for asset in linking.all()]
