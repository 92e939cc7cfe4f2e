"""What there is to say about a kind of object."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from core.text import Text
from db.columns import Json
from ops.kinds.references import Reference, Visit

Row = Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Naming:
    """How people name one. That is all that the resolver needs."""

    kind: str
    title: Text
    name_field: str = "name"
    unique_field: str = "uuid"
    """A match with this is never ambiguous."""
    aliases: Callable[[Row], list[Any]] = lambda _row: []
    """What else it answers to. The first that no namesake shares tells candidates apart."""
    is_case_sensitive: bool = False
    """Two may differ in letter case alone, so the exact spelling wins."""

    def name_of(self, row: Row) -> str:
        return row.get(self.name_field) or row.get("name") or ""


@dataclass(frozen=True, kw_only=True)
class Spec(Naming):
    resource: str
    """Its path in the API."""
    columns: tuple[str, ...] | None = ()
    """Those of its list that are always read, beside the id and the name. None reads all."""
    page: str | None = None
    """Where a person opens it."""
    permission: str | None = None
    """What Superset's role editor calls it."""
    is_optional: bool = False
    """A feature flag or the account's role may close its list."""

    walk: Callable[[Json, Visit], Json] = lambda content, _visit: content
    """Visits every place in a definition that names another object, and returns it rewritten."""
    keeps_in_use: tuple[str, ...] = ()
    """The kinds whose objects it needs, among those that its definition mentions."""
    definition: Callable[[Json], Json] = dict
    """From what Superset says of one, as much as `walk` needs, with the instance's own ids."""
    definition_columns: tuple[str, ...] = ()
    """The further columns of its list that `definition` reads."""
    detail_columns: tuple[str, ...] = ()
    """Those that it reads and the list leaves out. They cost a request for each object."""
    has_details: Callable[[Row], bool] = lambda _row: True

    @property
    def list_columns(self) -> list[str]:
        return [] if self.columns is None else ["id", self.name_field, *self.columns]

    def references(self, content: Json) -> list[Reference]:
        found = []

        def note(reference: Reference) -> Any:
            found.append(reference)
            return reference.key

        self.walk(content, note)
        return found


@dataclass(frozen=True, kw_only=True)
class AssetSpec(Spec):
    """A kind that has a canonical form, owners, and an import and an export."""

    fields: Mapping[str, Any]
    """Its plain fields, with their defaults."""
    required: Mapping[str, type]
    """The fields that its file must have."""
    headlines: tuple[str, ...]
    """The few fields that say what a new one is."""
    access_columns: tuple[str, ...] = ()
    """Those of its list on which access hangs, beside the owners."""
    import_type: str
    """What a bundle's metadata calls it."""
    export_batch: int
    """Few enough for a request line, and for a server's time limit."""
    tag_type: int | None = None
