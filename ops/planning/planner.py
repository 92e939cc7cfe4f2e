"""From a desired state to the plan that brings a target there."""

from collections.abc import Iterable

from core.names import quoted, some
from core.text import Text
from db.columns import Json
from db.models import Role
from ops.assets import Access, Asset, Kind, State, diff
from ops.kinds import ASSETS
from ops.kinds.datasets import ORDERS
from ops.kinds.fields import without
from ops.live import Instance
from ops.permissions import safeguards
from ops.plan import Action, Choices, FieldChange, ObjectChange, Plan
from ops.planning import (
    audience,
    baselines,
    breakage,
    collisions,
    databases,
    fitting,
    numbers,
    ownership,
    records,
    risks,
    row_rules,
    spares,
    usage,
    written_ids,
)
from ops.planning.desired import Desired, Findings
from ops.planning.payload import EXECUTOR, Payload, seen_in
from ops.records import wording

MOST_NAMED = 3


def plan(title: Text, desired: Desired, target: Instance, choices: Choices | None = None) -> Plan:
    """Only reads the target. A plan without objects means that it is already as desired."""
    choices, findings, edits = choices or Choices(), Findings(), desired.edits
    target.inventory.load(desired.state.scope | dict(desired.unwanted))
    outline = Plan(
        title=title,
        environment=target.name,
        executor=EXECUTOR,
        links=target.links(asset.uuid for asset in desired.state.all("dashboard")),
    )
    records.expect_roles(edits, target)
    wanted = databases.on_target(desired, target, findings)
    if findings.blockers:
        return outline.model_copy(update={"blockers": findings.blockers})

    scope, aliases, wanted = _adapted(wanted, desired, target, choices, findings)
    present = records.with_rules_edited(target.with_access(target.read(scope)), edits, target)
    wanted = records.with_rules_edited(wanted, edits, target)
    wanted = ownership.decided(wanted, present, desired, target, findings)
    write = _differing(wanted, present)
    remove = _removable(present.only(desired.unwanted), write, desired, target, findings)
    idle_rules = row_rules.left_idle(desired.unwanted_rules, remove, target)
    rules = {*row_rules.named_by(write), *row_rules.named_by(present.only(remove)), *idle_rules}
    payload = Payload(
        write=write,
        remove=remove,
        scope=scope,
        seen=seen_in(present, write.scope | remove, target),
        aliases=aliases,
        baselines=_baselines(wanted, present, desired, target),
        seen_rules=row_rules.stamps(rules, target),
        remove_rules=idle_rules,
        edits=list(edits),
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
    foreseen = _forecast(payload, present, desired, target, findings)
    created = write.only(write.assets.keys() - present.assets.keys())
    of_rules = row_rules.objects(created, present.only(remove), idle_rules, target)
    others = of_rules + [wording.as_change(e, target, present.names | write.names) for e in edits]
    findings.needs_admin |= records.needs_admin(edits) or any(
        c.action == "change" for c in of_rules
    )
    findings.blockers += safeguards.objections(edits, target)
    findings.warnings += safeguards.cautions(edits, target)
    audience.describe(payload, present, target, findings)
    return outline.model_copy(
        update={
            "objects": _objects(payload, present) + others,
            "numbers": foreseen,
            "affected": usage.affected(target, write.scope, scope),
            "payload": payload.model_dump(mode="json"),
            "least_role": Role.ADMIN if findings.needs_admin else Role.OPERATOR,
            "notes": findings.notes,
            "warnings": findings.warnings,
            "blockers": findings.blockers,
        }
    )


def named(state: State) -> Text:
    """The dashboards, for a title."""
    return listed(state.all("dashboard"))


def listed(assets: Iterable[Asset]) -> Text:
    return titled(asset.name for asset in assets)


def titled(titles: Iterable[str]) -> Text:
    names = list(map(quoted, titles))
    if len(names) <= MOST_NAMED:
        return Text("{text}", text=names or Text("nothing"))
    shown = MOST_NAMED - 1
    return Text("{names} and {count} more", names=names[:shown], count=len(names) - shown)


def _adapted(
    state: State, desired: Desired, target: Instance, choices: Choices, findings: Findings
) -> tuple[dict[str, Kind], dict[str, str], State]:
    """The scope to look at, the aliases in use, and the assets as the target should hold them."""
    state = spares.needed(state, desired, target, findings)
    stand_ins = collisions.stand_ins(state, target)
    state = state.renamed(stand_ins)
    scope = state.scope | dict(desired.unwanted)
    at_home = desired.is_at_home_on(target.name)
    state = row_rules.decided(state, target, choices, findings, desired.edits, at_home=at_home)
    # A dataset is the target's own if the origin has it under another UUID, whichever came first.
    own = [
        dataset.uuid
        for dataset in state.all("dataset")
        if dataset.uuid not in desired.state.assets and target.has("dataset", dataset.uuid)
    ]
    state = collisions.reusing(state, own, target, choices, findings)
    state = fitting.fitted(state, target, choices, findings)
    state = written_ids.fitted(state, target, choices, findings, at_home=at_home)
    if choices.without_slug:
        state = collisions.without_taken_slugs(state, desired.unwanted, target, findings)
    aliases = {} if at_home else {v: k for k, v in stand_ins.items()}
    return scope, aliases, state


def _baselines(wanted: State, present: State, desired: Desired, target: Instance) -> dict[str, str]:
    """A spare that was only added to keeps its own edits, of which later plans must still warn."""
    known = baselines.of(target.name) if desired.is_part else {}
    edited = {
        asset.uuid
        for asset in present.only(desired.spares).all()
        if known.get(asset.uuid) != asset.fingerprint()
    }
    marked = wanted.assets.keys() - edited if desired.sets_baselines else set()
    return {uuid: wanted.assets[uuid].fingerprint() for uuid in marked}


def _forecast(
    payload: Payload, present: State, desired: Desired, target: Instance, findings: Findings
) -> list[Json]:
    """On a protected target, the same totals are then measured before and after."""
    if findings.blockers or not usage.redefined(payload.write, present):
        return []
    forecast = numbers.forecast(payload.write, present, target, may_run_sql=desired.may_run_sql)
    findings.notes += forecast.notes
    if forecast.failing:
        findings.warnings.append(
            Text("These work now, and would fail: {names}.", names=some(forecast.failing))
        )
    if breakage.is_watched(payload, target):
        payload.measured = forecast.subjects
    return forecast.rows


def _differing(wanted: State, present: State) -> State:
    """The order of a dataset's columns is put right when it is written, but is no cause to."""
    assets = []
    for asset in wanted.all():
        old = present.assets.get(asset.uuid)
        unordered = asset.holding(without(asset.content, *ORDERS.values()))
        if old is None or not old.satisfies(unordered):
            assets.append(asset)
        elif present.access[asset.uuid].essence() != wanted.access[asset.uuid].essence():
            assets.append(unordered)
    return State.of(assets, wanted.access)


def _removable(
    unwanted: State, write: State, desired: Desired, target: Instance, findings: Findings
) -> dict[str, Kind]:
    kept = usage.still_used(target, unwanted.scope, write, desired.expendable_rules)
    for asset in unwanted.only(kept).all():
        about = {"kind": ASSETS[asset.kind].title, "name": asset.name, "users": kept[asset.uuid]}
        if desired.insists:
            findings.blockers.append(
                Text(
                    "The {kind} “{name}” is needed by: {users}. Delete or change those first.",
                    **about,
                )
            )
        else:
            findings.warnings.append(
                Text("The {kind} “{name}” stays, because these use it by now: {users}.", **about)
            )
    return {uuid: kind for uuid, kind in unwanted.scope.items() if uuid not in kept}


def _objects(payload: Payload, present: State) -> list[ObjectChange]:
    names = present.names | payload.write.names
    changes = []
    for asset in payload.write.all():
        old = present.assets.get(asset.uuid)
        fields = diff.unmet(old, asset, names) if old else diff.of_new(asset, names)
        access = present.access.get(asset.uuid, Access())
        fields += diff.of_access(access, payload.write.access[asset.uuid])
        changes.append(_object("change" if old else "create", asset, fields))
    return changes + [_object("remove", asset, []) for asset in present.only(payload.remove).all()]


def _object(action: Action, asset: Asset, fields: list[FieldChange]) -> ObjectChange:
    return ObjectChange(
        action=action, kind=asset.kind, uuid=asset.uuid, name=asset.name, fields=fields
    )
