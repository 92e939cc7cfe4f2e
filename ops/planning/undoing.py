"""Planning to restore what a change altered or removed, and to remove what it created."""

from typing import Any

from core.text import Text
from ops.assets import Access, Asset, State
from ops.kinds import texts
from ops.kinds.references import Reference
from ops.live import Instance
from ops.permissions import safeguards
from ops.plan import Choices, Plan
from ops.planning import planner, risks
from ops.planning.desired import Desired
from ops.planning.payload import Payload
from ops.records import Edit, reports, writing
from ops.records.edit import unmerged


def plan(title: Text, payload: Payload, before: State, target: Instance, choices: Choices) -> Plan:
    written = payload.write
    # Where the change altered only access, later edits to the content are none of its business.
    unaltered = {
        a.uuid: a.kind
        for a in before.only(written.assets).all()
        if a.satisfies(written.assets[a.uuid])
    }
    reset = {
        uuid: written.assets[uuid].kind
        for uuid, access in written.access.items()
        if uuid in before.access and before.access[uuid].essence() != access.essence()
    }
    access = {
        uuid: _taken_back(now, before.access[uuid], written.access[uuid])
        for uuid, now in target.with_access(target.read(reset).only(reset)).access.items()
    }
    relinked = _relinked(payload, target)
    state = before.updated([*target.read(unaltered).only(unaltered).all(), *relinked])
    edits, edited_since = writing.taken_back(payload.edits, target)
    edits, kept = safeguards.sparing_roles_in_use(edits, access, target)
    edits, unpinned = _without_lost_tabs(edits, target)
    desired = Desired(
        State(assets=state.assets, access=state.access | access),
        target.name,
        resets_access=reset.keys(),
        spares=before.assets.keys() - payload.touched.keys() - {a.uuid for a in relinked},
        unwanted={k: kind for k, kind in written.scope.items() if k not in before.assets},
        unwanted_rules=payload.created_rules,
        expendable_rules=payload.seen_rules,
        baselines={a.uuid: a.fingerprint() for a in written.all() if a.uuid not in unaltered},
        sets_baselines=bool(payload.baselines),
        edits=edits,
    )
    planned = planner.plan(title, desired, target, choices)
    planned.warnings += kept + unpinned
    if lost := [name for name in edited_since if any(name in edit.names for edit in edits)]:
        planned.warnings.append(risks.edited_after_change(lost, target.name))
    return planned


def _without_lost_tabs(edits: list[Edit], target: Instance) -> tuple[list[Edit], list[Text]]:
    fitted, warnings = [], []
    for edit in edits:
        if edit.kind == "report" and edit.after and reports.names_a_lost_tab(edit.after, target):
            fitted.append(edit.model_copy(update={"after": edit.after | {"extra": None}}))
            warnings.append(
                Text(
                    "The tab that “{name}” sent is gone, so it will send the first.", name=edit.name
                )
            )
        else:
            fitted.append(edit)
    return fitted, warnings


def _taken_back(present: Access, old: Access, new: Access) -> Access:
    """Only what the change set. Roles that others have given or taken since stay so."""
    changed = [key for key, value in old.essence().items() if value != new.essence()[key]]
    names = unmerged(list(present.roles), list(old.roles), list(new.roles))
    roles = {name: (old.roles | present.roles)[name] for name in names}
    return present.model_copy(update={key: getattr(old, key) for key in changed} | {"roles": roles})


def _relinked(payload: Payload, target: Instance) -> list[Asset]:
    """What comes back gets a new id, so links that still have the old one are led to it."""
    uuids: dict[tuple[str, int], str] = {
        (payload.remove[uuid], number): uuid for uuid, number in payload.former_ids.items()
    }

    def visit(found: Reference) -> Any:
        return uuids.get((found.kind, found.key), found.key) if found.is_link else found.key

    linking = target.read(payload.linking).only(payload.linking)
    return [asset.holding(texts.visited(asset.content, visit)) for asset in linking.all()]
