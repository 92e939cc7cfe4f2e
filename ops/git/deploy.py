"""Planning to make dashboards on an environment what they are in a commit."""

from collections.abc import Sequence
from contextlib import suppress

from core.errors import DashwardenError, InvalidInput
from core.text import Text
from ops import planning
from ops.assets import State
from ops.environments import shared_names
from ops.git import commits, remote
from ops.git.repository import Repository
from ops.kinds import DASHBOARD
from ops.kinds.resolver import Resolver
from ops.live import Instance
from ops.plan import Plan
from ops.planning import Choices, Desired, written_ids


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
    whole, doubts = _with_ids_resolved(state, repository, commit)
    desired = Desired(whole, origin=None, spares=whole.assets.keys() - state.assets.keys())
    planned = planning.plan(title, desired, destination, choices)
    planned.warnings += warnings + doubts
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


def _with_ids_resolved(
    state: State, repository: Repository, commit: str
) -> tuple[State, list[Text]]:
    """An id in a file of format 1 is one of the environment from which it was committed."""
    warnings = []
    for asset in written_ids.numbered(state):
        last = repository.run("log", "-1", "--format=%H", commit, "--", f"*.{asset.uuid}.yaml")
        with suppress(DashwardenError):  # The planner then says what cannot be translated.
            origin = Instance.of(commits.environment_of(last))
            found, needed, doubts = written_ids.resolved([asset], origin)
            shared = shared_names.aliases(origin.name)
            state = state.updated(each.renamed(shared) for each in found)
            state = shared_names.to_shared(needed, origin.name).updated(state.all())
            warnings += doubts
    return state, warnings
