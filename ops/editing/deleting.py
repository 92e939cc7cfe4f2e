"""Planning to delete assets that nothing needs."""

from collections.abc import Sequence

from core.text import Text
from ops import planning
from ops.assets import Kind, State
from ops.live import Instance
from ops.mirror import View
from ops.permissions import reading
from ops.plan import Plan
from ops.planning import fitting, row_rules
from ops.planning.payload import Payload
from ops.records import Edit
from ops.records.store import Closed


def plan(view: View, kind: Kind | None, names: Sequence[str]) -> Plan:
    """The mirror only says whose texts link to them."""
    target = Instance.of(view.name)
    scope = target.find(kind, names)
    state = target.read(scope).only(scope)
    title = Text(
        "Delete {names} on {target}", names=planning.listed(state.all()), target=target.name
    )
    grants, unknown = _grants_on({each.uuid for each in state.all("dataset")}, target)
    desired = planning.Desired.edited(
        State(),
        target.name,
        edits=grants,
        unwanted=scope,
        insists=True,
        expendable_rules=row_rules.named_by(state),
    )
    planned = planning.plan(title, desired, target)
    if planned.blockers:
        return planned
    view.read(checks_datasets=False)
    links = view.needs(roles=["link"])
    linking = State.of(
        view.assets([k for k in links.keys() - scope if links[k] & scope.keys()]).values()
    )
    payload = Payload.model_validate(planned.payload)
    payload.linking = linking.scope
    payload.former_ids = {k: target.inventory.by_key(scope[k])[k]["id"] for k in payload.remove}
    planned.payload = payload.model_dump(mode="json")
    planned.warnings += _warnings(state, linking) + unknown
    planned.notes += _notes(state)
    return planned


def _grants_on(datasets: set[str], target: Instance) -> tuple[list[Edit], list[Text]]:
    """Superset takes a deleted dataset out of its roles. Done by the plan, that can be undone."""
    try:
        roles = reading.roles(target) if datasets else {}
    except Closed:
        warning = Text(
            "Superset takes a deleted dataset out of the roles that were granted it. Those cannot "
            "be read here, so an undo does not grant it again."
        )
        return [], [warning]
    rows = target.inventory.by_key("role") if roles else {}
    return [
        Edit.of("role", rows[name], role, {"datasets": sorted({*role["datasets"]} - datasets)})
        for name, role in roles.items()
        if datasets.intersection(role["datasets"])
    ], []


def _warnings(deleted: State, linking: State) -> list[Text]:
    warnings = []
    if linking.assets:
        names = [asset.name for asset in linking.all()]
        warnings.append(Text("The links to them in these will lead nowhere: {names}.", names=names))
    if broken := [chart.name for chart in fitting.broken_charts(deleted)]:
        warnings.append(
            Text("These have no dataset, so an undo cannot bring them back: {names}.", names=broken)
        )
    return warnings


def _notes(deleted: State) -> list[Text]:
    needed = {
        uuid for asset in deleted.all() for uuid in asset.dependencies
    } - deleted.assets.keys()
    notes = [Text("Whatever they use stays.")] if needed else []
    return [*notes, Text("An undo brings them back under new ids, without people's favourites.")]
