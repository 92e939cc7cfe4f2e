"""Planning to make dashboards on one environment what they are on another."""

from core import parallel
from core.errors import NotFound
from core.text import Text
from ops import planning
from ops.changes import consistent_read
from ops.live import Instance, two_instances
from ops.objects import Access, Kind, Scope, State
from ops.plan import Choices, Plan
from ops.planning import Desired, Findings, baselines, collisions, databases
from ops.planning.desired import Origin
from ops.planning.outlook import Outlook
from ops.planning.steps import promotion_of
from ops.promotion.selection import Selection, Wanted


def plan(source: str, target: str, wanted: Wanted, choices: Choices) -> Plan:
    origin, destination = two_instances(source, target)

    def find() -> dict[str, Kind]:
        return {k: kind for kind, names in wanted.by_kind() for k in origin.find(kind, names)}

    def read() -> tuple[State, Scope]:
        origin.forget_assets()
        scope, _ = parallel.both(find, destination.inventory.load)
        if not scope:
            raise NotFound(Text("{source} has no dashboards to migrate.", source=origin.name))
        state, _ = parallel.both(
            lambda: origin.with_access(origin.skim(scope), identified=True, in_full=()),
            lambda: destination.skim(scope),
        )
        return origin.in_full(state, _unlike(state, origin, destination)), scope

    selection = Selection(
        *consistent_read.reading(origin.name, read), wanted, origin.name, destination
    )
    state = selection.state
    access = {
        uuid: Access(owners=its.owners, roles=its.roles, viewers=its.viewers)
        for uuid, its in state.access.items()
    }
    title = Text(
        "Migrate {dashboards} from {source} to {target}",
        dashboards=selection.names,
        source=origin.name,
        target=destination.name,
    )

    def check(outlook: Outlook) -> Findings:
        edits = _edits_on_the_way_back(outlook, selection.supplied, origin)
        return selection.findings(outlook) + Findings(warnings=edits)

    steps = promotion_of(State(assets=state.assets, access=access), selection.supplied)
    desired = Desired(steps, origin=Origin(origin.name), check=check)
    return planning.plan(title, desired, destination, choices)


def _unlike(state: State, origin: Instance, target: Instance) -> set[str]:
    """Return the datasets that the target lacks or has otherwise. Only those can be written."""
    datasets = State.of(state.all("dataset"))
    shared = datasets.only(uuid for uuid in datasets.assets if target.has("dataset", uuid))
    mapped = databases.on_target(shared, origin.name, target, Findings())
    present = target.skim(mapped.scope).only(mapped.assets).all()
    alike = {it.uuid for it in present if it.fingerprint() == mapped.assets[it.uuid].fingerprint()}
    return datasets.assets.keys() - alike


def _edits_on_the_way_back(outlook: Outlook, supplied: set[str], source: Instance) -> list[Text]:
    """Where Dashwarden never wrote, an edit shows against what it copied from there."""
    target = outlook.target
    copied, written = baselines.of(source.name), baselines.of(target.name)
    changed = {each.uuid for each in outlook.objects if each.action == "change"}
    suspects = changed & copied.keys() - written.keys() - supplied
    if not suspects:
        return []
    present = target.skim(outlook.payload.write.scope)
    copies = databases.on_target(present, target.name, source, Findings())
    copies = copies.renamed(collisions.stand_ins(copies, source)).only(suspects)
    edited = [each.name for each in copies.all() if each.fingerprint() != copied[each.uuid]]
    warning = Text(
        "These are not on {target} as Dashwarden last put them on {source}, so edits made on "
        "{target} may be lost: {names}.",
        source=source.name,
        target=target.name,
        names=edited,
    )
    return [warning] if edited else []
