"""Planning to make dashboards on one environment what they are on another."""

from collections.abc import Sequence

from core import parallel
from core.errors import NotFound
from core.text import Text
from ops import planning
from ops.assets import Access, State
from ops.changes import steady
from ops.live import Instance, two_instances
from ops.plan import Plan
from ops.planning import Choices, Desired


def plan(source: str, target: str, dashboards: Sequence[str], choices: Choices) -> Plan:
    origin, destination = two_instances(source, target)

    def read() -> State:
        origin.forget_assets()
        scope, _ = parallel.both(lambda: origin.dashboards(dashboards), destination.inventory.load)
        if not scope:
            raise NotFound(Text("{source} has no dashboards to migrate.", source=origin.name))
        return parallel.both(
            lambda: origin.with_access(origin.read(scope), identified=True, embedding=False),
            lambda: destination.read(scope),
        )[0]

    state = steady.reading(origin.name, read)
    owners = {uuid: Access(owners=access.owners) for uuid, access in state.access.items()}
    title = Text(
        "Migrate {dashboards} from {source} to {target}",
        dashboards=planning.named(state),
        source=origin.name,
        target=destination.name,
    )
    desired = Desired(State(assets=state.assets, access=owners), origin.name)
    planned = planning.plan(title, desired, destination, choices)
    planned.warnings += _unrestricted(state, destination)
    return planned


def _unrestricted(state: State, target: Instance) -> list[Text]:
    return [
        Text(
            "“{dashboard}” is limited to roles at the source ({roles}), and roles are not "
            "migrated. On {target} it is open to all who may read its datasets until you set some.",
            dashboard=asset.name,
            roles=sorted(roles),
            target=target.name,
        )
        for asset in state.all("dashboard")
        if (roles := state.access[asset.uuid].roles) and not target.has("dashboard", asset.uuid)
    ]
