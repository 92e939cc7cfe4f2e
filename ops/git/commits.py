"""Planning a commit, and making it."""

from collections.abc import Sequence

from pydantic import BaseModel

from core.errors import NotFound, StalePlan
from core.text import Text
from db.columns import Json
from ops import planning
from ops.assets import State, diff, files
from ops.environments import shared_names
from ops.git import branches, remote
from ops.git.repository import MAIN, Repository
from ops.live import Instance
from ops.plan import ObjectChange, Plan, Result

EXECUTOR = "commit"


class Payload(BaseModel):
    branch: str
    head: str | None
    """Where the branch was when this was planned. None if it is new."""
    parent: str | None
    message: str
    edits: dict[str, str | None]


def plan(
    user: str, environment: str, dashboards: Sequence[str], message: str, branch: str, prune: bool
) -> Plan:
    """With `prune`, dashboards that the environment does not have leave the branch."""
    repository = Repository()
    repository.check_branch_name(branch)
    source = Instance.of(environment)
    live = shared_names.to_shared(source.read(source.dashboards(dashboards)), source.name)
    if not (live.assets or prune):
        raise NotFound(Text("{source} has no dashboards to commit.", source=source.name))
    warnings = remote.fetch(repository)
    head = repository.branches().get(branch)
    parent = head or (None if branch == MAIN else branches.trunk(repository, user))
    stored = repository.state(parent)
    gone = [a.uuid for a in stored.all("dashboard") if prune and not source.has(a.kind, a.uuid)]
    title = Text(
        "Commit {dashboards} from {source} to the branch {branch}",
        dashboards=planning.named(live),
        source=source.name,
        branch=branch,
    )
    payload = Payload(branch=branch, head=head, parent=parent, message=message, edits={})
    planned = _plan(title, repository, payload, stored, merged(stored, live, gone))
    planned.warnings += warnings
    return planned


def plan_undo(title: Text, original: Plan, snapshot: Json) -> Plan:
    """A further commit that takes one back. History is never rewritten."""
    repository, made = Repository(), Payload.model_validate(original.payload)
    warnings = remote.fetch(repository)
    head = repository.commit_of(made.branch)
    before, after, stored = map(repository.state, (made.parent, snapshot["commit"], head))
    touched = {change.uuid for change in original.objects}
    created = [asset.uuid for asset in after.all("dashboard") if asset.uuid not in before.assets]
    if edited := [a.name for a in stored.only(touched).all() if a != after.assets.get(a.uuid)]:
        warnings.append(Text("This also undoes later commits' edits to: {names}.", names=edited))
    missing = before.closure(touched).assets.keys() - stored.assets.keys()
    message = f"Revert {snapshot['commit'][:10]}: {made.message}"
    payload = Payload(branch=made.branch, head=head, parent=head, message=message, edits={})
    wanted = merged(stored, before.only(touched | missing), created)
    planned = _plan(title, repository, payload, stored, wanted)
    planned.warnings += warnings
    return planned


def merged(stored: State, incoming: State, dropped: Sequence[str] = ()) -> State:
    """`stored` with the incoming edits, less the charts and datasets that nothing needs now."""
    state = stored.updated(
        asset
        for asset in incoming.all()
        if asset.uuid not in stored.assets
        or stored.assets[asset.uuid].fingerprint() != asset.fingerprint()
    )
    return state.closure(a.uuid for a in state.all("dashboard") if a.uuid not in dropped)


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


def _plan(title: Text, repository: Repository, payload: Payload, old: State, new: State) -> Plan:
    objects = differences(old, new)
    touched = {change.uuid for change in objects}
    present = repository.files(payload.parent)
    # By UUID, because a renamed asset's file has another name.
    payload.edits = {path: None for path in present if touched.intersection(path.split("."))}
    payload.edits |= {
        path: text.decode() for path, text in files.to_files(new.only(touched)).items()
    }
    planned = Plan(
        title=title,
        objects=objects,
        executor=EXECUTOR,
        notes=[Text("Message: {message}", message=payload.message)],
        payload=payload.model_dump(),
    )
    if payload.head is None and payload.parent:
        planned.notes.append(
            Text("The branch {branch} is new, and starts from main.", branch=payload.branch)
        )
    if edited := sorted(repository.uncommitted(payload.branch) & payload.edits.keys()):
        planned.blockers.append(
            Text(
                "These files in {folder} have edits: {files}. Commit or discard them first.",
                folder=repository.folder,
                files=edited,
            )
        )
    return planned


class CommitExecutor:
    """Moving a branch is atomic, so there is never half a commit to roll back."""

    def __init__(self, plan: Plan, requester: str) -> None:
        self._payload = Payload.model_validate(plan.payload)
        self._author = requester
        self._repository = Repository()
        self._commit = ""
        self._warnings: list[Text] = []

    def snapshot(self) -> Json:
        payload = self._payload
        remote.fetch(self._repository)
        if self._repository.branches().get(payload.branch) != payload.head:
            raise StalePlan(
                Text(
                    "The branch {branch} has moved since the plan was made. Plan again.",
                    branch=payload.branch,
                )
            )
        commit = self._repository.build_commit(
            payload.parent, payload.edits, message=payload.message, author=self._author
        )
        return {"commit": commit}

    def apply(self, snapshot: Json) -> None:
        self._repository.move(self._payload.branch, self._payload.head, snapshot["commit"])

    def verify(self, snapshot: Json) -> list[Text]:
        self._commit = snapshot["commit"]
        if self._repository.contains(f"refs/heads/{self._payload.branch}", self._commit):
            return []
        return [Text("The commit is not on the branch {branch}.", branch=self._payload.branch)]

    def restore(self, snapshot: Json) -> list[Text]:
        return []

    def record(self) -> None:
        self._repository.check_out(self._payload.branch, self._payload.head, self._commit)
        self._warnings = remote.push(self._repository, self._payload.branch)

    def result(self) -> Result:
        branch = self._payload.branch
        summary = Text(
            "Committed as {commit} on {branch}.", commit=self._commit[:10], branch=branch
        )
        for warning in self._warnings:
            summary = Text("{saved} Warning: {problem}", saved=summary, problem=warning)
        return Result(summary=summary, data={"commit": self._commit, "branch": branch})
