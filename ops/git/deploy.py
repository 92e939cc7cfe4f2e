"""Planning to make dashboards on an environment what they are in a commit."""

from contextlib import suppress
from functools import partial

from core.errors import DashwardenError, InvalidInput
from core.text import Text
from ops import planning
from ops.environments import shared_names
from ops.git import commits, local_sql, remote
from ops.git.repository import Repository
from ops.live import Instance
from ops.memos import bases
from ops.objects import State
from ops.plan import Choices, Plan
from ops.planning import Desired, Findings, databases, written_ids
from ops.planning.desired import SHARED, Promotion
from ops.planning.steps import promotion_of
from ops.promotion.selection import Selection, Wanted


def plan(ref: str, target: str, wanted: Wanted, choices: Choices) -> Plan:
    destination, repository = Instance.of(target), Repository()
    warnings = remote.fetch(repository)
    commit = repository.commit_of(ref)
    committed = repository.state(commit)
    named = {k: kind for kind, names in wanted.by_kind() for k in committed.find(kind, names, ref)}
    selection = Selection(committed, named, wanted, ref, destination)
    state = selection.state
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
        dashboards=selection.names,
        ref=ref,
        commit=commit[:10],
        target=destination.name,
    )
    state, blockers = local_sql.in_shared_names(state, repository, commit, destination)
    whole, doubts = _with_ids_resolved(state, repository, commit)
    supplied = selection.supplied | (whole.assets.keys() - state.assets.keys())
    findings = Findings(databases.notes(whole, destination), warnings + doubts, blockers)
    steps, can_hold_rules = promotion_of(whole, supplied), repository.format_at(commit) > 1
    promotion = Promotion(bases.GIT, partial(repository.last_edit, commit))
    desired = Desired(steps, findings, SHARED, selection.findings, can_hold_rules, promotion)
    return planning.plan(title, desired, destination, choices)


def _with_ids_resolved(
    state: State, repository: Repository, commit: str
) -> tuple[State, list[Text]]:
    """An id in a file of format 1 is one of the environment from which it was committed."""
    warnings = []
    for asset in written_ids.numbered(state):
        last = repository.last_to_write(asset.uuid, commit)
        with suppress(DashwardenError):  # The planner then says what cannot be translated.
            origin = Instance.of(commits.environment_of(last))
            found, needed, doubts = written_ids.resolved([asset], origin)
            shared = shared_names.aliases(origin.name)
            state = state.updated(each.renamed(shared) for each in found)
            state = databases.to_shared(needed, origin)[0].updated(state.all())
            warnings += doubts
    return state, warnings
