"""Making a planned commit."""

from core.errors import StalePlan
from core.text import Text
from db.columns import Json
from ops.changes.executor import Executor
from ops.git import commits, remote
from ops.git.repository import Repository
from ops.plan import Choices, Plan
from ops.results import Facts, Result


class CommitExecutor(Executor):
    """Moving a branch is atomic, so there is never half a commit to roll back."""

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
                    "The branch {branch} has moved since the plan was made. Plan again.",
                    branch=payload.branch,
                )
            )
        commit = self._repository.build_commit(
            payload.parent, payload.edits, message=payload.message, author=self.requester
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
        return Result.of(summary, Facts(commit=self._commit, branch=branch))

    def plan_undo(self, title: Text, snapshot: Json, choices: Choices) -> Plan:
        return commits.plan_undo(title, self.plan, snapshot["commit"])
