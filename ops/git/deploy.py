"""Planning to make dashboards on an environment what they are in a commit."""

from collections.abc import Sequence

from core.errors import InvalidInput
from core.text import Text
from ops import planning
from ops.assets import State
from ops.git import remote
from ops.git.repository import Repository
from ops.kinds import DASHBOARD
from ops.kinds.resolver import Resolver
from ops.live import Instance
from ops.plan import Plan
from ops.planning import Choices, Desired


def plan(ref: str, target: str, dashboards: Sequence[str], choices: Choices) -> Plan:
    destination, repository = Instance.of(target), Repository()
    warnings = remote.fetch(repository)
    commit = repository.commit_of(ref)
    state = chosen(repository.state(commit), dashboards, ref)
    for asset in state.all():
        if missing := sorted(asset.dependencies.keys() - state.assets.keys()):
            raise InvalidInput(
                Text(
                    "In {ref}, “{name}” needs files that are not there: {uuids}. Commit it again.",
                    ref=ref,
                    name=asset.name,
                    uuids=missing,
                )
            )
    title = Text(
        "Deploy {dashboards} from {ref} ({commit}) to {target}",
        dashboards=planning.named(state),
        ref=ref,
        commit=commit[:10],
        target=destination.name,
    )
    planned = planning.plan(title, Desired(state, origin=None), destination, choices)
    planned.warnings += warnings
    return planned


def chosen(state: State, references: Sequence[str], ref: str) -> State:
    """The named dashboards and all that they need."""
    rows = [
        {"uuid": asset.uuid, "name": asset.name, "slug": asset.content.get("slug")}
        for asset in state.all("dashboard")
    ]
    return state.closure(
        str(row["uuid"]) for row in Resolver(DASHBOARD, rows, ref).several(references)
    )
