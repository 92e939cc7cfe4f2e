"""Planning to make dashboards on one environment what they are on another."""

from core import parallel
from core.errors import NotFound
from core.text import Text
from ops import environments, planning
from ops.changes import consistent_read
from ops.live import Instance, two_instances
from ops.objects import Access, Kind, Scope, State
from ops.plan import Choices, Plan
from ops.planning import Desired, Findings, databases
from ops.planning.desired import Origin, Promotion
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

    steps = promotion_of(State(assets=state.assets, access=access), selection.supplied)
    promotion = Promotion(environments.get(origin.name).server)
    desired = Desired(
        steps, Findings(), Origin(origin.name), selection.findings, promotion=promotion
    )
    return planning.plan(title, desired, destination, choices)


def _unlike(state: State, origin: Instance, target: Instance) -> set[str]:
    """Return the datasets that the target lacks or has otherwise. Only those can be written."""
    datasets = State.of(state.all("dataset"))
    shared = datasets.only(uuid for uuid in datasets.assets if target.has("dataset", uuid))
    mapped = databases.on_target(shared, origin.name, target, Findings())
    present = target.skim(mapped.scope).only(mapped.assets).all()
    alike = {it.uuid for it in present if it.fingerprint() == mapped.assets[it.uuid].fingerprint()}
    return datasets.assets.keys() - alike
