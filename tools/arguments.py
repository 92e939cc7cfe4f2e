"""How a tool's arguments are declared.

Markers in `Annotated` say what an argument means, so that the gate, the audit log and the forms
need not go by its name:

    target: Annotated[Name, Names("environment"), Written()]
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.fields import FieldInfo

from db.columns import Json

ENVIRONMENT = "environment"
BACKUP = "backup"
REF = "ref"
OF_KIND = "of kind"
"""Stands for whichever kind the tool's argument `kind` gives."""


class Arguments(BaseModel):
    """An empty value, such as "" or [], is kept if its field's type allows it, else left out."""

    model_config = ConfigDict(
        extra="forbid",
        str_strip_whitespace=True,
        coerce_numbers_to_str=True,
        defer_build=True,  # A command uses one tool of the catalogue.
    )

    def plain(self) -> Json:
        """As JSON that reads back as the same arguments, with the defaults spelt out."""
        given = self.model_dump(mode="json", by_alias=True, exclude_unset=True)
        values = self.model_dump(mode="json", by_alias=True, exclude_none=True) | given
        unstated = {f.alias or n for n, f in type(self).model_fields.items() if f.default is None}
        return {k: v for k, v in values.items() if v is not None or k not in unstated}


class Marker:
    pass


@dataclass(frozen=True)
class Names(Marker):
    """It names an environment, a backup, a git ref, or an object of a kind in `ops.kinds`."""

    kind: str


@dataclass(frozen=True)
class Written(Marker):
    """The tool changes this environment."""


@dataclass(frozen=True)
class Source(Marker):
    """The dashboards are taken from this backup or ref, and need not be on the environment."""


@dataclass(frozen=True)
class File(Marker):
    """It names an attachment, or on the command line a path. `tools.files` finds it."""


@dataclass(frozen=True)
class Secret(Marker):
    """It holds addresses with tokens in them, which `tools.sealing` encrypts on the way in."""


@dataclass(frozen=True)
class UpFront(Marker):
    """Although it is optional, it matters too much to be folded away in a form."""


@dataclass(frozen=True)
class Needed(UpFront):
    """A form is not sent without it, unless one of these other arguments is filled in."""

    unless: tuple[str, ...]


@dataclass(frozen=True)
class Continues(Marker):
    """A schedule sets it to this key of its last result, so as to go on from there."""

    key: str


@dataclass(frozen=True)
class Multiline(Marker):
    """It is code, and gets room for several lines."""


@dataclass(frozen=True)
class Hint(Marker):
    """What an empty field shows."""

    text: str


def _listed(value: object) -> object:
    return [value] if isinstance(value, str | int) and value != "" else value


Name = Annotated[str, Field(min_length=1)]
NameList = Annotated[list[Name], Field(min_length=1), BeforeValidator(_listed)]
EnvironmentName = Annotated[Name, Field(description="Name of an environment"), Names(ENVIRONMENT)]
Target = Annotated[EnvironmentName, Written()]
Dashboard = Annotated[Name, Field(description="Title, slug, id or UUID"), Names("dashboard")]
Dashboards = Annotated[
    NameList, Field(description='Titles, slugs, ids or UUIDs, or ["*"] for all'), Names("dashboard")
]
Charts = Annotated[NameList, Field(description="Names, ids or UUIDs"), Names("chart")]
Datasets = Annotated[NameList, Field(description="Names, ids or UUIDs"), Names("dataset")]
Fresh = Annotated[
    bool | None, Field(description="Only if the user doubts an answer: read everything again. Slow")
]
Database = Annotated[Name, Names("database")]
Ref = Annotated[Name, Names(REF)]

ALWAYS_ENVIRONMENTS = ("environment", "source", "target")
"""Tools that predate the markers may have declared these as plain strings."""

M = TypeVar("M", bound=Marker)


@dataclass(frozen=True)
class Argument:
    name: str
    is_required: bool
    markers: tuple[Marker, ...]

    @classmethod
    def of(cls, name: str, field: FieldInfo) -> "Argument":
        markers = tuple(_markers([*field.metadata, field.annotation]))
        if not markers and name in ALWAYS_ENVIRONMENTS:
            markers = (Names(ENVIRONMENT),)
        return cls(field.alias or name, field.is_required(), markers)

    @property
    def names(self) -> str | None:
        marker = self.marker(Names)
        return marker.kind if marker else None

    def marker(self, kind: type[M]) -> M | None:
        return next((marker for marker in self.markers if isinstance(marker, kind)), None)


def _markers(annotations: list[Any]) -> Iterator[Marker]:
    """At any depth, as those of `Dashboards | None` are inside the union."""
    for annotation in annotations:
        if isinstance(annotation, Marker):
            yield annotation
        else:
            yield from _markers(list(get_args(annotation)))
