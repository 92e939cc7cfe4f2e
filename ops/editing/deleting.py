"""Planning to delete assets that nothing needs."""

from collections.abc import Sequence

from core.text import Text
from ops import planning
from ops.live import Instance
from ops.mirror import View
from ops.objects import Kind, State
from ops.plan import Plan
from ops.planning import compatibility, row_rules
from ops.planning.steps import Remove


def plan(view: View, kind: Kind | None, names: Sequence[str]) -> Plan:
    """The mirror only says whose texts link to them."""
    target = Instance.of(view.name)
    scope = target.find(kind, names)
    state = target.read(scope).only(scope)
    title = Text(
        "Delete {names} on {target}", names=planning.listed(state.all()), target=target.name
    )
    view.refresh(checks_datasets=False)
    links = view.needs(roles=["link"])
    linking = State.of(
        view.assets([k for k in links.keys() - scope if links[k] & scope.keys()]).values()
    )
    rules = row_rules.named_by(state)
    steps = [Remove(k, v, leaves_rules=rules, linked_from=linking.scope) for k, v in scope.items()]
    findings = planning.Findings(_notes(state), _warnings(state, linking))
    return planning.plan(title, planning.Desired(steps, findings), target)


def _warnings(deleted: State, linking: State) -> list[Text]:
    warnings = []
    if linking.assets:
        names = [asset.name for asset in linking.all()]
        warnings.append(Text("The links to them in these will lead nowhere: {names}.", names=names))
    if broken := [chart.name for chart in compatibility.broken_charts(deleted)]:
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
