"""Planning a commit."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from core.errors import NotFound
from core.text import Text
from db.columns import Json
from db.models import Change, ChangeState, Role
from ops import planning
from ops.changes import consistent_read, ledger
from ops.environments import shared_names
from ops.git import branches, remote
from ops.git.repository import MAIN, Repository
from ops.kinds.datasets import FILTERED_BY, RULES
from ops.live import Instance
from ops.memos import pins
from ops.objects import Asset, State, diff, files
from ops.plan import ObjectChange, Plan
from ops.planning import Desired, Findings, databases
from ops.planning.steps import OtherStep

EXECUTOR = "commit"


class Payload(BaseModel):
    branch: str
    head: str | None
    """Where the branch was when this was planned. None if it is new."""
    parent: str | None
    message: str
    edits: dict[str, str | None]
    has_shared_sql: bool = False
    """Up to release 0.2, SQL kept the schemas and catalogs of the environment that it came from."""


@dataclass(frozen=True)
class Commit(OtherStep):
    """Add a commit to a branch. It writes to no Superset."""

    commit: Payload
    changes: list[ObjectChange]

    executor = EXECUTOR
    least_role = Role.OPERATOR

    def objects(self) -> list[ObjectChange]:
        return self.changes

    def payload(self) -> Json:
        return self.commit.model_dump()


def plan(
    user: str, environment: str, dashboards: Sequence[str], message: str, branch: str, prune: bool
) -> Plan:
    """With `prune`, dashboards that the environment does not have leave the branch."""
    repository = Repository()
    repository.check_branch_name(branch)
    source = Instance.of(environment)

    def read() -> State:
        source.forget_assets()
        return source.read(source.dashboards(dashboards))

    live = consistent_read.reading(source.name, read)
    if not (live.assets or prune):
        raise NotFound(Text("{source} has no dashboards to commit.", source=source.name))
    warnings = remote.fetch(repository)
    head = repository.branches().get(branch)
    parent = head or (None if branch == MAIN else branches.trunk(repository, user))
    stored = repository.state(parent)
    live, blockers = as_shared(live, source, stored)
    gone = [a.uuid for a in stored.all("dashboard") if prune and not source.has(a.kind, a.uuid)]
    title = Text(
        "Commit {dashboards} from {source} to the branch {branch}",
        dashboards=planning.named(live),
        source=source.name,
        branch=branch,
    )
    payload = Payload(branch=branch, head=head, parent=parent, message=message, edits={})
    payload.has_shared_sql = True
    step = _commit(repository, payload, stored, merged(stored, live, gone))
    desired = _desired(step, repository, warnings)
    desired.findings.blockers += blockers
    return planning.plan(title, desired, None)


def as_shared(live: State, source: Instance, stored: State) -> tuple[State, list[Text]]:
    """Return an environment's assets as git may hold them, and blockers for those that it may not.

    A field that is pinned there keeps the value that it has in the `stored` files.
    """
    unpinned, unshared = pins.left_behind(live, source.name)
    state, blockers = databases.to_shared(unpinned, source)
    aliases = shared_names.aliases(source.name)
    for own, pinned in pins.of(source.name).items():
        uuid = own if own in state.assets else aliases.get(own, own)
        if uuid in state.assets and uuid in stored.assets:
            state = state.updated(
                [pins.taken_from(stored.assets[uuid], state.assets[uuid], pinned)]
            )
        else:
            blockers += unshared.get(own, [])
    return state, blockers


def opposite(original: Plan, commit: str) -> Desired:
    """Return a further commit that takes one back. History is never rewritten."""
    repository, made = Repository(), Payload.model_validate(original.payload)
    warnings = remote.fetch(repository)
    head = repository.commit_of(made.branch)
    before, after, stored = map(repository.state, (made.parent, commit, head))
    touched = {change.uuid for change in original.objects}
    created = [asset.uuid for asset in after.all("dashboard") if asset.uuid not in before.assets]
    if edited := [a.name for a in stored.only(touched).all() if a != after.assets.get(a.uuid)]:
        warnings.append(Text("This also undoes later commits' edits to: {names}.", names=edited))
    missing = before.closure(touched).assets.keys() - stored.assets.keys()
    message = f"Revert {commit[:10]}: {made.message}"
    payload = Payload(branch=made.branch, head=head, parent=head, message=message, edits={})
    wanted = merged(stored, before.only(touched | missing), created)
    step = _commit(repository, payload, stored, wanted)
    if wanted == before and (earlier := repository.files(made.parent).get(files.FORMAT_FILE)):
        # Nothing needs a newer format any more, so an older Dashwarden can read the branch again.
        step.commit.edits[files.FORMAT_FILE] = earlier.decode()
    return _desired(step, repository, warnings)


def environment_of(commit: str) -> str:
    """From which the commit was made, if the ledger knows."""
    if change := change_of(commit):
        return str(change.arguments["environment"])
    raise NotFound(Text("The commit {commit} was not made here.", commit=commit[:10]))


def change_of(commit: str) -> Change | None:
    """Return the change that made the commit from an environment, if it was made here."""
    for change in ledger.in_state(ChangeState.APPLIED):
        source = change.arguments.get("environment") if change.executor == EXECUTOR else None
        if source and ledger.snapshot_of(change).get("commit") == commit:
            return change
    return None


def merged(stored: State, incoming: State, dropped: Sequence[str] = ()) -> State:
    """`stored` with the incoming edits, less the charts and datasets that nothing needs now."""
    state = stored.updated(_newer(stored.assets.get(asset.uuid), asset) for asset in incoming.all())
    return state.closure(a.uuid for a in state.all("dashboard") if a.uuid not in dropped)


def _newer(stored: Asset | None, incoming: Asset) -> Asset:
    """An account that may not see a dataset's rules does not take them out of its file."""
    if stored is None:
        return incoming
    if incoming.kind != "dataset":
        return stored if stored.fingerprint() == incoming.fingerprint() else incoming
    unseen = () if RULES in incoming.content else (RULES, FILTERED_BY)
    return incoming.holding(
        incoming.content | {k: stored.content[k] for k in unseen if k in stored.content}
    )


def differences(old: State, new: State) -> list[ObjectChange]:
    names = old.names | new.names
    changes = []
    for asset in old.updated(new.all()).all():
        before, after = old.assets.get(asset.uuid), new.assets.get(asset.uuid)
        if before != after:
            changes.append(
                ObjectChange(
                    action="change" if before and after else "create" if after else "remove",
                    kind=asset.kind,
                    uuid=asset.uuid,
                    name=asset.name,
                    fields=diff.between(before, after, names) if before and after else [],
                )
            )
    return changes


def _commit(repository: Repository, payload: Payload, old: State, new: State) -> Commit:
    objects = differences(old, new)
    touched = {change.uuid for change in objects}
    present = repository.files(payload.parent)
    # By UUID, because a renamed asset's file has another name.
    payload.edits = {path: None for path in present if touched.intersection(path.split("."))}
    payload.edits |= {
        path: text.decode() for path, text in files.to_files(new.only(touched)).items()
    }
    return Commit(payload, objects)


def _desired(step: Commit, repository: Repository, warnings: list[Text]) -> Desired:
    payload = step.commit
    notes = [Text("Message: {message}", message=payload.message)]
    if payload.head is None and payload.parent:
        notes.append(
            Text("The branch {branch} is new, and starts from main.", branch=payload.branch)
        )
    return Desired(
        [step], Findings(notes, warnings, repository.obstacles(payload.branch, payload.edits))
    )
