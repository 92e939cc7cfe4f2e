"""From a desired state to the plan that brings a target there."""

from core.names import quoted
from core.text import Text
from ops.assets import Access, Asset, Kind, State, diff
from ops.kinds import ASSETS
from ops.live import Instance
from ops.plan import Action, Choices, FieldChange, ObjectChange, Plan
from ops.planning import breakage, collisions, databases, fitting, ownership, risks, usage
from ops.planning.desired import Desired, Findings
from ops.planning.payload import EXECUTOR, Payload, seen_in

MOST_NAMED = 3


def plan(title: Text, desired: Desired, target: Instance, choices: Choices | None = None) -> Plan:
    """Only reads the target. A plan without objects means that it is already as desired."""
    choices, findings = choices or Choices(), Findings()
    target.inventory.load()
    outline = Plan(
        title=title,
        environment=target.name,
        executor=EXECUTOR,
        links=target.links(asset.uuid for asset in desired.state.all("dashboard")),
    )
    wanted = databases.on_target(desired, target, findings)
    if findings.blockers:
        return outline.model_copy(update={"blockers": findings.blockers})

    scope, aliases, wanted = _adapted(wanted, desired, target, choices, findings)
    present = target.with_access(target.read(scope))
    wanted = ownership.decided(wanted, present, desired, target, findings)
    write = wanted.only(uuid for uuid in wanted.assets if _differs(uuid, wanted, present))
    remove = _removable(present.only(desired.unwanted), write, target, findings)
    payload = Payload(
        write=write,
        remove=remove,
        scope=scope,
        seen=seen_in(present, write.scope | remove, target),
        aliases=aliases,
        baselines={uuid: asset.fingerprint() for uuid, asset in wanted.assets.items()}
        if desired.sets_baselines
        else {},
    )
    if payload.touched:
        findings.blockers += collisions.takeovers(write, remove, target)
        ownership.check_account(payload, present, target, findings)
        findings.warnings += risks.of(payload, present, desired, target)
    if breakage.is_watched(payload, target):
        findings.notes.append(
            Text(
                "{target} is protected, so the charts that this can affect are run before and "
                "after. If one newly breaks, the change is rolled back.",
                target=target.name,
            )
        )
    return outline.model_copy(
        update={
            "objects": _objects(payload, present),
            "affected": usage.affected(target, write.scope, scope),
            "payload": payload.model_dump(mode="json"),
            **vars(findings),
        }
    )


def named(state: State) -> Text:
    """The dashboards, for a title."""
    names = [quoted(asset.name) for asset in state.all("dashboard")]
    if len(names) <= MOST_NAMED:
        return Text("{text}", text=names or Text("nothing"))
    shown = MOST_NAMED - 1
    return Text("{names} and {count} more", names=names[:shown], count=len(names) - shown)


def _adapted(
    state: State, desired: Desired, target: Instance, choices: Choices, findings: Findings
) -> tuple[dict[str, Kind], dict[str, str], State]:
    """The scope to look at, the aliases in use, and the assets as the target should hold them."""
    state = state.only(
        uuid
        for uuid, kind in state.scope.items()
        if uuid not in desired.spares or not target.has(kind, uuid)
    )
    stand_ins = collisions.stand_ins(state, target)
    state = state.renamed(stand_ins)
    scope = state.scope | dict(desired.unwanted)
    # A dataset is the target's own if the origin has it under another UUID, whichever came first.
    own = [
        dataset.uuid
        for dataset in state.all("dataset")
        if dataset.uuid not in desired.state.assets and target.has("dataset", dataset.uuid)
    ]
    state = collisions.reusing(state, own, target, choices, findings)
    state = fitting.fitted(state, target, choices, findings)
    if choices.without_slug:
        state = collisions.without_taken_slugs(state, desired.unwanted, target, findings)
    aliases = {} if desired.origin == target.name else {v: k for k, v in stand_ins.items()}
    return scope, aliases, state


def _differs(uuid: str, wanted: State, present: State) -> bool:
    return (
        uuid not in present.assets
        or not present.assets[uuid].satisfies(wanted.assets[uuid])
        or present.access[uuid].essence() != wanted.access[uuid].essence()
    )


def _removable(
    unwanted: State, write: State, target: Instance, findings: Findings
) -> dict[str, Kind]:
    kept = usage.still_used(target, unwanted.scope, write)
    findings.warnings += [
        Text(
            "The {kind} “{name}” stays, because these use it by now: {users}.",
            kind=ASSETS[asset.kind].title,
            name=asset.name,
            users=kept[asset.uuid],
        )
        for asset in unwanted.all()
        if asset.uuid in kept
    ]
    return {uuid: kind for uuid, kind in unwanted.scope.items() if uuid not in kept}


def _objects(payload: Payload, present: State) -> list[ObjectChange]:
    names = present.names | payload.write.names
    changes = []
    for asset in payload.write.all():
        old = present.assets.get(asset.uuid)
        if old is None:
            fields = diff.of_new(asset, names)
        else:
            fields = [] if old.satisfies(asset) else diff.between(old, asset, names)
        access = present.access.get(asset.uuid, Access())
        fields += diff.of_access(access, payload.write.access[asset.uuid])
        changes.append(_object("change" if old else "create", asset, fields))
    return changes + [_object("remove", asset, []) for asset in present.only(payload.remove).all()]


def _object(action: Action, asset: Asset, fields: list[FieldChange]) -> ObjectChange:
    return ObjectChange(
        action=action, kind=asset.kind, uuid=asset.uuid, name=asset.name, fields=fields
    )
