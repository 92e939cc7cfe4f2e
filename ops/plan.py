"""What a change will do, in a form that a person can approve and an executor can carry out."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, BeforeValidator, PlainSerializer, PrivateAttr

from core.text import Text, as_data, jsonable
from db.columns import Json
from db.models import Role
from ops.results import Result as Result  # Tools import both from here.

Action = Literal["create", "change", "remove"]
Rows = Annotated[tuple[Json, ...], PlainSerializer(jsonable)]
"""Some of whose values are Texts."""

Value = Annotated[Any, AfterValidator(as_data), PlainSerializer(jsonable)]
"""Somebody's data, or a Text of ours."""


class FieldChange(BaseModel, frozen=True):
    path: str
    """Such as `params.row_limit` or `metrics.revenue.expression`."""
    old: Value = None
    new: Value = None
    diff: str | None = None
    """A unified diff, for SQL and other text of several lines."""


def _as_stored(field: Any) -> Any:
    """Its data was marked before it was stored. Marking it again would take in our own Texts."""
    return FieldChange.model_construct(**field) if isinstance(field, dict) else field


class ObjectChange(BaseModel, frozen=True):
    action: Action
    kind: str
    """A name in `ops.kinds`."""
    uuid: str
    name: str
    fields: list[Annotated[FieldChange, BeforeValidator(_as_stored)]] = []
    environment: str | None = None
    """Given in a release that spans several."""

    like: str | None = None
    """For a variant's part, the name of the template's. Readers get those as one entry."""


class WayOut(NamedTuple):
    """An argument with which the same call would not be blocked."""

    argument: str
    value: str | bool | dict[str, str]
    """An object is added to what the argument already has, which for `fields` is a list."""


class Blocker(Text):
    """Why a plan cannot be carried out, with the choices that would let it be."""

    def __init__(self, reason: Text, *ways_out: WayOut) -> None:
        super().__init__(reason.template, **reason.values)
        self.ways_out = ways_out


class FieldChoice(NamedTuple):
    """Whose value one field of a promoted asset gets."""

    kind: str
    name: str
    path: str
    use: Literal["source", "target"]


@dataclass(frozen=True)
class Choices:
    """The ways out that a person has taken."""

    without_slug: bool = False
    """Where another dashboard has the slug, do without it."""

    same_table: Literal["reuse", "update"] | None = None
    """For the target's own dataset on the same table. By default it is reused if it will do."""

    skip_broken_charts: bool = False
    """Leave out the charts whose dataset was deleted."""

    row_rules: Literal["reuse", "skip"] | None = None
    """For a rule that cannot be carried: use the target's own of that name, or do without."""

    keep_ids: bool = False
    """Write the ids in Jinja macros as they are, where they cannot be translated."""

    create_roles: bool = False
    """Create, with no members, the roles that new dashboards and row-level rules name."""

    target_edits: Literal["overwrite", "keep"] = "overwrite"
    fields: tuple[FieldChoice, ...] = ()


class Need(BaseModel, frozen=True):
    """What a dataset needs of the warehouse: its table with these columns, or SQL that runs."""

    server: str
    dataset: Json
    columns: tuple[str, ...] = ()


class Timing(BaseModel, frozen=True):
    """When a plan is applied, if not as soon as it is approved."""

    GRACE: ClassVar = timedelta(minutes=15)
    """Any later than its time, and it would surprise people."""

    PATIENCE: ClassVar = timedelta(hours=24)
    """For the warehouse."""

    at: datetime | None = None
    needs: tuple[Need, ...] | None = None
    """None unless it waits for the warehouse."""

    language: str = "en"
    """In which its requester is told how it ended."""

    def deadline(self, due_at: datetime) -> datetime:
        return due_at + (self.GRACE if self.needs is None else self.PATIENCE)


class Plan(BaseModel, frozen=True):
    """Only `ops.planning.plan` makes one that the gate accepts."""

    version: Literal[1] = 1
    title: Text
    environment: str | None = None
    """The environment that is written to. Its rules decide who may approve."""
    other_environments: tuple[str, ...] = ()
    """Those to which a release writes besides. Their rules hold too."""

    steps: Rows = ()
    """Of a release. Each has a `number`, a `title`, an `environment` and a `tool`."""

    timing: Timing | None = None
    least_role: Role = Role.OPERATOR
    """Of whoever approves it or undoes it, on any environment."""
    objects: tuple[ObjectChange, ...] = ()
    affected: tuple[str, ...] = ()
    """Titles of other dashboards that show something this plan changes."""
    notes: tuple[Text, ...] = ()
    warnings: tuple[Text, ...] = ()
    blockers: tuple[Text, ...] = ()
    links: tuple[Json, ...] = ()
    """Each a `title` and a `url`, for looking at the target as it is."""
    by_hand: Rows = ()
    """What it should mend and cannot. Each a `name`, a `url`, a `kind` and a `reason`."""
    optional: tuple[Json, ...] = ()
    """What can be left out: a `kind`, a `name`, a `handle` for `exclude`, and whether `chosen`."""
    edits: Rows = ()
    """The fields that the target has edited since the last promotion, and whose value each gets."""

    numbers: Rows = ()
    """What becomes of the headline numbers. They are data, and so no part of the outline."""
    people: Rows = ()
    """Whose access changes. Each row has `who`, and what they `gain` and `lose`."""
    keeps_access: bool = False
    """It is known to alter nobody's access, which the lack of `people` alone does not say."""
    keeps_totals: bool = False
    """It redefines charts or datasets, and each of their totals is computed as before."""
    undoes: str | None = None
    executor: str | None = None
    """A name in `ops.execution.executors`. None for a call that only needs confirming."""
    payload: Json = {}
    """All that the executor needs, so that applying never reads the source again."""

    _seal: str | None = PrivateAttr(None)
    """The digest with which it left the builder."""

    _made_of: Sequence[Any] = PrivateAttr(())
    """The builder's steps, which it needs again to join plans."""

    @property
    def environments(self) -> list[str]:
        return [*filter(None, [self.environment]), *self.other_environments]

    @property
    def is_as_built(self) -> bool:
        return self._seal == self.digest()

    def counts(self) -> Counter[Action]:
        return Counter(change.action for change in self.objects)

    def digest(self) -> str:
        return digest(self.model_dump(mode="json"))

    def ways_out(self) -> list[Json]:
        """Each an `argument` and a `value`, and the index of the `blocker` that they lift."""
        return [
            {"blocker": index, **way._asdict()}
            for index, blocker in enumerate(self.blockers)
            if isinstance(blocker, Blocker)
            for way in blocker.ways_out
        ]

    def outline(self) -> Json:
        """The part meant for readers."""
        return self.model_dump(
            mode="json", exclude={"payload", "executor", "least_role", "numbers", "timing"}
        )


def digest(stored: Json) -> str:
    """Of a plan as it is stored, so that a field which a later release adds does not alter it."""
    return hashlib.sha256(json.dumps(stored, sort_keys=True).encode()).hexdigest()
