"""How a target departs from what it should hold."""

from collections.abc import Collection, Mapping

from core.names import some
from core.text import Text
from ops.execution import writing
from ops.kinds import ASSETS, ROW_RULE
from ops.live import Instance, edits
from ops.objects import Kind, Scope, State, Transition, diff
from ops.plan import FieldChange
from ops.planning import records
from ops.planning.access import AccessReview


def of_transition(
    transition: Transition, idle_rules: Collection[str], target: Instance
) -> list[Text]:
    """Read the target anew, and list the steps that are not made there."""
    present = look(transition.new.scope | dict(transition.removed), target)
    wanted = as_read(aim(transition, present, target), target)
    return [
        *departures(present, wanted, transition.removed),
        *edits.departures(transition.edits, target),
        *(
            Text("The {kind} “{name}” is still there.", kind=ROW_RULE.title, name=name)
            for name in writing.idle_rules(target, idle_rules)
        ),
    ]


def of_access(
    transition: Transition, planned: Mapping[str, str] | None, target: Instance
) -> list[Text]:
    """Read who holds what, and say for whom the transition does not do what was `planned`."""
    if planned is None:
        return []
    actual = AccessReview.behind(transition, target).fingerprints
    names = sorted(name for name in {*planned, *actual} if planned.get(name) != actual.get(name))
    cause = Text("What these gain or lose is not what the plan said: {names}.", names=some(names))
    return [cause] if names else []


def look(scope: Scope, target: Instance) -> State:
    target.forget_assets()
    return target.with_access(target.in_full(target.skim(scope).only(scope), scope))


def aim(transition: Transition, present: State, target: Instance) -> State:
    """Return the new assets, with the transition's step taken in the access that they have now."""
    old, new = (records.with_role_ids(each, target) for each in (transition.old, transition.new))
    access = dict(new.access)
    for uuid in access.keys() & old.access.keys() & present.access.keys():
        now, was = present.access[uuid], old.access[uuid]
        # Import makes our account an owner, which is a step of ours too.
        ours = [owner for owner in now.owners if owner.id == target.superset.user_id()]
        was = was.model_copy(update={"owners": was.owners + ours})
        access[uuid] = now.stepped(was, access[uuid])
    return State(assets=new.assets, access=access)


def as_read(wanted: State, target: Instance) -> State:
    """Return the assets as the target would give them now.

    A number in a link or a macro may have come to name something since it was planned.
    """
    return wanted.updated(map(target.superset.as_read, wanted.all()))


def differing(present: State, expected: State, scope: Scope) -> dict[str, Kind]:
    return {
        uuid: kind
        for uuid, kind in scope.items()
        if departures(
            present, expected.only([uuid]), {} if uuid in expected.assets else {uuid: kind}
        )
    }


def departures(present: State, wanted: State, unwanted: Scope) -> list[Text]:
    found = [
        Text("The {kind} “{name}” is still there.", kind=ASSETS[asset.kind].title, name=asset.name)
        for asset in present.only(unwanted).all()
    ]
    for asset in wanted.all():
        kind, actual = ASSETS[asset.kind].title, present.assets.get(asset.uuid)
        if actual is None:
            found.append(Text("The {kind} “{name}” is missing.", kind=kind, name=asset.name))
            continue
        fields = diff.of_access(present.access[asset.uuid], wanted.access[asset.uuid])
        if not actual.satisfies(asset):
            names = present.names | wanted.names
            fields += diff.unmet(actual, asset, names) or [FieldChange(path="content")]
        if fields:
            found.append(
                Text(
                    "The {kind} “{name}” is not as it should be in: {fields}.",
                    kind=kind,
                    name=asset.name,
                    fields=[field.path for field in fields],
                )
            )
    return found
