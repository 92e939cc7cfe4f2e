"""From a tool's steps to what has to be written on the target, in its own names."""

from collections.abc import Collection

from core.text import Text
from ops.changes.payload import Payload, seen_in
from ops.kinds import ASSETS
from ops.kinds.datasets import ORDERS
from ops.kinds.fields import without
from ops.live import Instance
from ops.memos import Memo, pins
from ops.objects import Access, Asset, Edit, Kind, Scope, State
from ops.permissions import reading
from ops.plan import Choices, Plan
from ops.planning import (
    clashes,
    collisions,
    compatibility,
    databases,
    former_roles,
    missing_roles,
    object_changes,
    ownership,
    records,
    report_pauses,
    row_rules,
    saved_queries,
    supplies,
    target_edits,
    usage,
    written_ids,
)
from ops.planning.desired import Desired, Origin
from ops.planning.findings import Findings
from ops.planning.merging import Merged, Merging
from ops.planning.outlook import Outlook
from ops.planning.steps import Put, Remove, RemoveRule, SetAccess, SetRoles, Supply, of_kind
from ops.superset import Closed


def resolve(
    desired: Desired, target: Instance, choices: Choices, findings: Findings, undone: Plan | None
) -> Outlook | None:
    """Return None, with a blocker, if the assets have no place on the target."""
    origin, edits = desired.origin or Origin(target.name), of_kind(Edit, desired.steps)
    at_home = origin == Origin(target.name)
    given = _given(desired)
    unwanted = {step.uuid: step.kind for step in of_kind(Remove, desired.steps)}
    regranted = _regranted(desired)
    target.inventory.load(given.scope | unwanted | regranted)
    given = _without_pinned_values(given, origin, target, findings)
    state = databases.on_target(given, origin.environment, target, findings)
    if findings.blockers:
        return None

    state = supplies.needed(state, of_kind(Supply, desired.steps), target, findings)
    stand_ins = collisions.stand_ins(state, target)
    state = state.renamed(stand_ins)
    if choices.create_roles:
        edits += missing_roles.created(state, target, findings)
    records.expect_roles(edits, target)
    scope = state.scope | unwanted | regranted
    brought = row_rules.of_new_datasets(state, target)
    unread = row_rules.unknown(state, target)
    could_be_known = desired.can_hold_rules and undone is None
    row_rules.object_to_unknown(unread, choices, findings, could_be_known=could_be_known)
    state = row_rules.decided(state, target, choices, findings, edits, at_home=at_home)
    skipped = brought - row_rules.of_new_datasets(state, target)
    if undone is None:  # An undo puts back what was there, even if that cannot be drawn.
        state = compatibility.drawable(state, target, choices, findings, at_home=at_home)
    state = _fitted(state, given, unwanted, target, choices, findings, at_home=at_home)

    merged = _merged(state, desired, given, stand_ins, target, choices, findings)
    state = merged.state
    present = _present(state, scope, unwanted | regranted, target)
    wanted = records.without_edited_rules(
        present.only(regranted).updated(state.all()), edits, target
    )
    wanted = State.of(wanted.all(), state.access | _access_asked(desired, present))
    wanted = former_roles.restored(wanted, target, findings)
    wanted = ownership.decided(wanted, present, regranted, target, findings, at_home=at_home)
    wanted = saved_queries.followed(wanted, present, target, findings, is_undo=bool(undone))
    write = _differing(wanted, present)
    edits = report_pauses.added_to(edits, write, present, target, findings)
    remove = _removable(present, write, of_kind(Remove, desired.steps), target, findings)
    idle = row_rules.left_idle(
        [step.name for step in of_kind(RemoveRule, desired.steps)], remove, target
    )
    rules = {*row_rules.named_by(write), *row_rules.named_by(present.only(remove)), *idle}
    payload = Payload(
        write=write,
        remove=remove,
        scope=scope,
        seen=seen_in(present, write.scope | remove, target),
        aliases={} if at_home else {own: shared for shared, own in stand_ins.items()},
        memos=[*merged.memos, *of_kind(Memo, desired.steps)],
        pins=pins.keys(target.name, write.assets)
        if desired.promotion or desired.relies_on_pins
        else None,
        seen_rules=row_rules.stamps(rules, target),
        remove_rules=idle,
        edits=edits + _revocations(remove, edits, target, findings, is_undo=bool(undone)),
        former_ids={k: target.inventory.by_key(kind)[k]["id"] for k, kind in remove.items()},
        linking={
            k: v for step in of_kind(Remove, desired.steps) for k, v in step.linked_from.items()
        },
    )
    objects = object_changes.of(payload, present, desired.steps, target)
    objects = object_changes.joined(objects, target_edits.settled(merged.decisions))
    skips_rules = bool(skipped or (unread and could_be_known))
    return Outlook(target, desired.steps, present, payload, objects, skips_rules, undone)


def _given(desired: Desired) -> State:
    puts = of_kind(Put, desired.steps)
    access = {step.asset.uuid: step.access for step in puts if step.access}
    return State.of((step.asset for step in puts), access)


def _present(wanted: State, scope: Scope, touched: Scope, target: Instance) -> State:
    """Return the assets as the target has them, in full only if they may be written."""
    state = target.skim(scope)
    in_full = [*touched, *_redefined(wanted, state)]
    return target.with_access(target.in_full(state, in_full), in_full=in_full)


