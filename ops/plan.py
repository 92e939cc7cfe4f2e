"""What a change will do, in a form that a person can approve and an executor can carry out."""

import hashlib
import json
from collections import Counter
from typing import Any, Literal, Protocol

from pydantic import BaseModel

from core.text import Text
from db.columns import Json

Action = Literal["create", "change", "remove"]


class FieldChange(BaseModel):
    path: str
    """Such as `params.row_limit` or `metrics.revenue.expression`."""
    old: Any = None
    new: Any = None
    diff: str | None = None
    """A unified diff, for SQL and other text of several lines."""


class ObjectChange(BaseModel):
    action: Action
    kind: str
    """`dashboard`, `chart` or `dataset`."""
    uuid: str
    name: str
    fields: list[FieldChange] = []


class Plan(BaseModel):
    version: Literal[1] = 1
    title: Text
    environment: str | None = None
    """The environment that is written to. Its rules decide who may approve."""
    objects: list[ObjectChange] = []
    affected: list[str] = []
    """Titles of other dashboards that show something this plan changes."""
    notes: list[Text] = []
    warnings: list[Text] = []
    blockers: list[Text] = []
    links: list[Json] = []
    """Each a `title` and a `url`, for looking at the target as it is."""
    undoes: str | None = None
    executor: str | None = None
    """A name in `ops.changes.executors`. None for a call that only needs confirming."""
    payload: Json = {}
    """All that the executor needs, so that applying never reads the source again."""

    def counts(self) -> Counter[Action]:
        return Counter(change.action for change in self.objects)

    def digest(self) -> str:
        content = json.dumps(self.model_dump(mode="json"), sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()

    def outline(self) -> Json:
        """The part meant for readers."""
        return self.model_dump(mode="json", exclude={"payload", "executor"})


class Result(BaseModel):
    """What came of a tool or a change."""

    summary: Text
    """A sentence or two, for people and for the model."""
    data: Json = {}
    """Lists of objects show as tables, and `links` (each a `title` and a `url`) as buttons."""


class Executor(Protocol):
    """Carries out one kind of plan. Any step may be the first that a new process runs."""

    def __init__(self, plan: Plan, requester: str) -> None: ...

    def snapshot(self) -> Json:
        """Read all that `restore` would need. Raises StalePlan if the target has moved."""

    def apply(self, snapshot: Json) -> None: ...

    def verify(self, snapshot: Json) -> list[Text]:
        """Read the target back and list how it departs from the plan. Empty means applied."""

    def restore(self, snapshot: Json) -> list[Text]:
        """Put the target back, wherever `apply` stopped, and list what still differs."""

    def record(self) -> None:
        """Keep what later plans need to know about the verified change. May be repeated."""

    def result(self) -> Result:
        """Describe the verified change."""
