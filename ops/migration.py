"""Planning to make dashboards on one environment what they are on another."""

from collections.abc import Sequence

from core.errors import InvalidInput, NotFound
from core.text import Text
from ops import parallel, planning
from ops.assets import Access, State
from ops.live import Instance
from ops.plan import Plan
from ops.planning import Choices, Desired

MOST_NAMED = 3


def plan(source: str, target: str, dashboards: Sequence[str], choices: Choices) -> Plan:
    origin, destination = two_environments(source, target)
    scope, _ = parallel.both(lambda: origin.dashboards(dashboards), destination.inventory.load)
    if not scope:
        raise NotFound(Text("{source} has no dashboards to migrate.", source=origin.name))
    state, _ = parallel.both(
        lambda: origin.with_access(origin.read(scope), identified=True),
        lambda: destination.read(scope),
    )
    owners = {uuid: Access(owners=access.owners) for uuid, access in state.access.items()}
    title = Text(
        "Migrate {dashboards} from {source} to {target}",
        dashboards=named(state),
        source=origin.name,
        target=destination.name,
    )
    desired = Desired(State(assets=state.assets, access=owners), origin.name)
    planned = planning.plan(title, desired, destination, choices)
    planned.warnings += _unrestricted(state, destination)
    return planned


def two_environments(source: str, target: str) -> tuple[Instance, Instance]:
    first, second = Instance.of(source), Instance.of(target)
    if first.name == second.name:
        raise InvalidInput(
            Text(
                "The source and the target are both {name}. Name two environments.", name=first.name
            )
        )
    return first, second


def named(state: State) -> Text:
    """The dashboards, for a title."""
    names = [f"“{asset.name}”" for asset in state.all("dashboard")]
    if len(names) <= MOST_NAMED:
        return Text("{names}", names=names)
    shown = MOST_NAMED - 1
    return Text("{names} and {count} more", names=names[:shown], count=len(names) - shown)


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