def _redefined(wanted: State, present: State) -> set[str]:
    """The order of a dataset's columns is put right when it is written, but is no cause to."""
    return {
        uuid
        for uuid, asset in wanted.assets.items()
        if uuid not in present.assets or not present.assets[uuid].satisfies(_unordered(asset))
    }


def _unordered(asset: Asset) -> Asset:
    return asset.holding(without(asset.content, *ORDERS.values()))


def _regranted(desired: Desired) -> dict[str, Kind]:
    """Return the assets that get another access even if they exist."""
    found = {step.uuid: step.kind for step in of_kind(SetAccess, desired.steps)}
    return found | {step.uuid: "dashboard" for step in of_kind(SetRoles, desired.steps)}


def _access_asked(desired: Desired, present: State) -> dict[str, Access]:
    asked = {step.uuid: step.access for step in of_kind(SetAccess, desired.steps)}
    for step in of_kind(SetRoles, desired.steps):
        roles = dict.fromkeys(sorted(step.roles), records.NEW_ROLE)  # They go by name.
        rest = asked.get(step.uuid) or present.access.get(step.uuid, Access())
        asked[step.uuid] = rest.model_copy(update={"roles": roles})
    return asked


def _fitted(
    state: State,
    given: State,
    unwanted: Collection[str],
    target: Instance,
    choices: Choices,
    findings: Findings,
    *,
    at_home: bool,
) -> State:
    """Return the assets as the target can hold them, less those of its own that it keeps."""
    # A dataset is the target's own if the origin has it under another UUID, whichever came first.
    own = [
        dataset.uuid
        for dataset in state.all("dataset")
        if dataset.uuid not in given.assets and target.has("dataset", dataset.uuid)
    ]
    state = collisions.reusing(state, own, target, choices, findings)
    state = compatibility.fitted(state, target, choices, findings)
    state = written_ids.fitted(state, target, choices, findings, at_home=at_home)
    if choices.without_slug:
        state = collisions.without_taken_slugs(state, unwanted, target, findings)
    return state


def _without_pinned_values(
    given: State, origin: Origin, target: Instance, findings: Findings
) -> State:
    if origin.environment in (None, target.name):
        return given
    assert origin.environment is not None
    state, blockers = pins.left_behind(given, origin.environment)
    new = [asset for asset in state.only(blockers).all() if not target.has(asset.kind, asset.uuid)]
    findings.blockers += [blocker for asset in new for blocker in blockers[asset.uuid]]
    return state


def _merged(
    state: State,
    desired: Desired,
    given: State,
    stand_ins: dict[str, str],
    target: Instance,
    choices: Choices,
    findings: Findings,
) -> Merged:
    if desired.promotion is None:
        return Merged(state)
    merging = Merging(desired, given, stand_ins, target, choices, findings)
    merged = merging.merged(state)
    if choices.target_edits == "keep":
        clashes.reopen(merged.decisions, state, merged.state, target)
    told = target_edits.findings(merged, desired, target.name, merging.origin_uuid)
    told.blockers += merging.missing(merged)
    findings += told
    return merged


def _differing(wanted: State, present: State) -> State:
    redefined, assets = _redefined(wanted, present), []
    for asset in wanted.all():
        if asset.uuid in redefined:
            assets.append(asset)
        elif present.access[asset.uuid].essence() != wanted.access[asset.uuid].essence():
            assets.append(_unordered(asset))
    return State.of(assets, wanted.access)


def _removable(
    present: State, write: State, steps: list[Remove], target: Instance, findings: Findings
) -> dict[str, Kind]:
    unwanted = present.only(step.uuid for step in steps)
    expendable = {rule for step in steps for rule in step.leaves_rules}
    may_stay = {step.uuid for step in steps if step.if_unused}
    kept = usage.still_used(target, unwanted.scope, write, expendable)
    for asset in unwanted.only(kept).all():
        about = {"kind": ASSETS[asset.kind].title, "name": asset.name, "users": kept[asset.uuid]}
        if asset.uuid in may_stay:
            findings.warnings.append(
                Text("The {kind} “{name}” stays, because these use it by now: {users}.", **about)
            )
        else:
            findings.blockers.append(
                Text(
                    "The {kind} “{name}” is needed by: {users}. Delete or change those first.",
                    **about,
                )
            )
    return {uuid: kind for uuid, kind in unwanted.scope.items() if uuid not in kept}


def _revocations(
    remove: dict[str, Kind],
    edits: list[Edit],
    target: Instance,
    findings: Findings,
    *,
    is_undo: bool,
) -> list[Edit]:
    """Superset takes a deleted dataset out of its roles. Done by the plan, that can be undone."""
    datasets = {uuid for uuid, kind in remove.items() if kind == "dataset"}
    try:
        roles = reading.roles(target) if datasets else {}
    except Closed as error:
        blocker = Text(
            "Superset takes a deleted dataset out of the roles that were granted it. Those cannot "
            "be read here, so no undo could put them back. Delete it in Superset instead. {cause}",
            cause=error.text,
        )
        findings.blockers += [] if is_undo else [blocker]  # An undo removes only what we brought.
        return []
    edited = {edit.name for edit in edits if edit.kind == "role"}
    return [
        Edit.of("role", row, role, {"datasets": sorted({*role["datasets"]} - datasets)})
        for name, role in roles.items()
        if name not in edited and datasets.intersection(role["datasets"])
        for row in [target.inventory.by_key("role")[name]]
    ]
