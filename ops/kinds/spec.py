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
    """What a kind of object names, and what there is to show of one."""

    walk: Callable[[Json, Visit], Json] = lambda content, _visit: content
    """Visits every place in a definition that names another object, and returns it rewritten."""
    keeps_in_use: tuple[str, ...] = ()
    """The kinds whose objects it needs, among those that its definition mentions."""
    headlines: tuple[str, ...] = ()
    """The few fields that say what one is."""

    relied_on: tuple[str, ...] = ()
    """What a plan says of any edit depends on these, so it is stale once they have moved."""

    def references(self, content: Json) -> list[Reference]:
        found = []

        def note(reference: Reference) -> Any:
            found.append(reference)
            return reference.key

        self.walk(content, note)
        return found


@dataclass(frozen=True, kw_only=True)
class AssetSpec(Spec):
    """A kind that has a canonical form and owners, and moves between environments."""

    fields: Mapping[str, Any]
    """Its plain fields, with their defaults."""
    required: Mapping[str, type]
    """The fields that its file must have."""
