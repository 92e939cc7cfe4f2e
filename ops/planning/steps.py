"""The steps in which a tool says what should be. They are plain data, and do nothing."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import ClassVar, TypeVar

from db.columns import Json
from db.models import Role
from ops.memos import Memo
from ops.objects import Access, Asset, Edit, Kind, Scope, State
from ops.plan import ObjectChange


@dataclass(frozen=True)
class Put:
    """Create an asset, or give it this definition."""

    asset: Asset
    access: Access | None = None
    """What it gets if it has to be created."""
    _: KW_ONLY
    expects: str | None = None
    """The fingerprint that it should find."""

    like: str | None = None
    """The name of the template's asset, if it is a variant's."""

    is_untried: bool = False
    """Its SQL must not run before a person has confirmed it, even to compute numbers."""


@dataclass(frozen=True)
class Supply(Put):
    """Create an asset that others need if it is missing, and else leave it alone."""

    tops_up: bool = False
    """A dataset that is there gets the columns and metrics that the rest needs of it."""


@dataclass(frozen=True)
class SetAccess:
    """Give an asset these owners, roles, tags and embedding."""

    uuid: str
    kind: Kind
    access: Access


@dataclass(frozen=True)
class SetRoles:
    """Grant a dashboard to these roles, and to no others."""

    uuid: str
    roles: Collection[str]


@dataclass(frozen=True)
class Remove:
    """Delete an asset. The plan is blocked if something needs it."""

    uuid: str
    kind: Kind
    _: KW_ONLY
    if_unused: bool = False
    """If something needs it, it stays and the rest goes on."""
    expects: str | None = None
    leaves_rules: Collection[str] = ()
    """The row-level rules that a dataset may leave. Any other needs it."""
    linked_from: Scope = field(default_factory=dict)
    """The assets whose texts lead to it, and which an undo has to lead to its new id."""


@dataclass(frozen=True)
class RemoveRule:
    """Delete a row-level rule if it is left with no dataset."""

    name: str


@dataclass(frozen=True)
class Rename:
    """Say that datasets' columns or metrics go on under another name, and so are no loss."""

    part: str
    old: str
    new: str


class OtherStep(ABC):
    """A write that is neither to assets nor to records, and has an executor of its own."""

    executor: ClassVar[str]
    """A name in `ops.execution.executors`."""

    least_role: ClassVar[Role] = Role.ADMIN
    """The builder cannot see what it does to access. A kind that does nothing to it says so."""

    @abstractmethod
    def objects(self) -> list[ObjectChange]: ...

    @abstractmethod
    def payload(self) -> Json: ...


Step = Put | SetAccess | SetRoles | Remove | RemoveRule | Rename | Edit | Memo | OtherStep

S = TypeVar("S")


def of_kind(kind: type[S], steps: Sequence[Step]) -> list[S]:
    return [step for step in steps if isinstance(step, kind)]


def access_of(state: State) -> list[SetAccess]:
    return [SetAccess(k, state.assets[k].kind, access) for k, access in state.access.items()]


def promotion_of(
    state: State, supplied: Collection[str] = (), *, tops_up: bool = True
) -> list[Put]:
    """Return the steps that bring assets from elsewhere, the `supplied` only as they are needed."""
    return [
        Supply(asset, state.access.get(uuid), tops_up)
        if uuid in supplied
        else Put(asset, state.access.get(uuid))
        for uuid, asset in state.assets.items()
    ]
