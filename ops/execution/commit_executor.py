"""Making a planned commit."""

from contextlib import suppress

from core.errors import Refused, StalePlan
from core.text import Text
from db import leases
from db.columns import Json
from db.session import transaction
from ops.execution.executor import Executor
from ops.git import commits, remote
from ops.git.program import GitFailed
from ops.git.repository import Repository
from ops.plan import Plan
from ops.planning import Desired
from ops.results import Facts, Result


class CommitExecutor(Executor):
    """The branch moves only with a permit, which a rollback revokes. So it cannot move late."""

    def __init__(self, plan: Plan, change_id: str, requester: str) -> None:
        super().__init__(plan, change_id, requester)
        self._payload = commits.Payload.model_validate(plan.payload)
        self._repository = Repository()
        self._commit = ""
        self._warnings: list[Text] = []

    def snapshot(self) -> Json:
        payload = self._payload
        remote.fetch(self._repository)
        if self._repository.branches().get(payload.branch) != payload.head:
            raise StalePlan(
                Text(
                    "The branch {branch} has new commits since the plan was made. Plan again.",
                    branch=payload.branch,
                )
            )
        if obstacles := self._repository.obstacles(payload.branch, payload.edits):
            raise Refused(obstacles[0])
        commit = self._repository.build_commit(
            payload.parent, payload.edits, message=payload.message, author=self.requester
        )
        self._repository.permit(commit)
        return {"commit": commit}

    def apply(self, snapshot: Json) -> None:
        branch, head, commit = self._payload.branch, self._payload.head, snapshot["commit"]
        self._repository.move(branch, head, commit, needs_permit=True)
        with transaction() as session:
            leases.confirm(session)
        self._repository.check_out(branch, head, commit)

    def verify(self, snapshot: Json) -> list[Text]:
        branch, self._commit = self._payload.branch, snapshot["commit"]
        if not self._repository.contains(f"refs/heads/{branch}", self._commit):
            return [Text("The commit is not on the branch {branch}.", branch=branch)]
        if self._lags():  # A process that was paused before this would do it after a rollback.
            with suppress(GitFailed):
                self._repository.check_out(branch, self._payload.head, self._commit)
        if self._lags():
            return [Text("The files in {folder} were not updated.", folder=self._repository.folder)]
        return []

    def restore(self, snapshot: Json) -> list[Text]:
        branch, commit = self._payload.branch, snapshot["commit"]
        self._repository.revoke(commit)
        if self._repository.branches().get(branch) == commit:
            self._repository.move(branch, commit, self._payload.head)
        if self._repository.contains(f"refs/heads/{branch}", commit):
            return [Text("The commit is still on the branch {branch}.", branch=branch)]
        return []

    def record(self) -> None:
        self._warnings = remote.push(self._repository, self._payload.branch)

    def result(self, snapshot: Json) -> Result:
        branch = self._payload.branch
        summary = Text(
            "Committed as {commit} on {branch}.", commit=self._commit[:10], branch=branch
        )
        for warning in self._warnings:
            summary = Text("{saved} Warning: {problem}", saved=summary, problem=warning)
        return Result.of(summary, Facts(commit=self._commit, branch=branch))

    def opposite(self, snapshot: Json) -> Desired:
        return commits.opposite(self.plan, snapshot["commit"])

    def _lags(self) -> bool:
        """Whether the work tree has not followed the commit."""
        return bool(self._repository.staged(self._payload.branch) & self._payload.edits.keys())
